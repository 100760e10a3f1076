"""The picture formats: what their headers say, and what a decoder has to be given."""
