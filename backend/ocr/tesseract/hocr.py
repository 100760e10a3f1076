"""hOCR, in which Tesseract gives words with their places. Lengths are in pixels."""

from collections.abc import Iterable
from dataclasses import dataclass, replace
from functools import cached_property
from typing import Any

import regex
from lxml import etree

from backend.ocr.image.boxes import PixelBox, as_boxes, union
from backend.typography.scripts import CJK_OR_ITS_MARKS, SOUTHEAST_ASIAN

_UNSPACED = regex.compile(rf"{CJK_OR_ITS_MARKS}|{SOUTHEAST_ASIAN}|\p{{Hangul}}")
_NO_DIRECTION_MARKS = dict.fromkeys([0x200E, 0x200F])


@dataclass(frozen=True)
class Word:
    """`confidence` runs from 0 to 100."""

    text: str
    box: PixelBox
    confidence: float
    spaced: bool = True


@dataclass(frozen=True)
class Line:
    """`height` is from descender to ascender. Lines of one `paragraph` share that number."""

    words: tuple[Word, ...]
    baseline: float
    height: float
    paragraph: int

    @property
    def text(self) -> str:
        return " ".join(word.text for word in self.words)

    @cached_property
    def box(self) -> PixelBox:
        return union(as_boxes(word.box for word in self.words))

    @property
    def confidence(self) -> float:
        return mean_confidence(self.words)

    @property
    def is_right_to_left(self) -> bool:
        return self.words[0].box[0] > self.words[-1].box[0]

    def moved(self, across: int, down: int) -> "Line":
        def move(word: Word) -> Word:
            left, top, right, bottom = word.box
            return replace(word, box=(left + across, top + down, right + across, bottom + down))

        return replace(self, words=tuple(map(move, self.words)), baseline=self.baseline + down)


def words_in(lines: Iterable[Line]) -> list[Word]:
    return [word for line in lines for word in line.words]


def mean_confidence(words: Iterable[Word]) -> float:
    """Over characters. 0 for no words."""
    weighed = [(len(word.text), word.confidence) for word in words]
    return sum(n * confidence for n, confidence in weighed) / max(1, sum(n for n, _ in weighed))


def parse_hocr(output: str) -> list[Line]:
    """`output` is hOCR and then the plain text, which alone shows where the spaces are.

    Lines that run up or down the page are left out.
    """
    markup, end, text = output.rpartition("</div>")
    if not end:
        return []
    root = etree.HTML((markup + end).encode(), etree.HTMLParser(encoding="utf-8"))
    spacing = _Spacing(text)
    lines = (
        _line(element, number, spacing)
        for number, paragraph in enumerate(root.iter("p"))
        for element in paragraph
    )
    return [line for line in lines if line]


class _Spacing:
    """Tesseract divides Chinese, Korean and Thai into words of its own."""

    def __init__(self, text: str) -> None:
        self._text, self._at = text.translate(_NO_DIRECTION_MARKS), 0

    def comes_before(self, word: str) -> bool:
        """Whether a space does. To be asked of each word in turn."""
        if (start := self._text.find(word, self._at)) < 0:
            return True
        is_joined, self._at = start == self._at > 0, start + len(word)
        return not (is_joined and _UNSPACED.search(self._text[start - 1 : start + 1]))


def _line(element: Any, paragraph: int, spacing: _Spacing) -> Line | None:
    facts = _properties(element)
    words = tuple(word for each in element if (word := _word(each, spacing)).text)
    if not words or "textangle" in facts:
        return None
    left, top, right, bottom = facts["bbox"]
    slope, offset = facts.get("baseline", (0, 0))
    baseline = bottom + offset + slope * (right - left) / 2
    return Line(words, baseline, facts.get("x_size", [bottom - top])[0], paragraph)


def _word(element: Any, spacing: _Spacing) -> Word:
    facts = _properties(element)
    left, top, right, bottom = map(int, facts["bbox"])
    text = "".join(element.itertext()).translate(_NO_DIRECTION_MARKS).strip()
    return Word(text, (left, top, right, bottom), facts["x_wconf"][0], spacing.comes_before(text))


def _properties(element: Any) -> dict[str, list[float]]:
    properties = (each.split() for each in element.get("title").split(";"))
    return {name: list(map(float, values)) for name, *values in properties}
