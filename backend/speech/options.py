"""What the caller may ask of a transcription."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass
from pathlib import Path

from backend.options import Preset, SamplerName, SpeechTask
from models.cancellation import CancelToken
from models.errors import UsageError
from models.families import PARAKEET_LANGUAGES
from models.messages import Message

# The folder of an installed Whisper for files, or for live captions if the flag is set.
FindWhisper = Callable[[bool, CancelToken], Path | None]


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


def check_family(family: str, options: SpeechOptions) -> None:
    """Raise `UsageError` for what no model of the family can do. It needs none to be installed."""
    if family != "parakeet":
        return
    if options.task == "translate":
        raise cannot_translate()
    if options.sampler not in (None, "greedy"):
        raise UsageError(
            Message("Parakeet has no {sampler} decoding.", sampler=options.sampler),
            "Leave out --sampler, or use `--speech-model whisper-small`.",
        )
    if options.language is not None and options.language not in PARAKEET_LANGUAGES:
        refusal = unknown_language(options.language, PARAKEET_LANGUAGES)
        remedy = Message(
            "{known} For others, use `--speech-model whisper-small`.", known=refusal.remedy
        )
        raise UsageError(refusal.cause, remedy)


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
