"""Table rules and underlines, which Tesseract reads as letters or takes for a picture's frame."""

import numpy as np

from backend.ocr.image.boxes import Boxes, Mask, areas, heights, longer, shorter, union, widths
from backend.ocr.image.components import Components, Runs, find_components

# In letter sizes. An Arabic or Hindi word is a stroke too, but a shorter one.
_LONG, _SHORT, _THICKEST = 12, 2.2, 0.6
_MOST_INK_OF_A_GRID = 0.12


def find_rules(components: Components, size: float) -> tuple[Mask, Boxes] | None:
    """Their pixels, with their soft edges, and a box for each. None if there are none."""
    boxes = components.boxes
    is_line = (longer(boxes) > 4 * size) & (shorter(boxes) < _THICKEST * size)
    is_line |= _are_frames(components, size)
    chosen = is_line | (longer(boxes) > _LONG * size)
    if not chosen.any():
        return None
    is_grid = (shorter(boxes) > 2 * size) & (components.areas < _MOST_INK_OF_A_GRID * areas(boxes))
    left, top, right, bottom = union(boxes[chosen])
    area = np.s_[max(0, top - 2) : bottom + 2, max(0, left - 2) : right + 2]
    rules = np.zeros(components.runs.shape, bool)
    level, upright = np.zeros((2, *rules[area].shape), bool)
    for group, length in ((is_line | is_grid, _SHORT), (~is_line & ~is_grid, _LONG)):
        if (chosen & group).any():
            ink = components.mask(chosen & group)[area]
            level |= _level(ink, length * size, size)
            upright |= _level(ink.T, _SHORT * size, size).T
    rules[area] = level | upright
    found = np.vstack([find_components(each).boxes for each in (level, upright)])
    corner = (area[1].start, area[0].start)
    return rules, found[longer(found) >= _SHORT * size] + corner * 2


def _are_frames(components: Components, size: float) -> Mask:
    """A form's boxes: wide and hollow, with a stroke along the top and one along the bottom."""
    boxes, runs, labels = components.boxes, components.runs, components.labels
    is_long = runs.lengths >= 0.7 * widths(boxes)[labels]
    rows, labels = runs.starts[is_long] // runs.stride, labels[is_long]
    found = (widths(boxes) > np.maximum(4 * size, 1.5 * heights(boxes))) & (
        components.areas < 0.3 * areas(boxes)
    )
    for edge in (boxes[labels, 1], boxes[labels, 3]):
        found &= np.bincount(labels[np.abs(rows - edge) <= 3], minlength=len(boxes)) > 0
    return found


def _level(ink: Mask, length: float, size: float) -> Mask:
    """Level strokes. They are thickened first, since a photographed one wavers."""
    thick = ink.copy()
    thick[1:] |= ink[:-1]
    thick[:-1] |= ink[1:]
    across = Runs.of(thick)
    down = Runs.of(across.mask(across.lengths >= length).T)
    return down.mask(down.lengths <= _THICKEST * size + 2).T
