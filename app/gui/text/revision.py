"""A typed text's translation as its reader changes it, sentence by sentence."""

from bisect import bisect_right
from collections import Counter
from itertools import accumulate, compress, count, pairwise
from operator import ne
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from backend.jobs.plain_text import TextTranslation, TypedSentence

Extent = tuple[int, int]
# The language, a sentence of the original, which of its kind it is, and the gap after it if meant.
_Key = tuple[str, str, int, str | None]


class Revision:
    """The translation's pieces are its sentences, at the odd places, and the gaps around them.

    An edit is kept by its original sentence, so it outlasts changes to the others.
    """

    def __init__(self) -> None:
        self._edits: dict[_Key, str] = {}
        self._flagged: dict[tuple[_Key, str], tuple[str, ...]] = {}
        self.set_aside()

    def set_aside(self) -> None:
        """There is no translation now. The edits wait for their sentences to come back."""
        self.original = self.text = ""
        self.sentences: tuple[TypedSentence, ...] = ()
        self._keys: list[_Key] = [("", "", 0, "")]
        self._given, self._cuts = [""], [0, 0]

    def take(self, original: str, language: str, translation: "TextTranslation") -> None:
        self.original, self.sentences, text = original, translation.sentences, translation.text
        edges = [0, *(edge for each in self.sentences for edge in each.target), len(text)]
        self._given = [text[start:end] for start, end in pairwise(edges)]
        self._keys = [(language, "", 0, self._given[0] if self.sentences else original)]
        seen: Counter[str] = Counter()
        for number, gap in enumerate(self._given[2::2]):
            source = " ".join(self.source(number).split())
            seen[source] += 1
            self._keys += ((language, source, seen[source], each) for each in (None, gap))
        for key, given in zip(self._keys, self._given, strict=True):
            if self._edits.get(key) == given:  # it has been remembered
                del self._edits[key]
        pieces = list(map(self._edits.get, self._keys, self._given))
        self.text, self._cuts = "".join(pieces), [0, *accumulate(map(len, pieces))]

    def follow(self, text: str, caret: int, current: int | None) -> None:
        """The text after one edit, which ended at `caret`. A border belongs to `current` first."""
        old = self.text
        kept_end = _shared_start(old[::-1], text[caret:][::-1])
        old_end, new_end = len(old) - kept_end, len(text) - kept_end
        start = _shared_start(old[:old_end], text[:new_end])
        touching = [n for n, (a, b) in enumerate(pairwise(self._cuts)) if a <= start <= b]
        owner = max(touching, key=lambda n: (n % 2, n // 2 == current))
        self._cuts[owner + 1 :] = (
            max(cut, old_end) + new_end - old_end for cut in self._cuts[owner + 1 :]
        )
        self.text = text
        for key, given, extent in zip(self._keys, self._given, pairwise(self._cuts), strict=True):
            if (piece := text[slice(*extent)]) == given:
                self._edits.pop(key, None)
            else:
                self._edits[key] = piece

    def source(self, number: int) -> str:
        return self.original[slice(*self.sentences[number].source)]

    def target(self, number: int) -> str:
        return self.text[slice(*self.extent(number))]

    def extent(self, number: int) -> Extent:
        return self._cuts[2 * number + 1], self._cuts[2 * number + 2]

    def flag_wording(self, number: int, text: str, flags: tuple[str, ...]) -> None:
        """For as long as the sentence reads so."""
        self._flagged[self._keys[2 * number + 1], text] = flags

    def flags(self, number: int) -> tuple[str, ...]:
        if (key := self._keys[2 * number + 1]) in self._edits:
            return self._flagged.get((key, self._edits[key]), ())
        return self.sentences[number].flags

    def author(self, number: int) -> str:
        """Nobody's, once it is edited: that is not yet a person's approval."""
        return "" if self._keys[2 * number + 1] in self._edits else self.sentences[number].author

    def partner(self, offset: int, *, in_original: bool) -> int:
        """The place on the other side that is as far into the same sentence."""
        sources = [
            0,
            *(edge for each in self.sentences for edge in each.source),
            len(self.original),
        ]
        own, other = (sources, self._cuts) if in_original else (self._cuts, sources)
        n = min(bisect_right(own, offset), len(own) - 1) - 1
        share = min((offset - own[n]) / max(own[n + 1] - own[n], 1), 1)
        return round(other[n] + share * (other[n + 1] - other[n]))

    def sentence_at(self, offset: int, current: int | None, *, in_original: bool) -> int | None:
        extents = (
            each.source if in_original else self.extent(number)
            for number, each in enumerate(self.sentences)
        )
        touching = [number for number, (a, b) in enumerate(extents) if a <= offset <= b]
        return current if current in touching else next(reversed(touching), None)


def _shared_start(a: str, b: str) -> int:
    return next(compress(count(), map(ne, a, b)), min(len(a), len(b)))
