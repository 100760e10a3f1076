"""Finding a phrase in a result's lines, also where it runs from one line into the next."""

from bisect import bisect_left, bisect_right
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import accumulate
from re import Pattern
from typing import NamedTuple, TypeAlias

import regex

from backend.library.lines import Line
from backend.typography.scripts import WORD_LETTER, is_unspaced

_ALIKE = ("'’‘", '"“”„', "-‐‑–")
_WORD_LETTER = regex.compile(WORD_LETTER, regex.V1)

AnyPattern: TypeAlias = Pattern[str] | regex.Pattern[str]


@dataclass(frozen=True)
class Query:
    """If `loose`, punctuation may stand between the words, as nobody remembers a quote's commas."""

    text: str
    match_case: bool = False
    whole_words: bool = False
    loose: bool = False

    def pattern(self) -> AnyPattern | None:
        if not (text := self.text.strip()):
            return None
        words = ("".join(map(_character, word)).removesuffix("\n?") for word in text.split())
        spelt = (r"[^\w\s]*\s\W*" if self.loose else r"\s+").join(words)
        if self.whole_words and _WORD_LETTER.match(text[0]):
            spelt = f"(?<!{WORD_LETTER}){spelt}"
        if self.whole_words and _WORD_LETTER.match(text[-1]):
            spelt += f"(?!{WORD_LETTER})"
        return regex.compile(spelt, regex.V1 | (0 if self.match_case else regex.IGNORECASE))


class Place(NamedTuple):
    """A stretch of one line's stripped text, or of its translation. They sort in reading order."""

    row: int
    in_translation: bool
    start: int
    end: int


class Matches:
    """A pattern's matches in the lines' originals, or in their translations."""

    def __init__(
        self, lines: Sequence[Line], pattern: AnyPattern, in_translation: bool = False
    ) -> None:
        self._in_translation = in_translation
        texts = (line.translation if in_translation else line.text for line in lines)
        self._texts = [text.strip() for text in texts]
        self._starts = [0, *accumulate(len(text) + 1 for text in self._texts)]
        self._spans = [found.span() for found in pattern.finditer("\n".join(self._texts))]

    def __len__(self) -> int:
        return len(self._spans)

    def __getitem__(self, number: int) -> tuple[Place, ...]:
        """One place for each line that the match touches."""
        start, end = self._spans[number]
        rows = range(bisect_right(self._starts, start) - 1, bisect_left(self._starts, end))
        places = (self._clipped(row, start, end) for row in rows)
        return tuple(place for place in places if place.start < place.end)

    def __iter__(self) -> Iterator[tuple[Place, ...]]:
        return map(self.__getitem__, range(len(self)))

    def before(self, place: Place) -> int:
        """How many begin before it in reading order."""
        return bisect_left(range(len(self)), place, key=lambda number: self[number][0])

    def in_row(self, row: int) -> list[Place]:
        first = bisect_right(self._spans, self._starts[row], key=lambda span: span[1])
        stop = bisect_left(self._spans, (self._starts[row + 1], 0))
        return [self._clipped(row, *span) for span in self._spans[first:stop]]

    def _clipped(self, row: int, start: int, end: int) -> Place:
        offset, length = self._starts[row], len(self._texts[row])
        return Place(row, self._in_translation, max(start - offset, 0), min(end - offset, length))


def _character(character: str) -> str:
    if alike := next((group for group in _ALIKE if character in group), None):
        return f"[{regex.escape(alike)}]"
    # Such a script may change lines after any letter.
    return regex.escape(character) + "\n?" * is_unspaced(character)
