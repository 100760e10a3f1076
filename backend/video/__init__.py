"""A video's pictures, and copies of it with subtitle tracks."""
