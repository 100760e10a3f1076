"""A recording of any length in, its segments out, in order, on all the cores."""

import threading
from collections.abc import Collection, Generator
from pathlib import Path

from backend.compute import GpuPolicy
from backend.events import Event
from backend.litert.gpu.accelerator import LIVE
from backend.litert.gpu.trials import Specimen
from backend.speech.options import SpeechOptions
from backend.speech.recording import Heard, Source, transcribe_recording
from backend.speech.whisper.lanes import transcribe_in_lanes
from backend.speech.whisper.live.hearer import WhisperHearer
from backend.speech.whisper.model import Whisper, WhisperFiles
from backend.speech.whisper.network.encoder import Encoder
from backend.speech.whisper.workers import Workers, plan_layout
from models.cancellation import CancelToken


class Transcriber:
    """Whisper as a `SpeechModel`."""

    def __init__(self, folder: Path, threads: int, policy: GpuPolicy | None = None) -> None:
        self._files = WhisperFiles(folder, policy)
        self._threads = threads
        self._workers: Workers | None = None
        self._lock = threading.Lock()

    @property
    def languages(self) -> Collection[str]:
        return self._files.tokenizer.languages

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
    ) -> Generator[Event, None, None]:
        self.check(options)
        yield from transcribe_recording(self._hear, path, options, cancel, start, end)

    def hearer(self, options: SpeechOptions, cancel: CancelToken) -> WhisperHearer:
        self._files.gpu.start(LIVE, self._specimen, cancel)
        hearer = WhisperHearer(Whisper(self._files, self._threads), options, cancel)
        hearer.warm_up()
        return hearer

    def close(self) -> None:
        """Let the threads and their interpreters go. A later transcription makes new ones."""
        with self._lock:
            self._workers = None
        self._files.gpu.close()

    def _specimen(self) -> Specimen:
        return Encoder(self._files.graphs, self._files.config, self._threads).specimen()

    def _hear(self, source: Source) -> Heard:
        self._files.gpu.start(source.seconds, self._specimen, source.cancel)
        workers = self._workers_for(source.seconds)
        yield from transcribe_in_lanes(
            source.windows, source.end, workers, source.options, source.cancel, source.headway
        )

    def _workers_for(self, seconds: float | None) -> Workers:
        layout = plan_layout(self._threads, self._files.config.width, seconds)
        with self._lock:
            if self._workers is None or self._workers.layout != layout:
                self._workers = Workers(self._files, layout)
            return self._workers
