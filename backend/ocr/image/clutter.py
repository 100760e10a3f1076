"""Textures, such as a desk or a photograph. Print differs by the clear strips between its lines."""

import numpy as np

from backend.documents.scans.pixels import resized
from backend.ocr.image.background import dilated
from backend.ocr.image.boxes import Boxes, Mask
from backend.ocr.image.components import Runs

_STEP = 2
_STRIP, _REACH = 9, 2  # letter sizes


class Clutter:
    def __init__(self, ink: Mask, size: float) -> None:
        clear, least = ~ink[::_STEP, ::_STEP], _STRIP * size / _STEP
        across, down = Runs.of(clear), Runs.of(clear.T)
        strips = across.mask(across.lengths >= min(least, clear.shape[1]))
        strips |= down.mask(down.lengths >= min(least, clear.shape[0])).T
        self._shape = ink.shape
        rows, columns = (max(1, round(side / size)) for side in ink.shape)
        # A stray strip or two is found in any texture.
        share = resized(strips.astype(np.uint8) * np.uint8(255), columns, rows, "AREA")
        is_calm = dilated((share > 50).astype(np.uint8), _REACH)
        # Grown back to the texture's edge, and on into its corners.
        cells = dilated(1 - is_calm, _REACH)
        is_inky = resized(~clear * np.uint8(255), columns, rows, "AREA") > 25
        for _ in range(2 * _REACH):
            cells |= dilated(cells, 1) & is_inky
        self._cells = cells > 0

    def covers(self, boxes: Boxes) -> Mask:
        """Whether each one's centre lies in it."""
        rows, columns = self._cells.shape
        x = (boxes[:, 0] + boxes[:, 2]) * columns // (2 * self._shape[1])
        y = (boxes[:, 1] + boxes[:, 3]) * rows // (2 * self._shape[0])
        return self._cells[y, x]
