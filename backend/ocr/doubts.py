"""What Tesseract's confidences mean, and which words a person should check against the page."""

from collections import Counter
from collections.abc import Sequence

import regex

from backend.ocr.tesseract.hocr import Line, Word, words_in

# Of a line or more. The wrong script or way up gives 20 to 60.
SURE, GOOD, LEGIBLE = 85.0, 75.0, 55.0
# Of a word.
_LEAST, _LEAST_FOR_NUMBERS = 75.0, 90.0
DISPUTED = _LEAST_FOR_NUMBERS - 1
# Letters that are taken for digits, among digits.
_MIXED_UP = regex.compile(r"\d[OoIlSB][\d.,]|\d[.,]?[OoI]\b|\b[OoIl][.,]?\d\d")
_LIKE_DIGITS = regex.compile(r"[iIlOo]{1,2}|[SBZ]")
_AMOUNT = regex.compile(r"\D?\d+(?:[.,]\d{3})*([.,])\d\d\D?")
_RARE = 5  # A decimal mark that one amount in this many has is probably the other one.


def is_doubtful(word: Word) -> bool:
    """A wrong letter shows, and a wrong digit does not, so numbers are held to more."""
    if any(map(str.isdigit, word.text)):
        return word.confidence < _LEAST_FOR_NUMBERS or _MIXED_UP.search(word.text) is not None
    return word.confidence < _LEAST


def find_doubts(lines: Sequence[Line]) -> set[Word]:
    """The doubtful words, with those that only the page's other numbers show to be odd."""
    words = words_in(lines)
    amounts = {word: found[1] for word in words if (found := _AMOUNT.fullmatch(word.text))}
    marks = Counter(amounts.values())
    odd = {word for word, mark in amounts.items() if _RARE * marks[mark] <= marks.total()}
    cells = [line.words[0] for line in lines if len(line.words) == 1]
    if any(word.text.isdigit() for word in cells):
        odd |= {word for word in cells if _LIKE_DIGITS.fullmatch(word.text)}
    return odd | set(filter(is_doubtful, words))
