"""Going back over the speech that Parakeet skipped, as it does after an abrupt change."""

from collections.abc import Iterator, Sequence

from backend.audio.activity import ActivityDetector, Clip
from backend.audio.clock import frames
from backend.audio.voicing import is_tonal, pitched
from backend.speech.gaps import LEAST_GAP, echoes, interleave, wordless
from backend.speech.parakeet.model import Parakeet
from backend.speech.parakeet.words import build_segments, confidence
from backend.transcripts.transcript import Segment, Word

SHORTEST_GAP = frames(0.6)
SOME_VOICE, CLEAR_VOICE = frames(0.2), frames(0.5)  # of pitch
SURE = 0.8  # heard by themselves, a cough and a mumble also give words
LONG_GAP = frames(5)
DEEPEST = 3


def complete(model: Parakeet, clip: Clip, words: Sequence[Word], depth: int = 0) -> list[Segment]:
    """The words' segments, those found between them, and empty ones for wordless speech."""
    segments, found = build_segments(words), []
    for gap, voice in _gaps(clip, segments):
        again = _hear_again(model, gap, len(gap) == len(clip), depth) if depth < DEEPEST else []
        heard = [word for segment in again for word in segment.words]
        if heard and (voice >= CLEAR_VOICE or confidence(heard) >= SURE):
            found += [segment for segment in again if not echoes(segment, segments)]
        elif voice >= CLEAR_VOICE:
            found.append(Segment(gap.start, gap.end, "", "", flags=("untranscribed",)))
    return interleave(segments, found)


def _gaps(clip: Clip, segments: Sequence[Segment]) -> Iterator[tuple[Clip, int]]:
    """Those that may hold speech, each with its frames of pitch."""
    audible = clip.audible()
    for start, stop in wordless(clip, segments):
        if stop - start < SHORTEST_GAP:
            continue
        # Judged by itself, as a quiet voice cannot be beside a loud one.
        gap = ActivityDetector(clip.first + start).feed(clip.cut(start, stop).samples)
        voice = int(pitched(gap).sum())
        if (voice >= SOME_VOICE or audible[start:stop].sum() >= LEAST_GAP) and not is_tonal(gap):
            yield gap, voice


def _hear_again(model: Parakeet, gap: Clip, was_alone: bool, depth: int) -> list[Segment]:
    """A clip that gave nothing by itself is tried in halves."""
    parts = [gap]
    if was_alone:
        middle = gap.quietest(len(gap) // 3, 2 * len(gap) // 3)
        parts = [gap.cut(0, middle), gap.cut(middle)] if len(gap) >= LONG_GAP else []
    return [
        segment
        for part in parts
        for segment in complete(model, part, model.words(part, model.encode(part)), depth + 1)
    ]
