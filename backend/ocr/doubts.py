"""What Tesseract's confidences mean, and which words a person should check against the page."""

import regex

from backend.ocr.tesseract.hocr import Word

# Of a line or more. The wrong script or way up gives 20 to 60.
SURE, GOOD, LEGIBLE = 85.0, 75.0, 55.0
# Of a word.
_LEAST, _LEAST_FOR_NUMBERS = 75.0, 90.0
DISPUTED = _LEAST_FOR_NUMBERS - 1
# Letters that are taken for digits, among digits.
_MIXED_UP = regex.compile(r"\d[OoIlSB][\d.,]|\d[.,]?[OoI]\b|\b[OoIl][.,]?\d\d")


def is_doubtful(word: Word) -> bool:
    """A wrong letter shows, and a wrong digit does not, so numbers are held to more."""
    if any(map(str.isdigit, word.text)):
        return word.confidence < _LEAST_FOR_NUMBERS or _MIXED_UP.search(word.text) is not None
    return word.confidence < _LEAST
