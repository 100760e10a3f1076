"""What a family of speech models gives. Each keeps its own decoding loop."""

from collections.abc import Collection, Generator
from pathlib import Path
from typing import TYPE_CHECKING, Protocol

from backend.compute import GpuPolicy
from backend.events import Event
from backend.speech.options import FindWhisper, SpeechOptions
from models.cancellation import CancelToken

if TYPE_CHECKING:
    from backend.speech.hearing import Hearer


class SpeechModel(Protocol):
    """A loaded model. Jobs, Review, live captions and the self-test know nothing else of it."""

    @property
    def languages(self) -> Collection[str]:
        """The codes of those that it can transcribe."""

    def check(self, options: SpeechOptions) -> None:
        """Raise `UsageError` for what this model cannot do."""

    def transcribe(
        self,
        path: Path,
        options: SpeechOptions,
        cancel: CancelToken,
        start: float = 0.0,
        end: float | None = None,
    ) -> Generator[Event, None, None]:
        """Every segment before a `Progress.done` has been yielded, so work can resume there."""

    def hearer(self, options: SpeechOptions, cancel: CancelToken) -> "Hearer":
        """For live captions, ready for its first words. It belongs to the calling thread."""

    def close(self) -> None: ...


def load_speech_model(
    family: str,
    folder: Path,
    threads: int,
    find_whisper: FindWhisper = lambda live, cancel: None,
    policy: GpuPolicy | None = None,
) -> SpeechModel:
    # Imported on demand for a quick start, and by name so that a frozen build finds them.
    match family:
        case "whisper":
            from backend.speech.whisper.transcriber import Transcriber

            return Transcriber(folder, threads, policy)
        case "parakeet":
            from backend.speech.parakeet.transcriber import ParakeetTranscriber

            return ParakeetTranscriber(folder, threads, find_whisper, policy)
    raise ValueError(f"{family} is no family of speech models")
