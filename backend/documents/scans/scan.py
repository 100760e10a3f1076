"""The recognised text of a page. Lengths are in points, and y grows down the page."""

from dataclasses import dataclass

Box = tuple[float, float, float, float]  # Left, top, right, bottom.


@dataclass(frozen=True, slots=True)
class ScannedWord:
    """`spaced` says that a space comes before it, which in Chinese or Thai it seldom does."""

    text: str
    left: float
    top: float
    right: float
    bottom: float
    spaced: bool = True
    doubtful: bool = False


@dataclass(frozen=True, slots=True)
class ScannedLine:
    """Its words in reading order. `size` estimates the font's, and `baseline` is at its middle."""

    words: tuple[ScannedWord, ...]
    baseline: float
    size: float


@dataclass(frozen=True, slots=True)
class Scan:
    """`page` counts from 1. `width` and `height` are those of the page as a viewer shows it.

    The text runs at `angle`, in degrees clockwise. Lines and `pictures` are given upright: their
    point (x, y) is shown at (x cos a - y sin a, x sin a + y cos a) from the top left corner.
    """

    page: int
    width: float
    height: float
    angle: float = 0.0
    language: str = ""
    lines: tuple[ScannedLine, ...] = ()
    pictures: tuple[Box, ...] = ()
    rules: tuple[Box, ...] = ()
    """The level and upright lines of tables, frames and underlines, as thin boxes."""
