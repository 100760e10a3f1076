"""Installed models as self-contained files, for use outside Tolka."""
