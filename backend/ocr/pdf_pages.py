"""A PDF's pages as pixels to recognise."""

import math
from collections.abc import Sequence
from contextlib import closing
from functools import partial

import pypdfium2
from pypdfium2 import raw

from backend.documents.containers.pdfium import opened
from backend.documents.scans.formats.header import POINTS_PER_INCH, check_pixels
from backend.documents.scans.pages import PageImage, PageImages, bounded
from models.errors import InputError
from models.messages import Message

_LEAST_DPI, _USUAL_DPI, _MOST_DPI = 200, 300, 400
_USUAL_PIXELS = 9_000_000  # A4 at 300 dpi
_SMALLEST_SCAN = 0.02  # of the page


def pdf_pages(content: bytes, numbers: Sequence[int]) -> PageImages:
    """Pages count from 1. They are rendered without their annotations and form fields."""
    with opened(content) as document:
        for number in numbers:
            if not 1 <= number <= len(document):
                raise InputError(
                    Message("The PDF has no page {number}.", number=number),
                    "Save it again from the program that made it.",
                )
    return PageImages(tuple(dict.fromkeys(numbers)), partial(_render_pdf_page, content))


def _render_pdf_page(content: bytes, number: int) -> PageImage:
    with opened(content) as document, closing(document[number - 1]) as page:
        width, height = page.get_size()
        scale = bounded(_suitable_scale(page, width * height), width, height)
        # pypdfium2 rounds up, and one pixel too many would blur a scan.
        scale = min((round(side * scale) or 1) / side for side in (width, height)) * (1 - 1e-9)
        options = {"draw_annots": False, "may_draw_forms": False, "grayscale": True}
        with closing(page.render(scale, **options)) as bitmap:
            pixels = bitmap.to_numpy().reshape(bitmap.height, bitmap.width).copy()
    return PageImage(number, pixels, width, height)


def _suitable_scale(page: pypdfium2.PdfPage, area: float) -> float:
    """Pixels per point: those of its finest scan. A phone's app may call one pixel a point."""
    scales = []
    for image in page.get_objects([raw.FPDF_PAGEOBJ_IMAGE]):
        columns, rows = image.get_px_size()
        check_pixels(columns, rows)
        matrix, holder = image.get_matrix(), image.container
        while holder is not None:
            matrix, holder = matrix.multiply(holder.get_matrix()), holder.container
        across, down = math.hypot(matrix.a, matrix.b), math.hypot(matrix.c, matrix.d)
        if across * down > _SMALLEST_SCAN * area:
            scales.append(max(columns / across, rows / down))
    usual = math.sqrt(_USUAL_PIXELS / area)
    scale = max(scales, default=_USUAL_DPI / POINTS_PER_INCH)
    if scale > _MOST_DPI / POINTS_PER_INCH:
        return min(scale, max(_USUAL_DPI / POINTS_PER_INCH, usual))
    return max(scale, min(_LEAST_DPI / POINTS_PER_INCH, usual))
