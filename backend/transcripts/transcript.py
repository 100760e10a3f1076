"""A transcript. Times are seconds on the recording's own clock."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field, replace

ORIGINAL = ""  # among a segment's `cues`, the key of its own text
OTHER_LANGUAGE = "other-language"  # a flag: the segment's language is not to be trusted


@dataclass(frozen=True)
class Word:
    """`word` keeps its leading space, if any, so joining a segment's words gives its text."""

    start: float
    end: float
    word: str
    probability: float


@dataclass(frozen=True)
class Cue:
    """A subtitle as a person or a file has set it. `text` has its line breaks, unless `automatic`.

    One from a file has the number of its `block` there, counted from 1, and that block's text with
    its tags as `markup`. Cues of another `layer` may be on screen with it.
    """

    start: float
    end: float
    text: str
    automatic: bool = False
    markup: str = ""
    block: int = 0
    layer: str = ""


@dataclass(frozen=True)
class Segment:
    """A stretch of speech. Its text is empty only if a flag says why. `speaker` is a name.

    `cues` divide its text, for the languages in which that is not left to the writers. The times
    of one that is `pinned` were set by a person, and are written as they are. `authors` has
    one of `backend.authorship` for each translation that is not the model's.
    """

    start: float
    end: float
    language: str
    text: str
    translations: Mapping[str, str] = field(default_factory=dict)
    words: tuple[Word, ...] = ()
    flags: tuple[str, ...] = ()
    speaker: str = ""
    cues: Mapping[str, tuple[Cue, ...]] = field(default_factory=dict)
    pinned: bool = False
    authors: Mapping[str, str] = field(default_factory=dict)


@dataclass(frozen=True)
class Transcript:
    duration: float
    segments: tuple[Segment, ...]


def with_author(segment: Segment, language: str, author: str) -> Segment:
    authors = {**segment.authors, language: author}
    return replace(segment, authors={code: each for code, each in authors.items() if each})


def kinds_about(flags: Iterable[str], language: str | None) -> tuple[str, ...]:
    """Of the flags about the speech and about this translation: `numbers` for `numbers:de`."""
    about = (flag.partition(":") for flag in flags)
    return tuple(kind for kind, _, whose in about if whose in ("", language))
