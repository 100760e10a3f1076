"""The subtitler's part of Review: the picture, and the tools for timing."""
