"""Figures and formulas, cut out of their pages as picture files."""

from contextlib import closing

import av
import numpy as np

from backend.documents.containers.pdfium import opened
from backend.documents.pdf.geometry import Box
from backend.documents.pdf.page import Page
from backend.documents.pdf.rendering import Raster, hide_text
from backend.documents.scans.pixels import encoded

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
        frame = av.VideoFrame.from_ndarray(np.ascontiguousarray(pixels), "rgb24")
        # Without an aspect, a JPEG gets no JFIF header.
        png = encoded(frame, "png", aspect="1")
        if 3 * len(png) < _PHOTO_BYTES * pixels.size:
            return png
        return encoded(frame.reformat(format="yuvj444p"), "mjpeg", aspect="1", qmin="3", qmax="3")
