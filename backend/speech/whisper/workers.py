"""The threads that run Whisper, each owning its interpreters."""

import threading
from collections.abc import Callable
from concurrent.futures import Future, ThreadPoolExecutor
from dataclasses import dataclass
from typing import TypeVar

from backend.litert.allocator import return_large_blocks
from backend.speech.whisper.model import Whisper, WhisperFiles

SHORT_RECORDING = 90.0  # seconds: too few windows to keep two workers busy
WIDEST_COPIED = 768  # a second copy of a model wider than whisper-small takes too much memory

Result = TypeVar("Result")


@dataclass(frozen=True)
class WorkerLayout:
    workers: int
    threads: int  # of each worker
    lanes: int  # windows that each worker decodes at once


def plan_layout(threads: int, width: int, seconds: float | None) -> WorkerLayout:
    """Two workers beat one with twice the threads, as a decoder step is too small to divide."""
    if seconds is not None and seconds < SHORT_RECORDING:
        return WorkerLayout(1, threads, lanes=1)
    if threads < 2 or threads == 3 or width > WIDEST_COPIED:
        return WorkerLayout(1, threads, lanes=2)
    return WorkerLayout(2, threads // 2, lanes=2)


class Workers:
    """The threads end, and their memory is returned, when this object is dropped."""

    def __init__(self, files: WhisperFiles, layout: WorkerLayout) -> None:
        return_large_blocks()
        self.layout = layout
        self._files = files
        self._pool = ThreadPoolExecutor(layout.workers, "speech")
        self._own = threading.local()

    def submit(self, work: Callable[[Whisper], Result]) -> Future[Result]:
        return self._pool.submit(lambda: work(self._model()))

    def _model(self) -> Whisper:
        if not hasattr(self._own, "model"):
            self._own.model = Whisper(self._files, self.layout.threads)
        return self._own.model
