"""Sound that a window's words do not account for."""

from collections.abc import Sequence
from dataclasses import replace

import numpy as np

from backend.audio.activity import Clip, runs
from backend.audio.clock import frames
from backend.audio.voicing import is_tonal
from backend.transcripts.transcript import Segment, Word

LEAST_GAP = frames(1.2)  # of sound; breaths and drawn-out words are shorter


def unexplained(clip: Clip, segments: Sequence[Segment]) -> list[Clip]:
    """The stretches between words that hold enough sound to be speech that was passed over."""
    audible = clip.audible()
    stretches = wordless(clip, segments)
    gaps = [clip.cut(*run) for run in stretches if audible[slice(*run)].sum() >= LEAST_GAP]
    # Room tone is loud beside digital silence, and a held note beside speech. Alone they are flat.
    return [gap for gap in gaps if gap.audible().sum() >= LEAST_GAP // 2 and not is_tonal(gap)]


def wordless(clip: Clip, segments: Sequence[Segment]) -> list[tuple[int, int]]:
    """Start and stop, in the clip's frames, of each stretch between words."""
    free = np.ones(len(clip), bool)
    for word in (word for segment in segments for word in segment.words):
        free[max(frames(word.start) - clip.first, 0) : max(frames(word.end) - clip.first, 0)] = (
            False
        )
    return runs(free)


def stretch_of(clip: Clip, start: float, end: float) -> Clip:
    """The part of the clip between two of the recording's times."""
    return clip.cut(frames(start) - clip.first, frames(end) - clip.first)


def echoes(found: Segment, known: Sequence[Segment]) -> bool:
    """Whether text found in a gap was written after all, next to it, with the wrong times."""
    near = [s for s in known if s.start < found.end + 1 and s.end > found.start - 1]
    return bool(found.text) and letters(found.text) in letters(
        "".join(segment.text for segment in near)
    )


def interleave(known: Sequence[Segment], found: Sequence[Segment]) -> list[Segment]:
    """Both in order of time, splitting any known segment that a found one falls within."""
    merged = list(found)
    for segment in known:
        rest = segment
        for inserted in sorted(found, key=lambda s: s.start):
            before = sum(word.start <= inserted.start for word in rest.words)
            if 0 < before < len(rest.words):
                merged.append(_with_words(rest, rest.words[:before]))
                rest = _with_words(rest, rest.words[before:])
        merged.append(rest)
    return sorted(merged, key=lambda segment: (segment.start, segment.end))


def _with_words(segment: Segment, words: tuple[Word, ...]) -> Segment:
    text = "".join(word.word for word in words).strip()
    return replace(segment, start=words[0].start, end=words[-1].end, text=text, words=words)


def letters(text: str) -> str:
    return "".join(filter(str.isalnum, text.casefold()))
