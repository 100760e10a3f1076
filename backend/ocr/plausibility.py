"""Whether a line is text at all. Tesseract finds letters in photographs, stamps and specks."""

from collections.abc import Sequence

import regex

from backend.ocr.doubts import GOOD, LEGIBLE, SURE
from backend.ocr.image.boxes import Boxes, PixelBox, as_boxes, centred_in, centred_in_any, each_box
from backend.ocr.image.sheet import Sheet
from backend.ocr.tesseract.hocr import Line

_LONG = 12  # letters and digits
_LEAST_OF_A_DOCUMENT = 20  # characters
_SYMBOL = regex.compile(r"[\p{Sc}#%&§+]")


class Plausibility:
    """Judges by the ink, by the `figures` and by how much of the page's `lines` is sure."""

    def __init__(self, sheet: Sheet, figures: Boxes, lines: Sequence[Line]) -> None:
        self._sheet = sheet
        self._figures = figures
        self._rows = sheet.rows.boxes[sheet.rows.regular]
        self._sure = [line for line in lines if line.confidence >= GOOD]
        self._is_document = sum(len(line.text) for line in self._sure) >= _LEAST_OF_A_DOCUMENT

    def is_text(self, line: Line) -> bool:
        """An unsure line stays, to be marked, where it looks like print."""
        sheet, confidence = self._sheet, line.confidence
        signs = sum(map(str.isalnum, line.text))
        glyphs = int(centred_in(sheet.glyphs, line.box).sum())
        if (
            not glyphs or sheet.cluttered[centred_in(sheet.ink, line.box)].sum() > glyphs
        ):  # Print that is faint, huge or on a texture has to be read well.
            return confidence >= SURE and signs >= (3 if self._is_document else 5)
        is_row, is_in_figure = _meets(line, self._rows), _meets(line, self._figures)
        if is_row and signs >= _LONG and glyphs >= signs / 4:
            is_print = self._is_document or confidence >= 25
            return confidence >= LEGIBLE + 10 if is_in_figure else is_print
        if is_in_figure or not self._is_document:
            is_alone = len(sheet.ink) <= 4 * glyphs and not is_in_figure
            is_label = self._is_document and line.text.isdigit()
            if is_alone and is_row:
                return confidence >= LEGIBLE
            return confidence >= SURE and signs >= (
                1 if is_alone or is_label else 3 if is_row else 5
            )
        if not signs:
            return confidence >= (LEGIBLE if _SYMBOL.search(line.text) else SURE)
        if not is_row and line.box[3] - line.box[1] > 3.5 * sheet.size:
            return confidence >= SURE
        has_digit = any(map(str.isdigit, line.text))
        return is_row or has_digit or confidence >= LEGIBLE or self.is_cell(line.box)

    def is_cell(self, box: PixelBox) -> bool:
        """Whether it stands as a table's cell does: on a sure line's baseline, and as tall."""
        _, top, _, bottom = box
        if not self._is_document or centred_in_any(as_boxes([box]), each_box(self._figures))[0]:
            return False
        return any(
            -0.15 < (bottom - line.baseline) / line.height < 0.3
            and 0.5 < (bottom - top) / line.height < 1.25
            for line in self._sure
        )


def _meets(line: Line, areas: Boxes) -> bool:
    is_within = centred_in_any(as_boxes([line.box]), each_box(areas))[0]
    return bool(is_within or centred_in(areas, line.box).any())
