"""The interface in the user's language."""
