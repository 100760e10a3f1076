"""Text recognition: from a page's pixels to its words, with Tesseract."""
