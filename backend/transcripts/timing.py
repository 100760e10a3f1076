"""The final times of cues: in order, apart, and long enough to read."""

from collections.abc import Sequence
from itertools import pairwise

from backend.pacing import paced

Interval = tuple[float, float]

# Even a cue whose words were given no time at all is shown this long.
SHORTEST_S = 0.04


def separate(intervals: Sequence[Interval], longest: float) -> list[Interval]:
    """The intervals in whole milliseconds, none empty, longer than `longest` or overlapping."""
    result: list[Interval] = []
    following = [start for start, _ in intervals[1:]] + [float("inf")]
    for (start, end), next_start in zip(paced(intervals), following, strict=False):
        start = round(max(start, result[-1][1] if result else 0.0), 3)
        end = max(min(end, next_start, start + longest), start + SHORTEST_S)
        result.append((start, round(end, 3)))
    return result


def subdivide(start: float, end: float, weights: Sequence[int], longest: float) -> list[Interval]:
    """Shares of the time by weight, or equal shares if one would be longer than `longest`."""
    if not all(weights) or (end - start) * max(weights) / sum(weights) > longest:
        weights = [1] * len(weights)
    borders, total = [start], sum(weights)
    for weight in weights[:-1]:
        borders.append(borders[-1] + (end - start) * weight / total)
    return list(pairwise([*borders, end]))
