"""A result as the lines that Review shows."""

import re
from dataclasses import dataclass

from backend.library.result import Result
from backend.transcripts.clock import clock
from backend.transcripts.transcript import Segment
from models.errors import UsageError
from models.messages import Message

_TIME = re.compile(r"(?:(?:(\d{1,4}):)?(\d{1,4}):)?(\d{1,6}(?:[.,]\d+)?)")
# A cue's times are estimates, and may cut into its first or last word.
MARGIN_SECONDS = 0.3


@dataclass(frozen=True)
class Line:
    """A transcript's cue, with its times, or a document's sentence, with its place."""

    text: str
    language: str
    translation: str
    flags: tuple[str, ...]
    start: float = 0.0
    end: float = 0.0
    place: str = ""


def lines_of(result: Result, language: str | None) -> list[Line]:
    """The lines with their translations into `language`, and the flags about those two texts."""
    if result.transcript is not None:
        return [_line_of(segment, language) for segment in result.transcript.segments]
    return [
        Line(
            sentence.source,
            result.source,
            sentence.translation,
            sentence.flags,
            place=sentence.place,
        )
        for sentence in (result.sentences(language) if language else ())
    ]


def room_for(result: Result, row: int) -> tuple[float, float]:
    """From the end of the line before to the start of the line after."""
    segments = segments_of(result)
    duration = result.transcript.duration if result.transcript else 0.0
    earliest = segments[row - 1].end if row else 0.0
    latest = segments[row + 1].start if row + 1 < len(segments) else duration
    return min(earliest, segments[row].start), max(latest, segments[row].end)


def span_to_hear(result: Result, row: int) -> tuple[float, float]:
    """The line's times with a margin, where its neighbours leave room for one."""
    segment, (earliest, latest) = segments_of(result)[row], room_for(result, row)
    return max(segment.start - MARGIN_SECONDS, earliest), min(segment.end + MARGIN_SECONDS, latest)


def time_text(seconds: float) -> str:
    whole, hundredths = divmod(round(seconds * 100), 100)
    return f"{clock(whole)}.{hundredths:02}"


def parse_time(text: str) -> float:
    """`1:02:03.5`, `2:03,5` or `123.5`."""
    found = _TIME.fullmatch(text.strip())
    if found is None:
        raise UsageError(
            Message("“{text}” is not a time.", text=text),
            "Write it like 0:01:05.25, or in seconds.",
        )
    hours, minutes, seconds = found.groups("0")
    return int(hours) * 3600 + int(minutes) * 60 + float(seconds.replace(",", "."))


def segments_of(result: Result) -> tuple[Segment, ...]:
    return result.transcript.segments if result.transcript else ()


def _line_of(segment: Segment, language: str | None) -> Line:
    about = (flag.partition(":") for flag in segment.flags)
    flags = tuple(kind for kind, _, whose in about if whose in ("", language))
    translation = segment.translations.get(language or "", "")
    return Line(segment.text, segment.language, translation, flags, segment.start, segment.end)
