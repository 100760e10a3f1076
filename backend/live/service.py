"""The engine's side of live captions: inputs, the models they need, and sessions."""

from collections.abc import Generator, Iterator, Sequence
from contextlib import closing, contextmanager
from dataclasses import replace
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING

from backend.audio.devices import InputDevice, find_input, list_inputs
from backend.audio.portaudio import use_portaudio
from backend.events import Download, Steps
from backend.inference.choice import LIVE_MODEL, Need
from backend.inference.loaded_models import LoadedModels
from backend.inference.needs import speech_need, speech_options, translation_needs
from backend.inference.priority import Priority
from backend.inference.stages import Stages, read_glossary
from backend.live.saved import Sessions
from backend.live.saving import Console, Saver
from backend.options import JobOptions
from models.cancellation import CancelToken
from models.store import InstalledModel

if TYPE_CHECKING:
    from backend.live.session import LiveEvent, LiveSession
    from backend.speech.hearing import Hearer

DEFAULT_MODEL = LIVE_MODEL


class Live:
    """`saved` and the inputs need no engine, and so work while the catalogue is broken."""

    saved = Sessions()

    def __init__(self, loaded: LoadedModels) -> None:
        self._loaded = loaded

    @staticmethod
    def inputs() -> list[InputDevice]:
        """Every input, the default first. Raises `DeviceError` if there is none."""
        return list_inputs()

    @staticmethod
    def find_input(wanted: str | None) -> InputDevice:
        """By name, or by a part of it that only one input has. None is the default."""
        with use_portaudio() as sounddevice:
            return find_input(sounddevice, wanted)

    def microphone_session(
        self, device: str | None, keep_audio: Path | bool = False
    ) -> "LiveSession":
        """A session on the input of that name, which is not opened before `run`."""
        from backend.audio.microphone import Microphone
        from backend.live.session import LiveSession

        return LiveSession(Microphone(device), keep_audio)

    def save_as_heard(
        self, session: "LiveSession", paths: Sequence[Path], options: JobOptions, console: Console
    ) -> Saver:
        """Tell the saver of each final caption, and close it when the session has ended."""
        return Saver(session.journal, paths, options, console)

    def downloads(self, options: JobOptions) -> tuple[Download, ...]:
        return self._loaded.models.downloads(_needs(options))

    def prepare(self, options: JobOptions, cancel: CancelToken) -> Steps[None]:
        """Check the languages, and fetch what `downloads` lists. Call it before `run`."""
        needs = _needs(options)
        yield from self._stages(options, cancel).prepare(needs)
        for need in needs[1:]:
            # Loading it at the first sentence would hold up the captions of the second.
            with self._loaded.translators.use(self._model(need)):
                cancel.check()

    def run(
        self, session: "LiveSession", options: JobOptions, cancel: CancelToken
    ) -> Generator["LiveEvent", None, None]:
        """Cancelling stops the session as `stop` does: the last words are still captioned."""
        hearer, stages = partial(self._hearer, options), partial(self._stages, options)
        with closing(session.run(hearer, stages, self._loaded.cores)) as events:
            for event in events:
                if cancel.cancelled:
                    session.stop()
                yield event
                yield from self._loaded.gpu.take_notices()

    def _model(self, need: Need) -> InstalledModel:
        models = self._loaded.models
        return models.store.require(models.choose(need))

    def _stages(self, options: JobOptions, cancel: CancelToken) -> Stages:
        # At a lower priority, translation would never get a turn during a monologue.
        return Stages(self._loaded, replace(options, preset="fast"), cancel, Priority.LIVE)

    @contextmanager
    def _hearer(self, options: JobOptions, cancel: CancelToken) -> Iterator["Hearer"]:
        model = self._model(_needs(options)[0])
        speech = speech_options(options, read_glossary(options))
        with self._loaded.transcribers.use(model) as transcriber:
            yield transcriber.hearer(speech, cancel)


def _needs(options: JobOptions) -> list[Need]:
    """The speech model, then any translation model."""
    speech = speech_need(replace(options, speech_model=options.speech_model or DEFAULT_MODEL))
    return [speech, *translation_needs(options, options.transcript_language, options.targets)]
