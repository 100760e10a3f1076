"""A stretch of a passage, and what it becomes."""

from bisect import bisect_left
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import Literal

import regex

from backend.typography.scripts import UNSPACED

# Thai and its neighbours space their sentences, though not their words.
UNSPACED_SENTENCES = ("ja", "zh")
_UNSPACED_OR_WIDE_STOP = regex.compile(rf"{UNSPACED}|[。！？，、；：」』）]", regex.V1)


@dataclass(frozen=True)
class Protected:
    """Characters that must reach the translation as `text`, whatever the model does.

    A break is white space inside a sentence, such as the end of a wrapped line.
    """

    start: int
    end: int
    text: str
    kind: Literal["copy", "term", "break"] = "copy"


@dataclass(frozen=True)
class Fragment:
    """Text with its protected ranges, which are disjoint and in order."""

    text: str
    protected: tuple[Protected, ...] = ()

    def cut(self, start: int, end: int) -> "Fragment":
        """A part of this fragment. Neither end may fall inside a protected range."""
        first, last = (
            bisect_left(self.protected, offset, key=lambda each: each.start)
            for offset in (start, end)
        )
        inside = (
            Protected(each.start - start, each.end - start, each.text, each.kind)
            for each in self.protected[first:last]
        )
        return Fragment(self.text[start:end], tuple(inside))

    def free_ranges(self) -> Iterator[tuple[int, int]]:
        """The range before each protected one, and after the last. Some may be empty."""
        start = 0
        for each in self.protected:
            yield start, each.start
            start = each.end
        yield start, len(self.text)

    def free_text(self) -> str:
        return " ".join(self.text[start:end] for start, end in self.free_ranges())


@dataclass(frozen=True)
class Kept:
    """Where a range of a fragment stands in its rendering."""

    source_start: int
    source_end: int
    start: int
    end: int


@dataclass(frozen=True)
class Rendering:
    """A fragment in the target language. `kept` is in the order of `text`."""

    text: str
    kept: tuple[Kept, ...] = ()
    flags: tuple[str, ...] = ()

    def free_text(self) -> str:
        starts = [0, *(each.end for each in self.kept)]
        ends = [*(each.start for each in self.kept), len(self.text)]
        return " ".join(self.text[start:end] for start, end in zip(starts, ends, strict=True))


@dataclass(frozen=True)
class RenderedFragment:
    """A fragment that begins at `start` in a longer text, and its rendering."""

    start: int
    fragment: Fragment
    rendering: Rendering

    @property
    def end(self) -> int:
        return self.start + len(self.fragment.text)


def copied(text: str, flags: tuple[str, ...] = ()) -> Rendering:
    return Rendering(text, (Kept(0, len(text), 0, len(text)),) if text else (), flags)


def with_terms(fragment: Fragment) -> Rendering:
    """A fragment that needs no model: only its glossary terms change."""
    pieces = []
    start = 0
    for term in (each for each in fragment.protected if each.kind == "term"):
        before = fragment.text[start : term.start]
        fixed = Rendering(term.text, (Kept(0, term.end - term.start, 0, len(term.text)),))
        pieces.append(RenderedFragment(start, Fragment(before), copied(before)))
        pieces.append(
            RenderedFragment(term.start, Fragment(fragment.text[term.start : term.end]), fixed)
        )
        start = term.end
    rest = fragment.text[start:]
    return join([*pieces, RenderedFragment(start, Fragment(rest), copied(rest))])


def join(pieces: Sequence[RenderedFragment]) -> Rendering:
    kept: list[Kept] = []
    offset = 0
    for piece in pieces:
        at = piece.start
        kept += (
            Kept(
                at + each.source_start, at + each.source_end, offset + each.start, offset + each.end
            )
            for each in piece.rendering.kept
        )
        offset += len(piece.rendering.text)
    flags = dict.fromkeys(flag for piece in pieces for flag in piece.rendering.flags)
    return Rendering("".join(piece.rendering.text for piece in pieces), tuple(kept), tuple(flags))


def spaced(pieces: Sequence[RenderedFragment]) -> list[RenderedFragment]:
    """`pieces`, with a space where the source's script needed none and the target's does."""
    result: list[RenderedFragment] = []
    for piece in (piece for piece in pieces if piece.fragment.text):
        if result and needs_space(
            result[-1].fragment.text[-2:] + piece.fragment.text[:1],
            result[-1].rendering.text[-1:] + piece.rendering.text[:1],
        ):
            result.append(RenderedFragment(piece.start, Fragment(""), Rendering(" ")))
        result.append(piece)
    return result


def needs_space(before: str, after: str) -> bool:
    """Given the signs on both sides of a seam, `before` and `after` translation."""
    return (
        _UNSPACED_OR_WIDE_STOP.search(before) is not None
        and _UNSPACED_OR_WIDE_STOP.search(after) is None
        and regex.fullmatch(r"[^\s\p{Ps}][^\s\p{Pe}.,;:!?]", after) is not None
    )
