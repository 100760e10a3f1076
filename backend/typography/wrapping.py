"""Dividing text into lines, or groups of lines, of even display width."""

from bisect import bisect_left, bisect_right
from collections.abc import Iterable
from itertools import accumulate, pairwise

from backend.typography.breaks import break_costs, display_width

__all__ = ["Layout", "cut", "display_width", "single_line", "wrap"]

# What a break costs for lying a whole piece's width from the even place.
UNEVENNESS = 7.0


class Layout:
    """A text measured for lines of `columns`, or of any width if that is None.

    Its stops are its start, every break and its end. Methods take and give indices of stops.
    """

    def __init__(self, text: str, columns: int | None) -> None:
        costs = break_costs(text, columns)
        self.offsets = [0, *costs, len(text)]
        self.costs = [0.0, *costs.values(), 0.0]
        self.last = len(self.offsets) - 1
        chunks = [text[start:end] for start, end in pairwise(self.offsets)]
        # A line that ends at a stop is not charged for the space before that stop.
        self._starts = [0, *accumulate(map(display_width, chunks))]
        self._ends = [0] + [
            start + display_width(chunk.rstrip())
            for start, chunk in zip(self._starts, chunks, strict=False)
        ]
        self._columns = self._starts[-1] if columns is None else columns

    def width(self, start: int, end: int) -> int:
        return self._ends[end] - self._starts[start]

    def reach(self, start: int, lines: int) -> int:
        """The furthest stop that `lines` lines from `start` can end at."""
        for _ in range(lines):
            fitting = bisect_right(self._ends, self._starts[start] + self._columns) - 1
            start = min(self.last, max(start + 1, fitting))
        return start

    def reach_back(self, end: int, lines: int) -> int:
        """The earliest stop from which `lines` lines get to `end`."""
        for _ in range(lines):
            end = max(0, min(end - 1, bisect_left(self._starts, self._ends[end] - self._columns)))
        return end

    def pieces_needed(self, lines: int) -> int:
        count, stop = 0, 0
        while stop < self.last:
            count, stop = count + 1, self.reach(stop, lines)
        return count

    def cuts(self, count: int, lines: int) -> list[int]:
        """Offsets that make `count` pieces of at most `lines` lines each.

        There are more pieces if the text needs them, and fewer if it has too few words.
        """
        count = min(self.last, max(count, self.pieces_needed(lines)))
        earliest = [self.last]
        for _ in range(count - 1):
            earliest.append(self.reach_back(earliest[-1], lines))
        stops = [0]
        for left in range(count - 1, 0, -1):
            start = stops[-1]
            latest = min(self.reach(start, lines), self.last - left)
            candidates = range(max(start + 1, earliest[left]), latest + 1)
            stops.append(self._best(start, candidates, self.width(start, self.last) / (left + 1)))
        return [self.offsets[stop] for stop in stops[1:]]

    def _best(self, start: int, candidates: range, share: float) -> int:
        def cost(stop: int) -> float:
            distance = abs(self.width(start, stop) - share) / max(share, 1)
            return self.costs[stop] + UNEVENNESS * distance

        return min(candidates, key=cost)


def wrap(text: str, columns: int) -> list[str]:
    """The fewest lines that hold `text`, of even width and broken at phrases."""
    text = single_line(text)
    if display_width(text) <= columns:
        return [text] if text else []
    return cut(text, Layout(text, columns).cuts(1, lines=1))


def cut(text: str, offsets: Iterable[int]) -> list[str]:
    return [text[start:end].strip() for start, end in pairwise([0, *offsets, len(text)])]


def single_line(text: str) -> str:
    """`text` with one space for each run of spaces and line ends. Unbreakable spaces stay."""
    words = (word for line in text.splitlines() for word in line.replace("\t", " ").split(" "))
    return " ".join(word for word in words if word.strip()).strip()
