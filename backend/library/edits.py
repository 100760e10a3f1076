"""The corrections that can be made to a work. Each gives a new result; the old one undoes it."""

from collections.abc import Sequence
from dataclasses import replace

from backend.library.lines import lines_of, room_for, segments_of, time_text
from backend.library.result import Result
from backend.transcripts.transcript import Segment, Word
from models.errors import UsageError
from models.messages import Message

# Times are shown in hundredths, so a neighbour's time, typed as shown, may be this far off.
ROUNDING_SECONDS = 0.006


def with_text(result: Result, row: int, text: str) -> Result:
    segment = segments_of(result)[row]
    flags = tuple(flag for flag in segment.flags if ":" in flag)
    corrected = replace(segment, text=text, words=_respelled(segment.words, text), flags=flags)
    return _replaced(result, row, [corrected])


def with_translation(result: Result, row: int, language: str, text: str) -> Result:
    if result.transcript is None:
        return result.with_sentence(language, row, text)
    segment = segments_of(result)[row]
    flags = tuple(flag for flag in segment.flags if flag.partition(":")[2] != language)
    translations = {**segment.translations, language: text}
    return _replaced(result, row, [replace(segment, translations=translations, flags=flags)])


def with_times(result: Result, row: int, start: float, end: float) -> Result:
    """Raises `UsageError` for times that would overlap a neighbour or leave the line no time."""
    segments, (earliest, latest) = segments_of(result), room_for(result, row)
    if not earliest - ROUNDING_SECONDS <= start < end <= latest + ROUNDING_SECONDS:
        raise UsageError(
            "A line must end after it starts, and stay clear of its neighbours.",
            Message(
                "It can lie between {earliest} and {latest}.",
                earliest=time_text(earliest),
                latest=time_text(latest),
            ),
        )
    return _replaced(result, row, [_within(segments[row], max(start, earliest), min(end, latest))])


def as_checked(result: Result, row: int, language: str | None) -> Result:
    """The line as it is, without the flags that it is shown with."""
    line = lines_of(result, language)[row]
    if result.transcript is not None and line.text:
        result = with_text(result, row, line.text)
    return with_translation(result, row, language, line.translation) if language else result


def with_new_cues(result: Result, row: int, cues: Sequence[Segment]) -> Result:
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


def _replaced(result: Result, row: int, cues: Sequence[Segment]) -> Result:
    assert result.transcript is not None
    segments = segments_of(result)
    changed = (*segments[:row], *cues, *segments[row + 1 :])
    return replace(result, transcript=replace(result.transcript, segments=changed))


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
