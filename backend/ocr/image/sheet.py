"""A page made ready for reading: level, black on white, without rules, at a size that suits."""

import math
from dataclasses import dataclass, replace
from functools import cached_property

import numpy as np

from backend.documents.scans.pages import LONGEST_SIDE, MOST_PIXELS, PageImage
from backend.documents.scans.pixels import Grey, resized
from backend.ocr.image import boxes
from backend.ocr.image.background import CELL, Flat, coarse, divided, flatten, is_negative, lighting
from backend.ocr.image.boxes import Boxes, Integers, Mask, PixelBox
from backend.ocr.image.clutter import Clutter
from backend.ocr.image.components import Components, find_components
from backend.ocr.image.glyphs import Rows, are_glyphs, find_rows, usual_size
from backend.ocr.image.panels import find_panels, find_tinted, invert_panel
from backend.ocr.image.rules import find_rules
from backend.ocr.image.skew import find_skew, levelled

# Letter sizes in pixels. Text of 10 points at 200 dpi has 15.
_SMALLEST, _ENLARGED, _LARGEST, _REDUCED = 12, 18, 44, 30
_DPI_PER_SIZE = 13.5
_LEAST_WINDOW = 24
_LEAST_IN_ROWS = 0.4
_MARGIN = 12  # Tesseract misses letters at the edge.


@dataclass(frozen=True)
class Sheet:
    """`page` is the shown page's size in points, whose centre is that of `pixels`.

    The text runs at `angle` on the page. `scale` is in pixels per point, and `size` is about a
    small letter's height. For each component of `ink`, `amounts` has its number of pixels and
    `cluttered` whether it is part of a texture. `tinted` are the areas that are not paper. The
    `rules` have been erased.
    """

    pixels: Grey
    page: tuple[float, float]
    angle: float
    scale: float
    size: float
    ink: Boxes
    amounts: Integers
    cluttered: Mask
    tinted: Boxes
    rules: Boxes

    @property
    def dpi(self) -> int:
        """What Tesseract is told, which judges by it how large letters are."""
        return min(max(round(self.size * _DPI_PER_SIZE), 100), 600)

    @cached_property
    def glyphs(self) -> Boxes:
        return self.ink[are_glyphs(self.ink, self.size) & ~self.cluttered]

    @cached_property
    def rows(self) -> Rows:
        return find_rows(self.glyphs, self.size)

    @property
    def looks_printed(self) -> bool:
        """Whether its glyphs stand in rows, as few of a photograph's do."""
        rows = self.rows
        is_long = rows.regular & (boxes.widths(rows.boxes) >= 3 * boxes.heights(rows.boxes))
        return bool(len(self.glyphs) and is_long[rows.labels].mean() >= _LEAST_IN_ROWS)

    def text_length(self, shortest: float = 0) -> float:
        """In letter sizes, of the rows that are long enough to be hardly anything else."""
        rows = self.rows.boxes[self.rows.regular]
        lengths = boxes.widths(rows)
        is_long = lengths >= np.maximum(4 * boxes.heights(rows), shortest * self.size)
        return float(lengths[is_long].sum() / self.size)

    def with_ink(self, chosen: Mask) -> "Sheet":
        return replace(
            self,
            ink=self.ink[chosen],
            amounts=self.amounts[chosen],
            cluttered=self.cluttered[chosen],
        )

    def turned(self, quarters: int) -> "Sheet":
        """For text that runs this many right angles further clockwise."""
        if not quarters % 4:
            return self
        return replace(
            self,
            pixels=np.rot90(self.pixels, quarters),
            angle=(self.angle + 90 * quarters + 45) % 360 - 45,
            ink=boxes.turned(self.ink, self.pixels.shape, quarters),
            tinted=boxes.turned(self.tinted, self.pixels.shape, quarters),
            rules=boxes.turned(self.rules, self.pixels.shape, quarters),
        )

    def crop(self, box: PixelBox, margin: int) -> tuple[Grey, int, int]:
        """The pixels in and around `box`, and their left and top."""
        left, top = max(0, box[0] - margin), max(0, box[1] - margin)
        return self.pixels[top : box[3] + margin, left : box[2] + margin], left, top

    def in_points(self, x: float, y: float) -> tuple[float, float]:
        """In the upright coordinates of a `Scan`."""
        (width, height), (rows, columns) = self.page, self.pixels.shape
        cos, sin = math.cos(math.radians(self.angle)), math.sin(math.radians(self.angle))
        return (
            round((x - columns / 2) / self.scale + (width * cos + height * sin) / 2, 2),
            round((y - rows / 2) / self.scale + (height * cos - width * sin) / 2, 2),
        )


def prepare(image: PageImage) -> Sheet:
    """Level, but perhaps still sideways or upside down."""
    pixels = 255 - image.pixels if is_negative(image.pixels) else image.pixels
    window = max(_LEAST_WINDOW, max(pixels.shape) / 50)
    flat = flatten(pixels, window)
    components = _ink(flat)
    size = usual_size(components)
    if size > window:  # a sign, or a close-up, whose strokes may be thicker than the window
        flat = flatten(pixels, window := 2 * size)
        size = usual_size(components := _ink(flat))
    page = (image.width, image.height)
    if not size:
        none = boxes.as_boxes([])
        return Sheet(
            flat.pixels, page, 0.0, 1.0, 1.0, none, boxes.areas(none), np.zeros(0, bool), none, none
        )
    skew, zoom = find_skew(components, size), _zoom(size, pixels.shape)
    columns, rows = (max(1, round(side * zoom)) for side in pixels.shape[::-1])
    size *= zoom

    def placed(grey: Grey) -> Grey:
        return np.pad(levelled(grey, skew), _MARGIN, constant_values=255)

    original = resized(pixels, columns, rows)
    small = coarse(original)
    light = lighting(small)
    small, outside = (
        np.pad(levelled(each, skew), _MARGIN // CELL, constant_values=255)
        for each in (divided(small, light), np.zeros_like(small))
    )
    flat = replace(flat, pixels=placed(resized(flat.pixels, columns, rows)))
    if panels := find_panels(small, size):
        original = placed(divided(original, resized(light, columns, rows, "BILINEAR")))
        if any([invert_panel(original, panel) for panel in panels]):  # noqa: C419 (all of them)
            flat = flatten(original, window * zoom)
    ink, amounts, rules = _clean(flat, size)
    clutter = Clutter(flat.pixels < flat.threshold, size)
    return Sheet(
        flat.pixels,
        page,
        skew,
        columns / image.width,
        size,
        ink,
        amounts,
        clutter.covers(ink),
        find_tinted(small, outside, size),
        rules[~clutter.covers(rules)],
    )


def _ink(flat: Flat) -> Components:
    return find_components(flat.pixels < flat.threshold)


def _zoom(size: float, shape: tuple[int, ...]) -> float:
    zoom = _ENLARGED / size if size < _SMALLEST else _REDUCED / size if size > _LARGEST else 1.0
    # A turn by 45 degrees makes a side up to this much longer.
    longest = LONGEST_SIDE / math.hypot(*shape)
    return min(
        max(zoom, 0.25), 3.0, longest, max(1.0, math.sqrt(MOST_PIXELS / 2 / math.prod(shape)))
    )


def _clean(flat: Flat, size: float) -> tuple[Boxes, Integers, Boxes]:
    """Erase rules and specks. Returns the components that are left, their areas, and the rules."""
    components, rules = _ink(flat), boxes.as_boxes([])
    if found := find_rules(components, size):
        erased, rules = found
        flat.pixels[erased] = 255
        components = _ink(flat)
    is_speck = components.areas <= (size / 9) ** 2
    flat.pixels[components.mask(is_speck)] = 255
    return components.boxes[~is_speck], components.areas[~is_speck], rules
