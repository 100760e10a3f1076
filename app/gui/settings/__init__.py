"""What the window remembers, and the page that changes it."""
