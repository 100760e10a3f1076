"""A transcript as whole sentences for the translator, and their translations put back."""

from collections.abc import Mapping, Sequence
from dataclasses import replace

from backend.options import DEFAULT_LIMITS, CueLimits
from backend.pacing import paced
from backend.transcripts.clock import clock
from backend.transcripts.reading_time import rooms
from backend.transcripts.timeline import words_match
from backend.transcripts.transcript import Segment, Transcript
from backend.typography.breaks import separator
from backend.typography.passage import Passage
from backend.typography.spread import Utterance, group, join, spread
from backend.typography.wrapping import single_line


def transcript_passages(transcript: Transcript) -> tuple[Passage, ...]:
    """The sentences to translate. Each passage is in one language."""
    return tuple(join(_parts(transcript, run)) for run in passage_segments(transcript))


def passage_languages(transcript: Transcript) -> tuple[str, ...]:
    """The language of each of `transcript_passages`."""
    return tuple(transcript.segments[run.start].language for run in passage_segments(transcript))


def passage_segments(transcript: Transcript) -> tuple[range, ...]:
    """The indices of the segments in each of `transcript_passages`. Empty ones are in none."""
    segments = transcript.segments
    spoken = [index for index, segment in enumerate(segments) if segment.text.strip()]
    pieces = [
        Utterance(
            _part(segments[index]),
            segments[index].start,
            segments[index].end,
            voice=segments[index].language,
            opens=index > 0 and _opens(segments[index - 1], segments[index]),
        )
        for index in paced(spoken)
    ]
    return tuple(range(spoken[run[0]], spoken[run[-1]] + 1) for run in group(pieces))


def with_translation(
    transcript: Transcript, language: str, passages: Sequence[Passage]
) -> Transcript:
    """The transcript with one translation for each of its passages spread over the same cues.

    A translation with fewer words than its sentence has cues leaves the last of them empty.
    """
    runs = passage_segments(transcript)
    return with_sentences(transcript, language, dict(zip(runs, passages, strict=True)))


def with_sentences(
    transcript: Transcript,
    language: str,
    passages: Mapping[range, Passage],
    limits: CueLimits = DEFAULT_LIMITS,
) -> Transcript:
    """Like `with_translation`, for some of `passage_segments`."""
    segments = list(transcript.segments)
    for run, passage in passages.items():
        before = segments[run.start - 1].end if run.start else 0.0
        after = segments[run.stop].start if run.stop < len(segments) else transcript.duration
        room = rooms(segments[run.start : run.stop], before, after, language, limits)
        shares = spread(Passage(single_line(passage.text)), _parts(transcript, run), room)
        for index, share in zip(run, shares, strict=True):
            translations = {**segments[index].translations, language: share.text}
            segments[index] = replace(segments[index], translations=translations)
    return replace(transcript, segments=tuple(segments))


def text_in(segment: Segment, language: str | None) -> str:
    """The segment's translation, or its own text if it has none or `language` is None."""
    return single_line(segment.translations.get(language or "", segment.text))


def _opens(before: Segment, segment: Segment) -> bool:
    if not before.text.strip() or before.speaker != segment.speaker:
        return True
    # In a script without spaces, a space between two words is what ends a sentence or clause.
    spaced = words_match(segment) and segment.words[0].word.startswith(" ")
    return spaced and not separator(before.text.strip(), segment.text.strip())


def _parts(transcript: Transcript, run: range) -> list[Passage]:
    return [_part(transcript.segments[index]) for index in run]


def _part(segment: Segment) -> Passage:
    return Passage(single_line(segment.text), place=clock(segment.start))
