"""Segments that may have been invented, over music or noise that shares a window with speech."""

import itertools
from collections.abc import Callable, Sequence
from dataclasses import replace
from statistics import fmean

from backend.audio.activity import Clip
from backend.speech.gaps import stretch_of
from backend.transcripts.transcript import Segment

UNSURE, SURE = 0.4, 0.6  # mean word probability
MOST_WORDS = 8  # inventions are brief
SHORTEST_WORD = 0.06  # seconds, on average: nobody speaks faster


def without_hallucinations(
    segments: Sequence[Segment], clip: Clip, holds_speech: Callable[[Clip], bool]
) -> list[Segment]:
    """Drop brief, unsure segments whose own stretch of the clip proves to hold no speech.

    Those that stay are flagged.
    """
    # Where the model is unsure throughout, the language or the sound is hard: nothing stands out.
    if not any(_confidence(segment) > SURE for segment in segments):
        return [_flagged(segment) for segment in segments]
    kept: list[Segment] = []
    for suspect, group in itertools.groupby(segments, _is_suspect):
        run = [segment for segment in group if not (suspect and _is_squeezed(segment))]
        if not run:
            continue
        stretch = stretch_of(clip, run[0].start, run[-1].end)
        if not suspect or holds_speech(stretch):
            kept += map(_flagged, run)
    return kept


def _flagged(segment: Segment) -> Segment:
    if segment.flags or _confidence(segment) >= UNSURE:
        return segment
    return replace(segment, flags=("low-confidence",))


def _confidence(segment: Segment) -> float:
    return fmean(word.probability for word in segment.words)


def _is_suspect(segment: Segment) -> bool:
    if _confidence(segment) < UNSURE:
        # Words copied from later in the window find no sound of their own, however many they are.
        return sum(word.end - word.start >= SHORTEST_WORD for word in segment.words) <= MOST_WORDS
    return 2 < len(segment.words) <= MOST_WORDS and _is_squeezed(segment)


def _is_squeezed(segment: Segment) -> bool:
    return segment.end - segment.start < SHORTEST_WORD * len(segment.words)
