"""Table rules and underlines, which Tesseract reads as letters or takes for a picture's frame."""

import numpy as np

from backend.ocr.image.boxes import Mask, areas, heights, union, widths
from backend.ocr.image.components import Components, Runs

# In letter sizes. An Arabic or Hindi word is a stroke too, but a shorter one.
_LONG, _SHORT, _THICKEST = 12, 2.2, 0.6
_MOST_INK_OF_A_GRID = 0.12


def find_rules(components: Components, size: float) -> Mask | None:
    """Their pixels, with their soft edges. None if there are none."""
    boxes = components.boxes
    longer, shorter = (
        np.maximum(widths(boxes), heights(boxes)),
        np.minimum(widths(boxes), heights(boxes)),
    )
    is_line = (longer > 4 * size) & (shorter < _THICKEST * size)
    chosen = is_line | (longer > _LONG * size)
    if not chosen.any():
        return None
    is_grid = (shorter > 2 * size) & (components.areas < _MOST_INK_OF_A_GRID * areas(boxes))
    left, top, right, bottom = union(boxes[chosen])
    area = np.s_[max(0, top - 2) : bottom + 2, max(0, left - 2) : right + 2]
    rules = np.zeros(components.runs.shape, bool)
    for group, length in ((is_line | is_grid, _SHORT), (~is_line & ~is_grid, _LONG)):
        if (chosen & group).any():
            ink = components.mask(chosen & group)[area]
            rules[area] |= _level(ink, length * size, size) | _level(ink.T, _SHORT * size, size).T
    return rules


def _level(ink: Mask, length: float, size: float) -> Mask:
    """Level strokes. They are thickened first, since a photographed one wavers."""
    thick = ink.copy()
    thick[1:] |= ink[:-1]
    thick[:-1] |= ink[1:]
    across = Runs.of(thick)
    down = Runs.of(across.mask(across.lengths >= length).T)
    return down.mask(down.lengths <= _THICKEST * size + 2).T
