"""An installed Whisper model, and one thread's running copy of it."""

from pathlib import Path

from backend.compute import GpuPolicy
from backend.litert.gpu.accelerator import Accelerator
from backend.litert.interpreter import GraphFiles
from backend.speech.options import SpeechOptions, cannot_translate, unknown_language
from backend.speech.whisper.network.decoder import Decoder
from backend.speech.whisper.network.encoder import Encoder
from backend.speech.whisper.tokenizer import Tokenizer
from models.whisper.config import WhisperConfig


class WhisperFiles:
    """The parts of a model that threads can share."""

    def __init__(self, folder: Path, policy: GpuPolicy | None = None) -> None:
        self.config = WhisperConfig.load(folder)
        self.tokenizer = Tokenizer(folder, self.config)
        self.graphs = GraphFiles(folder)
        self.gpu = Accelerator("whisper", folder, policy or GpuPolicy())

    def check(self, options: SpeechOptions) -> None:
        """Refuse a language or a task that this model was not trained for."""
        known = self.tokenizer.languages
        if options.language is not None and options.language not in known:
            raise unknown_language(options.language, known)
        if options.task == "translate" and not self.config.translates:
            raise cannot_translate()


class Whisper:
    """Interpreters for the one thread that uses them."""

    def __init__(self, files: WhisperFiles, threads: int) -> None:
        self.config = files.config
        self.tokenizer = files.tokenizer
        self.decoder = Decoder(files.graphs, files.config, threads)
        self.encoder = Encoder(files.graphs, files.config, threads, files.gpu)
