"""Sharing a recording's windows among lanes, so that batching and context work together.

A stretch of consecutive windows is dealt into a few lanes, each a consecutive run. The lanes
advance together, one batch a step, and each window has its lane's previous text as context.
"""

import itertools
import math
from collections import Counter, deque
from collections.abc import Iterator
from concurrent.futures import Future, wait

from backend.audio.activity import Clip
from backend.speech.headway import Headway
from backend.speech.options import SpeechOptions
from backend.speech.whisper.batch import BatchTranscriber, Context, WindowResult
from backend.speech.whisper.model import Whisper
from backend.speech.whisper.workers import WorkerLayout, Workers
from backend.transcripts.transcript import Segment
from models.cancellation import CancelToken

LANE_LENGTH = 4  # windows; this bounds the look-ahead
USUAL_WINDOW = 26.0  # seconds
HEARTBEAT = 0.5  # seconds


def transcribe_in_lanes(
    windows: Iterator[Clip],
    end: float | None,
    workers: Workers,
    options: SpeechOptions,
    cancel: CancelToken,
    headway: Headway | None = None,
) -> Iterator[tuple[float, list[Segment]]]:
    """Each window's end with its segments, in order. The result does not depend on timing.

    Given a `headway` to keep, the last end is repeated now and then, with no segments.
    """
    patience, headway, last_end = HEARTBEAT if headway else None, headway or Headway(), 0.0
    planned = _stretches(windows, end, workers.layout)
    ahead: deque[Stretch] = deque()
    # Lanes that each chose between two close languages would flicker, so they share a default.
    language: Future[str | None] | None = None

    def start(stretch: Stretch) -> None:
        nonlocal language
        if language is None:
            alone = workers.layout.workers == workers.layout.lanes == 1
            language = _known(options.language)
            if options.language is None and not alone:
                clips = list(stretch.unread.values())
                language = workers.submit(
                    lambda model: BatchTranscriber(model, options, cancel, headway).detect(clips)
                )
        stretch.start(workers, options, cancel, language, headway)
        ahead.append(stretch)

    for stretch in itertools.islice(planned, workers.layout.workers + 1):
        start(stretch)
    while ahead:
        stretch = ahead.popleft()
        heard: Counter[str] = Counter()
        for (length, reached), result in zip(stretch.extents, stretch.results, strict=True):
            while wait([result], patience).not_done:
                yield last_end, []
            done, last_end = result.result(), reached
            if done.segments and done.context.language:
                heard[done.context.language] += length
            yield reached, done.segments
        if heard:
            language = _known(heard.most_common(1)[0][0])
        for following in itertools.islice(planned, 1):
            start(following)


class Stretch:
    """Consecutive windows for one worker, with a future for the result of each."""

    def __init__(self, clips: list[Clip], lanes: int) -> None:
        self.unread = dict(enumerate(clips))  # sound is let go as soon as it is transcribed
        self.extents = [(len(clip), clip.end) for clip in clips]
        self.results: list[Future[WindowResult]] = [Future() for _ in clips]
        length = math.ceil(len(clips) / lanes)
        self._lanes = [range(len(clips))[at : at + length] for at in range(0, len(clips), length)]

    def start(
        self,
        workers: Workers,
        options: SpeechOptions,
        cancel: CancelToken,
        language: Future[str | None],
        headway: Headway | None = None,
    ) -> None:
        def run(model: Whisper) -> None:
            batch = BatchTranscriber(model, options, cancel, headway or Headway())
            self._run(batch, language.result())

        workers.submit(run).add_done_callback(self._pass_on_failure)

    def _run(self, batch: BatchTranscriber, language: str | None) -> None:
        contexts = [Context(language)] * len(self._lanes)
        for step in itertools.zip_longest(*self._lanes):
            windows = [window for window in step if window is not None]
            clips = [self.unread.pop(window) for window in windows]
            transcribed = batch.transcribe(clips, contexts[: len(windows)])
            contexts = [done.context for done in transcribed]
            for window, done in zip(windows, transcribed, strict=True):
                self.results[window].set_result(done)

    def _pass_on_failure(self, work: Future[None]) -> None:
        for result in self.results:
            if not result.done():
                result.set_exception(work.exception())


def _stretches(
    windows: Iterator[Clip], end: float | None, layout: WorkerLayout
) -> Iterator[Stretch]:
    """Stretches that shorten towards the `end`, so that the workers finish together."""
    for first in windows:
        size = layout.lanes * LANE_LENGTH
        if end is not None and end > first.start and layout.workers > 1:
            share = math.ceil((end - first.start) / USUAL_WINDOW / (layout.workers + 1))
            size = min(size, share if share < layout.lanes else share - share % layout.lanes)
        yield Stretch([first, *itertools.islice(windows, size - 1)], layout.lanes)


def _known(language: str | None) -> Future[str | None]:
    future: Future[str | None] = Future()
    future.set_result(language)
    return future
