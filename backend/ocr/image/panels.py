"""Areas that are darker than the paper: pictures, and panels that hold light text."""

import numpy as np

from backend.documents.scans.pixels import Grey
from backend.ocr.image.background import CELL, closed, dilated
from backend.ocr.image.boxes import Boxes, Mask, PixelBox, areas, each_box, shorter, widths
from backend.ocr.image.components import find_components

_TINT, _DARK = 205, 165  # on an evenly lit page
_LEAST_LETTERS = 0.002  # of a panel
_TOLERANCE = 20  # grey levels, within one colour


def find_tinted(small: Grey, outside: Grey, size: float) -> Boxes:
    """Areas of the coarse page that are not paper, at full resolution.

    A shadow or a desk is none, and is known by reaching the page's edge: `outside` is white there.
    """
    is_tinted = closed(small, max(1, round(size / CELL))) < _TINT
    found = find_components(is_tinted | (dilated(outside, 1) > 0))
    boxes, (rows, columns) = found.boxes, small.shape
    is_inside = (boxes[:, :2] > 0).all(1) & (boxes[:, 2] < columns) & (boxes[:, 3] < rows)
    return boxes[is_inside & (shorter(boxes) * CELL > 2 * size)] * CELL


def find_panels(small: Grey, size: float) -> list[PixelBox]:
    """Dark rectangles of the coarse page, at full resolution."""
    is_dark = (small < _DARK).astype(np.uint8)
    if is_dark.mean() < 1e-4:
        return []
    # The letters' holes are filled, and then whatever is no thicker than a letter is removed.
    filled = closed(is_dark, 1)
    radius = max(1, round(0.75 * size / CELL))
    found = find_components(dilated(1 - dilated(1 - filled, radius), radius) > 0)
    is_solid = found.areas > 0.7 * areas(found.boxes)
    return each_box(found.boxes[is_solid & (widths(found.boxes) * CELL > 3 * size)] * CELL)


def invert_panel(pixels: Grey, box: PixelBox) -> bool:
    """Make it dark text on white, if it is light text on one colour. Returns whether it was."""
    left, top, right, bottom = box
    panel = pixels[top:bottom, left:right]
    if not panel.size:
        return False
    colour = int(np.median(panel))
    is_ground = np.abs(panel.astype(np.int16) - colour) <= _TOLERANCE
    if is_ground.mean() < 0.6:
        return False
    # With a margin, since the box is coarse.
    margin = 2 * CELL
    around = pixels[max(0, top - margin) : bottom + margin, max(0, left - margin) : right + margin]
    is_light = around > colour + _TOLERANCE
    is_paper = _reaching_the_edge(is_light)
    letters = ((around > colour + 60) & ~is_paper).sum()
    # A shadow has dark letters, and any light in it reaches in from outside.
    dark_letters = (panel[CELL:-CELL, CELL:-CELL] < colour - 2 * _TOLERANCE).sum()
    if letters < max(_LEAST_LETTERS * panel.size, dark_letters):
        return False
    dark = find_components(~is_light)
    is_apart = dark.mask(dark.areas < dark.areas.max()) & _reaching_the_edge(~is_light)
    levels = np.interp(np.arange(256), [colour, 240], [255, 0]).astype(np.uint8)
    around[:] = np.where(is_apart, around, np.where(is_paper, 255, levels[around]))
    return True


def _reaching_the_edge(mask: Mask) -> Mask:
    found = find_components(mask)
    boxes = found.boxes
    return found.mask((boxes[:, :2] == 0).any(1) | (boxes[:, 2:] == mask.shape[::-1]).any(1))
