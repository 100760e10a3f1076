"""The page on which a sentence stands, as Review shows it."""

from __future__ import annotations

from contextlib import closing
from dataclasses import dataclass
from typing import TYPE_CHECKING

from backend.documents.containers.pdfium import opened
from backend.documents.pdf.geometry import Box, around
from backend.documents.pdf.rendering import Raster
from backend.documents.pdf.typesetting.frames import ink_box
from backend.documents.protocol import WriteOptions
from backend.events import finish
from backend.jobs.layout import check_fonts
from backend.jobs.pages import SourcePages
from backend.library.result import Result

if TYPE_CHECKING:
    from backend.documents.pdf.typesetting.typesetter import Typesetter

_PIXELS_TO_A_POINT = 2.0


@dataclass(frozen=True)
class PageView:
    """`pixels` are rows of RGB. `box`, in pixels, is around the sentence's paragraph."""

    number: int
    count: int
    pixels: bytes
    width: int
    height: int
    box: Box
    overflows: bool


def page_view(
    result: Result, row: int, language: str | None, typesetter: Typesetter | None, translated: bool
) -> PageView | None:
    """None for a bookmark. Raises `InputError` if the file has gone or changed."""
    source = SourcePages(result.job)
    source.original(result)
    document, translations = source.document(result.scans), result.passages_in(language)
    index = [at for at, each in enumerate(translations) for _ in each.sentences][row]
    if len(translations) != len(document.passages) or (block := document.block_of(index)) is None:
        return None
    places = [(line.column.page, ink_box(line).turned(line.column.angle)) for line in block.rows]
    # A paragraph may run on to another page.
    own = translations[index]
    before = row - sum(len(each.sentences) for each in translations[:index])
    share = sum(len(s.source) for s in own.sentences[:before]) / sum(
        len(s.source) + 1 for s in own.sentences
    )
    number = places[int(share * len(places))][0]
    content, position, overflows = document.original(), number - 1, False
    if translated and language:
        made = finish(
            document.typeset(
                [each.passage for each in translations],
                WriteOptions(language),
                check_fonts(typesetter, [language]),
                numbers := document.pages_with(number),
            )
        )
        content, position, overflows = (
            made.content,
            numbers.index(number),
            index in made.overflowing,
        )
        places = [each for each in made.boxes.get(block, ()) if each[0] == number] or places
    with opened(content) as pdf:
        pdf.init_forms()
        with closing(pdf[position]) as page:
            raster = Raster(page, _PIXELS_TO_A_POINT, annotations=True)
    boxes = [box for page_number, box in places if page_number == number]
    near = around(box for box in boxes if box.shares_columns(boxes[0])).grown(2)
    height, width = raster.pixels.shape[:2]
    box = Box(*(edge * raster.scale for edge in near))
    pixels = raster.pixels.tobytes()
    return PageView(number, len(document.pages), pixels, width, height, box, overflows)
