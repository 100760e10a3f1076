"""Carrying a passage's formatting over to its translation."""
