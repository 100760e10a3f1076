"""What Tesseract is asked, in the same terms for its library and for its program."""

from dataclasses import dataclass
from enum import IntEnum


class Mode(IntEnum):
    """Tesseract's page segmentation modes."""

    ORIENTATION = 0
    PAGE = 3
    BLOCK = 6
    LINE = 7
    RAW_LINE = 13


# Sauvola's threshold, which follows the local contrast; and no spaces but those on the page.
VARIABLES = {"thresholding_method": "2", "preserve_interword_spaces": "1"}


@dataclass(frozen=True)
class Request:
    """`languages` is Tesseract's `deu+eng`, whose files lie in `folder` or relative to it.

    The answer is hOCR and then plain text, or for `ORIENTATION` the lines that the program prints.
    """

    folder: str
    languages: str
    mode: Mode
    columns: int
    rows: int
    dpi: int


@dataclass(frozen=True)
class Answer:
    text: str = ""
    failure: str = ""
