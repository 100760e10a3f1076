"""A typed text's translation as its reader changes it, sentence by sentence."""

import re
from bisect import bisect_right
from collections.abc import Sequence
from dataclasses import dataclass, replace
from itertools import accumulate, compress, count, pairwise
from operator import ne
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from backend.jobs.plain_text import TextTranslation, TypedSentence

Extent = tuple[int, int]
UNDONE_STATES = 300

# Where a line was wrapped, with the marks of a quoted mail.
_WRAP = re.compile(r"[ \t]*\n[ \t>]*")


@dataclass(frozen=True)
class _Edit:
    """The reader's text for a run of pieces. `flags` came with a suggestion that it still is."""

    pieces: range
    text: str
    flags: tuple[str, ...] = ()


class Revision:
    """The translation's pieces are its sentences, at the odd places, and the gaps around them.

    An edit holds for as long as the original has all the sentences that it touched. Otherwise it
    waits for them to come back, and the model's words stand.
    """

    def __init__(self) -> None:
        self.forget()

    def forget(self) -> None:
        self.original = self.text = ""
        self.sentences: tuple[TypedSentence, ...] = ()
        # What each piece stands for: a sentence of the original in a language, or a gap as it is.
        self._keys, self._given, self._cuts = [""], [""], [0, 0]
        self._edits: list[_Edit] = []
        self._edit_at: dict[int, _Edit] = {}
        self._waiting: dict[tuple[str, ...], _Edit] = {}
        # By a text's hash, so that undoing also brings back the borders between its sentences.
        self._earlier: dict[int, list[_Edit]] = {}

    def set_aside(self) -> None:
        """There is no translation now."""
        self._realign([""])
        self.original, self.sentences, self._given = "", (), [""]
        self._arrange()

    def take(self, original: str, language: str, translation: "TextTranslation") -> None:
        self.original, self.sentences, text = original, translation.sentences, translation.text
        edges = [0, *(edge for each in self.sentences for edge in each.target), len(text)]
        self._given = [text[start:end] for start, end in pairwise(edges)]
        keys = list(self._given)
        keys[1::2] = (f"{language}\0{self._source(n, n)}" for n in range(len(self.sentences)))
        self._realign(keys)
        self._arrange()

    def follow(self, text: str, caret: int, current: int | None) -> None:
        """The text after one edit, which ended at `caret`. A border belongs to `current` first."""
        self._earlier[hash(self.text)] = self._edits
        while len(self._earlier) > UNDONE_STATES:
            del self._earlier[next(iter(self._earlier))]
        if hash(text) in self._earlier:
            self._edits = self._earlier[hash(text)]
        else:
            kept_end = _shared_start(self.text[::-1], text[caret:][::-1])
            old_end, new_end = len(self.text) - kept_end, len(text) - kept_end
            start = _shared_start(self.text[:old_end], text[:new_end])
            pieces = self._touched(start, old_end, current)
            end = self._cuts[pieces.stop] + new_end - old_end
            self._put(_Edit(pieces, text[self._cuts[pieces.start] : end]))
        self._arrange()

    def reword(self, number: int, text: str, flags: tuple[str, ...]) -> str:
        """Gives what takes the place of the sentence's `extent`, for the pane to show."""
        pieces = self._pieces_of(2 * number + 1)
        lead = "" if pieces[0] % 2 else self._given[pieces[0]]
        tail = "" if pieces[-1] % 2 else self._given[pieces[-1]]
        self._earlier[hash(self.text)] = self._edits
        self._put(_Edit(pieces, lead + text + tail, flags))
        self._arrange()
        return lead + text + tail

    def source_extent(self, number: int) -> Extent:
        """Of the sentence, and of any that an edit has made one with it."""
        first, last = self._ends_of(number)
        return self.sentences[first].source[0], self.sentences[last].source[1]

    def extent(self, number: int) -> Extent:
        pieces = self._pieces_of(2 * number + 1)
        return self._cuts[pieces.start], self._cuts[pieces.stop]

    def source(self, number: int) -> str:
        return self._source(*self._ends_of(number))

    def target(self, number: int, until: int | None = None) -> str:
        start, end = self.extent(number)
        return _WRAP.sub(" ", self.text[start : end if until is None else until]).lstrip()

    def flags(self, number: int) -> tuple[str, ...]:
        return (self._edit_at.get(2 * number + 1) or self.sentences[number]).flags

    def author(self, number: int) -> str:
        """Nobody's, once it is edited: that is not yet a person's approval."""
        return "" if 2 * number + 1 in self._edit_at else self.sentences[number].author

    def partner(self, offset: int, *, in_original: bool) -> int:
        """The place on the other side that is as far into the same sentence."""
        edges = (edge for each in self.sentences for edge in each.source)
        sources = [0, *edges, len(self.original)]
        own, other = (sources, self._cuts) if in_original else (self._cuts, sources)
        n = min(bisect_right(own, offset), len(own) - 1) - 1
        share = min((offset - own[n]) / max(own[n + 1] - own[n], 1), 1)
        return round(other[n] + share * (other[n + 1] - other[n]))

    def sentence_at(self, offset: int, current: int | None, *, in_original: bool) -> int | None:
        extents = map(
            self.source_extent if in_original else self.extent, range(len(self.sentences))
        )
        touching = [number for number, (a, b) in enumerate(extents) if a <= offset <= b]
        return current if current in touching else next(reversed(touching), None)

    def _source(self, first: int, last: int) -> str:
        extent = slice(self.sentences[first].source[0], self.sentences[last].source[1])
        return _WRAP.sub(" ", self.original[extent])

    def _pieces_of(self, piece: int) -> range:
        edit = self._edit_at.get(piece)
        return edit.pieces if edit else range(piece, piece + 1)

    def _ends_of(self, number: int) -> tuple[int, int]:
        pieces = self._pieces_of(2 * number + 1)
        return pieces.start // 2, pieces.stop // 2 - 1

    def _touched(self, start: int, end: int, current: int | None) -> range:
        """The pieces that replacing this range changes, with at least one sentence among them."""
        extents = list(enumerate(pairwise(self._cuts)))
        found = [n for n, (a, b) in extents if max(a, start) < min(b, end)]
        if not found:
            beside = (self._pieces_of(n) for n, (a, b) in extents if a <= start <= b)
            here = -1 if current is None else 2 * current + 1
            found = [*max(beside, key=lambda own: (here in own, len(own) > 1 or own.start % 2))]
        first, last = self._pieces_of(found[0]).start, self._pieces_of(found[-1]).stop
        if last - first == 1 and first % 2 == 0 and self.sentences:
            neighbour = self._pieces_of(first - 1 if first else 1)
            first, last = min(first, neighbour.start), max(last, neighbour.stop)
        return range(first, last)

    def _put(self, edit: _Edit) -> None:
        self._edits = [*(e for e in self._edits if e.pieces.start not in edit.pieces), edit]

    def _realign(self, keys: list[str]) -> None:
        """Edits before and behind what has changed stay. Those inside are looked for anew."""
        old, self._keys = self._keys, keys
        head = _shared_start(old, keys)
        tail = _shared_start(old[head:][::-1], keys[head:][::-1])
        edits, self._edits, self._earlier = self._edits, [], {}
        for edit in edits:
            if edit.pieces.stop <= head:
                self._edits.append(edit)
            elif edit.pieces.start >= len(old) - tail:
                self._edits.append(_moved(edit, edit.pieces.start + len(keys) - len(old)))
            else:
                self._waiting[tuple(old[edit.pieces.start : edit.pieces.stop])] = edit
        for wanted, edit in list(self._waiting.items()):
            for start in range(max(head - len(wanted) + 1, 0), len(keys) - tail):
                if keys[start] == wanted[0] and tuple(keys[start : start + len(wanted)]) == wanted:
                    moved = _moved(edit, start)
                    if not any(set(moved.pieces).intersection(e.pieces) for e in self._edits):
                        self._edits.append(moved)
                        del self._waiting[wanted]
                        break

    def _arrange(self) -> None:
        """An edit that reads as given, perhaps since it has been remembered, is none."""
        pieces = list(self._given)
        self._edits = [
            e for e in self._edits if e.text != "".join(pieces[e.pieces.start : e.pieces.stop])
        ]
        for edit in self._edits:
            rest = [""] * (len(edit.pieces) - 1)
            pieces[edit.pieces.start : edit.pieces.stop] = [edit.text, *rest]
        self._edit_at = {piece: edit for edit in self._edits for piece in edit.pieces}
        self.text, self._cuts = "".join(pieces), [0, *accumulate(map(len, pieces))]


def _moved(edit: _Edit, start: int) -> _Edit:
    return replace(edit, pieces=range(start, start + len(edit.pieces)))


def _shared_start(a: Sequence[str], b: Sequence[str]) -> int:
    return next(compress(count(), map(ne, a, b)), min(len(a), len(b)))
