"""The cues that a person or a file has set, kept in step with their segment's text and times."""

from collections.abc import Iterable, Sequence
from dataclasses import replace
from itertools import accumulate, pairwise

from backend.transcripts.timing import subdivide
from backend.transcripts.transcript import ORIGINAL, Cue, Segment
from backend.typography.breaks import break_costs
from backend.typography.reading import letters
from backend.typography.rewording import Rewording
from backend.typography.wrapping import cut, single_line


def key_of(segment: Segment, language: str | None) -> str:
    """A segment without this translation shows its own text."""
    return language if language and language in segment.translations else ORIGINAL


def set_cues(segment: Segment, language: str | None) -> tuple[Cue, ...] | None:
    """None if the writers are to divide the text. Its first and last times are the segment's."""
    key = key_of(segment, language)
    if (cues := segment.cues.get(key)) is None:
        return None
    text = segment.translations[key] if key else segment.text
    if letters("".join(cue.text for cue in cues)) != letters(text):
        if not cues:
            return None
        cues = reworded(cues, single_line(text))
    return _within(cues, segment.start, segment.end) if cues else ()


def with_cues(segment: Segment, key: str, cues: Iterable[Cue] | None) -> Segment:
    others = {other: each for other, each in segment.cues.items() if other != key}
    return replace(segment, cues=others if cues is None else {**others, key: tuple(cues)})


def in_step(segment: Segment) -> Segment:
    """With no words in its cues that it has ceased to have."""
    for key in segment.cues:
        segment = with_cues(segment, key, set_cues(segment, key))
    return segment


def reworded(cues: Sequence[Cue], text: str) -> tuple[Cue, ...]:
    """Other words in the same cues. A line break stays if a word beside it does."""
    rewording = Rewording("\n".join(cue.text for cue in cues), text)
    allowed = [0, *break_costs(text), len(text)]

    def moved(offset: int) -> int:
        place = rewording.moved(offset, leading=True)
        return min(allowed, key=lambda each: abs(each - place))

    starts = [0, *accumulate(len(cue.text) + 1 for cue in cues[:-1])]
    borders = pairwise([0, *map(moved, starts[1:]), len(text)])
    made = []
    for cue, start, (first, last) in zip(cues, starts, borders, strict=True):
        breaks = (start + at for at, character in enumerate(cue.text) if character == "\n")
        kept = {moved(at) for at in breaks if rewording.has_moorings(at)}
        lines = cut(text[first:last], sorted(at - first for at in kept if first < at < last))
        if lines[0]:
            automatic = cue.automatic or len(lines) == 1
            made.append(replace(cue, text="\n".join(lines), automatic=automatic))
    return tuple(made)


def _within(cues: Sequence[Cue], start: float, end: float) -> tuple[Cue, ...]:
    if (cues[0].start, cues[-1].end) == (start, end) and all(c.start < c.end for c in cues):
        return tuple(cues)
    times = [[cue.start, cue.end] for cue in cues]
    times[0][0], times[-1][1] = start, end
    if not all(start <= first < last <= end for first, last in times):
        shares = subdivide(start, end, [len(cue.text) for cue in cues], end - start)
        times = [[round(first, 3), round(last, 3)] for first, last in shares]
    return tuple(replace(c, start=t[0], end=t[1]) for c, t in zip(cues, times, strict=True))
