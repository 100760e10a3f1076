"""A recording of any length in, its segments out, in order, on all the cores."""

import itertools
import threading
from collections import deque
from collections.abc import Generator, Iterable, Iterator
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

from backend.audio.clock import FRAME_RATE, SAMPLE_RATE, frames
from backend.audio.decode import Recording
from backend.events import Notice, Progress, SegmentReady
from backend.speech.arrays import Floats
from backend.speech.batch import BatchTranscriber
from backend.speech.lanes import Layout, Stretch, stretches
from backend.speech.model import Whisper, WhisperFiles
from backend.speech.options import SpeechOptions
from backend.speech.windows import cut_windows
from models.cancellation import Cancelled, CancelToken

SHORT_RECORDING = 90.0  # seconds: too few windows to keep two workers busy
WIDEST_COPIED = 768  # a second copy of a model wider than whisper-small takes too much memory


class Transcriber:
    def __init__(self, folder: Path, threads: int) -> None:
        self._files = WhisperFiles(folder)
        self._threads = threads
        self._workers: _Workers | None = None
        self._lock = threading.Lock()

    def check(self, options: SpeechOptions) -> None:
        """Raise `UsageError` if the model lacks the language or the task."""
        self._files.check(options)

    def transcribe(
        self,
        path: Path,
        options: SpeechOptions,
        cancel: CancelToken,
        start: float = 0.0,
        end: float | None = None,
    ) -> Generator[Progress | Notice | SegmentReady, None, None]:
        """Every segment before a `Progress.done` has been yielded, so work can resume there."""
        self.check(options)
        recording = Recording(path, options.audio_track)
        first = frames(start)
        audio = _Excerpt(recording, first / FRAME_RATE, end, cancel)
        total = recording.duration if end is None else end
        yield Progress("transcribe", start, total)

        workers = self._hire(None if total is None else total - start)
        token = _Abandonable(cancel)
        planned = stretches(cut_windows(audio, first), total, workers.layout)
        started = (workers.start(stretch, options, token) for stretch in planned)
        try:
            for stretch in _looking_ahead(started, workers.layout.workers + 1):
                for clip, result in zip(stretch.clips, stretch.results, strict=True):
                    yield from map(SegmentReady, result.result())
                    if total is None or clip.end < total:
                        yield Progress("transcribe", clip.end, total)
        finally:
            token.cancel()
        yield from map(Notice, recording.notices)
        yield Progress("transcribe", audio.reached, audio.reached)

    def close(self) -> None:
        """Let the threads and their interpreters go. A later transcription makes new ones."""
        with self._lock:
            self._workers = None

    def _hire(self, seconds: float | None) -> "_Workers":
        layout = plan_layout(self._threads, self._files.config.width, seconds)
        with self._lock:
            if self._workers is None or self._workers.layout != layout:
                self._workers = _Workers(self._files, layout)
            return self._workers


def plan_layout(threads: int, width: int, seconds: float | None) -> Layout:
    """Two workers beat one with twice the threads, as a decoder step is too small to divide."""
    short = seconds is not None and seconds < SHORT_RECORDING
    if short:
        return Layout(1, threads, lanes=1)
    if threads < 2 or width > WIDEST_COPIED:
        return Layout(1, threads, lanes=2)
    return Layout(2, threads // 2, lanes=2)


class _Workers:
    """Threads that each own a running copy of the model. They end when this is dropped."""

    def __init__(self, files: WhisperFiles, layout: Layout) -> None:
        self.layout = layout
        self._files = files
        self._pool = ThreadPoolExecutor(layout.workers, "speech")
        self._own = threading.local()

    def start(self, stretch: Stretch, options: SpeechOptions, cancel: CancelToken) -> Stretch:
        self._pool.submit(self._run, stretch, options, cancel)
        return stretch

    def _run(self, stretch: Stretch, options: SpeechOptions, cancel: CancelToken) -> None:
        try:
            cancel.check()
            if not hasattr(self._own, "model"):
                self._own.model = Whisper(self._files, self.layout.threads)
            stretch.run(BatchTranscriber(self._own.model, options, cancel), None)
        except BaseException as error:  # raised again in the thread that waits for the result
            stretch.fail(error)


class _Abandonable(CancelToken):
    """Also stops the workers when the caller merely stops listening."""

    def __init__(self, outer: CancelToken) -> None:
        super().__init__()
        self._outer = outer

    def check(self) -> None:
        if self.cancelled:
            raise Cancelled
        self._outer.check()


class _Excerpt:
    """A recording's blocks between two times, and how far they have reached."""

    def __init__(
        self, recording: Recording, start: float, end: float | None, cancel: CancelToken
    ) -> None:
        self._recording, self._end, self._cancel = recording, end, cancel
        self.reached = start

    def __iter__(self) -> Iterator[Floats]:
        position = round(self.reached * SAMPLE_RATE)
        last = None if self._end is None else round(self._end * SAMPLE_RATE)
        for block in self._recording.blocks(self.reached):
            self._cancel.check()
            wanted = block if last is None else block[: max(last - position, 0)]
            position += len(wanted)
            self.reached = position / SAMPLE_RATE
            yield wanted
            if len(wanted) < len(block):
                return


def _looking_ahead(items: Iterable[Stretch], distance: int) -> Iterator[Stretch]:
    source = iter(items)
    ahead = deque(itertools.islice(source, distance))
    while ahead:
        yield ahead.popleft()
        ahead.extend(itertools.islice(source, 1))
