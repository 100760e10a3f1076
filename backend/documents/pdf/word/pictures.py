"""Figures and formulas, cut out of their pages as picture files."""

from contextlib import closing
from fractions import Fraction
from typing import Literal

import av
import numpy as np

from backend.documents.containers.pdfium import opened
from backend.documents.pdf.geometry import Box
from backend.documents.pdf.page import Page
from backend.documents.pdf.rendering import Pixels, Raster, hide_text

_PIXELS_TO_A_POINT = 200 / 72
_PHOTO_BYTES = 0.6  # To a pixel. A PNG that needs more shows a photograph.


class Cuttings:
    def __init__(self, content: bytes) -> None:
        self._content = content
        self._last: tuple[tuple[int, bool], Raster] | None = None

    def picture(self, page: Page, box: Box, with_text: bool) -> bytes | None:
        """PNG or JPEG. `box` is upright at the page's angle."""
        if self._last is None or self._last[0] != (page.number, with_text):
            with opened(self._content) as document, closing(document[page.number - 1]) as own:
                if not with_text:
                    hide_text(own)
                self._last = (page.number, with_text), Raster(own, _PIXELS_TO_A_POINT)
        pixels = np.rot90(self._last[1].part(box.turned(page.angle)), round(page.angle / 90))
        if min(pixels.shape[:2]) < 2:
            return None
        png = _encoded(pixels, "png", "rgb24")
        return (
            png
            if 3 * len(png) < _PHOTO_BYTES * pixels.size
            else _encoded(pixels, "mjpeg", "yuvj444p")
        )


def _encoded(pixels: Pixels, codec: Literal["png", "mjpeg"], layout: str) -> bytes:
    frame = av.VideoFrame.from_ndarray(np.ascontiguousarray(pixels), "rgb24")
    encoder = av.CodecContext.create(codec, "w")
    encoder.width, encoder.height, encoder.pix_fmt = frame.width, frame.height, layout
    encoder.time_base = Fraction(1)
    encoder.sample_aspect_ratio = Fraction(1)  # without which a JPEG gets no JFIF header
    encoder.qmin = encoder.qmax = 3
    packets = (*encoder.encode(frame.reformat(format=layout)), *encoder.encode(None))
    return b"".join(map(bytes, packets))
