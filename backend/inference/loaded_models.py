"""What jobs, typed text and Review work with: the models and the cores."""

from __future__ import annotations

import os
from typing import TYPE_CHECKING, Any

from backend.compute import GpuPolicy
from backend.inference.choice import ModelChooser
from backend.inference.pool import ModelPool
from backend.inference.priority import Cores
from backend.speech.families import SpeechModel, load_speech_model
from models.store import InstalledModel

if TYPE_CHECKING:
    from backend.documents.pdf.typesetting.typesetter import Typesetter
    from backend.options import Compute
    from backend.speakers.diarizer import Diarizer
    from backend.text.summary import Summariser
    from backend.text.translator import Translator


class LoadedModels:
    """Each runtime is imported when its first model is loaded, to keep start-up short."""

    def __init__(self, models: ModelChooser, threads: int | None, compute: Compute) -> None:
        self.models = models
        self.threads = threads or _usable_cores()
        self.compute = compute
        self.gpu = GpuPolicy(compute)
        self.cores = Cores()
        self.typesetter: Typesetter | None = None
        self.transcribers = ModelPool(self._load_transcriber, shared=False)
        self.translators = ModelPool(self._load_translator, shared=True)
        self.summarisers = ModelPool(self._load_summariser, shared=False)
        self.diarizers = ModelPool(self._load_diarizer, shared=False)

    @property
    def pools(self) -> tuple[ModelPool[Any], ...]:
        return (self.transcribers, self.translators, self.summarisers, self.diarizers)

    def _load_transcriber(self, model: InstalledModel) -> SpeechModel:
        find_whisper = self.models.find_whisper
        return load_speech_model(model.family, model.folder, self.threads, find_whisper, self.gpu)

    def _load_translator(self, model: InstalledModel) -> Translator:
        from backend.text.translator import Translator

        return Translator(model.folder, model.family, self.threads, self.compute)

    def _load_summariser(self, model: InstalledModel) -> Summariser:
        from backend.text.summary import Summariser

        return Summariser(model.folder, self.threads, self.compute)

    def _load_diarizer(self, model: InstalledModel) -> Diarizer:
        from backend.speakers.diarizer import Diarizer

        return Diarizer(model.folder, self.threads)


def _usable_cores() -> int:
    if hasattr(os, "sched_getaffinity"):
        return len(os.sched_getaffinity(0))
    return os.cpu_count() or 1
