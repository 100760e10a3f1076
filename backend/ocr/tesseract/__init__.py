"""Running Tesseract, and what it has to be given and gives back."""
