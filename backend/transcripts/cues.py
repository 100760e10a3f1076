"""Shaping recognised speech into cues that are fit to publish."""

import math
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace
from itertools import pairwise

from backend.options import DEFAULT_LIMITS, CueLimits
from backend.transcripts.timeline import Timeline, words_match
from backend.transcripts.timing import separate
from backend.transcripts.transcript import Segment
from backend.typography.breaks import CLAUSE, SENTENCE, display_width
from backend.typography.wrapping import Layout

__all__ = ["CueLimits", "shape_cues"]

SILENCE_S = 1.5
READING_COLUMNS_PER_S = 17
LINGER_S = 0.5

# Costs, on the scale of `backend.typography.breaks`.
CUE = 0.5
INNER_SENTENCE_END = 1.0
STRAY_SENTENCE_END = 4.0
TOO_BRIEF = 6.0
TOO_FEW_WORDS = 3.0
CRAMMED = 2.0
PAUSE_BONUS_PER_S = 4.0
SEGMENT_BONUS = 1.5


def shape_cues(
    segments: Iterable[Segment], limits: CueLimits = DEFAULT_LIMITS, duration: float | None = None
) -> tuple[Segment, ...]:
    """The same speech with one segment for each cue. No cue is lengthened past `duration`.

    Segments that are empty, edited or translated are kept whole: writers divide them if need be.
    """
    cues: list[Segment] = []
    for stretch in _stretches(segments):
        cues += _divide(stretch, limits) if _divisible(stretch[0]) else stretch
    times = separate([(cue.start, cue.end) for cue in cues], math.inf)
    room = [start for start, _ in times[1:]] + [math.inf if duration is None else duration]
    return tuple(
        _timed(cue, start, end, latest, limits)
        for cue, (start, end), latest in zip(cues, times, room, strict=False)
    )


def _divisible(segment: Segment) -> bool:
    return bool(segment.text.strip()) and not segment.translations and words_match(segment)


def _stretches(segments: Iterable[Segment]) -> Iterator[list[Segment]]:
    """Neighbours that may share a cue, since Whisper often ends a segment inside a phrase."""
    stretch: list[Segment] = []
    for segment in segments:
        if not segment.text.strip() and not segment.flags:
            continue
        if stretch and not _may_share(stretch[-1], segment):
            yield stretch
            stretch = []
        stretch.append(segment)
    if stretch:
        yield stretch


def _may_share(before: Segment, after: Segment) -> bool:
    alike = (before.language, before.flags) == (after.language, after.flags)
    return alike and before.speaker == after.speaker and _divisible(before) and _divisible(after)


def _divide(stretch: Sequence[Segment], limits: CueLimits) -> list[Segment]:
    timeline = Timeline(stretch)
    cues = []
    for start, end in pairwise(_Planner(timeline, limits).best_borders()):
        words = timeline.words(start, end)
        text = timeline.text[start:end].strip()
        cues.append(
            replace(stretch[0], start=words[0].start, end=words[-1].end, text=text, words=words)
        )
    return cues


def _timed(cue: Segment, start: float, end: float, latest: float, limits: CueLimits) -> Segment:
    if cue.text.strip():
        reading = min(start + display_width(cue.text) / READING_COLUMNS_PER_S, end + LINGER_S)
        end = max(end, min(max(start + limits.min_seconds, reading), latest))
    if _divisible(cue):
        end = min(end, start + limits.max_seconds)
    return replace(cue, start=start, end=round(end, 3))


class _Planner:
    """Finds the division of a timeline whose cues and breaks cost least in all."""

    def __init__(self, timeline: Timeline, limits: CueLimits) -> None:
        self._limits = limits
        # The first word's leading space takes no room in a cue.
        indent = int(timeline.text.startswith(" "))
        self._layout = Layout(timeline.text[indent:], limits.columns)
        self._offsets = [offset + indent for offset in self._layout.offsets]
        self._starts = [timeline.start(offset) for offset in self._offsets[:-1]] + [math.inf]
        self._ends = [0.0] + [timeline.end(offset) for offset in self._offsets[1:]]
        self._bonuses = [
            PAUSE_BONUS_PER_S * min(start - end, SILENCE_S)
            + SEGMENT_BONUS * bool({offset, offset - 1} & timeline.segment_starts)
            for offset, start, end in zip(self._offsets, self._starts, self._ends, strict=True)
        ]

    def best_borders(self) -> list[int]:
        last = self._layout.last
        best = [(0.0, 0)] + [(math.inf, 0)] * last
        for start in range(last):
            for end, cost in self._cues_from(start):
                best[end] = min(best[end], (best[start][0] + cost, start))
        stops = [last]
        while stops[-1]:
            stops.append(best[stops[-1]][1])
        return [self._offsets[stop] for stop in reversed(stops)]

    def _cues_from(self, start: int) -> Iterator[tuple[int, float]]:
        """Each stop at which a cue from `start` may end, and what that cue costs."""
        layout, sentence_ends = self._layout, 0
        for end in range(start + 1, layout.reach(start, self._limits.lines) + 1):
            seconds = self._ends[end] - self._starts[start]
            if seconds > self._limits.max_seconds and end > start + 1:
                return
            whole = layout.costs[start] == layout.costs[end] == SENTENCE
            inner = sentence_ends * (INNER_SENTENCE_END if whole else STRAY_SENTENCE_END)
            yield end, CUE + inner + self._size_cost(start, end, whole) + self._break_cost(end)
            if self._starts[end] - self._ends[end] >= SILENCE_S:
                return
            sentence_ends += layout.costs[end] == SENTENCE

    def _size_cost(self, start: int, end: int, whole: bool) -> float:
        limits, width = self._limits, self._layout.width(start, end)
        shown = self._starts[end] - self._starts[start]
        cost = TOO_BRIEF * (1 - shown / limits.min_seconds) if shown < limits.min_seconds else 0.0
        fullness = width / (limits.columns * limits.lines)
        if not whole:
            cost += TOO_FEW_WORDS * max(0.0, 1 - 3 * fullness)
        # Lines that are both nearly full leave no choice of where to break them.
        return cost + CRAMMED * max(0.0, 10 * fullness - 9)

    def _break_cost(self, stop: int) -> float:
        cost = self._layout.costs[stop]
        return cost if cost <= CLAUSE else max(CLAUSE, cost - self._bonuses[stop])
