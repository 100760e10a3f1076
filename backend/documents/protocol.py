"""What every document format offers. A format knows no model."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Protocol

from backend.options import DEFAULT_LIMITS, CueLimits
from backend.typography.passage import Passage


@dataclass(frozen=True)
class ReadOptions:
    """`encoding` overrides detection. `language` is the source language, if the user named it.

    `targets` are all the languages that will be written, if known. A format may then leave out
    of its passages what the file already has in those languages.
    """

    encoding: str | None = None
    language: str | None = None
    targets: tuple[str, ...] = ()


@dataclass(frozen=True)
class WriteOptions:
    """`language` is the target's code. `bilingual` keeps the original beside the translation.

    `limits` are for subtitles.
    """

    language: str
    bilingual: bool = False
    limits: CueLimits = DEFAULT_LIMITS


class Document(Protocol):
    """A parsed file. Each format's module has `read(content: bytes, options) -> Document`."""

    @property
    def passages(self) -> Sequence[Passage]:
        """The text to translate, in reading order."""

    @property
    def notices(self) -> Sequence[str]:
        """What the user should know about how the file was read."""

    def write(self, translations: Sequence[Passage], options: WriteOptions) -> bytes:
        """The file with one translation in place of each passage. May be called many times."""
