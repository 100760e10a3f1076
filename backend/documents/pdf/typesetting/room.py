"""The free space on a page: where nothing is drawn and no other text stands."""

from collections.abc import Iterable
from functools import cached_property

import numpy as np
from numpy.typing import NDArray

from backend.documents.pdf.geometry import Box, turn
from backend.documents.pdf.page import Page, Word
from backend.documents.pdf.rendering import Raster

Mask = NDArray[np.bool_]

_EDGE, _SCANNED_EDGE = 7, 30  # The least step in a colour that bounds a space.
_TEXTURE = 0.1  # The share of edges under text that stands on a photo.
_PHOTO_MARGIN = 8.0  # Points.
_CLEARANCE = 2  # Pixels that are left free beside what is drawn.


class Space:
    """`raster` shows the page without its text layer."""

    def __init__(self, page: Page, raster: Raster) -> None:
        self.page, self._raster = page, raster
        self._taken: list[tuple[object, Box, float]] = []
        self._upright: dict[float, tuple[Mask, Box]] = {}

    def take(self, owner: object, box: Box, angle: float) -> None:
        self._taken.append((owner, box, angle))

    def room(self, owner: object, own: Iterable[Box], limits: Box, angle: float) -> "Room":
        """What is free within `limits`. Where the owner's text stood is, whatever lies there."""
        drawn, sheet = self._drawn(angle)
        limits = limits.within(sheet)
        scale = self._raster.scale
        whole = Room(drawn, sheet, scale)
        room = Room(drawn[whole.window(limits)].copy(), limits, scale)
        own = list(own)
        under = room.blocked[room.window(own[0])]
        if angle == self.page.angle and under.sum() > _TEXTURE * under.size:
            # On a photo, no part is freer than another.
            for picture in self._photos:
                if picture.holds(*own[0].centre):
                    room.blocked[room.window(picture.grown(-_PHOTO_MARGIN))] = False
        for other, box, its_angle in self._taken:
            if other is not owner and limits.meets(box := box.turned(its_angle - angle)):
                room.blocked[room.window(box)] = True
        for box in own:
            room.blocked[room.window(box.grown(0.5 / scale))] = False
        return room

    @cached_property
    def _photos(self) -> list[Box]:
        is_scan = any(word.pictured for word in self.page.words())
        return [] if is_scan else self.page.graphics.pictures

    @cached_property
    def _edges(self) -> Mask:
        pictured = [word for word in self.page.words() if word.pictured]
        pixels = self._raster.pixels.astype(np.int16)
        edges = np.zeros(pixels.shape[:2], np.bool_)
        for channel in np.moveaxis(pixels, 2, 0):
            if pictured:
                edges[1:] |= abs(np.diff(channel, axis=0)) > _SCANNED_EDGE
                edges[:, 1:] |= abs(np.diff(channel, axis=1)) > _SCANNED_EDGE
            else:  # The second difference, which an even gradient lacks.
                edges[1:-1] |= abs(np.diff(channel, 2, axis=0)) > _EDGE
                edges[:, 1:-1] |= abs(np.diff(channel, 2, axis=1)) > _EDGE
        # These go with the text.
        gone = [rule.turned(self.page.angle) for rule in self.page.graphics.underlines]
        for box in (*gone, *map(_shown, pictured)):
            edges[self._raster.window(box.grown(1.5))] = False
        if pictured:  # Specks of dust are no obstacle.
            edges[1:-1, 1:-1] &= (edges[2:, 1:-1] & edges[:-2, 1:-1]) | (
                edges[1:-1, 2:] & edges[1:-1, :-2]
            )
        for _ in range(_CLEARANCE):
            edges[:, 1:] |= edges[:, :-1].copy()
            edges[:, :-1] |= edges[:, 1:].copy()
        return edges

    def _drawn(self, angle: float) -> tuple[Mask, Box]:
        """The edges of what is drawn, upright. All that is off the page counts as drawn."""
        if angle not in self._upright:
            sheet, scale, mask = self.page.bounds(angle), self._raster.scale, self._edges
            if angle:
                x = np.arange(sheet.left * scale, sheet.right * scale, dtype=np.float32)[None]
                y = np.arange(sheet.top * scale, sheet.bottom * scale, dtype=np.float32)[:, None]
                matrix, bordered = turn(angle), np.pad(mask, 1, constant_values=True)
                columns = (matrix.a * x + matrix.c * y + 1).astype(int).clip(0, mask.shape[1] + 1)
                rows = (matrix.b * x + matrix.d * y + 1).astype(int).clip(0, mask.shape[0] + 1)
                mask = bordered[rows, columns]
            self._upright[angle] = mask, sheet
        return self._upright[angle]


class Room:
    """A part of a page, upright."""

    def __init__(self, blocked: Mask, box: Box, scale: float) -> None:
        self.blocked, self.box, self._scale = blocked, box, scale

    def window(self, box: Box) -> tuple[slice, slice]:
        left, right = (max(round((x - self.box.left) * self._scale), 0) for x in box[::2])
        top, bottom = (max(round((y - self.box.top) * self._scale), 0) for y in box[1::2])
        return slice(top, bottom), slice(left, right)

    def span(self, top: float, bottom: float, x: float) -> tuple[float, float] | None:
        """How far to either side of `x` the strip between two heights is free."""
        if top < self.box.top - 0.01 or bottom > self.box.bottom + 0.01:
            return None
        rows, columns = self.window(Box(x, top, x, bottom))
        blocked = np.flatnonzero(self.blocked[rows].any(axis=0))
        at = int(np.searchsorted(blocked, columns.start))
        if at < len(blocked) and blocked[at] == columns.start:
            return None
        left = self.box.left + (blocked[at - 1] + 1) / self._scale if at else self.box.left
        right = self.box.left + blocked[at] / self._scale if at < len(blocked) else self.box.right
        return float(left), float(right)

    def ceiling(self, box: Box) -> float:
        """How far up it is free above `box`."""
        rows, columns = self.window(box)
        blocked = np.flatnonzero(self.blocked[: rows.start, columns].any(axis=1))
        return self.box.top + (float(blocked[-1] + 1) / self._scale if len(blocked) else 0)


def _shown(word: Word) -> Box:
    assert word.pictured
    return word.pictured.turned(word.angle)
