"""A result as the lines that Review shows."""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from itertools import compress, count
from operator import attrgetter, is_not

from backend.authorship import BY_MODEL
from backend.library.misreadings import DOUBTFUL_NUMBER, DOUBTFUL_WORD, extents_in
from backend.library.result import Result
from backend.transcripts.stale import STALE
from backend.transcripts.transcript import Segment, kinds_about
from backend.transcripts.words import Extent, doubtful_extents, time_at
from models.errors import UsageError
from models.messages import Message

_TIME = re.compile(r"(?:(?:(\d{1,4}):)?(\d{1,4}):)?(\d{1,6}(?:[.,]\d+)?)")
# A cue's times are estimates, and may cut into its first or last word.
MARGIN_SECONDS = 0.3


@dataclass(frozen=True)
class Line:
    """A transcript's cue, with its times, or a document's sentence, with its place.

    `doubts` are where its doubtful words stand in the stripped text. `author` is the translation's.
    """

    text: str
    language: str
    translation: str
    flags: tuple[str, ...]
    start: float = 0.0
    end: float = 0.0
    place: str = ""
    speaker: str = ""
    doubts: tuple[Extent, ...] = ()
    author: str = BY_MODEL

    @property
    def is_stale(self) -> bool:
        return STALE in self.flags


def lines_of(result: Result, language: str | None) -> list[Line]:
    """The lines with their translations into `language`, and the flags about those two texts."""
    if result.transcript is not None:
        return [_line_of(segment, language) for segment in result.transcript.segments]
    unsure = {w.text for scan in result.scans for ln in scan.lines for w in ln.words if w.doubtful}
    lines = []
    for sentence in result.sentences(language):
        # Recognised text is corrected in the place of a translation.
        texts = (sentence.source, sentence.translation) if language else (sentence.translation, "")
        is_doubtful = DOUBTFUL_NUMBER in sentence.flags or DOUBTFUL_WORD in sentence.flags
        doubts = extents_in(texts[0].strip(), unsure) if is_doubtful else ()
        lines.append(
            Line(
                texts[0],
                result.source,
                texts[1],
                sentence.flags,
                place=sentence.place,
                doubts=doubts,
                author=sentence.author if language else BY_MODEL,
            )
        )
    return lines


def line_of(result: Result, row: int, language: str | None) -> Line:
    if result.transcript is None:
        return lines_of(result, language)[row]
    return _line_of(result.transcript.segments[row], language)


def revised_lines(
    lines: Sequence[Line], before: Result, after: Result, language: str | None
) -> list[Line]:
    """`lines_of(after)`, given those of `before`. A line that is unchanged is the same object."""
    if after.transcript is None:
        fresh = lines_of(after, language)
        return [old if old == new else new for old, new in zip(lines, fresh, strict=True)]
    old, new = segments_of(before), segments_of(after)
    first, old_stop, new_stop = changed_rows(old, new)
    pairs = zip(old[first:old_stop], lines[first:old_stop], strict=True)
    # Lines without words share one empty tuple, so the start tells them apart.
    known = {(id(was.words), was.start, was.text): (was, line) for was, line in pairs}

    def revised(segment: Segment) -> Line:
        if (found := known.get((id(segment.words), segment.start, segment.text))) is None:
            return _line_of(segment, language)
        was, line = found
        return line if was is segment else _line_of(segment, language, line.doubts)

    return [*lines[:first], *map(revised, new[first:new_stop]), *lines[old_stop:]]


def changed_rows(old: Sequence[object], new: Sequence[object]) -> tuple[int, int, int]:
    """The first row that is another object, and where such rows stop in `old` and in `new`."""

    def shared(a: Sequence[object], b: Sequence[object]) -> int:
        return next(compress(count(), map(is_not, a, b)), min(len(a), len(b)))

    first = shared(old, new)
    kept = shared(old[first:][::-1], new[first:][::-1])
    return first, len(old) - kept, len(new) - kept


def stale_count(result: Result) -> int:
    """The lines that have a stale translation, in any language."""
    flagged = filter(None, map(attrgetter("flags"), segments_of(result)))
    return sum(any(flag.startswith(STALE) for flag in flags) for flags in flagged)


def time_of(result: Result, row: int, offset: int) -> float:
    """When the word at `offset` of a line's stripped text is said."""
    return time_at(segments_of(result)[row], offset)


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


def _line_of(
    segment: Segment, language: str | None, doubts: tuple[Extent, ...] | None = None
) -> Line:
    flags = segment.flags and kinds_about(segment.flags, language)
    translation = segment.translations.get(language or "", "")
    return Line(
        segment.text,
        segment.language,
        translation,
        flags,
        segment.start,
        segment.end,
        speaker=segment.speaker,
        doubts=doubtful_extents(segment) if doubts is None else doubts,
        author=segment.authors.get(language or "", BY_MODEL),
    )
