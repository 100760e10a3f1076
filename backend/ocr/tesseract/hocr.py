"""hOCR, in which Tesseract gives words with their places. Lengths are in pixels."""

from collections.abc import Iterable
from dataclasses import dataclass, replace
from functools import cached_property
from typing import Any

from lxml import etree

from backend.ocr.image.boxes import PixelBox, as_boxes, union


@dataclass(frozen=True)
class Word:
    """`confidence` runs from 0 to 100."""

    text: str
    box: PixelBox
    confidence: float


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

    def moved(self, across: int, down: int) -> "Line":
        def move(word: Word) -> Word:
            left, top, right, bottom = word.box
            return replace(word, box=(left + across, top + down, right + across, bottom + down))

        return replace(self, words=tuple(map(move, self.words)), baseline=self.baseline + down)


@dataclass(frozen=True)
class Reading:
    """Lines that run up or down the page are not among `lines`."""

    lines: tuple[Line, ...] = ()

    @property
    def words(self) -> list[Word]:
        return [word for line in self.lines for word in line.words]


def mean_confidence(words: Iterable[Word]) -> float:
    """Over characters. 0 for no words."""
    weighed = [(len(word.text), word.confidence) for word in words]
    return sum(n * confidence for n, confidence in weighed) / max(1, sum(n for n, _ in weighed))


def parse_hocr(text: str) -> Reading:
    root = etree.HTML(text.encode(), etree.HTMLParser(encoding="utf-8")) if text.strip() else None
    if root is None:
        return Reading()
    lines = (
        _line(element, number)
        for number, paragraph in enumerate(root.iter("p"))
        for element in paragraph
    )
    return Reading(tuple(line for line in lines if line))


def _line(element: Any, paragraph: int) -> Line | None:
    facts = _properties(element)
    words = tuple(word for word in map(_word, element) if word.text)
    if not words or "textangle" in facts:
        return None
    left, top, right, bottom = facts["bbox"]
    slope, offset = facts.get("baseline", (0, 0))
    baseline = bottom + offset + slope * (right - left) / 2
    return Line(words, baseline, facts.get("x_size", [bottom - top])[0], paragraph)


def _word(element: Any) -> Word:
    facts = _properties(element)
    left, top, right, bottom = map(int, facts["bbox"])
    # Tesseract marks the direction of each word.
    text = "".join(element.itertext()).replace("\u200e", "").replace("\u200f", "").strip()
    return Word(text, (left, top, right, bottom), facts["x_wconf"][0])


def _properties(element: Any) -> dict[str, list[float]]:
    properties = (each.split() for each in element.get("title").split(";"))
    return {name: list(map(float, values)) for name, *values in properties}
