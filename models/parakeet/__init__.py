"""Parakeet's stored form: its converter, its description and its graphs."""
