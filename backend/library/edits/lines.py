"""Splitting, merging, inserting, deleting and retiming a transcript's lines."""

from collections.abc import Collection, Sequence
from dataclasses import replace

from backend.library.lines import room_for, segments_of
from backend.library.result import Result
from backend.transcripts.clock import hundredths
from backend.transcripts.splitting import merged, split
from backend.transcripts.stale import as_stale, share_a_sentence
from backend.transcripts.transcript import Segment
from backend.transcripts.words import within
from models.errors import UsageError
from models.messages import Message

# Times are shown in hundredths, so a neighbour's time, typed as shown, may be this far off.
ROUNDING_SECONDS = 0.006
SHORTEST_NEW_SECONDS, LONGEST_NEW_SECONDS = 0.3, 5.0


def with_times(result: Result, row: int, start: float, end: float) -> Result:
    """Raises `UsageError` for times that would overlap a neighbour or leave the line no time."""
    segments, (earliest, latest) = segments_of(result), room_for(result, row)
    is_near = earliest - ROUNDING_SECONDS <= start and end <= latest + ROUNDING_SECONDS
    start, end = max(start, earliest), min(end, latest)
    if not (is_near and start < end):
        raise UsageError(
            "A line must end after it starts, and stay clear of its neighbours.",
            Message(
                "It can lie between {earliest} and {latest}.",
                earliest=hundredths(earliest),
                latest=hundredths(latest),
            ),
        )
    return result.with_lines(row, [replace(within(segments[row], start, end), pinned=True)])


def with_new_cues(result: Result, row: int, cues: Sequence[Segment]) -> Result:
    """`cues` in place of the line, with its speaker, held clear of its neighbours."""
    earliest, latest = room_for(result, row)
    speaker = segments_of(result)[row].speaker
    fitted = (within(cue, max(cue.start, earliest), min(cue.end, latest)) for cue in cues)
    return result.with_lines(row, [replace(cue, speaker=cue.speaker or speaker) for cue in fitted])


def with_line_split(result: Result, row: int, offset: int) -> Result:
    """At `offset` of the line's stripped text."""
    segment = segments_of(result)[row]
    if not 0 < offset < len(segment.text.strip()):
        raise UsageError(
            "A line is split between its words.", "Put the cursor where the new line should begin."
        )
    return result.with_lines(row, split(segment, offset))


def with_lines_merged(result: Result, rows: Collection[int]) -> Result:
    segments, first, last = segments_of(result), min(rows), max(rows)
    if first == last or last >= len(segments) or len(set(rows)) != last + 1 - first:
        raise UsageError(
            "Only lines that follow each other can be merged.", "Select two or more in a row."
        )
    whole = merged(segments[first : last + 1])
    return result.with_segments((*segments[:first], whole, *segments[last + 1 :]))


def with_line_inserted(result: Result, row: int) -> Result:
    """An empty line before `row`, in the pause there, or else in a little of a neighbour's time."""
    assert result.transcript is not None
    segments = list(segments_of(result))
    before, after = segments[row - 1 : row] if row else [], segments[row : row + 1]
    start = before[0].end if before else 0.0
    end = after[0].start if after else max(result.transcript.duration, start)
    start = min(start, end)  # subtitles may overlap
    if end - start < SHORTEST_NEW_SECONDS and before:
        start = min(start, max(end - SHORTEST_NEW_SECONDS, _middle(before[0])))
        segments[row - 1] = within(before[0], before[0].start, start)
    elif end - start < SHORTEST_NEW_SECONDS and after:
        end = max(end, min(SHORTEST_NEW_SECONDS, _middle(after[0])))
        segments[row] = within(after[0], end, after[0].end)
    like = next(iter(before + after), Segment(start, end, result.source, ""))
    end = min(end, start + LONGEST_NEW_SECONDS)
    new = Segment(start, end, like.language, "", flags=("untranscribed",), speaker=like.speaker)
    return result.with_segments((*segments[:row], new, *segments[row:]))


def without_lines(result: Result, rows: Collection[int]) -> Result:
    """What is left of a translated sentence is stale."""
    segments, gone = list(segments_of(result)), set(rows)
    for row in gone:
        if row and share_a_sentence(segments[row - 1], segments[row]):
            segments[row - 1] = as_stale(segments[row - 1])
        if row + 1 < len(segments) and share_a_sentence(segments[row], segments[row + 1]):
            segments[row + 1] = as_stale(segments[row + 1])
    return result.with_segments(each for row, each in enumerate(segments) if row not in gone)


def _middle(segment: Segment) -> float:
    return (segment.start + segment.end) / 2
