"""How a work is stored. A field may be added with a default; none is renamed or given a new sense.

The text's types mirror those in memory on purpose: those may change, and these may not.
"""

from pathlib import Path
from typing import Any

from msgspec import Struct

from backend.job import Role
from backend.languages import UNKNOWN_LANGUAGE


class StoredWord(Struct, frozen=True):
    start: float
    end: float
    word: str
    probability: float = 1.0


class StoredCue(Struct, frozen=True, omit_defaults=True):
    start: float
    end: float
    text: str
    automatic: bool = False
    markup: str = ""
    block: int = 0
    layer: str = ""


class StoredSegment(Struct, frozen=True):
    start: float = 0.0
    end: float = 0.0
    language: str = UNKNOWN_LANGUAGE
    text: str = ""
    translations: dict[str, str] = {}
    words: tuple[StoredWord, ...] = ()
    flags: tuple[str, ...] = ()
    speaker: str = ""
    cues: dict[str, tuple[StoredCue, ...]] = {}
    pinned: bool = False
    authors: dict[str, str] = {}


class StoredTranscript(Struct, frozen=True):
    duration: float = 0.0
    segments: tuple[StoredSegment, ...] = ()


class StoredSpan(Struct, frozen=True):
    start: int
    end: int
    key: int
    verbatim: bool = False


class StoredPassage(Struct, frozen=True):
    text: str
    spans: tuple[StoredSpan, ...] = ()
    place: str = ""


class StoredSentence(Struct, frozen=True):
    source: str
    start: int
    end: int
    flags: tuple[str, ...] = ()
    author: str = ""


class StoredTranslation(Struct, frozen=True):
    passage: StoredPassage
    language: str = UNKNOWN_LANGUAGE
    sentences: tuple[StoredSentence, ...] = ()


class StoredScannedWord(Struct, frozen=True, omit_defaults=True):
    text: str
    left: float
    top: float
    right: float
    bottom: float
    spaced: bool = True
    doubtful: bool = False


class StoredScannedLine(Struct, frozen=True):
    words: tuple[StoredScannedWord, ...]
    baseline: float
    size: float


class StoredScan(Struct, frozen=True):
    page: int
    width: float
    height: float
    angle: float = 0.0
    language: str = ""
    lines: tuple[StoredScannedLine, ...] = ()
    pictures: tuple[tuple[float, float, float, float], ...] = ()
    rules: tuple[tuple[float, float, float, float], ...] = ()


class StoredText(Struct, frozen=True):
    """A version's file, which is named after its own hash and never changes."""

    transcript: StoredTranscript | None = None
    translations: dict[str, tuple[StoredTranslation, ...]] = {}
    scans: tuple[StoredScan, ...] = ()
    recognised: tuple[StoredTranslation, ...] = ()


class Version(Struct, frozen=True):
    """One doing of the work, as it now stands. `text` names its file.

    `revision` changes whenever files written before would now come out otherwise. `editor` tells
    who saved it last. `recipes` has one for each language that it was translated into.
    """

    number: int
    text: str
    revision: str = ""
    editor: str = ""
    corrected: bool = True
    reviewable: bool = True
    made: float = 0.0
    saved: float = 0.0
    source: str = UNKNOWN_LANGUAGE
    duration: float | None = None
    recipe: str = ""
    recipes: dict[str, str] = {}
    models: tuple[str, ...] = ()
    notice: str = ""
    speaker_count: int = 0


class StoredOutput(Struct, frozen=True):
    path: Path
    role: Role
    recipe: str = ""
    language: str | None = None
    bilingual: bool = False


class Delivery(Struct, frozen=True):
    """A place where the input has been, and the files that were written for it from a version."""

    input: Path
    folder: Path
    version: int = 0
    keep_suffix: bool = False
    options: dict[str, Any] = {}
    outputs: tuple[StoredOutput, ...] = ()


class Bookmark(Struct, frozen=True):
    """Where Review was left."""

    row: int = 0
    language: str | None = None


class Work(Struct, frozen=True):
    """`work.json`. The last delivery is the one in use, and so is its version.

    `video` is the one that was picked for a subtitle file, and `as_subtitles` the view that was.
    `journal_size` is how many bytes of a live session's journal have been taken in.
    """

    input_hash: str = ""
    name: str = ""
    versions: tuple[Version, ...] = ()
    deliveries: tuple[Delivery, ...] = ()
    bookmark: Bookmark = Bookmark()
    video: Path | None = None
    as_subtitles: bool | None = None
    journal_size: int = 0

    @property
    def corrected(self) -> bool:
        return any(version.corrected for version in self.versions)
