"""What the caller may ask of a transcription."""

from dataclasses import dataclass
from typing import Literal

from models.errors import UsageError

SamplerName = Literal["greedy", "beam", "contrastive"]


@dataclass(frozen=True)
class SpeechOptions:
    """`language` is detected if None. `sampler` beats the preset's. Tracks count from 1."""

    language: str | None = None
    task: Literal["transcribe", "translate"] = "transcribe"
    prompt: str = ""
    preset: Literal["accurate", "fast"] = "accurate"
    sampler: SamplerName | None = None
    audio_track: int | None = None


def cannot_translate() -> UsageError:
    return UsageError(
        "This speech model was not trained to translate.",
        "Use `--speech-model whisper-small`, or `--to en` in place of `--task translate`.",
    )
