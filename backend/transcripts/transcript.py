"""A transcript. Times are seconds on the recording's own clock."""

from collections.abc import Mapping
from dataclasses import dataclass, field


@dataclass(frozen=True)
class Word:
    """`word` keeps its leading space, if any, so joining a segment's words gives its text."""

    start: float
    end: float
    word: str
    probability: float


@dataclass(frozen=True)
class Segment:
    """A stretch of speech. Its text is empty only if a flag says why. `speaker` is a name."""

    start: float
    end: float
    language: str
    text: str
    translations: Mapping[str, str] = field(default_factory=dict)
    words: tuple[Word, ...] = ()
    flags: tuple[str, ...] = ()
    speaker: str = ""


@dataclass(frozen=True)
class Transcript:
    duration: float
    segments: tuple[Segment, ...]
