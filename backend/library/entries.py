"""What the library shows of each work and live session."""

from dataclasses import dataclass
from pathlib import Path
from typing import Literal


@dataclass(frozen=True)
class LibraryEntry:
    """`path` is a work's input or a session's journal. `languages` begin with the original's.

    `corrected` is of any version. `problem` says why it cannot be opened, if it cannot.
    """

    key: str
    kind: Literal["recording", "document", "live"]
    name: str
    path: Path
    saved: float
    duration: float | None = None
    languages: tuple[str, ...] = ()
    corrected: bool = False
    versions: int = 1
    problem: str = ""


@dataclass(frozen=True)
class VersionEntry:
    number: int
    saved: float
    corrected: bool
    in_use: bool
    models: tuple[str, ...]
    languages: tuple[str, ...]
