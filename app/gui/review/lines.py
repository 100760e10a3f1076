"""A result as lines, and the corrections that can be made to one. Each gives a new result."""

import re
from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import TYPE_CHECKING

from PySide6.QtCore import QCoreApplication

from backend.transcripts.clock import clock
from backend.transcripts.transcript import Segment, Word
from models.errors import UsageError

if TYPE_CHECKING:
    from backend.jobs.result import Result

translate = QCoreApplication.translate

_TIME = re.compile(r"(?:(?:(\d{1,4}):)?(\d{1,4}):)?(\d{1,6}(?:[.,]\d+)?)")
# Times are shown in hundredths, so a neighbour's time, typed as shown, may be this far off.
ROUNDING_SECONDS = 0.006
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


def lines_of(result: "Result", language: str | None) -> list[Line]:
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


def with_text(result: "Result", row: int, text: str) -> "Result":
    segment = _segments(result)[row]
    flags = tuple(flag for flag in segment.flags if ":" in flag)
    corrected = replace(segment, text=text, words=_respelled(segment.words, text), flags=flags)
    return _replaced(result, row, [corrected])


def with_translation(result: "Result", row: int, language: str, text: str) -> "Result":
    if result.transcript is None:
        return result.with_sentence(language, row, text)
    segment = _segments(result)[row]
    flags = tuple(flag for flag in segment.flags if flag.partition(":")[2] != language)
    translations = {**segment.translations, language: text}
    return _replaced(result, row, [replace(segment, translations=translations, flags=flags)])


def with_times(result: "Result", row: int, start: float, end: float) -> "Result":
    """Raises `UsageError` for times that would overlap a neighbour or leave the line no time."""
    segments, (earliest, latest) = _segments(result), room_for(result, row)
    if not earliest - ROUNDING_SECONDS <= start < end <= latest + ROUNDING_SECONDS:
        remedy = translate("Review", "It can lie between {earliest} and {latest}.")
        raise UsageError(
            translate(
                "Review", "A line must end after it starts, and stay clear of its neighbours."
            ),
            remedy.format(earliest=time_text(earliest), latest=time_text(latest)),
        )
    return _replaced(result, row, [_within(segments[row], max(start, earliest), min(end, latest))])


def room_for(result: "Result", row: int) -> tuple[float, float]:
    """From the end of the line before to the start of the line after."""
    segments = _segments(result)
    duration = result.transcript.duration if result.transcript else 0.0
    earliest = segments[row - 1].end if row else 0.0
    latest = segments[row + 1].start if row + 1 < len(segments) else duration
    return min(earliest, segments[row].start), max(latest, segments[row].end)


def span_to_hear(result: "Result", row: int) -> tuple[float, float]:
    """The line's times with a margin, where its neighbours leave room for one."""
    segment, (earliest, latest) = _segments(result)[row], room_for(result, row)
    return max(segment.start - MARGIN_SECONDS, earliest), min(segment.end + MARGIN_SECONDS, latest)


def as_checked(result: "Result", row: int, language: str | None) -> "Result":
    """The line as it is, without the flags that it is shown with."""
    line = lines_of(result, language)[row]
    if result.transcript is not None and line.text:
        result = with_text(result, row, line.text)
    return with_translation(result, row, language, line.translation) if language else result


def with_new_cues(result: "Result", row: int, cues: Sequence[Segment]) -> "Result":
    """`cues` in place of the line, held clear of its neighbours."""
    earliest, latest = room_for(result, row)
    fitted = [_within(cue, max(cue.start, earliest), min(cue.end, latest)) for cue in cues]
    return _replaced(result, row, fitted)


def _within(segment: Segment, start: float, end: float) -> Segment:
    words = tuple(
        replace(word, start=min(max(word.start, start), end), end=min(max(word.end, start), end))
        for word in segment.words
    )
    return replace(segment, start=start, end=end, words=words)


def _replaced(result: "Result", row: int, cues: Sequence[Segment]) -> "Result":
    assert result.transcript is not None
    segments = _segments(result)
    changed = (*segments[:row], *cues, *segments[row + 1 :])
    return replace(result, transcript=replace(result.transcript, segments=changed))


def time_text(seconds: float) -> str:
    whole, hundredths = divmod(round(seconds * 100), 100)
    return f"{clock(whole)}.{hundredths:02}"


def parse_time(text: str) -> float:
    """`1:02:03.5`, `2:03,5` or `123.5`."""
    found = _TIME.fullmatch(text.strip())
    if found is None:
        raise UsageError(
            translate("Review", "“{text}” is not a time.").format(text=text),
            translate("Review", "Write it like 0:01:05.25, or in seconds."),
        )
    hours, minutes, seconds = found.groups("0")
    return int(hours) * 3600 + int(minutes) * 60 + float(seconds.replace(",", "."))


def _segments(result: "Result") -> tuple[Segment, ...]:
    return result.transcript.segments if result.transcript else ()


def _line_of(segment: Segment, language: str | None) -> Line:
    about = (flag.partition(":") for flag in segment.flags)
    flags = tuple(kind for kind, _, whose in about if whose in ("", language))
    translation = segment.translations.get(language or "", "")
    return Line(segment.text, segment.language, translation, flags, segment.start, segment.end)


def _respelled(words: tuple[Word, ...], text: str) -> tuple[Word, ...]:
    """Word times survive a change of spelling. After a larger change they would be wrong."""
    if "".join(word.word for word in words).split() == text.split():
        return words
    spellings = text.split()
    if len(spellings) != len(words) or not all(w.word.startswith(" ") for w in words[1:]):
        return ()
    return tuple(
        word
        if word.word.strip() == new
        else replace(word, word=" " * (n > 0) + new, probability=1.0)
        for n, (word, new) in enumerate(zip(words, spellings, strict=True))
    )
