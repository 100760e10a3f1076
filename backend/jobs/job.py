"""What is asked of one input, and how it ended."""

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


@dataclass(frozen=True)
class Job:
    """One input and the folder that its outputs go to. `Engine.plan` makes these.

    `keep_suffix` names outputs `a.mp3.srt`, because another input would also give `a.srt`.
    `refresh` replaces the input's own untouched outputs, because it has changed since.
    """

    input: Path
    folder: Path
    options: JobOptions
    keep_suffix: bool = False
    refresh: bool = False


@dataclass(frozen=True)
class Flag:
    """A doubtful passage: why, where, and in which translation (None for the transcript)."""

    kind: str
    place: str
    language: str | None = None


@dataclass(frozen=True)
class Outcome:
    """How a job ended. It is the last event of `Engine.run`, and one row of the report."""

    job: Job
    status: Literal["done", "skipped", "failed"]
    outputs: tuple[Path, ...] = ()
    error: str | None = None
    models: tuple[str, ...] = ()
    flags: tuple[Flag, ...] = ()
    needs_overwrite: bool = False
