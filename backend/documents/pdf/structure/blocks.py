"""What a document is made of, once its words have been put together."""

import math
from dataclasses import dataclass, field
from typing import Literal

from backend.documents.pdf.geometry import Box, around
from backend.documents.pdf.page import MARKER, Aside, Fragment, Word, text_of
from backend.documents.pdf.structure.columns import Row

Alignment = Literal["left", "right", "centre", "justified"]
Role = Literal["text", "cell", "label", "code", "formula"]


@dataclass(eq=False)
class Column:
    """The room that lines share, at one angle. A `ruled` one lies between a table's rules."""

    page: int
    angle: float
    left: float
    right: float
    ruled: bool = False
    is_justified: bool = False
    is_filled: bool = False  # Enough lines reach across it to show that it ends there.


class Line:
    """A row of fragments that is read as one. Its `marker` is a bullet or an item's number."""

    def __init__(self, row: Row, column: Column) -> None:
        self.column, self.leader = column, row[-1].leader
        self.words = [word for fragment in row for word in fragment.words]
        longest = max(row, key=lambda fragment: len(fragment.text))
        self.size, self.baseline = longest.size, longest.baseline
        self.left, self.right = min(f.left for f in row), max(f.right for f in row)
        self.sizes = {round(w.size, 1) for w in self.words if not (w.raised or w.lowered)}
        self.is_bold = all(word.bold for word in self.words)
        self.text = text_of(self.words)
        self.marker = marker_of(self.words)
        self.margins = column.left, column.right

    def stop_at(self, figures: list[Box]) -> None:
        """A line that runs round a figure is full sooner."""
        beside = [box for box in figures if box.shares_rows(self.box.grown(0.5 * self.size))]
        left = max((box.right for box in beside if box.right <= self.left), default=-math.inf)
        right = min((box.left for box in beside if box.left >= self.right), default=math.inf)
        self.margins = (
            max(left + self.size, self.column.left),
            min(right - self.size, self.column.right),
        )

    @property
    def box(self) -> Box:
        return Box(self.left, self.baseline - 0.7 * self.size, self.right, self.baseline)


@dataclass(eq=False)
class TextBlock:
    """A paragraph, a heading, a cell or a label. `words` are as read, and `rows` as they stand."""

    page: int
    size: float
    words: list[Word]
    lines: int = 0
    is_open: bool = False  # Its last line is full, so more may follow.
    rows: list[Line] = field(default_factory=list)
    marker: list[Word] = field(default_factory=list)
    role: Role = "text"
    alignment: Alignment = "left"
    aside: Aside | None = None

    @property
    def text(self) -> str:
        return text_of(self.words)

    def box(self, angle: float) -> Box:
        """Around its lines in the column where it begins, upright at `angle`."""
        column = self.rows[0].column
        box = around(row.box for row in self.rows if row.column is column)
        return box.turned(column.angle - angle)


@dataclass
class Cell:
    blocks: list[TextBlock]
    column: int
    span: int = 1


@dataclass
class Table:
    page: int
    box: Box
    rows: list[list[Cell]]
    edges: list[float]  # Of its columns.
    ruled: bool = False


@dataclass
class Figure:
    """A picture or a drawing, with the text that stands in it."""

    page: int
    box: Box
    labels: list[TextBlock]
    is_backdrop: bool = False  # Running text lies on it, and is no part of it.


Element = TextBlock | Table | Figure


def blocks_of(element: Element) -> list[TextBlock]:
    if isinstance(element, Table):
        return [block for row in element.rows for cell in row for block in cell.blocks]
    return element.labels if isinstance(element, Figure) else [element]


def lone_block(fragment: Fragment, page: int, role: Role = "text") -> TextBlock:
    line = Line([fragment], Column(page, fragment.angle, fragment.left, fragment.right))
    return TextBlock(page, line.size, list(line.words), 1, rows=[line], role=role)


def marker_of(words: list[Word]) -> list[Word]:
    length = next((at for at, word in enumerate(words) if at and word.spaced), 0)
    if not length or (words[0].doubtful and words[0].text[0].isdigit()):  # It may need correcting.
        return []
    text, last, first = text_of(words[:length]), words[length - 1], words[length]
    gap = max(first.left - last.right, last.left - first.right)
    is_section = text.replace(".", "").isdigit() and len(text) < 9 and gap > 0.7 * first.size
    is_ring = text == "o" and last.font != first.font
    return words[:length] if MARKER.fullmatch(text) or is_section or is_ring else []
