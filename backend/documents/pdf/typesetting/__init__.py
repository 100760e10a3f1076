"""A translation set into the pages of its original."""
