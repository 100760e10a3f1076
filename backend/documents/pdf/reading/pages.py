"""A PDF's pages, and which of them show text that their text layer lacks."""

from collections.abc import Sequence
from contextlib import closing

import numpy as np
from pypdfium2 import PdfPage

from backend.documents.containers.pdfium import opened
from backend.documents.pdf.geometry import Box
from backend.documents.pdf.page import Aside, Graphics, Page, Word, fragments_of, usual_angle
from backend.documents.pdf.reading.annotations import read_answers, read_links
from backend.documents.pdf.reading.graphics import read_graphics, take_underlines
from backend.documents.pdf.reading.text import read_words
from backend.documents.pdf.rendering import Raster, hide_text
from backend.pacing import paced

_WHOLE_PAGE = 0.6
_STAMP_LETTERS = 150  # A scanner's or an archive's own line is shorter.
_OUTLINED_LETTERS = 100  # As many drawings on a page without text may be its letters.


def read_pages(content: bytes) -> list[Page]:
    with opened(content) as document:
        document.init_forms()
        pages = []
        for index in paced(range(len(document))):
            with closing(document[index]) as page:
                pages.append(_read_page(page, index + 1))
        return pages


def has_scans(content: bytes) -> bool:
    with opened(content) as document:
        for index in range(len(document)):
            with closing(document[index]) as page:
                if _read_page(page, index + 1).needs_recognition:
                    return True
    return False


def _read_page(page: PdfPage, number: int) -> Page:
    links, addresses = read_links(page)
    words, raster = read_words(page, links), Raster(page, 1.0)
    angle = usual_angle(words)
    answers = list(read_answers(page, angle))
    for word in (*words, *answers):
        word.page = number
    is_garbled = _is_garbled(words)
    words = [] if is_garbled else words
    hidden = _hidden(words, raster)
    fragments = list(fragments_of(word for word in words if id(word) not in hidden))
    asides = [Aside("hidden", each) for each in fragments_of(w for w in words if id(w) in hidden)]
    graphics = read_graphics(page, angle, raster)
    take_underlines(graphics, [each for each in fragments if each.angle == angle])
    width, height = page.get_size()
    pictured = sum(box.area for box in graphics.pictures) / max(width * height, 1)
    _mark_pictured(words, raster, page if pictured > _WHOLE_PAGE else None)
    return Page(
        *(number, fragments, bool(graphics.pictures), width, height, angle, graphics),
        answers=answers,
        addresses=addresses,
        asides=asides,
        needs_recognition=is_garbled or _is_scan(words, graphics, pictured),
    )


def _is_garbled(words: Sequence[Word]) -> bool:
    """Whether the fonts do not say which letters they show."""
    text = "".join(word.text for word in words if word.font.kind != "math")
    return 3 * sum(not letter.isprintable() or letter == "\ufffd" for letter in text) > len(text)


def _mark_pictured(words: Sequence[Word], raster: Raster, page: PdfPage | None) -> None:
    """Another program's recognition is invisible or, on a pictured `page`, lies under the scan."""
    is_under = False
    if page is not None and words:
        hide_text(page)
        is_under = np.array_equal(Raster(page, raster.scale).pixels, raster.pixels)
    for word in words:
        word.pictured = word.box.grown(0.1 * word.size) if is_under or word.pictured else None


def _is_scan(words: Sequence[Word], graphics: Graphics, pictured: float) -> bool:
    """`pictured` is the share of the page that pictures take."""
    letters = sum(letter.isalpha() for word in words for letter in word.text)
    if not letters:
        return pictured > 0.02 or len(graphics.drawings) > _OUTLINED_LETTERS
    # The title of a slide or a cover is large, and its picture is no page.
    is_stamp = letters < _STAMP_LETTERS and all(w.size < 15 and not w.pictured for w in words)
    return is_stamp and pictured > _WHOLE_PAGE


def _hidden(words: Sequence[Word], raster: Raster) -> set[int]:
    """The ids of words that nobody sees: blacked out, white on white, or off the page."""

    def is_unseen(word: Word) -> bool:
        core = Box(word.left, word.baseline - 0.55 * word.size, word.right, word.baseline)
        shown = core.turned(word.angle)
        pixels = raster.part(shown)
        if not pixels.size:
            return min(shown.width, shown.height) * raster.scale > 2
        return pixels.size > 24 and int(np.ptp(pixels, axis=(0, 1)).max()) < 3

    # A large operator hangs below its baseline.
    letters = (w for w in words if w.font.kind != "math" and any(map(str.isalnum, w.text)))
    unseen = {id(word): word for word in letters if is_unseen(word)}
    # A font that this computer lacks leaves its words blank too. PDFium has its own for Latin.
    drawn = {word.font for word in words if id(word) not in unseen and not word.text.isascii()}
    return {key for key, word in unseen.items() if word.text.isascii() or word.font in drawn}
