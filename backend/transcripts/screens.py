"""A transcript as the lines that a player shows, within the cue limits."""

import math
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace

from backend.languages import is_right_to_left
from backend.options import CueLimits
from backend.pacing import paced
from backend.transcripts.timing import separate, subdivide
from backend.transcripts.transcript import Segment, Transcript
from backend.transcripts.translation import passage_segments, text_in
from backend.typography.breaks import display_width
from backend.typography.wrapping import Layout, cut, wrap


@dataclass(frozen=True)
class Line:
    text: str
    right_to_left: bool


@dataclass(frozen=True)
class Screen:
    """One cue of a subtitle file. It has no lines where speech was not transcribed."""

    start: float
    end: float
    lines: tuple[Line, ...]
    flags: tuple[str, ...]
    speaker: str = ""


def screens(
    transcript: Transcript,
    language: str | None,
    bilingual: bool,
    limits: CueLimits,
    *,
    named: bool = False,
) -> list[Screen]:
    """One screen for each segment, or several within its time if its text does not fit.

    If `named`, each turn begins with its speaker's name, which takes room as any text does.
    """
    segments = sorted(_with_held_translations(transcript, language), key=lambda s: s.start)
    segments = [s for s in segments if s.text.strip() or s.flags or text_in(s, language)]
    if named:
        segments = list(_with_names(segments, language, bilingual))
    times = separate([(segment.start, segment.end) for segment in segments], math.inf)
    result = [
        screen
        for segment, (start, end) in zip(paced(segments), times, strict=True)
        for screen in _fit(replace(segment, start=start, end=end), language, bilingual, limits)
    ]
    times = separate([(screen.start, screen.end) for screen in result], math.inf)
    return [
        replace(
            screen, start=start, end=min(end, start + limits.max_seconds) if screen.lines else end
        )
        for screen, (start, end) in zip(paced(result), times, strict=True)
    ]


def _with_held_translations(transcript: Transcript, language: str | None) -> Sequence[Segment]:
    """A translation too short for its sentence's cues stays on screen through the rest."""
    segments = list(transcript.segments)
    if language is not None:
        for index in (index for run in paced(passage_segments(transcript)) for index in run[1:]):
            if not text_in(segments[index], language):
                held = {language: text_in(segments[index - 1], language)}
                segments[index] = replace(segments[index], translations=held)
    return segments


def _with_names(
    segments: Sequence[Segment], language: str | None, bilingual: bool
) -> Iterator[Segment]:
    speaker = ""
    for segment in paced(segments):
        is_shown = text_in(segment, language) or (bilingual and segment.text.strip())
        if is_shown and segment.speaker not in ("", speaker):
            name = f"{segment.speaker}: "
            translations = {c: text and name + text for c, text in segment.translations.items()}
            text = segment.text.strip() and name + segment.text
            yield replace(segment, text=text, translations=translations)
        else:
            yield segment
        speaker = segment.speaker if is_shown else speaker


def _fit(
    segment: Segment, language: str | None, bilingual: bool, limits: CueLimits
) -> Iterator[Screen]:
    shown = language if language and language in segment.translations else segment.language
    # Keyed by text, so that a translation equal to its original is shown once.
    languages = {text_in(segment, None): segment.language} if bilingual else {}
    languages.setdefault(text_in(segment, language), shown)
    languages.pop("", None)
    if not languages:
        yield Screen(segment.start, segment.end, (), segment.flags)
        return
    layouts = {text: Layout(text, limits.columns) for text in languages}
    by_time = math.ceil(round(segment.end - segment.start, 3) / limits.max_seconds)
    count = max(by_time, *(layout.pieces_needed(limits.lines) for layout in layouts.values()))
    pieces = {text: cut(text, layout.cuts(count, limits.lines)) for text, layout in layouts.items()}
    weights = [display_width(piece) for piece in max(pieces.values(), key=len)]
    times = subdivide(segment.start, segment.end, weights, limits.max_seconds)
    for number, (start, end) in enumerate(times):
        lines = tuple(
            Line(line, is_right_to_left(languages[text]))
            for text, parts in pieces.items()
            for line in wrap(parts[min(number, len(parts) - 1)], limits.columns)
        )
        yield Screen(start, end, lines, segment.flags, segment.speaker)
