"""A recording of any length in, its segments out, in order, on all the cores."""

import threading
from collections.abc import Collection, Generator, Iterator
from pathlib import Path

from backend.audio.clock import FRAME_RATE, SAMPLE_RATE, frames
from backend.audio.decode import Recording
from backend.events import Notice, Progress, SegmentReady
from backend.speech.arrays import Floats
from backend.speech.headway import Headway
from backend.speech.options import SpeechOptions
from backend.speech.whisper.hallucinations import flag_guessed_end
from backend.speech.whisper.lanes import transcribe_in_lanes
from backend.speech.whisper.live.hearer import WhisperHearer
from backend.speech.whisper.model import Whisper, WhisperFiles
from backend.speech.whisper.workers import Workers, plan_layout
from backend.speech.windows import cut_windows
from models.cancellation import Cancelled, CancelToken


class Transcriber:
    """Whisper as a `SpeechModel`."""

    def __init__(self, folder: Path, threads: int) -> None:
        self._files = WhisperFiles(folder)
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
    ) -> Generator[Progress | Notice | SegmentReady, None, None]:
        self.check(options)
        recording = Recording(path, options.audio_track)
        first = frames(start)
        audio = _Excerpt(recording, first / FRAME_RATE, end, cancel)
        total = recording.duration if end is None else end
        yield Progress("transcribe", start, total)

        workers = self._workers_for(None if total is None else total - start)
        token = _Abandonable(cancel)
        windows = cut_windows(audio, first)
        headway = Headway()
        heard = transcribe_in_lanes(windows, total, workers, options, token, headway)
        try:
            for window_end, segments in heard:
                reached = max(window_end, start)
                if end is None:
                    # Reading runs ahead, so it is near a segment only at the recording's end.
                    segments = [flag_guessed_end(segment, audio.reached) for segment in segments]
                yield from map(SegmentReady, segments)
                if total is None or reached < total:
                    yield headway.progress(reached, total)
        finally:
            token.cancel()
        yield from map(Notice, recording.notices)
        yield Progress("transcribe", audio.reached, audio.reached)

    def hearer(self, options: SpeechOptions, cancel: CancelToken) -> WhisperHearer:
        hearer = WhisperHearer(Whisper(self._files, self._threads), options, cancel)
        hearer.warm_up()
        return hearer

    def close(self) -> None:
        """Let the threads and their interpreters go. A later transcription makes new ones."""
        with self._lock:
            self._workers = None

    def _workers_for(self, seconds: float | None) -> Workers:
        layout = plan_layout(self._threads, self._files.config.width, seconds)
        with self._lock:
            if self._workers is None or self._workers.layout != layout:
                self._workers = Workers(self._files, layout)
            return self._workers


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
