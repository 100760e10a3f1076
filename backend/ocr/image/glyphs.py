"""Components that may be letters, and the rows that they form."""

from dataclasses import dataclass

import numpy as np

from backend.ocr.image.boxes import (
    Boxes,
    Integers,
    Mask,
    areas,
    heights,
    longer,
    shorter,
    unions,
    widths,
)
from backend.ocr.image.components import Components, touching

_LEAST_PIXELS = 7
_LARGEST = 8  # times the usual size


def usual_size(components: Components) -> float:
    """About the height of a small letter, whichever way the text runs. 0 if there is no ink."""
    boxes = components.boxes
    is_oblong = longer(boxes) > 8 * shorter(boxes)
    sizes = np.sort(np.sqrt(areas(boxes[(components.areas >= _LEAST_PIXELS) & ~is_oblong])))
    if not len(sizes):
        return 0.0
    # By size, or dots and specks would outvote the letters; capped, or one picture would.
    weights = np.cumsum(np.minimum(sizes, 5 * np.median(sizes)))
    return 1.1 * float(sizes[np.searchsorted(weights, weights[-1] / 2)])


def are_glyphs(boxes: Boxes, size: float) -> Mask:
    """Not dots, dashes or drawings."""
    tall = heights(boxes)
    return (tall >= 0.45 * size) & (tall <= _LARGEST * size) & (widths(boxes) <= 15 * tall)


@dataclass(frozen=True)
class Rows:
    """Glyphs that stand side by side: a line of a column, or of a cell.

    `labels` has each glyph's row. A `regular` row has several glyphs, of about its own height.
    """

    boxes: Boxes
    labels: Integers
    regular: Mask


def find_rows(glyphs: Boxes, size: float) -> Rows:
    tall = heights(glyphs)
    reach, inset = (0.7 * np.clip(tall, size, 3 * size)).astype(np.int64), tall // 4
    labels = touching(glyphs + np.stack([-reach, inset, reach, -inset], axis=1), size / 6)
    boxes = unions(glyphs, labels)
    counts = np.bincount(labels, minlength=len(boxes))
    is_even = np.bincount(labels, tall, len(boxes)) >= 0.36 * counts * heights(boxes)
    # Khmer stacks its letters, so its rows are uneven, but they are long.
    return Rows(
        boxes, labels, (counts >= 3) & (widths(boxes) >= np.where(is_even, 2, 10) * heights(boxes))
    )
