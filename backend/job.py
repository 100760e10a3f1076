"""What is asked of one input, and how it ended."""

from dataclasses import dataclass
from pathlib import Path
from typing import Literal

from backend.audio.suffixes import VIDEO_SUFFIXES
from backend.documents.formats import PAGE_SUFFIXES, SUBTITLE_SUFFIXES, TEXT_SUFFIXES
from backend.languages import UNKNOWN_LANGUAGE
from backend.options import JobOptions
from models.errors import OutputError

InputKind = Literal["recording", "document"]


@dataclass(frozen=True)
class Job:
    """One input and the folder that its outputs go to. `Engine.plan` makes these.

    `keep_suffix` names outputs `a.mp3.srt`, because another input would also give `a.srt`.
    `refresh` replaces the input's own untouched outputs, because it has changed since.
    `replace_files` replaces whatever is in the outputs' way, but uses the work that is stored.
    `redo` does the work again as a new version, and replaces untouched outputs.
    `unattended` says that nobody has just asked for it: after a restart, or in a watched folder.
    `declined` holds the kinds of model that it is to go without, rather than ask for a download.
    """

    input: Path
    folder: Path
    options: JobOptions
    keep_suffix: bool = False
    refresh: bool = False
    replace_files: bool = False
    redo: bool = False
    unattended: bool = False
    declined: tuple[str, ...] = ()

    @property
    def kind(self) -> InputKind:
        """By the input's name alone. What is no document is taken for a recording."""
        return "document" if self.input.suffix.lower() in TEXT_SUFFIXES else "recording"

    @property
    def output_stem(self) -> str:
        return self.input.name if self.keep_suffix else self.input.stem

    @property
    def is_subtitle_file(self) -> bool:
        return self.input.suffix.lower() in SUBTITLE_SUFFIXES

    @property
    def has_pages(self) -> bool:
        """Whether its name is that of a PDF or a picture."""
        return self.input.suffix.lower() in PAGE_SUFFIXES

    @property
    def is_sound(self) -> bool:
        """Whether its name is that of a recording without a picture."""
        return self.kind == "recording" and self.input.suffix.lower() not in VIDEO_SUFFIXES


@dataclass(frozen=True)
class Flag:
    """A doubtful passage: why, where, and in which translation (None for the transcript)."""

    kind: str
    place: str
    language: str | None = None


@dataclass(frozen=True)
class Outcome:
    """How a job ended. It is the last event of `Engine.run`, and one row of the report.

    `in_library` says that the job went on from stored work, which opens even if the job failed.
    `missing` holds the kinds of model for lack of which it failed, having made all else.
    `details` go with the `error`: see `TolkaError`.
    """

    job: Job
    status: Literal["done", "skipped", "failed"]
    outputs: tuple[Path, ...] = ()
    error: str | None = None
    models: tuple[str, ...] = ()
    flags: tuple[Flag, ...] = ()
    needs_overwrite: bool = False
    in_library: bool = False
    missing: tuple[str, ...] = ()
    details: str = ""

    @property
    def full_error(self) -> str | None:
        return self.error and f"{self.error} {self.details}".rstrip()


Role = Literal["transcript", "translation", "summary", "video"]


@dataclass(frozen=True)
class Output:
    """`language` is None for the original's. `recipe` names the options that shape it."""

    path: Path
    role: Role
    recipe: str
    language: str | None = None
    bilingual: bool = False

    @property
    def format(self) -> str:
        return self.path.suffix.removeprefix(".")


@dataclass(frozen=True)
class Provenance:
    """What outputs were made from, and what a later run that skips them reports."""

    input_hash: str
    source: str = UNKNOWN_LANGUAGE
    models: tuple[str, ...] = ()
    flags: tuple[Flag, ...] = ()
    revision: str = ""


class OutputExists(OutputError):
    """A file is in the way. Nothing has been written over."""


@dataclass(frozen=True)
class QueueEntry:
    """A job, with its outcome once it has one. Running it again continues where it stopped."""

    job: Job
    outcome: Outcome | None = None
