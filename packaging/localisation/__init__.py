"""Keeping the interface's translations in step with the source."""
