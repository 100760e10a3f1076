"""What may be asked of a job: each choice and range, declared once."""

from dataclasses import dataclass, field
from pathlib import Path
from typing import Literal

from backend.speech.options import SamplerName
from backend.transcripts.limits import CueLimits


@dataclass(frozen=True)
class JobOptions:
    """The command line's options. Languages are codes; a model of None means the default.

    `reviewable` keeps the job's text for Review for as long as one of its outputs exists.
    """

    targets: tuple[str, ...] = ()
    source: str | None = None
    output_folder: Path | None = None
    formats: tuple[str, ...] = ("srt", "txt")
    speech_model: str | None = None
    translation_model: str | None = None
    preset: Literal["accurate", "fast"] = "accurate"
    sampler: SamplerName | None = None
    task: Literal["transcribe", "translate"] = "transcribe"
    prompt: str = ""
    audio_track: int | None = None
    limits: CueLimits = field(default_factory=CueLimits)
    bilingual: bool = False
    glossary: Path | None = None
    summary: bool = False
    encoding: str | None = None
    overwrite: bool = False
    reviewable: bool = False

    @property
    def transcript_language(self) -> str | None:
        """The language that a recording's transcript will be in, if the options settle it."""
        return "en" if self.task == "translate" else self.source


def transcript_targets(options: JobOptions) -> tuple[str, ...]:
    """Whisper's own translation already is the English one."""
    return tuple(t for t in options.targets if (options.task, t) != ("translate", "en"))
