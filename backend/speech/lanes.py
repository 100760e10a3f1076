"""Sharing a recording's windows among lanes, so that batching and context work together.

A stretch of consecutive windows is dealt into a few lanes, each a consecutive run. The lanes
advance together, one batch a step, and each window has its lane's previous text as context.
"""

import itertools
import math
from collections.abc import Iterator
from concurrent.futures import Future
from dataclasses import dataclass

from backend.audio.activity import Clip
from backend.speech.batch import BatchTranscriber, Context
from backend.transcripts.transcript import Segment

LANE_LENGTH = 4  # windows; this bounds the look-ahead
USUAL_WINDOW = 26.0  # seconds


@dataclass(frozen=True)
class Layout:
    workers: int
    threads: int  # of each worker
    lanes: int  # of each worker


class Stretch:
    """Consecutive windows for one worker, with a future for the segments of each."""

    def __init__(self, clips: list[Clip], lanes: int) -> None:
        self.clips = clips
        self.results: list[Future[list[Segment]]] = [Future() for _ in clips]
        length = math.ceil(len(clips) / lanes)
        self._lanes = [range(len(clips))[at : at + length] for at in range(0, len(clips), length)]

    def run(self, batch: BatchTranscriber, language: str | None) -> None:
        contexts = [Context(language)] * len(self._lanes)
        for step in itertools.zip_longest(*self._lanes):
            windows = [window for window in step if window is not None]
            outcomes = batch.transcribe([self.clips[n] for n in windows], contexts[: len(windows)])
            contexts = [outcome.context for outcome in outcomes]
            for window, outcome in zip(windows, outcomes, strict=True):
                self.results[window].set_result(outcome.segments)

    def fail(self, error: BaseException) -> None:
        for result in self.results:
            if not result.done():
                result.set_exception(error)


def stretches(windows: Iterator[Clip], end: float | None, layout: Layout) -> Iterator[Stretch]:
    """Stretches that shorten towards the `end`, so that the workers finish together."""
    for first in windows:
        size = layout.lanes * LANE_LENGTH
        if end is not None and end > first.start and layout.workers > 1:
            share = math.ceil((end - first.start) / USUAL_WINDOW / (layout.workers + 1))
            size = min(size, share if share < layout.lanes else share - share % layout.lanes)
        yield Stretch([first, *itertools.islice(windows, size - 1)], layout.lanes)
