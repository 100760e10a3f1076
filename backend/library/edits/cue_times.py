"""Edits of subtitles' times, as they are shown in `lines`.

A segment's first and last time are shared by all languages, so that those stay in step.
"""

import math
from collections.abc import Collection
from dataclasses import replace

from backend.library.cues import Lines, cues_with, twins_of
from backend.library.edits.timing import Retiming, in_order, retimed
from backend.library.lines import segments_of
from backend.library.result import Result
from backend.transcripts import set_cues
from backend.transcripts.reading_time import lengthened, seconds_to_read
from backend.transcripts.words import within
from models.errors import UsageError


def with_cue_times(
    result: Result, language: str | None, lines: Lines, row: int, start: float, end: float
) -> Result:
    """They may overlap a neighbour's, which is then marked."""
    start, end = round(start, 3), round(end, 3)
    if not 0 <= start < end:
        raise UsageError("A subtitle must end after it starts.", "Move its other end first.")
    changed = dict.fromkeys(twins_of(lines, row), (start, end))
    return _with_times(result, language, lines, changed)


def with_cues_retimed(
    result: Result, language: str | None, lines: Lines, move: Retiming, rows: Collection[int] | None
) -> Result:
    """These cues, or all. Raises `UsageError` if one would be over before 0:00."""
    chosen = range(len(lines)) if rows is None else rows
    if any(move(lines[row].end) <= 0 < lines[row].end for row in chosen):
        raise UsageError(
            "A subtitle would be over before the video begins.", "Delete it first, or move by less."
        )
    if rows is None:
        return retimed(result, move)
    whole = {lines[row].segment for row in rows if all(n in rows for n in cues_with(lines, row))}
    times = {row: (lines[row].start, lines[row].end) for row in rows}
    for row in (row for row in rows if lines[row].segment not in whole):
        times[row] = round(max(move(lines[row].start), 0), 3), round(move(lines[row].end), 3)
    # Pinned where they are shown, so that each moves by just as much as was asked.
    return retimed(_with_times(result, language, lines, times, sort=False), move, whole)


def with_reading_time(result: Result, language: str | None, lines: Lines) -> Result:
    """Cues whose times were set take the free time around them, as other cues have."""
    assert result.transcript is not None
    limits, old = result.job.options.limits, [(line.start, line.end) for line in lines]
    wanted = [
        min(
            seconds_to_read(round(n.speed * (n.end - n.start)), limits.speed_in(n.language)),
            limits.max_seconds,
        )
        for n in lines
    ]
    new = lengthened(
        old, wanted, math.inf if result.is_subtitle_file else result.transcript.duration
    )
    changed = {
        twin: time for n, time in enumerate(new) if time != old[n] for twin in twins_of(lines, n)
    }
    return _with_times(result, language, lines, changed)


def _with_times(
    result: Result,
    language: str | None,
    lines: Lines,
    times: dict[int, tuple[float, float]],
    *,
    sort: bool = True,
) -> Result:
    segments = list(segments_of(result))
    for row in {lines[row].segment: row for row in times}.values():
        cues = [
            replace(cue, start=times[n][0], end=times[n][1]) if n in times else cue
            for n, cue in cues_with(lines, row).items()
        ]
        first, last = cues[0].start, cues[-1].end
        if any(not first <= cue.start < cue.end <= last for cue in cues):
            raise UsageError(
                "The subtitle would pass one that comes before or after it.", "Move that one too."
            )
        segment = segments[lines[row].segment]
        if len(cues) > 1:
            segment = set_cues.with_cues(segment, set_cues.key_of(segment, language), cues)
        segments[lines[row].segment] = replace(within(segment, first, last), pinned=True)
    return in_order(result, segments) if sort else result.with_segments(segments)
