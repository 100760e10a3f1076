"""A page's pictures: photographs, drawings, stamps, signatures, and ink that nothing could read."""

from collections.abc import Sequence

import numpy as np

from backend.ocr.image import boxes
from backend.ocr.image.boxes import Boxes, Mask, as_boxes, centred_in, centred_in_any, each_box
from backend.ocr.image.components import touching
from backend.ocr.image.sheet import Sheet
from backend.ocr.tesseract.hocr import Line

_LARGE, _SMALLEST = 4.0, 2.5  # letter sizes
_FEW_WORDS = 10
_MOST_TEXT = 0.1  # of a picture's area


class Figures:
    """What the sheet has besides these lines of text."""

    def __init__(self, sheet: Sheet, lines: Sequence[Line]) -> None:
        self._sheet = sheet
        self._words = as_boxes(word.box for line in lines for word in line.words)
        self._is_read = centred_in_any(sheet.ink, each_box(self._words), sheet.size / 2)
        self._unread = sheet.ink[~self._is_read & ~self._desk()]

    def likely(self) -> Boxes:
        """Areas of large ink or of tint. Smaller ink may yet be read."""
        large = self._unread[boxes.shorter(self._unread) > _LARGE * self._sheet.size]
        return self._merged(np.vstack([large, self._sheet.tinted]))

    def all(self) -> Boxes:
        size = self._sheet.size
        marks = self._unread[boxes.longer(self._unread) > size / 2]
        found = self._merged(np.vstack([marks, self._sheet.tinted]))
        return found[(boxes.longer(found) > _SMALLEST * size) & (boxes.shorter(found) > size)]

    def _desk(self) -> Mask:
        """The ink of a texture that lies around the text, on three sides or four."""
        sheet = self._sheet
        if len(self._words) <= _FEW_WORDS or not sheet.cluttered.any():
            return np.zeros(len(sheet.ink), bool)
        left, top, right, bottom = text = boxes.union(self._words)
        beyond = sheet.ink[sheet.cluttered]
        sides = (
            beyond[:, 2] < left,
            beyond[:, 3] < top,
            beyond[:, 0] > right,
            beyond[:, 1] > bottom,
        )
        return ~centred_in(sheet.ink, text) & (sum(side.any() for side in sides) >= 3)

    def _merged(self, parts: Boxes) -> Boxes:
        """Parts that lie close together are one picture, unless that would take in the text."""
        size = self._sheet.size
        is_large = boxes.longer(parts) > _SMALLEST * size
        parts = np.vstack([parts[~is_large], parts[is_large][self._are_free(parts[is_large])]])
        reach = round(size * 0.75)
        while True:
            groups = touching(parts + np.array([-reach, -reach, reach, reach]), size / 3)
            merged = boxes.unions(parts, groups)
            is_free = self._are_free(merged)
            if not is_free.all() or len(merged) == len(parts):
                alone = parts[~is_free[groups] & (boxes.shorter(parts) > _LARGE * size)]
                return _outermost(np.vstack([merged[is_free], alone]))
            parts = merged

    def _are_free(self, areas: Boxes) -> Mask:
        """Whether each holds so little text that it can be a picture's labels."""

        def is_free(area: boxes.PixelBox, room: int) -> bool:
            words = self._words[centred_in(self._words, area)]
            if not (text := boxes.areas(words).sum()):
                return True
            if len(words) > max(_FEW_WORDS, 0.8 * len(self._words)):
                return False
            inside = centred_in(self._sheet.ink, area)
            read, unread = (
                self._sheet.amounts[inside & m].sum() for m in (self._is_read, ~self._is_read)
            )
            return bool(text <= _MOST_TEXT * room and read < unread)

        return np.array(list(map(is_free, each_box(areas), boxes.areas(areas))), bool)


def _outermost(areas: Boxes) -> Boxes:
    areas = np.unique(areas, axis=0)
    within = (areas[:, None, :2] >= areas[:, :2]).all(2) & (areas[:, None, 2:] <= areas[:, 2:]).all(
        2
    )
    return areas[within.sum(1) == 1]
