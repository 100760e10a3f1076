"""Breaks, wrapping, sentence ends and scripts. Nothing here knows a model."""
