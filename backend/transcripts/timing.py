"""The final times of cues: in order, apart, and long enough to read."""

from collections.abc import Container, Sequence
from itertools import pairwise

from backend.pacing import paced

Interval = tuple[float, float]

# Even a cue whose words were given no time at all is shown this long.
SHORTEST_S = 0.04


def separate(
    intervals: Sequence[Interval], longest: float, pinned: Container[int] = ()
) -> list[Interval]:
    """The intervals in whole milliseconds, none empty, longer than `longest` or overlapping.

    Those whose indices are `pinned` stay as they are, and push no other along.
    """
    result: list[Interval] = []
    taken = 0.0
    following = [start for start, _ in intervals[1:]] + [float("inf")]
    for (start, end), next_start in zip(paced(intervals), following, strict=False):
        if len(result) not in pinned:
            start = round(max(start, taken), 3)
            end = taken = round(max(min(end, next_start, start + longest), start + SHORTEST_S), 3)
        result.append((round(start, 3), round(end, 3)))
    return result


def subdivide(start: float, end: float, weights: Sequence[int], longest: float) -> list[Interval]:
    """Shares of the time by weight, or equal shares if one would be longer than `longest`."""
    if not all(weights) or (end - start) * max(weights) / sum(weights) > longest:
        weights = [1] * len(weights)
    borders, total = [start], sum(weights)
    for weight in weights[:-1]:
        borders.append(borders[-1] + (end - start) * weight / total)
    return list(pairwise([*borders, end]))
