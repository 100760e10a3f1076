"""What a picture file says about a picture, before any pixel is decoded."""

import math
from collections.abc import Callable
from dataclasses import dataclass
from typing import Literal

from backend.documents.limits import MAX_PICTURE_PIXELS
from models.errors import InputError
from models.messages import Message

POINTS_PER_INCH = 72
_A4_WIDTH, _A4_HEIGHT = 595.28, 841.89
# Programs write 72 or 96 dpi when they do not know.
_LEAST_BELIEVABLE_DPI = 99
_BELIEVABLE_LONG_SIDE = (2 * POINTS_PER_INCH, 50 * POINTS_PER_INCH)
_PDF_SIDE = (3, 14_400)  # points
_MOST_OBLONG_PIXEL = 4.2


class Unreadable(Exception):
    """Its argument ends the sentence "This is not a readable JPEG file: ..."."""


CUT_SHORT = Message("it is cut short")
DAMAGED = Message("it is damaged")


@dataclass(frozen=True)
class Jpeg:
    """What a PDF must be told about a JPEG. Adobe's programs store CMYK `inverted`."""

    components: int
    inverted: bool = False


@dataclass(frozen=True)
class Fax:
    """A Group 4 stream. Unless `inverted`, what it codes as white is shown white."""

    stream: Callable[[], bytes]
    inverted: bool = False


@dataclass(frozen=True)
class Header:
    """`packet` gives what FFmpeg's decoder `codec` takes, and `orientation` is EXIF's, 1 to 8.

    A camera's `resolution` says nothing of the paper. A PDF can hold what is `embeddable` as it is.
    """

    codec: Literal["mjpeg", "png", "webp", "tiff"]
    packet: Callable[[], bytes]
    columns: int
    rows: int
    resolution: tuple[float, float] | None = None
    orientation: int = 1
    from_camera: bool = False
    embeddable: Jpeg | Fax | None = None

    def __post_init__(self) -> None:
        if self.columns < 1 or self.rows < 1:
            raise Unreadable(DAMAGED)
        check_pixels(self.columns, self.rows)

    @property
    def size(self) -> tuple[float, float]:
        """Width and height in points, as it is shown."""
        across, down = self.resolution or (1.0, 1.0)
        if min(across, down) <= 0 or max(across, down) > _MOST_OBLONG_PIXEL * min(across, down):
            across = down = 1.0
        width, height = self.columns / across * POINTS_PER_INCH, self.rows / down * POINTS_PER_INCH
        if self.orientation >= 5:
            width, height = height, width
        least, most = _BELIEVABLE_LONG_SIDE
        is_stated = max(across, down) >= _LEAST_BELIEVABLE_DPI and not self.from_camera
        scale = 1.0
        if not (is_stated and least <= max(width, height) <= most):
            # By area, so that a long receipt keeps letters of a usual size.
            by_area = math.sqrt(_A4_WIDTH * _A4_HEIGHT / (width * height))
            scale = min(by_area, _A4_HEIGHT / width, _PDF_SIDE[1] / height)
        least = _PDF_SIDE[0]
        return max(least, round(width * scale, 2)), max(least, round(height * scale, 2))


def check_pixels(columns: int, rows: int) -> None:
    if columns * rows > MAX_PICTURE_PIXELS:
        raise InputError(
            Message(
                "The picture has {columns:,} × {rows:,} pixels, over the limit of {limit} million.",
                columns=columns,
                rows=rows,
                limit=MAX_PICTURE_PIXELS // 1_000_000,
            ),
            "Save a smaller copy: 300 dpi is enough for reading.",
        )
