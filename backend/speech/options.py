"""What the caller may ask of a transcription."""

from dataclasses import dataclass

from backend.options import Preset, SamplerName, SpeechTask
from models.errors import UsageError


@dataclass(frozen=True)
class SpeechOptions:
    """`language` is detected if None. `sampler` beats the preset's. Tracks count from 1."""

    language: str | None = None
    task: SpeechTask = "transcribe"
    prompt: str = ""
    preset: Preset = "accurate"
    sampler: SamplerName | None = None
    audio_track: int | None = None


def cannot_translate() -> UsageError:
    return UsageError(
        "This speech model was not trained to translate.",
        "Use `--speech-model whisper-small`, or `--to en` in place of `--task translate`.",
    )
