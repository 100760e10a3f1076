"""The Files page and its queue."""
