"""Giving a cue that is too fast to read the free time around it."""

import math
from collections.abc import Sequence

from backend.options import CueLimits
from backend.transcripts.timing import Interval
from backend.transcripts.transcript import Segment

READING_SPEED = "reading-speed"
# A cue may outstay its speech by more than it may come early, which gives away what is said.
LONGEST_TRAIL_S = 2.0
LONGEST_LEAD_S = 0.5


def seconds_to_read(length: int, speed: float) -> float:
    """In whole milliseconds, as files hold times."""
    return math.ceil(1000 * length / speed) / 1000


def lengthened(
    times: Sequence[Interval], wanted: Sequence[float], duration: float
) -> list[Interval]:
    """The intervals, in order, each as near to its `wanted` length as its neighbours allow."""
    made: list[Interval] = []
    following = [start for start, _ in times[1:]] + [duration]
    taken = 0.0
    for (start, end), seconds, latest in zip(times, wanted, following, strict=False):
        if end - start < seconds:
            end = round(max(end, min(start + seconds, end + LONGEST_TRAIL_S, latest)), 3)
            start = round(min(start, max(end - seconds, start - LONGEST_LEAD_S, taken)), 3)
        made.append((start, end))
        taken = max(taken, end)
    return made


def rooms(
    segments: Sequence[Segment], before: float, after: float, language: str, limits: CueLimits
) -> list[float]:
    """The characters that each cue of a sentence has time for, between its two neighbours."""
    times = [(before, before), *((each.start, each.end) for each in segments)]
    wanted = [0.0, *(0.0 if each.pinned else limits.max_seconds for each in segments)]
    speed = limits.speed_in(language)
    return [(end - start) * speed for start, end in lengthened(times, wanted, after)[1:]]
