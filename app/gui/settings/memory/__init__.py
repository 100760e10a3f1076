"""The translation memory in Settings."""
