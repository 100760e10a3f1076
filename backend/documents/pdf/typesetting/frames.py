"""Where a block's lines may stand: in its own place in each column, and in the room around."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import count, pairwise
from statistics import median

from backend.documents.pdf.geometry import Box, around
from backend.documents.pdf.page import reads_right_to_left
from backend.documents.pdf.structure.blocks import Line, TextBlock
from backend.documents.pdf.typesetting.room import Space

_USUAL_PITCH = 1.15  # In font sizes, from baseline to baseline.
_GAP = 0.3  # In font sizes. It stays free where text grows up or down.
_PIXEL = 1.0  # In points, at most. Free space is known no more finely.
_MARGINS = (18.0, 72.0)  # Points. The least and the most that stay free at a page's edge.


@dataclass(frozen=True)
class Measure:
    """How lines are spaced, in points. `spreads` lets them be wider than the original's."""

    ascent: float
    descent: float
    pitch: float
    spreads: bool = True
    rises: bool = False


@dataclass(frozen=True)
class Slot:
    """Room for one line, which keeps as near to `left`, `right` or their middle as it can."""

    frame: "Frame"
    baseline: float
    free: tuple[float, float]
    left: float
    right: float

    @property
    def width(self) -> float:
        return self.free[1] - self.free[0]


def ink_box(line: Line) -> Box:
    right = max(word.right for word in (*line.words, *line.leader))
    size = min(max(word.size for word in line.words), 1.8 * line.size)  # but not a drop cap's
    return Box(line.left, line.baseline - 0.78 * size, right, line.baseline + 0.22 * size)


def elbow_room(box: Box, size: float) -> Box:
    """What other text keeps clear of."""
    return box._replace(left=box.left - 0.4 * size, right=box.right + 0.4 * size)


def pitch_of(block: TextBlock) -> float:
    """In font sizes."""
    steps = [b.baseline - a.baseline for a, b in pairwise(block.rows) if a.column is b.column]
    return median(steps) / block.size if steps else _USUAL_PITCH


def turns_round(block: TextBlock, right_to_left: bool) -> bool:
    """Whether its translation starts from the other side."""
    was = reads_right_to_left(block.text)
    return right_to_left != was and block.alignment in ("justified", "right" if was else "left")


class Frame:
    """A block's `rows` in one column."""

    def __init__(
        self, block: TextBlock, rows: Sequence[Line], space: Space, right_to_left: bool
    ) -> None:
        self.block, self.rows, self.column = block, rows, rows[0].column
        self._was_right_to_left = reads_right_to_left(block.text)
        self.is_turned_round = turns_round(block, right_to_left)
        self._is_last = rows[-1] is block.rows[-1]
        boxes = [ink_box(row) for row in rows]
        self.box = around(boxes)
        between = [
            Box(max(a.left, b.left), a.bottom, max(a.right, b.right), b.top)
            for a, b in pairwise(boxes)
        ]
        if answer := block.words[0].answer:
            self.box = answer.box._replace(left=answer.box.left + 2, right=answer.box.right - 2)
            boxes, limits = (
                [self.box.grown(1)],
                self.box._replace(top=self.box.top - 1, bottom=self.box.bottom + 1),
            )
        else:
            limits = around([self.box, self._limits(space)])
        # The break before the next paragraph has to stay wider than that between lines.
        leading = pitch_of(block) - _USUAL_PITCH if block.role == "text" else 0
        self._gap = (_GAP + max(leading, 0)) * block.size
        self._room = space.room(block, [*boxes, *between], limits, self.column.angle)
        self._ceiling = min(self._room.ceiling(boxes[0]) + _GAP * block.size, boxes[0].top)

    def slots(self, measure: Measure) -> Iterator[Slot]:
        first, answer = self.rows[0], self.block.words[0].answer
        highest = self._ceiling + measure.ascent
        start = highest if measure.rises else max(first.baseline, highest)
        top = start - measure.ascent
        for number in count():
            baseline = start + number * measure.pitch
            is_below = baseline > self.rows[-1].baseline + 0.5 * measure.pitch
            if is_below and (first.leader or (answer and not answer.is_multiline)) and number:
                return
            later = self.rows[1:] if number and len(self.rows) > 1 else self.rows[:1]
            row = min(later, key=lambda each: abs(each.baseline - baseline))
            bottom = baseline + measure.descent
            if bottom > self.box.bottom + 0.1 * row.size and not answer:
                bottom += self._gap
            slot = self._slot(row, baseline, top, bottom, measure.spreads)
            is_added = is_below or number >= len(self.rows)
            if slot is None or (is_added and not self._is_under(slot)):
                return
            yield slot
            top = min(baseline + measure.descent, baseline + measure.pitch - measure.ascent)

    def _slot(
        self, row: Line, baseline: float, top: float, bottom: float, spreads: bool
    ) -> Slot | None:
        marker = self.block.marker if row is self.block.rows[0] else []
        words = [*row.words[len(marker) :], *row.leader]
        own = around(word.box for word in words)
        left, right = (own.left, own.right) if marker else (row.left, max(row.right, own.right))
        if self.block.words[0].answer:
            left, right = self.box.left, self.box.right
        free = self._room.span(top, bottom, (left + right) / 2)
        if free is None:
            return None
        alignment = self.block.alignment
        low, high = free if spreads else (max(free[0], self.box.left), min(free[1], self.box.right))
        if self.is_turned_round:
            axis = self.column.left + self.column.right
            if self.block.words[0].answer or row.leader:
                axis = self.box.left + self.box.right
            if self._was_right_to_left:
                indent = self.box.right - right
                low = left = max(axis - right, free[0] + indent)
            else:
                indent = left - self.box.left
                high = right = min(axis - left, free[1] - indent)
                low = max(low, self.column.left)
        elif alignment == "left" or (alignment == "justified" and not self._was_right_to_left):
            low = max(left, free[0] - _PIXEL)
        elif alignment != "centre":
            high = min(right, free[1] + _PIXEL)
        return Slot(self, baseline, (low, high), left, right) if high > low else None

    def _is_under(self, slot: Slot) -> bool:
        """Whether a further line would be seen as the block's, and not as standing apart."""
        low, high = slot.free
        if self.is_turned_round:
            return slot.width > 0.7 * self.box.width
        starts_free = (
            low < slot.left + _PIXEL if not self._was_right_to_left else high > slot.right - _PIXEL
        )
        is_wide = min(high, self.box.right) - max(low, self.box.left) > 0.7 * self.box.width
        return is_wide and (starts_free or self.block.alignment in ("centre", "right"))

    def _limits(self, space: Space) -> Box:
        size, sheet = self.block.size, space.page.bounds(self.column.angle)
        lefts = (f.left for f in space.page.fragments if f.angle == self.column.angle)
        margin = min(max(min(lefts, default=0) - sheet.left, _MARGINS[0]), _MARGINS[1])
        left, right = sheet.left + margin, sheet.right - margin
        is_prose = len(self.rows) > 1 and self.box.width > 20 * size
        if self.column.ruled or self.column.is_filled or is_prose:
            left, right = self.column.left, self.column.right
        depth = max(self.box.height, 6 * size) if self._is_last else 0.5 * size
        bottom = min(self.box.bottom + depth, sheet.bottom - _MARGINS[0])
        return Box(left, self.box.top - 0.8 * size, right, bottom)
