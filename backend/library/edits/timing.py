"""Moving many subtitles at once, in all their languages."""

from collections.abc import Callable, Collection, Sequence
from dataclasses import replace

from backend.library.lines import segments_of
from backend.library.result import Result
from backend.transcripts.clock import hundredths
from backend.transcripts.timing import SHORTEST_S
from backend.transcripts.transcript import Segment
from models.errors import UsageError
from models.messages import Message

Retiming = Callable[[float], float]


def stretching(first: tuple[float, float], second: tuple[float, float]) -> Retiming:
    """Each point is a time, and where it belongs."""
    if (second[0] - first[0]) * (second[1] - first[1]) <= 0:
        raise UsageError(
            "The two points must be different, and keep their order.",
            "Choose one near the beginning and one near the end.",
        )
    scale = (second[1] - first[1]) / (second[0] - first[0])
    return lambda time: first[1] + (time - first[0]) * scale


def retimed(result: Result, move: Retiming, rows: Collection[int] | None = None) -> Result:
    """These segments or all, with their words. What would come before 0:00 stays at 0:00."""
    segments = list(segments_of(result))
    for row in range(len(segments)) if rows is None else rows:
        segments[row] = _moved(segments[row], move, result.job.options.limits.max_seconds)
    return in_order(result, segments)


def in_order(result: Result, segments: Sequence[Segment]) -> Result:
    """A file's cues may change places. A recording's words may not."""
    ordered = sorted(segments, key=lambda segment: segment.start)
    old = segments_of(result)
    for row in range(1, 0 if result.is_subtitle_file else len(segments)):
        if segments[row].start < segments[row - 1].start and old[row].start >= old[row - 1].start:
            raise UsageError(
                Message(
                    "The subtitles at {first} and {second} would change places.",
                    first=hundredths(old[row - 1].start),
                    second=hundredths(old[row].start),
                ),
                "Move them together, or by less.",
            )
    return result.with_segments(ordered if result.is_subtitle_file else segments)


def _moved(segment: Segment, move: Retiming, longest: float) -> Segment:
    def at(time: float) -> float:
        return round(max(move(time), 0.0), 3)

    start, end = at(segment.start), at(segment.end)
    return replace(
        segment,
        start=start,
        end=max(end, SHORTEST_S) if segment.start < segment.end else end,
        # Or a cue that is stretched a little past the limit would be divided.
        pinned=segment.pinned or segment.end - segment.start <= longest < end - start,
        words=tuple(replace(w, start=at(w.start), end=at(w.end)) for w in segment.words),
        cues={
            key: tuple(replace(cue, start=at(cue.start), end=at(cue.end)) for cue in cues)
            for key, cues in segment.cues.items()
        },
    )
