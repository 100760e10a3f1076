"""Going back over the speech that Parakeet skipped, as it does after an abrupt change."""

from collections.abc import Iterator, Sequence

from backend.audio.activity import ActivityDetector, Clip
from backend.audio.clock import frames
from backend.audio.voicing import is_tonal, pitched
from backend.speech.gaps import LEAST_GAP, echoes, interleave, stretch_of, wordless
from backend.speech.parakeet.doubts import PLAUSIBLE, SURE
from backend.speech.parakeet.model import Parakeet
from backend.speech.parakeet.words import build_segments, confidence, text_of, words_of
from backend.transcripts.transcript import Segment, Word

SHORTEST_GAP = frames(0.6)
SOME_VOICE, CLEAR_VOICE = frames(0.2), frames(0.5)  # of pitch
MARGIN = 0.5  # seconds
LONG_GAP = frames(5)
DEEPEST = 3


def complete(
    model: Parakeet, clip: Clip, words: Sequence[Word], before: str = "", depth: int = 0
) -> list[Segment]:
    """The words' segments, those found between them, and empty ones for wordless speech."""
    segments, found = build_segments(words), []
    if not depth and len(segments) > 1:
        segments = list(_second_thoughts(model, clip, segments))
    for gap, voice in _gaps(clip, segments):
        said = before + text_of(word for word in words if word.end <= gap.start)
        again = [
            segment
            for part in (_parts(gap, clip) if depth < DEEPEST else ())
            for segment in complete(
                model, part, model.words(part, model.encode(part), said), said, depth + 1
            )
        ]
        heard = words_of(again)
        # Heard by themselves, a cough and a mumble also give words.
        if heard and (voice >= CLEAR_VOICE or confidence(heard) >= SURE):
            found += [segment for segment in again if not echoes(segment, segments)]
        elif voice >= CLEAR_VOICE:
            found.append(Segment(gap.start, gap.end, "", "", flags=("untranscribed",)))
    return interleave(segments, found)


def _second_thoughts(model: Parakeet, clip: Clip, segments: list[Segment]) -> Iterator[Segment]:
    """A quiet voice beside a loud one may be garbled rather than skipped."""
    start = clip.start
    starts = [*(segment.start for segment in segments[1:]), clip.end]
    for segment, end in zip(segments, starts, strict=True):
        taken = [segment]
        if confidence(segment.words) < PLAUSIBLE and frames(end - start) >= SHORTEST_GAP:
            part = stretch_of(
                clip, max(start, segment.start - MARGIN), min(end, segment.end + MARGIN)
            )
            again = model.words(part, model.encode(part))
            if 2 * len(again) >= len(segment.words) and confidence(again) >= SURE:
                taken = build_segments(again)
        yield from taken
        start = taken[-1].end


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


def _parts(gap: Clip, clip: Clip) -> list[Clip]:
    """What to hear again. A clip that already gave nothing by itself is tried in halves."""
    if len(gap) < len(clip):
        return [gap]
    middle = gap.quietest(len(gap) // 3, 2 * len(gap) // 3)
    return [gap.cut(0, middle), gap.cut(middle)] if len(gap) >= LONG_GAP else []
