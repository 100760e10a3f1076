"""Live captions: from a source of sound to provisional, final and translated text."""
