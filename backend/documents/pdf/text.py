"""The text layer of a PDF, as fragments of lines with their positions."""

import ctypes
import math
import re
import threading
import unicodedata
from collections.abc import Iterator
from contextlib import closing
from dataclasses import dataclass

import pypdfium2
from pypdfium2 import raw

from backend.documents.containers.archive import damaged, password_protected
from backend.documents.limits import MAX_PDF_PAGES, SPLIT_REMEDY
from models.errors import InputError
from models.messages import Message

# PDFium may be used by one thread at a time, even for different files.
_PDFIUM = threading.Lock()
_BOLD = re.compile(rb"bold|black|heavy|demi|-medi\b|-mediital|cmbx|sfbx", re.IGNORECASE)
_ITALIC = re.compile(rb"ital|oblique|-it\b|cmti|sfti", re.IGNORECASE)
_LINE_END_HYPHENS = "\x02\xad\ufffe"
_WIDE_GAP = 1.5  # In font sizes. Justified text stays below it.

MARKER = re.compile(r"[•◦▪■●○‣·*–-]|\(?(?:\d{1,3}(?:\.\d+)*|[a-z]|[ivx]{2,4})[.)]|\[\d{1,3}\]")


@dataclass(slots=True)
class Word:
    """Letters in one font with no space among them. `spaced` says that one comes before."""

    text: str
    left: float
    right: float
    baseline: float  # Grows down the page.
    size: float
    bold: bool
    italic: bool
    spaced: bool
    raised: bool = False


class Fragment:
    """Words on one line with no wide gap among them."""

    def __init__(self, words: list[Word]) -> None:
        self.words = words
        self.text = "".join(" " * word.spaced + word.text for word in words).strip()
        self.left = min(word.left for word in words)
        self.right = max(word.right for word in words)
        usual = sorted((w for w in words for _ in w.text), key=lambda w: w.size)
        middle = usual[len(usual) // 2]
        self.size, self.baseline = middle.size, middle.baseline
        self.top, self.bottom = self.baseline - 0.7 * self.size, self.baseline + 0.1 * self.size
        for word in words:
            word.raised = word.baseline < self.baseline - 0.2 * self.size


@dataclass(frozen=True)
class Page:
    number: int
    fragments: list[Fragment]
    has_pictures: bool


def read_pages(content: bytes) -> list[Page]:
    with _PDFIUM:
        try:
            with closing(pypdfium2.PdfDocument(content)) as document:
                if len(document) > MAX_PDF_PAGES:
                    raise InputError(
                        Message(
                            "The PDF has more than the limit of {max_pdf_pages:,} pages.",
                            max_pdf_pages=MAX_PDF_PAGES,
                        ),
                        SPLIT_REMEDY,
                    )
                return [_read_page(document, index) for index in range(len(document))]
        except pypdfium2.PdfiumError as error:
            if error.err_code in (raw.FPDF_ERR_PASSWORD, raw.FPDF_ERR_SECURITY):
                raise password_protected() from None
            raise damaged("PDF", "it is cut short or of another type") from None


def _read_page(document: pypdfium2.PdfDocument, index: int) -> Page:
    with closing(document[index]) as page, closing(page.get_textpage()) as text:
        has_pictures = next(page.get_objects([raw.FPDF_PAGEOBJ_IMAGE]), None) is not None
        by_turn: dict[int, list[Word]] = {}
        for turn, word in _words(text.raw):
            by_turn.setdefault(turn, []).append(word)
    fragments: list[Fragment] = []
    # Text that runs another way than most, such as a stamp in the margin, comes after the rest.
    for words in sorted(by_turn.values(), key=len, reverse=True):
        floor = max((fragment.bottom for fragment in fragments), default=None)
        shift = 0 if floor is None else floor + 100 - min(word.baseline for word in words)
        for word in words:
            word.baseline += shift
        fragments += _fragments(words)
    return Page(index + 1, fragments, has_pictures)


def _words(text: raw.FPDF_TEXTPAGE) -> Iterator[tuple[int, Word]]:
    """Each word, turned upright, with the quarter turns by which it was written."""
    box = raw.FS_RECTF()
    word: Word | None = None
    spaced, turn, font = True, 0, 0
    for index in range(raw.FPDFText_CountChars(text)):
        code = raw.FPDFText_GetUnicode(text, index)
        letter = chr(code) if 0 < code <= 0x10FFFF else "\ufffd"
        if letter.isspace():
            spaced = True
            continue
        raw.FPDFText_GetLooseCharBox(text, index, box)
        owner = ctypes.cast(raw.FPDFText_GetTextObject(text, index), ctypes.c_void_p).value or 0
        edges = _upright(box.left, box.top, turn)[0], _upright(box.right, box.bottom, turn)[0]
        if word is None or spaced or owner != font or min(edges) > word.right + word.size:
            if word is not None:
                yield turn, word
            turn, word = _begin_word(text, index, spaced)
            edges = _upright(box.left, box.top, turn)[0], _upright(box.right, box.bottom, turn)[0]
        word.text += "-" if letter in _LINE_END_HYPHENS else letter
        word.left, word.right = min(word.left, *edges), max(word.right, *edges)
        spaced, font = False, owner
    if word is not None:
        yield turn, word


def _begin_word(text: raw.FPDF_TEXTPAGE, index: int, spaced: bool) -> tuple[int, Word]:
    matrix, x, y = raw.FS_MATRIX(), ctypes.c_double(), ctypes.c_double()
    name = ctypes.create_string_buffer(128)
    raw.FPDFText_GetMatrix(text, index, matrix)
    raw.FPDFText_GetCharOrigin(text, index, x, y)
    raw.FPDFText_GetFontInfo(text, index, name, len(name), None)
    turn = round(math.atan2(matrix.b, matrix.a) / (math.pi / 2)) % 4
    size = max(abs(raw.FPDFText_GetFontSize(text, index)) * math.hypot(matrix.c, matrix.d), 1.0)
    left, baseline = _upright(x.value, y.value, turn)
    bold, italic = bool(_BOLD.search(name.value)), bool(_ITALIC.search(name.value))
    return turn, Word("", left, left, baseline, size, bold, italic, spaced)


def _upright(x: float, y: float, turn: int) -> tuple[float, float]:
    """Along the line, and down the page."""
    return ((x, -y), (y, x), (-x, y), (-y, -x))[turn]


def _fragments(words: list[Word]) -> Iterator[Fragment]:
    line: list[Word] = []
    for word in words:
        word.text = _plain(word.text)
        if line:
            last = line[-1]
            size = max(word.size, last.size)
            gap = max(word.left - last.right, last.left - word.right)
            widest = 4 if len(line) == 1 and MARKER.fullmatch(last.text) else _WIDE_GAP
            if abs(word.baseline - last.baseline) > 0.6 * size or gap > widest * size:
                yield Fragment(line)
                line = []
            word.spaced = not line or (word.spaced and gap > 0.05 * size) or gap > 0.25 * size
        line.append(word)
    if line:
        yield Fragment(line)


def _plain(text: str) -> str:
    """Undo ligatures and Arabic letter forms, and name the bullets of symbol fonts."""
    text = text.encode("utf-16", "surrogatepass").decode("utf-16", "replace")
    text = re.sub(
        "[\ufb00-\ufdff\ufe70-\ufefc]", lambda m: unicodedata.normalize("NFKC", m[0]), text
    )
    return re.sub("^[\uf000-\uf0ff]$", "•", unicodedata.normalize("NFC", text))
