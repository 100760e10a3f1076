"""A page's pictures: photographs, drawings, stamps, signatures, and ink that nothing could read."""

from collections.abc import Sequence

import numpy as np

from backend.ocr.image import boxes
from backend.ocr.image.boxes import Boxes, as_boxes, centred_in, centred_in_any, each_box
from backend.ocr.image.components import touching
from backend.ocr.image.sheet import Sheet
from backend.ocr.tesseract.hocr import Line

_LARGE, _SMALLEST = 4.0, 2.5  # letter sizes
_MOST_TEXT = 0.1  # of a picture's area


def likely_figures(sheet: Sheet, lines: Sequence[Line]) -> Boxes:
    """Areas of large ink or of tint that hold little of these lines' text."""
    words = as_boxes(word.box for line in lines for word in line.words)
    unread = sheet.ink[~centred_in_any(sheet.ink, each_box(words), sheet.size / 2)]
    large = unread[np.minimum(boxes.widths(unread), boxes.heights(unread)) > _LARGE * sheet.size]
    return _merged(_without_text(np.vstack([large, sheet.tinted]), words), words, sheet.size)


def find_pictures(sheet: Sheet, lines: Sequence[Line], figures: Boxes) -> Boxes:
    words = as_boxes(word.box for line in lines for word in line.words)
    unread = sheet.ink[~centred_in_any(sheet.ink, each_box(words), sheet.size / 2)]
    unread = unread[np.maximum(boxes.widths(unread), boxes.heights(unread)) > sheet.size / 2]
    found = _merged(np.vstack([figures, _without_text(unread, words)]), words, sheet.size)
    longer = np.maximum(boxes.widths(found), boxes.heights(found))
    shorter = np.minimum(boxes.widths(found), boxes.heights(found))
    return found[(longer > _SMALLEST * sheet.size) & (shorter > sheet.size)]


def _merged(parts: Boxes, words: Boxes, size: float) -> Boxes:
    """Parts that lie close together are one picture, unless that would take in the text."""
    reach = round(size * 0.75)
    while True:
        groups = touching(parts + np.array([-reach, -reach, reach, reach]), size / 3)
        merged = boxes.unions(parts, groups)
        is_free = _are_free(merged, words)
        large = parts[~is_free[groups] & (boxes.areas(parts) > (_LARGE * size) ** 2)]
        if is_free.all() and len(merged) < len(parts):
            parts = merged
        else:
            return np.vstack([merged[is_free], large])


def _without_text(areas: Boxes, words: Boxes) -> Boxes:
    return areas[_are_free(areas, words)]


def _are_free(areas: Boxes, words: Boxes) -> boxes.Mask:
    text = [boxes.areas(words[centred_in(words, area)]).sum() for area in each_box(areas)]
    return np.array(text) <= _MOST_TEXT * boxes.areas(areas)
