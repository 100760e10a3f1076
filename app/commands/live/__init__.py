"""`app --headless --live`."""
