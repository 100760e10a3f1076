"""Laying spans out over one translated sentence."""

from collections import defaultdict
from collections.abc import Mapping, Sequence
from dataclasses import dataclass

import numpy as np
import regex
from numpy.typing import NDArray

from backend.text.segmentation.fragments import RenderedFragment

Range = tuple[int, int]
# For each character of a translation: above zero if it belongs to some words of the source.
Affinity = NDArray[np.float64]

_BLOCKED = -1e6


@dataclass(frozen=True)
class SpanPart:
    """The part of a span that lies in one sentence. A span may run on into its neighbours."""

    index: int
    parent: int | None
    start: int
    end: int
    runs_on_left: bool
    runs_on_right: bool


class SentenceLayout:
    """Protected characters are where the model put them; a span holds its own and no others."""

    def __init__(self, piece: RenderedFragment, clips: Sequence[SpanPart]) -> None:
        self._source = piece.fragment.text
        self._text = piece.rendering.text
        self._clips = clips
        # For each character of the translation, the source offset it was copied from, or -1.
        self._origins = np.full(len(self._text), -1)
        self._is_free = np.ones(len(self._source), dtype=bool)
        for kept in piece.rendering.kept:
            length, source_length = kept.end - kept.start, kept.source_end - kept.source_start
            steps = np.arange(length) * source_length // max(length, 1)
            self._origins[kept.start : kept.end] = kept.source_start + steps
            self._is_free[kept.source_start : kept.source_end] = False

    def is_possible(self) -> bool:
        """False if the model moved a protected range to where the spans cannot nest around it."""
        cores = ((clip, self._core(clip)) for clip in self._clips)
        return not any(core and self._foreign(clip)[slice(*core)].any() for clip, core in cores)

    def questions(self) -> list[Range]:
        """The source ranges whose affinities `place` needs."""
        return [(clip.start, clip.end) for clip in self._clips if self._has_free_text(clip)]

    def place(self, affinities: Mapping[Range, Affinity]) -> dict[int, Range]:
        """Each clip's range by its index. One that has nothing to hold on to is left out."""
        indexes = {clip.index for clip in self._clips}
        children: dict[int | None, list[SpanPart]] = defaultdict(list)
        for clip in self._clips:
            children[clip.parent if clip.parent in indexes else None].append(clip)
        whole = (0, len(self._source))
        placed = self._place_siblings(children[None], whole, (0, len(self._text)), affinities)
        for clip in self._clips:
            if clip.index in placed and children[clip.index]:
                source, room = (clip.start, clip.end), placed[clip.index]
                placed |= self._place_siblings(children[clip.index], source, room, affinities)
        return placed

    def copied_offset(self, offset: int) -> int | None:
        """Where a source offset went, if the characters on both its sides were copied."""
        if self._is_free[offset - 1 : offset + 1].any():
            return None
        before = np.where(self._origins < offset, self._origins, -1)
        return int(np.flatnonzero(before == before.max())[-1]) + 1

    def outside_copies(self, position: int) -> int:
        """`position`, or the end of the protected range that it would cut in two."""
        while (
            0 < position < len(self._text) and self._origins[position - 1 : position + 1].min() >= 0
        ):
            position += 1
        return position

    def _place_siblings(
        self,
        clips: list[SpanPart],
        source: Range,
        room: Range,
        affinities: Mapping[Range, Affinity],
    ) -> dict[int, Range]:
        placed = {clip.index: core for clip in clips if (core := self._core(clip))}
        # A long span can spare a word that a short one cannot, so the short ones choose first.
        growing = sorted(filter(self._has_free_text, clips), key=lambda c: c.end - c.start)
        wishes = {clip: affinities[clip.start, clip.end] for clip in growing}
        self._share_words(wishes)
        for clip in growing:
            self._grow(clip, wishes[clip], room, placed)
        if self._cover_all_words(clips, source):
            any_word = np.array([1.0 if sign.isalnum() else -0.01 for sign in self._text])
            for clip in reversed(growing):
                self._grow(clip, any_word, room, placed)
        return placed

    def _grow(
        self, clip: SpanPart, affinity: Affinity, room: Range, placed: dict[int, Range]
    ) -> None:
        gains = np.full(len(self._text), _BLOCKED)
        gains[slice(*room)] = affinity[slice(*room)]
        gains[self._foreign(clip)] = _BLOCKED
        for index, taken in placed.items():
            if index != clip.index:
                gains[slice(*taken)] = _BLOCKED
        if clip.index in placed:
            placed[clip.index] = _extended(gains, placed[clip.index])
        elif chosen := best_range(gains, self._text):
            placed[clip.index] = chosen

    def _share_words(self, wishes: dict[SpanPart, Affinity]) -> None:
        """Divide what several spans want alike, as when "car" and "key" become one word."""
        rivals: dict[Range | None, list[SpanPart]] = defaultdict(list)
        for clip in sorted(wishes, key=lambda clip: clip.start):
            rivals[best_range(wishes[clip], self._text)].append(clip)
        for wanted, clips in rivals.items():
            if wanted is None or len(clips) < 2:
                continue
            signs = [sign.start() for sign in regex.compile(r"\X").finditer(self._text, *wanted)]
            shares = np.cumsum([0, *(clip.end - clip.start for clip in clips)])
            cuts = [[*signs, wanted[1]][len(signs) * share // shares[-1]] for share in shares]
            for clip, start, end in zip(clips, cuts, cuts[1:], strict=False):
                wishes[clip] = np.full(len(self._text), -1.0)
                wishes[clip][start:end] = 1.0

    def _cover_all_words(self, clips: list[SpanPart], source: Range) -> bool:
        signs = list(self._source)
        for clip in clips:
            signs[clip.start : clip.end] = " " * (clip.end - clip.start)
        return not any(map(str.isalnum, signs[slice(*source)]))

    def _has_free_text(self, clip: SpanPart) -> bool:
        offsets = np.flatnonzero(self._is_free[clip.start : clip.end]) + clip.start
        return any(not self._source[offset].isspace() for offset in offsets)

    def _own(self, clip: SpanPart) -> NDArray[np.bool_]:
        return (self._origins >= clip.start) & (self._origins < clip.end)

    def _foreign(self, clip: SpanPart) -> NDArray[np.bool_]:
        return (self._origins >= 0) & ~self._own(clip)

    def _core(self, clip: SpanPart) -> Range | None:
        """The least that the clip must cover."""
        own = np.flatnonzero(self._own(clip))
        edges = [int(own[0]), int(own[-1]) + 1] if own.size else []
        edges += [0] * clip.runs_on_left + [len(self._text)] * clip.runs_on_right
        return (min(edges), max(edges)) if edges else None


def best_range(gains: Affinity, text: str) -> Range | None:
    """The range with the greatest sum or, if none gains, the least unwanted word."""
    sums = np.concatenate([[0.0], np.cumsum(gains)])
    end = int(np.argmax(sums - np.minimum.accumulate(sums)))
    if end > 0:
        return end - int(np.argmin(sums[end::-1])), end
    words = [word.span() for word in regex.finditer(r"\w+", text)]
    available = [word for word in words if gains[slice(*word)].min() > _BLOCKED]
    return max(available, key=lambda word: gains[slice(*word)].mean(), default=None)


def _extended(gains: Affinity, core: Range) -> Range:
    start, end = core
    left, right = gains[:start][::-1], gains[end:]
    reach = [int(np.argmax(np.concatenate([[0.0], np.cumsum(side)]))) for side in (left, right)]
    return start - reach[0], end + reach[1]
