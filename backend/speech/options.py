"""What the caller may ask of a transcription."""

from collections.abc import Iterable
from dataclasses import dataclass

from backend.options import Preset, SamplerName, SpeechTask
from models.errors import UsageError
from models.messages import Message


@dataclass(frozen=True)
class SpeechOptions:
    """`language` is detected if None. `sampler` beats the preset's. Tracks count from 1.

    `terms` are spellings to expect, like those in the `prompt`, which comes first.
    """

    language: str | None = None
    task: SpeechTask = "transcribe"
    prompt: str = ""
    preset: Preset = "accurate"
    sampler: SamplerName | None = None
    audio_track: int | None = None
    terms: tuple[str, ...] = ()

    @property
    def hints(self) -> str:
        """The prompt and the terms as running text."""
        return " ".join(filter(None, (self.prompt, ", ".join(self.terms))))


def unknown_language(language: str, known: Iterable[str]) -> UsageError:
    return UsageError(
        Message("This speech model does not know the language '{language}'.", language=language),
        Message("It knows: {languages}.", languages=" ".join(sorted(known))),
    )


def cannot_translate() -> UsageError:
    return UsageError(
        "This speech model was not trained to translate.",
        "Use `--speech-model whisper-small`, or `--to en` in place of `--task translate`.",
    )
