"""A transcript's cues divided anew for other limits, without hearing or translating it again."""

from collections.abc import Sequence
from dataclasses import replace

from backend.options import CueLimits
from backend.transcripts.cues import shape_cues
from backend.transcripts.reading_time import rooms
from backend.transcripts.transcript import Segment, Transcript
from backend.transcripts.translation import passage_segments, text_in
from backend.typography.passage import Passage
from backend.typography.spread import join, spread


def reshaped(transcript: Transcript, limits: CueLimits) -> Transcript:
    """For the machine's own text: times that a person has set would not be kept."""
    segments = list(transcript.segments)
    if not any(segment.translations for segment in segments):
        return replace(transcript, segments=shape_cues(segments, limits, transcript.duration))
    # A translation belongs to its sentence, so no new cue may reach into another.
    for run in reversed(passage_segments(transcript)):
        before = segments[run.start - 1].end if run.start else 0.0
        after = segments[run.stop].start if run.stop < len(segments) else transcript.duration
        old = segments[run.start : run.stop]
        segments[run.start : run.stop] = _sentence(old, limits, before, after)
    return replace(transcript, segments=tuple(segments))


def _sentence(
    old: Sequence[Segment], limits: CueLimits, before: float, after: float
) -> list[Segment]:
    spoken = (
        replace(cue, translations={}, flags=tuple(flag for flag in cue.flags if ":" not in flag))
        for cue in old
    )
    cues = list(shape_cues(spoken, limits, after))
    parts = [Passage(cue.text) for cue in cues]
    for language in old[0].translations:
        whole = join([Passage(text_in(cue, language)) for cue in old])
        shares = spread(whole, parts, rooms(cues, before, after, language, limits))
        cues = [
            replace(cue, translations={**cue.translations, language: share.text})
            for cue, share in zip(cues, shares, strict=True)
        ]
    of_translations = (flag for cue in old for flag in cue.flags if ":" in flag)
    cues[0] = replace(cues[0], flags=(*cues[0].flags, *of_translations))
    return cues
