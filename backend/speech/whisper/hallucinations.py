"""Segments that may have been invented, over music or noise that shares a window with speech."""

import itertools
from collections.abc import Callable, Sequence
from dataclasses import replace
from statistics import fmean

from backend.audio.activity import Clip
from backend.audio.clock import frames
from backend.transcripts.transcript import Segment

UNSURE, SURE = 0.4, 0.6  # mean word probability
MOST_WORDS = 8  # inventions are brief
SHORTEST_WORD = 0.06  # seconds, on average: nobody speaks faster
EDGE = 0.05  # seconds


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
        stretch = clip.cut(frames(run[0].start) - clip.first, frames(run[-1].end) - clip.first)
        if not suspect or holds_speech(stretch):
            kept += map(_flagged, run)
    return kept


def flag_guessed_end(segment: Segment, end: float) -> Segment:
    """Whisper finishes a sentence that the sound's `end` cuts off, with a likely word."""
    if segment.flags or not segment.words:
        return segment
    last = segment.words[-1]
    guessed = last.end > end - EDGE and last.probability < SURE
    return replace(segment, flags=("low-confidence",)) if guessed else segment


def _flagged(segment: Segment) -> Segment:
    if segment.flags or _confidence(segment) >= UNSURE:
        return segment
    return replace(segment, flags=("low-confidence",))


def _confidence(segment: Segment) -> float:
    return fmean(word.probability for word in segment.words)


def _is_suspect(segment: Segment) -> bool:
    count = len(segment.words)
    impossible = count > 2 and _is_squeezed(segment)
    return count <= MOST_WORDS and (impossible or _confidence(segment) < UNSURE)


def _is_squeezed(segment: Segment) -> bool:
    return segment.end - segment.start < SHORTEST_WORD * len(segment.words)
