"""The rules, filled areas, drawings and pictures of a page."""

import ctypes
from collections.abc import Iterator, Sequence
from itertools import pairwise

import numpy as np
from pypdfium2 import PdfMatrix, PdfObject, PdfPage, raw

from backend.documents.pdf.geometry import Box, around, showing, turn
from backend.documents.pdf.page import Fragment, Graphics
from backend.documents.pdf.rendering import Raster

_THICKEST_RULE = 3.0
_MOST_SEGMENTS = 4000  # More are a map's or a plot's, and no table's.
_SMALLEST_CLIPPED = 20.0  # Points. It matters little whether less is clipped.

Point = tuple[float, float]


def read_graphics(page: PdfPage, angle: float, raster: Raster) -> Graphics:
    graphics = Graphics()
    for item, matrix, box in _drawn(page, angle):
        if item.type == raw.FPDF_PAGEOBJ_PATH:
            _add_path(graphics, item, item.get_matrix().multiply(matrix), box)
        elif min(box.width, box.height) < _THICKEST_RULE:
            graphics.rules.append(box)
        else:
            is_picture = item.type == raw.FPDF_PAGEOBJ_IMAGE
            (graphics.pictures if is_picture else graphics.drawings).append(box)
    # Shading is often painted line by line, and white on white.
    seen = [[e for e in _edges(area) if _shows(e.turned(angle), raster)] for area in graphics.areas]
    graphics.areas = [area for area, edges in zip(graphics.areas, seen, strict=True) if edges]
    graphics.rules += (edge for edges in seen for edge in edges)
    return graphics


def take_underlines(graphics: Graphics, fragments: Sequence[Fragment]) -> None:
    """Mark the words that a rule underlines or strikes out, which is then no rule of a table."""
    if len(graphics.rules) > _MOST_SEGMENTS:
        return
    for rule in [rule for rule in graphics.rules if rule.width > rule.height]:
        for fragment in fragments:
            below, slack = rule.centre[1] - fragment.baseline, 0.4 * fragment.size
            is_inside = fragment.left - slack < rule.left and rule.right < fragment.right + slack
            strikes = 0.15 < -below / fragment.size < 0.45
            if is_inside and (strikes or 0 < below < 0.28 * fragment.size):
                words = [w for w in fragment.words if rule.left < w.box.centre[0] < rule.right]
                is_fraction = any(word.raised or word.lowered for word in words)
                if words and not is_fraction:
                    for word in words:
                        word.underlined |= not strikes
                        word.struck |= strikes
                    graphics.underlines.append(rule)
                    graphics.rules.remove(rule)
                    break


def _drawn(page: PdfPage, angle: float) -> Iterator[tuple[PdfObject, PdfMatrix, Box]]:
    """All but text, also in form XObjects, with the way to upright and what is left unclipped."""
    sheet = Box(0, 0, *page.get_size()).turned(-angle)
    clips: dict[int | None, Box] = {}
    levels = [(showing(page).multiply(turn(-angle)), sheet)]
    for item in page.get_objects():
        del levels[item.level + 1 :]
        if item.type == raw.FPDF_PAGEOBJ_TEXT:
            continue
        matrix, visible = levels[-1]
        box = Box(*item.get_bounds()).mapped(matrix).within(visible)
        for clip in _clips(item, clips) if max(box.width, box.height) > _SMALLEST_CLIPPED else ():
            box = box.within(clip.mapped(matrix))
        if item.type == raw.FPDF_PAGEOBJ_FORM:
            levels.append((item.get_matrix().multiply(matrix), box))
        elif min(box.width, box.height) >= 0:
            yield item, matrix, box


def _clips(item: PdfObject, known: dict[int | None, Box]) -> Iterator[Box]:
    """Objects share their clipping paths, which are `known` by their first segment's address."""
    clip = raw.FPDFPageObj_GetClipPath(item)
    for path in range(raw.FPDFClipPath_CountPaths(clip)):
        indices = range(raw.FPDFClipPath_CountPathSegments(clip, path))
        key = ctypes.cast(raw.FPDFClipPath_GetPathSegment(clip, path, 0), ctypes.c_void_p).value
        if key not in known and 0 < len(indices) < _MOST_SEGMENTS:
            points = (_point(raw.FPDFClipPath_GetPathSegment(clip, path, at)) for at in indices)
            known[key] = around(Box(*point, *point) for point in points)
        if key in known:
            yield known[key]


def _point(segment: raw.FPDF_PATHSEGMENT) -> Point:
    x, y = ctypes.c_float(), ctypes.c_float()
    raw.FPDFPathSegment_GetPoint(segment, x, y)
    return x.value, y.value


def _add_path(graphics: Graphics, path: PdfObject, matrix: PdfMatrix, box: Box) -> None:
    fill, stroke = ctypes.c_int(), ctypes.c_int()
    raw.FPDFPath_GetDrawMode(path, fill, stroke)
    if min(box.width, box.height) < _THICKEST_RULE < max(box.width, box.height) / 2:
        graphics.rules.append(box)
    elif (outlines := _square_outlines(path, matrix)) is None:
        graphics.drawings.append(box)
    else:
        for points in outlines:
            if stroke.value:
                graphics.rules += (around((Box(*a, *a), Box(*b, *b))) for a, b in pairwise(points))
            if fill.value:
                area = around(Box(*point, *point) for point in points).within(box)
                is_rule = min(area.width, area.height) < _THICKEST_RULE
                (graphics.rules if is_rule else graphics.areas).append(area)


def _square_outlines(path: PdfObject, matrix: PdfMatrix) -> list[list[Point]] | None:
    """None unless all its lines are level or upright."""
    if (count := raw.FPDFPath_CountSegments(path)) > _MOST_SEGMENTS:
        return None
    outlines: list[list[Point]] = []
    for index in range(count):
        segment = raw.FPDFPath_GetPathSegment(path, index)
        kind = raw.FPDFPathSegment_GetType(segment)
        x, y = matrix.on_point(*_point(segment))
        if kind == raw.FPDF_SEGMENT_MOVETO or not outlines:
            outlines.append([(x, y)])
            continue
        last_x, last_y = outlines[-1][-1]
        if kind == raw.FPDF_SEGMENT_BEZIERTO or min(abs(x - last_x), abs(y - last_y)) > 1:
            return None
        outlines[-1].append((x, y))
    return [points for points in outlines if len(points) > 1]


def _edges(area: Box) -> Iterator[Box]:
    yield from (area._replace(top=y, bottom=y) for y in (area.top, area.bottom))
    yield from (area._replace(left=x, right=x) for x in (area.left, area.right))


def _shows(edge: Box, raster: Raster) -> bool:
    """Whether the colour changes across it, along most of its length."""
    pixels = raster.part(edge.grown(1.5 / raster.scale))
    if not pixels.size:
        return False
    across = np.ptp(pixels, axis=int(edge.height > edge.width)).max(axis=1)
    return bool((across > 4).mean() > 0.8)
