"""Which words a person should check against the page."""

import regex

from backend.ocr.tesseract.hocr import Word

_LEAST_CONFIDENCE, _LEAST_FOR_NUMBERS = 70, 88
# Letters that are taken for digits, among digits.
_MIXED_UP = regex.compile(r"\d[OoIlSB|][\d.,]|[\d][.,]?[OoIl]\b|\b[OoIl][.,]?\d\d")


def is_doubtful(word: Word) -> bool:
    """A wrong letter shows, and a wrong digit does not, so numbers are held to more."""
    if any(map(str.isdigit, word.text)):
        return word.confidence < _LEAST_FOR_NUMBERS or _MIXED_UP.search(word.text) is not None
    return word.confidence < _LEAST_CONFIDENCE
