"""Connected components, found from the runs of set pixels in each row."""

from dataclasses import dataclass

import numpy as np

from backend.ocr.image.boxes import Boxes, Integers, Mask, ranges, unions


@dataclass(frozen=True)
class Runs:
    """Offsets into a flattened mask of `shape`, to which a column is added that ends each row."""

    shape: tuple[int, int]
    starts: Integers
    ends: Integers

    @classmethod
    def of(cls, mask: Mask) -> "Runs":
        rows, columns = mask.shape
        flat = np.zeros(rows * (columns + 1) + 1, bool)
        flat[1:].reshape(rows, columns + 1)[:, :columns] = mask
        edges = np.flatnonzero(flat[1:] != flat[:-1])
        return cls((rows, columns), edges[::2], edges[1::2])

    @property
    def stride(self) -> int:
        return self.shape[1] + 1

    @property
    def lengths(self) -> Integers:
        return self.ends - self.starts

    def mask(self, chosen: Mask) -> Mask:
        flat = np.zeros(self.shape[0] * self.stride, bool)
        flat[ranges(self.starts[chosen], self.ends[chosen])] = True
        return flat.reshape(-1, self.stride)[:, :-1]


@dataclass(frozen=True)
class Components:
    """`labels` has each run's component, and `areas` each component's number of pixels."""

    runs: Runs
    labels: Integers
    boxes: Boxes
    areas: Integers

    def mask(self, chosen: Mask) -> Mask:
        return self.runs.mask(chosen[self.labels])


def find_components(mask: Mask) -> Components:
    """Pixels that touch at a corner are connected."""
    runs = Runs.of(mask)
    first = np.searchsorted(runs.ends, runs.starts + runs.stride)
    last = np.maximum(first, np.searchsorted(runs.starts, runs.ends + runs.stride, "right"))
    above, below = np.repeat(np.arange(len(first)), last - first), ranges(first, last)
    roots = np.arange(len(first))
    while len(above):
        roots[np.maximum(above, below)] = np.minimum(above, below)
        while not np.array_equal(higher := roots[roots], roots):
            roots = higher
        apart = np.flatnonzero(roots[above] != roots[below])
        above, below = roots[above[apart]], roots[below[apart]]
    labels = (np.cumsum(roots == np.arange(len(roots))) - 1)[roots]
    rows, lefts = np.divmod(runs.starts, runs.stride)
    boxes = unions(np.stack([lefts, rows, lefts + runs.lengths, rows + 1], axis=1), labels)
    return Components(runs, labels, boxes, np.bincount(labels, runs.lengths).astype(np.int64))


def touching(boxes: Boxes, cell: float) -> Integers:
    """For each box its group, counted from 0: those that touch on a grid of this fineness."""
    if not len(boxes):
        return np.zeros(0, np.int64)
    cells = ((boxes - np.tile(boxes[:, :2].min(0), 2)) / max(cell, 1)).astype(np.int64)
    cells[:, 2:] = np.maximum(cells[:, 2:], cells[:, :2] + 1)
    grid = np.zeros((cells[:, 3].max(), cells[:, 2].max()), bool)
    for left, top, right, bottom in cells.tolist():
        grid[top:bottom, left:right] = True
    found = find_components(grid)
    corners = cells[:, 1] * found.runs.stride + cells[:, 0]
    return found.labels[np.searchsorted(found.runs.starts, corners, "right") - 1]
