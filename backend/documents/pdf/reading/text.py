"""The words of a page's text layer."""

import ctypes
import math
import re
import unicodedata
from collections import defaultdict
from collections.abc import Iterator, Mapping
from contextlib import closing
from dataclasses import replace
from typing import Any

import regex
from pypdfium2 import PdfMatrix, PdfPage, raw

from backend.documents.pdf.geometry import Box, showing, turn
from backend.documents.pdf.page import FILLER, Word, usual_angle
from backend.documents.pdf.reading.fonts import is_monospaced, look_of

_LINE_END_HYPHENS = "\x02\xad\ufffe"
_BLANKS = "\u200b\ufeff"
_IDEOGRAPH = regex.compile(r"[\p{Han}\p{Hiragana}\p{Katakana}\u3001-\u303fー\uff01-\uff60]")
_ALEFS, _LAM = "اأإآ", "ل"
_LEVEL = 3  # Degrees within which text counts as level or upright.


def read_words(page: PdfPage, links: Mapping[int, Box]) -> list[Word]:
    """`links` are where the page's links are shown."""
    shown, rotation = showing(page), page.get_rotation()
    words = _read_words(page, shown, links)
    if (angle := usual_angle(words)) and not angle % 90:
        # PDFium sorts the pieces of a line from left to right, as the page is shown.
        page.set_rotation(int(rotation - angle) % 360)
        words = _read_words(page, shown, links)
        page.set_rotation(rotation)
    return words


def _read_words(page: PdfPage, shown: PdfMatrix, links: Mapping[int, Box]) -> list[Word]:
    with closing(page.get_textpage()) as text:
        layer = _TextLayer(text.raw, shown, links)
        words = list(layer.words())
    typewriters = {font for font, widths in layer.widths.items() if is_monospaced(widths)}
    for word, font in words:
        word.text = _plain(word.text)
        if font in typewriters and not word.pictured:
            word.font = replace(word.font, kind="mono")
    return [word for word, _ in words]


class _TextLayer:
    def __init__(self, text: raw.FPDF_TEXTPAGE, shown: PdfMatrix, links: Mapping[int, Box]) -> None:
        self._text, self._shown, self._links = text, shown, links
        codes = (raw.FPDFText_GetUnicode(text, at) for at in range(raw.FPDFText_CountChars(text)))
        self._letters = "".join(chr(code) if 0 < code <= 0x10FFFF else "\ufffd" for code in codes)
        self._looks: dict[int, tuple[Word, int]] = {}
        self.widths: dict[int, dict[str, float]] = defaultdict(dict)
        """Of each font's letters, in ems."""

    def words(self) -> Iterator[tuple[Word, int]]:
        """Each with its font's address."""
        borders = {edge for found in FILLER.finditer(self._letters) for edge in found.span()}
        rect, word, own_font, spaced, last_corners = raw.FS_RECTF(), None, 0, True, None
        for index, letter in enumerate(self._letters):
            if letter.isspace() or letter in _BLANKS:
                spaced = spaced or letter.isspace()
                continue
            raw.FPDFText_GetLooseCharBox(self._text, index, rect)
            corners = rect.left, rect.bottom, rect.right, rect.top
            new, font = self._letter(index, letter, corners, spaced)
            if corners != last_corners:
                self.widths[font].setdefault(letter, (new.right - new.left) / new.size)
            if word is None or index in borders or not _goes_on(word, new):
                if word is not None:
                    yield word, own_font
                word, own_font = new, font
            else:
                # PDFium turns right-to-left text round, and with it the two letters of one glyph.
                is_ligature = letter == _LAM and word.text[-1] in _ALEFS and corners == last_corners
                at = len(word.text) - is_ligature
                word.text = word.text[:at] + new.text + word.text[at:]
                word.left, word.right = min(word.left, new.left), max(word.right, new.right)
            spaced, last_corners = False, corners
        if word is not None:
            yield word, own_font

    def _letter(
        self, index: int, letter: str, corners: tuple[float, ...], spaced: bool
    ) -> tuple[Word, int]:
        owner = raw.FPDFText_GetTextObject(self._text, index)
        if (key := _address(owner)) not in self._looks:
            self._looks[key] = self._look(index), _address(raw.FPDFTextObj_GetFont(owner))
        look, font = self._looks[key]
        angle, origin = look.angle, self._origin(index)
        shown = Box(*self._shown.on_point(*corners[:2]), *self._shown.on_point(*corners[2:]))
        if not angle and _IDEOGRAPH.match(letter) and self._is_stacked(index, look.size):
            angle, origin = 90.0, (shown.centre[0] - 0.3 * look.size, origin[1] - 0.85 * look.size)
        if angle:
            left, baseline = turn(-angle).on_point(*origin)
            right = max(2 * turn(-angle).on_point(*shown.centre)[0] - left, left)
        else:
            left, right, baseline = *sorted((shown.left, shown.right)), origin[1]
        x, y = shown.centre
        links = (at for at, box in self._links.items() if box.holds(x, y))
        link = next(links, None)
        if (
            link is not None
            and min(self._links[link].width, self._links[link].height) > 2.5 * look.size
        ):
            link = None  # It belongs to a part of the page, and not to words.
        text = "-" if letter in _LINE_END_HYPHENS else letter
        word = Word(
            *(text, left, right, baseline, look.size, look.bold, look.italic, spaced),
            font=look.font,
            colour=look.colour,
            angle=angle,
            link=link,
            pictured=look.pictured,
        )
        return word, font

    def _origin(self, index: int) -> tuple[float, float]:
        x, y = ctypes.c_double(), ctypes.c_double()
        raw.FPDFText_GetCharOrigin(self._text, index, x, y)
        return self._shown.on_point(x.value, y.value)

    def _is_stacked(self, index: int, size: float) -> bool:
        """Whether it is in vertical writing, where each letter stands under the one before."""
        near = range(max(index - 3, 0), min(index + 4, len(self._letters)))
        x, y = self._origin(index)
        others = (at for at in near if at != index and not self._letters[at].isspace())
        steps = [(abs(ox - x), abs(oy - y)) for ox, oy in map(self._origin, others)]
        if any(down < 0.3 * size and across < 1.3 * size for across, down in steps):
            return False
        return any(across < 0.2 * size and down < 1.1 * size for across, down in steps)

    def _look(self, index: int) -> Word:
        """What the letters of one text object share."""
        own, name, flags = raw.FS_MATRIX(), ctypes.create_string_buffer(128), ctypes.c_int()
        raw.FPDFText_GetMatrix(self._text, index, own)
        raw.FPDFText_GetFontInfo(self._text, index, name, len(name), flags)
        channels = [ctypes.c_uint() for _ in range(4)]
        raw.FPDFText_GetFillColor(self._text, index, *channels)
        red, green, blue, opacity = (channel.value for channel in channels)
        mode = raw.FPDFTextObj_GetTextRenderMode(raw.FPDFText_GetTextObject(self._text, index))
        matrix = PdfMatrix.from_raw(own).multiply(self._shown)
        points = raw.FPDFText_GetFontSize(self._text, index)
        size = max(abs(points) * math.hypot(matrix.c, matrix.d), 1.0)
        angle = math.degrees(math.atan2(matrix.b, matrix.a)) + 180 * (points < 0)
        square = 90 * round(angle / 90)
        angle = float((square if abs(angle - square) < _LEVEL else round(angle)) % 360)
        font, bold, italic = look_of(name.value.decode("latin-1"), flags.value)
        bold = bold or mode == raw.FPDF_TEXTRENDERMODE_FILL_STROKE
        look = Word("", 0, 0, 0, size, bold, italic, False, font=font, angle=angle)
        if mode == raw.FPDF_TEXTRENDERMODE_INVISIBLE or not opacity:
            # Another program's recognition, which lies over the scan in a font of its own.
            return replace(look, font=replace(font, kind="sans"), pictured=Box(0, 0, 0, 0))
        return replace(look, colour=(red, green, blue))


def _address(handle: Any) -> int:
    return ctypes.cast(handle, ctypes.c_void_p).value or 0


def _goes_on(word: Word, letter: Word) -> bool:
    gap = max(letter.left - word.right, word.left - letter.right)
    return (
        not letter.spaced
        and gap < 0.25 * word.size
        and abs(letter.baseline - word.baseline) < 0.1 * word.size
        and abs(letter.size - word.size) < 0.1
        and (letter.font, letter.bold, letter.italic) == (word.font, word.bold, word.italic)
        and (letter.colour, letter.link, letter.angle) == (word.colour, word.link, word.angle)
    )


def _plain(text: str) -> str:
    """Undo ligatures and Arabic letter forms, and name the bullets of symbol fonts."""
    text = text.encode("utf-16", "surrogatepass").decode("utf-16", "replace")
    text = re.sub(
        "[\u2f00-\u2fd5\ufb00-\ufdff\ufe70-\ufefc]",
        lambda found: unicodedata.normalize("NFKC", found[0]).strip() or found[0],
        text,
    )
    return re.sub("^[\ue000-\uf0ff]$", "•", unicodedata.normalize("NFC", text))
