"""What shapes and draws text. It needs the system's fonts, so the application provides it.

Lengths are in ems of the text's own size.
"""

from collections.abc import Iterable
from dataclasses import dataclass
from typing import NamedTuple, Protocol

EM = 10.0  # Points, in what `draw` gives.
GAP = "\u00a0"


@dataclass(frozen=True)
class Run:
    """Text in one look. The font is `family` if that is installed, or else one of its `kind`.

    A run with a `gap` is one `GAP`, and leaves that much room for something else.
    """

    text: str
    family: str = ""
    kind: str = "sans"
    bold: bool = False
    italic: bool = False
    underlined: bool = False
    struck: bool = False
    colour: tuple[int, int, int] = (0, 0, 0)
    scale: float = 1.0
    shift: int = 0  # 1 for a superscript, -1 for a subscript.
    gap: float = 0.0


@dataclass(frozen=True)
class Text:
    """`stretch` is added to each space."""

    runs: tuple[Run, ...]
    language: str
    right_to_left: bool = False
    stretch: float = 0.0

    @property
    def letters(self) -> str:
        return "".join(run.text for run in self.runs)


class Break(NamedTuple):
    """A line's letters, and its width without the spaces at its end."""

    start: int
    end: int
    width: float


class Shaped(Protocol):
    ascent: float
    """How far its ink reaches above the baseline."""
    descent: float

    def lines(self, widths: Iterable[float], *, within_words: bool = False) -> list[Break]:
        """A line for each width, while text is left. A word that is too long sticks out."""


class Typesetter(Protocol):
    """It may be called from any thread."""

    def missing(self, letters: str) -> str:
        """Those that no installed font has."""

    def twins(self, usual: str, language: str) -> dict[str, str]:
        """For each rare character, such as a radical, the `usual` one whose glyph it shares."""

    def shape(self, text: Text) -> Shaped: ...

    def extents(self, line: Text) -> list[tuple[float, float]]:
        """From where to where each run stands, when the text is one line."""

    def draw(self, lines: Iterable[Text]) -> bytes:
        """A PDF with a page for each line, which begins at the middle of its left edge."""
