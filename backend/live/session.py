"""A live session. Capture, recognition and translation each have a thread, so none waits."""

import queue
import threading
from collections.abc import Callable, Generator
from contextlib import AbstractContextManager, ExitStack, closing, suppress
from dataclasses import replace
from pathlib import Path
from typing import Literal

import numpy as np

from backend.audio.activity import Samples
from backend.audio.clock import SAMPLE_RATE
from backend.events import Notice
from backend.inference.priority import Cores, Priority
from backend.inference.stages import Stages
from backend.live.captioner import Captioner
from backend.live.events import Caption, CaptionTranslation, State, Status, Trouble
from backend.live.journal import Journal, audio_of
from backend.live.kept_audio import KeptAudio
from backend.live.source import READ_SECONDS, Source, SourceWatch
from backend.live.translating import CaptionTranslator
from backend.speech.hearing import Hearer
from models.cancellation import CancelToken
from models.errors import DeviceError, OutputError
from models.messages import Message

LiveEvent = Caption | CaptionTranslation | Status | Notice
Signal = Literal["flush", "end"]

REPORT_SAMPLES = SAMPLE_RATE // 10


class LiveSession:
    """`run` it once. `stop` and `paused` may be used from any thread.

    `keep_audio` is a WAV file to write, or True to keep the sound beside the journal.
    """

    def __init__(self, source: Source, keep_audio: Path | bool = False) -> None:
        self.journal = Journal(sound=keep_audio if isinstance(keep_audio, Path) else None)
        self.paused = False
        self._source = source
        self._keep_audio = keep_audio
        self._kept: KeptAudio | None = None
        self._stopping = False
        self._sound: queue.SimpleQueue[Samples | Signal] = queue.SimpleQueue()
        self._events: queue.SimpleQueue[LiveEvent | Exception | None] = queue.SimpleQueue()
        self._captured = self._reached = 0.0
        self._activity: State = "starting"
        self._device_error: DeviceError | None = None
        self._unsaved = self._sound_lost = ""

    @property
    def losses(self) -> tuple[str, ...]:
        """The warnings about what is not on disk, which hold after the session has ended too."""
        return tuple(filter(None, (self._unsaved, self._sound_lost)))

    def stop(self) -> None:
        """Stop listening. `run` ends when the last words are captioned and translated."""
        self._stopping = True

    def run(
        self,
        load_hearer: Callable[[CancelToken], AbstractContextManager[Hearer]],
        make_stages: Callable[[CancelToken], Stages],
        cores: Cores,
    ) -> Generator[LiveEvent, None, None]:
        """If the input fails, this raises `DeviceError` after the last words, not before."""
        abandon = CancelToken()
        translator = CaptionTranslator(make_stages(abandon), self._events.put)

        def recognise() -> None:
            with closing(translator), load_hearer(abandon) as hearer:
                self._recognise(Captioner(hearer), translator, cores)

        with ExitStack() as held:
            self._source.open()
            held.enter_context(closing(self._source))
            if self._keep_audio:
                chosen = self._keep_audio
                path = chosen if isinstance(chosen, Path) else audio_of(self.journal.create())
                self._kept = held.enter_context(closing(KeptAudio(path)))
            tasks = (self._capture, recognise, translator.run)
            for task in tasks:
                thread = threading.Thread(target=self._guard, args=(task,), daemon=True)
                thread.start()
                held.callback(thread.join)
            held.callback(abandon.cancel)
            held.callback(self.stop)
            for event in self._relay(len(tasks)):
                if isinstance(event, Status):
                    failures = translator.failures.copy().values()
                    warnings = (*event.warnings, *failures, *self.losses)
                    event = replace(event, warnings=warnings, untranslated=translator.untranslated)
                yield event
        if self._device_error:
            raise self._device_error

    def _guard(self, task: Callable[[], None]) -> None:
        try:
            task()
        except Exception as error:  # raised again by `run`
            self._events.put(error)
        self._events.put(None)

    def _relay(self, running: int) -> Generator[LiveEvent, None, None]:
        while running:
            try:
                event = self._events.get(timeout=READ_SECONDS)
            except queue.Empty:
                if self._stopping:
                    yield Status("finishing", delay=self._delay)
                continue
            if event is None:
                running -= 1
            elif isinstance(event, Exception):
                raise event
            else:
                if isinstance(event, CaptionTranslation) or (
                    isinstance(event, Caption) and event.final
                ):
                    yield from self._save(event)
                yield event

    def _save(self, event: Caption | CaptionTranslation) -> Generator[Notice, None, None]:
        try:
            self.journal.add(event)
        except OutputError as error:
            if not self._unsaved:
                self._unsaved = Message(
                    "The captions are not being saved. {error}", error=error.message
                )
                yield Trouble(self._unsaved)
        else:
            self._unsaved = ""

    @property
    def _delay(self) -> float:
        return max(self._captured - self._reached, 0.0)

    def _capture(self) -> None:
        watch = SourceWatch(self._source)
        try:
            self._pump(watch)
        except EOFError:
            pass
        except DeviceError as error:
            self._device_error = error
            self._events.put(Status("stalled"))
        finally:
            self.stop()
            self._sound.put("end")

    def _pump(self, watch: SourceWatch) -> None:
        was_interrupted, unreported, peak = False, 0, 0.0
        while True:
            is_last = self._stopping
            samples, warnings = watch.read()
            for warning in warnings:
                self._events.put(Trouble(warning))
            paused = self.paused
            if len(samples) and not paused:
                self._accept(samples)
                peak = max(peak, float(np.abs(samples).max()))
            if is_last:
                return
            interrupted = paused or watch.trouble == "stalled"
            if interrupted and not was_interrupted:
                self._sound.put("flush")
            was_interrupted = interrupted
            unreported += len(samples) or REPORT_SAMPLES
            if unreported >= REPORT_SAMPLES:
                state = "paused" if paused else watch.trouble or self._activity
                self._events.put(Status(state, min(peak, 1.0), self._delay, watch.standing))
                unreported, peak = 0, 0.0

    def _accept(self, samples: Samples) -> None:
        self._sound.put(samples)
        self._captured += len(samples) / SAMPLE_RATE
        if self._kept:
            try:
                self._kept.add(samples)
            except OutputError as error:
                self._kept = None
                self._sound_lost = Message(
                    "The rest of the sound is not kept. {error}", error=error.message
                )
                self._events.put(Trouble(self._sound_lost))

    def _recognise(self, captioner: Captioner, translator: CaptionTranslator, cores: Cores) -> None:
        def step(work: Callable[[], list[Caption]]) -> None:
            with cores.claim(Priority.LIVE):
                captions = work()
            self._reached = captioner.reached
            self._activity = "speech" if captioner.in_speech else "quiet"
            for caption in captions:
                self._events.put(caption)
                if caption.final:
                    translator.add(caption)
            if not captioner.in_speech:
                translator.end_sentence()

        signal = None
        while signal != "end":
            # Files also wait between the passes of an utterance: their steps are long.
            with cores.claim(Priority.TYPED if captioner.in_speech else Priority.FILES):
                signal = self._feed(captioner)
                step(captioner.flush if signal else captioner.update)
                while signal and captioner.in_speech:
                    step(captioner.flush)

    def _feed(self, captioner: Captioner) -> Signal | None:
        """Wait for sound, and hand over all that has come, up to the next signal."""
        with suppress(queue.Empty):
            item = self._sound.get(timeout=READ_SECONDS)
            while not isinstance(item, str):
                captioner.feed(item)
                item = self._sound.get_nowait()
            return item
        return None
