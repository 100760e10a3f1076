"""Pages and parts of them as pixels."""

from contextlib import closing

import numpy as np
from numpy.typing import NDArray
from pypdfium2 import PdfPage, raw

from backend.documents.pdf.geometry import Box

Pixels = NDArray[np.uint8]  # (rows, columns, RGB)
_LONGEST_SIDE = 2400


class Raster:
    """A shown page. `scale` is in pixels to a point, and less than was asked for a poster."""

    def __init__(self, page: PdfPage, scale: float, *, annotations: bool = False) -> None:
        self.scale = min(scale, _LONGEST_SIDE / max(*page.get_size(), 1))
        bitmap = page.render(
            self.scale, may_draw_forms=annotations, draw_annots=annotations, rev_byteorder=True
        )
        with closing(bitmap):
            self.pixels: Pixels = bitmap.to_numpy()[:, :, :3].copy()

    def window(self, box: Box) -> tuple[slice, slice]:
        left, top, right, bottom = (max(round(edge * self.scale), 0) for edge in box)
        return slice(top, bottom), slice(left, right)

    def part(self, box: Box) -> Pixels:
        return self.pixels[self.window(box)]


def hide_text(page: PdfPage) -> None:
    """For what is rendered from this loading of the page."""
    for item in page.get_objects([raw.FPDF_PAGEOBJ_TEXT]):
        raw.FPDFPageObj_SetIsActive(item, False)
