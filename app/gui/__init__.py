"""The window. It renders the engine's events and never works on its own thread."""
