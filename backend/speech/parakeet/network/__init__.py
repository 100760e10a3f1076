"""Parakeet's features, encoder and decoder, on their graphs."""
