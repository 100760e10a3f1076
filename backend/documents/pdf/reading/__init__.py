"""What stands on a page, and where."""
