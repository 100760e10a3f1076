"""Places on a page, in points.

A page is *shown* cropped and rotated, with y growing down from its top left corner. Text that runs
at an angle is measured *upright*: on the shown page, turned about that corner until it is level.
"""

import math
from collections.abc import Iterable
from functools import lru_cache
from typing import NamedTuple

from pypdfium2 import PdfMatrix, PdfPage


class Box(NamedTuple):
    left: float
    top: float
    right: float
    bottom: float

    @property
    def width(self) -> float:
        return self.right - self.left

    @property
    def height(self) -> float:
        return self.bottom - self.top

    @property
    def area(self) -> float:
        return self.width * self.height

    @property
    def centre(self) -> tuple[float, float]:
        return (self.left + self.right) / 2, (self.top + self.bottom) / 2

    def holds(self, x: float, y: float) -> bool:
        return self.left <= x <= self.right and self.top <= y <= self.bottom

    def meets(self, other: "Box") -> bool:
        return self.shares_columns(other) and self.shares_rows(other)

    def shares_columns(self, other: "Box") -> bool:
        return self.left <= other.right and other.left <= self.right

    def shares_rows(self, other: "Box") -> bool:
        return self.top <= other.bottom and other.top <= self.bottom

    def grown(self, margin: float) -> "Box":
        return Box(self.left - margin, self.top - margin, self.right + margin, self.bottom + margin)

    def within(self, other: "Box") -> "Box":
        """Its part in `other`, which has no positive size if they do not meet."""
        left, top = max(self.left, other.left), max(self.top, other.top)
        return Box(left, top, min(self.right, other.right), min(self.bottom, other.bottom))

    def mapped(self, matrix: PdfMatrix) -> "Box":
        return Box(*matrix.on_rect(*self))

    def turned(self, angle: float) -> "Box":
        """The box around this upright one as it is shown. A negative angle goes the other way."""
        return self.mapped(turn(angle)) if angle else self


def around(boxes: Iterable[Box]) -> Box:
    lefts, tops, rights, bottoms = zip(*boxes, strict=True)
    return Box(min(lefts), min(tops), max(rights), max(bottoms))


def touching(boxes: list[Box], reach: float) -> list[list[int]]:
    """The indices of boxes that come within `reach` of the box around others, in groups."""
    groups: list[tuple[Box, list[int]]] = []
    for index, box in sorted(enumerate(boxes), key=lambda each: -each[1].area):
        members = [index]
        while near := [group for group in groups if group[0].meets(box.grown(reach))]:
            groups = [group for group in groups if all(group is not each for each in near)]
            box = around([box, *(group[0] for group in near)])
            members, *others = sorted([members, *(g[1] for g in near)], key=len, reverse=True)
            members += (member for other in others for member in other)
        groups.append((box, members))
    return [sorted(members) for _, members in groups]


@lru_cache(maxsize=64)
def turn(angle: float) -> PdfMatrix:
    """From upright to shown, for text that runs at `angle` degrees clockwise."""
    cos, sin = (round(f(math.radians(angle)), 9) for f in (math.cos, math.sin))
    return PdfMatrix(cos, sin, -sin, cos, 0, 0)


def showing(page: PdfPage) -> PdfMatrix:
    """From the page's own coordinates to the shown ones."""
    left, bottom, right, top = page.get_bbox()
    return {
        0: PdfMatrix(1, 0, 0, -1, -left, top),
        90: PdfMatrix(0, 1, 1, 0, -bottom, -left),
        180: PdfMatrix(-1, 0, 0, 1, right, -bottom),
        270: PdfMatrix(0, -1, -1, 0, top, right),
    }[page.get_rotation()]


def inverse(matrix: PdfMatrix) -> PdfMatrix:
    a, b, c, d, e, f = matrix.get()
    det = a * d - b * c
    return PdfMatrix(*(v / det for v in (d, -b, -c, a, c * f - d * e, b * e - a * f)))
