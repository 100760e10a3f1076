"""A recording of any length in, its segments out, in order, on all the cores."""

import itertools
from collections import deque
from collections.abc import Collection, Generator, Iterator
from concurrent.futures import Future, ThreadPoolExecutor
from contextlib import contextmanager, nullcontext
from functools import cache, partial
from pathlib import Path

from backend.audio.activity import Clip
from backend.audio.clock import frames
from backend.compute import GpuPolicy
from backend.events import Event, Notice
from backend.litert.allocator import return_large_blocks
from backend.litert.gpu.accelerator import LIVE, Accelerator
from backend.litert.gpu.trials import Specimen
from backend.litert.interpreter import GraphFiles
from backend.speech.arrays import Floats
from backend.speech.options import FindWhisper, SpeechOptions, check_family
from backend.speech.parakeet.hearer import ParakeetHearer
from backend.speech.parakeet.language import LanguageHolder, StandIn
from backend.speech.parakeet.model import Parakeet
from backend.speech.parakeet.network.decoder import Decoder
from backend.speech.parakeet.network.encoder import Encoder
from backend.speech.parakeet.recovery import complete
from backend.speech.parakeet.tokenizer import Tokenizer
from backend.speech.parakeet.words import LONG_PAUSE
from backend.speech.recording import Heard, Source, transcribe_recording
from backend.speech.whisper.batch import BatchTranscriber
from backend.speech.whisper.model import Whisper, WhisperFiles
from backend.text.detection import preload
from backend.transcripts.transcript import Segment
from models.cancellation import CancelToken
from models.families import PARAKEET_LANGUAGES
from models.parakeet.config import ParakeetConfig
from models.parakeet.graph_files import GRAPHS

WINDOW = frames(20)  # as accurate as 30 s, in less memory
LONG_RECORDING = 120.0  # seconds: enough for a pipeline to repay loading the graphs again
MOST_WORKERS = 4
NO_WHISPER = (
    "Some speech seems to be in another language, and is flagged. "
    "To have it transcribed, install whisper-small and transcribe the recording again."
)


class ParakeetTranscriber:
    """Parakeet as a `SpeechModel`."""

    def __init__(
        self, folder: Path, threads: int, find_whisper: FindWhisper, policy: GpuPolicy | None = None
    ) -> None:
        self._config = ParakeetConfig.load(folder)
        self._tokenizer = Tokenizer(folder, self._config)
        self._graphs = GraphFiles(folder, GRAPHS)
        self._gpu = Accelerator("parakeet", folder, policy or GpuPolicy())
        self._threads, self._find_whisper = threads, find_whisper
        self._network: tuple[Encoder, Decoder] | None = None
        self._workers = 1

    @property
    def languages(self) -> Collection[str]:
        return PARAKEET_LANGUAGES

    def check(self, options: SpeechOptions) -> None:
        check_family("parakeet", options)

    def transcribe(
        self,
        path: Path,
        options: SpeechOptions,
        cancel: CancelToken,
        start: float = 0.0,
        end: float | None = None,
    ) -> Generator[Event, None, None]:
        self.check(options)
        yield from transcribe_recording(self._hear, path, options, cancel, start, end, WINDOW)

    def hearer(self, options: SpeechOptions, cancel: CancelToken) -> ParakeetHearer:
        self._gpu.start(LIVE, self._specimen, cancel)
        model = self._model(1, options, cancel)

        @cache  # captions cannot wait for it to be loaded each time
        def stand_in() -> StandIn:
            folder = self._find_whisper(True, cancel)
            return nullcontext(self._whisper(folder, model) if folder else None)

        return ParakeetHearer(model, LanguageHolder(options.language, stand_in))

    def close(self) -> None:
        self._network = None
        self._gpu.close()

    def _specimen(self) -> Specimen:
        self._network = None
        return Encoder(self._graphs, self._config, self._threads).specimen(WINDOW)

    def _hear(self, source: Source) -> Heard:
        self._gpu.start(source.seconds, self._specimen, source.cancel)
        is_long = source.seconds is None or source.seconds >= LONG_RECORDING
        workers = _pipeline_workers(self._threads) if is_long else self._workers
        model = self._model(workers, source.options, source.cancel)
        holder = LanguageHolder(source.options.language, partial(self._borrowed_whisper, model))
        language, last = None, Segment(0, 0, "", "")
        for clip, encoded in _encoded(model, source.windows, workers):
            before = last.text if clip.start - last.end < LONG_PAUSE else ""
            segments = complete(model, clip, model.words(clip, encoded, before), before)
            segments, language = holder.hold(clip, segments, language)
            last = segments[-1] if segments else last
            yield clip.end, segments
        if holder.missed_whisper:
            yield Notice(NO_WHISPER)

    def _model(self, workers: int, options: SpeechOptions, cancel: CancelToken) -> Parakeet:
        if self._network is None or workers != self._workers:
            self._network, self._workers = None, workers  # first, so that its memory serves
            return_large_blocks()
            preload()
            encoder = Encoder(self._graphs, self._config, self._threads // workers, self._gpu)
            self._network = encoder, Decoder(self._graphs, self._config)
        return Parakeet(*self._network, self._tokenizer, options, cancel)

    @contextmanager
    def _borrowed_whisper(self, model: Parakeet) -> Iterator[BatchTranscriber | None]:
        """For one passage, in memory that the encoder gives up meanwhile."""
        if folder := self._find_whisper(False, model.cancel):
            with model.encoder.making_room():
                yield self._whisper(folder, model)
        else:
            yield None

    def _whisper(self, folder: Path, model: Parakeet) -> BatchTranscriber:
        whisper = Whisper(WhisperFiles(folder), self._threads)
        return BatchTranscriber(whisper, model.options, model.cancel)


def _pipeline_workers(threads: int) -> int:
    """Windows side by side are faster than one on all threads. None should stay idle."""
    return max(range(1, MOST_WORKERS + 1), key=lambda count: (threads - threads % count, count))


def _encoded(
    model: Parakeet, windows: Iterator[Clip], workers: int
) -> Iterator[tuple[Clip, Floats]]:
    pool = ThreadPoolExecutor(workers, "speech")
    started = ((clip, pool.submit(model.encode, clip)) for clip in windows)
    try:
        ahead: deque[tuple[Clip, Future[Floats]]] = deque(itertools.islice(started, workers + 1))
        while ahead:
            ahead.extend(itertools.islice(started, 1))
            clip, encoded = ahead.popleft()
            yield clip, encoded.result()
    finally:
        pool.shutdown(wait=False, cancel_futures=True)
