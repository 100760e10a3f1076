"""Arrays of boxes: [n, 4], each left, top, right and bottom, the last two exclusive."""

from collections.abc import Iterable, Sequence

import numpy as np
from numpy.typing import NDArray

Boxes = NDArray[np.int64]
Integers = NDArray[np.int64]
Mask = NDArray[np.bool_]
PixelBox = tuple[int, int, int, int]


def as_boxes(boxes: Iterable[Sequence[int]]) -> Boxes:
    return np.array(list(boxes), np.int64).reshape(-1, 4)


def each_box(boxes: Boxes) -> list[PixelBox]:
    return [(left, top, right, bottom) for left, top, right, bottom in boxes.tolist()]


def widths(boxes: Boxes) -> Integers:
    return boxes[:, 2] - boxes[:, 0]


def heights(boxes: Boxes) -> Integers:
    return boxes[:, 3] - boxes[:, 1]


def longer(boxes: Boxes) -> Integers:
    return np.maximum(widths(boxes), heights(boxes))


def shorter(boxes: Boxes) -> Integers:
    return np.minimum(widths(boxes), heights(boxes))


def areas(boxes: Boxes) -> Integers:
    return widths(boxes) * heights(boxes)


def union(boxes: Boxes) -> PixelBox:
    (left, top), (right, bottom) = boxes[:, :2].min(0).tolist(), boxes[:, 2:].max(0).tolist()
    return left, top, right, bottom


def unions(boxes: Boxes, groups: Integers) -> Boxes:
    """One for each group. Groups count from 0, and none is empty."""
    if not len(boxes):
        return boxes
    order = np.argsort(groups, kind="stable")
    starts = np.flatnonzero(np.diff(groups[order], prepend=-1))
    least = np.minimum.reduceat(boxes[order, :2], starts)
    return np.hstack([least, np.maximum.reduceat(boxes[order, 2:], starts)])


def centred_in(boxes: Boxes, outer: Sequence[float], margin: float = 0) -> Mask:
    left, top, right, bottom = outer
    across = np.abs(boxes[:, 0] + boxes[:, 2] - left - right) <= right - left + 2 * margin
    return across & (np.abs(boxes[:, 1] + boxes[:, 3] - top - bottom) <= bottom - top + 2 * margin)


def centred_in_any(boxes: Boxes, outers: Iterable[Sequence[float]], margin: float = 0) -> Mask:
    """Each is compared only with the boxes at its height."""
    across, down = (boxes[:, :2] + boxes[:, 2:]).T / 2
    order = np.argsort(down, kind="stable")
    areas = np.array(list(outers), float).reshape(-1, 4) + np.array([-1, -1, 1, 1]) * margin
    starts = np.searchsorted(down[order], areas[:, 1])
    ends = np.maximum(starts, np.searchsorted(down[order], areas[:, 3], "right"))
    inner, outer = order[ranges(starts, ends)], np.repeat(np.arange(len(areas)), ends - starts)
    found = np.zeros(len(boxes), bool)
    found[inner[(areas[outer, 0] <= across[inner]) & (across[inner] <= areas[outer, 2])]] = True
    return found


def ranges(starts: Integers, ends: Integers) -> Integers:
    """Every number of each range, in one array."""
    lengths = ends - starts
    return np.arange(lengths.sum()) + np.repeat(ends - np.cumsum(lengths), lengths)


def gap(a: PixelBox, b: PixelBox) -> int:
    """From side to side. It is negative if one stands over the other."""
    return max(a[0] - b[2], b[0] - a[2])


def overlap(a: PixelBox, b: PixelBox) -> bool:
    return gap(a, b) < 0 and max(a[1], b[1]) < min(a[3], b[3])


def turned(boxes: Boxes, shape: tuple[int, ...], quarters: int) -> Boxes:
    """Where they lie after `numpy.rot90` of pixels of this shape."""
    rows, columns = shape
    for _ in range(quarters % 4):
        left, top, right, bottom = boxes.T
        boxes = np.stack([top, columns - right, bottom, columns - left], axis=1)
        rows, columns = columns, rows
    return boxes
