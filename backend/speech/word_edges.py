"""Where a word's sound begins and ends."""

from backend.audio.activity import runs
from backend.audio.clock import frames
from backend.speech.arrays import Bools

REACH = frames(0.4)

Span = tuple[int, int]  # frames


def widen(words: list[Span], audible: Bools) -> list[Span]:
    """Give each word the edge of its sound, where a timestamp or a full stop has taken it."""
    sounds = runs(audible, bridge=frames(0.06))
    widened: list[Span] = []
    for (start, stop), following in zip(words, [*words[1:], (len(audible), 0)], strict=False):
        earliest = max(start - REACH, widened[-1][1] if widened else 0)
        latest = min(stop + REACH, following[0])
        start = next((a for a, b in sounds if earliest <= a < start <= b), start)
        stop = next((b for a, b in sounds if a <= stop < b <= latest), stop)
        widened.append((start, stop))
    return widened
