"""What the caller may ask of a transcription."""

from dataclasses import dataclass
from typing import Literal


@dataclass(frozen=True)
class SpeechOptions:
    """`language` is detected if None. `sampler` beats the preset's. Tracks count from 1."""

    language: str | None = None
    task: Literal["transcribe", "translate"] = "transcribe"
    prompt: str = ""
    preset: Literal["accurate", "fast"] = "accurate"
    sampler: Literal["greedy", "beam", "contrastive"] | None = None
    audio_track: int | None = None
