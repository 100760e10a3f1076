"""One converter per model family."""
