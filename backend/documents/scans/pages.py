"""Pages as pixels to recognise, and those of a picture file.

A PDF's come from `backend.ocr.pdf_pages`, since the PDF reader imports this package.
"""

import math
from collections.abc import Callable
from dataclasses import dataclass

from backend.documents.scans.picture_pdf import write_pdf
from backend.documents.scans.pictures import Picture, read_pictures
from backend.documents.scans.pixels import Grey, resized

MOST_PIXELS = 36_000_000  # A4 at 600 dpi
LONGEST_SIDE = 30_000  # Tesseract's coordinates have 16 bits.


@dataclass(frozen=True)
class PageImage:
    """A page as it is shown, in square pixels. `width` and `height` are in points."""

    number: int
    pixels: Grey
    width: float
    height: float


@dataclass(frozen=True)
class PageImages:
    """`render` takes one of `numbers`, on any thread. It raises `InputError` for damaged pixels."""

    numbers: tuple[int, ...]
    render: Callable[[int], PageImage]


def picture_pages(content: bytes) -> PageImages:
    pictures = read_pictures(content)
    numbers = tuple(range(1, len(pictures) + 1))
    return PageImages(numbers, lambda number: _render_picture(pictures[number - 1], number))


def as_pdf(content: bytes) -> bytes:
    """A picture file as a PDF, whose pages have the sizes that `picture_pages` gives."""
    return write_pdf(read_pictures(content))


def _render_picture(picture: Picture, number: int) -> PageImage:
    pixels, (width, height) = picture.grey(), picture.header.size
    rows, columns = pixels.shape
    # A fax's pixels are twice as tall as they are wide.
    scale = bounded(max(columns / width, rows / height), width, height)
    size = (max(1, round(width * scale)), max(1, round(height * scale)))
    return PageImage(number, resized(pixels, *size), width, height)


def bounded(scale: float, width: float, height: float) -> float:
    """Pixels per point: `scale`, or less for a huge page."""
    return min(scale, math.sqrt(MOST_PIXELS / (width * height)), LONGEST_SIDE / max(width, height))
