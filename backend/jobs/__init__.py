"""A file's way from input to outputs."""
