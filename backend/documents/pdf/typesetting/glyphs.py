"""A page's content as pypdf parses it, and where PDFium finds each glyph that it shows."""

import ctypes
import io
from collections.abc import Iterator
from contextlib import closing
from dataclasses import dataclass, field
from typing import Any

from pypdf import PageObject, PdfWriter
from pypdf.generic import ContentStream, DictionaryObject, NameObject, PdfObject
from pypdfium2 import PdfMatrix, raw

from backend.documents.containers.pdfium import opened
from backend.documents.pdf.geometry import Box
from backend.documents.pdf.typesetting.objects import entry, named, numbers, stream, value_of

Operation = tuple[Any, bytes]

SHOWING = (b"Tj", b"TJ", b"'", b'"')
POSITIONING = (b"BT", b"Td", b"TD", b"Tm", b"T*")
_GEOMETRY = (*POSITIONING, b"ET", b"cm", b"Tc", b"Tw", b"Tz", b"TL", b"Ts")
_TWO_BYTE_CODES = ("Identity", "UCS2")
_DEEPEST_FORM = 12


@dataclass(eq=False)
class Glyph:
    """One code of a string or, if it `is_string`, a whole one whose codes cannot be told apart.

    `matrix` and `box` are in the page's own coordinates.
    """

    code: bytes
    font: DictionaryObject
    size: float
    is_string: bool
    matrix: PdfMatrix | None = None
    box: Box | None = None


@dataclass
class Content:
    """A page's or a form XObject's. Both `shown` and `forms` are by the index of an operation."""

    operations: list[Operation]
    resources: DictionaryObject
    shown: dict[int, list[Glyph | float]] = field(default_factory=dict)
    forms: dict[int, "Content"] = field(default_factory=dict)
    form: DictionaryObject | None = None


def read_content(page: PageObject) -> tuple[Content, list[Glyph]]:
    """The glyphs are located in a copy of the page that shows each in a colour of its own."""
    probe = _Probe()
    content = probe.read(page.get("/Contents"), entry(page, "/Resources"), (None, 0.0), 0)
    if probe.glyphs:
        probe.locate()
    return content, probe.glyphs


def parsed(source: PdfObject | None) -> list[Operation]:
    return [] if source is None else list(ContentStream(source, None, "bytes").operations)


def form_matrix(form: DictionaryObject) -> PdfMatrix:
    return PdfMatrix(*map(float, value_of(form, "/Matrix", (1, 0, 0, 1, 0, 0))))


class _Probe:
    def __init__(self) -> None:
        self.glyphs: list[Glyph] = []
        self._fonts: dict[int, PdfObject] = {}
        self._code: list[bytes] = []

    def read(
        self,
        source: PdfObject | None,
        resources: DictionaryObject,
        font: tuple[Any, float],
        depth: int,
    ) -> Content:
        content, fonts = Content(parsed(source), resources), [font]
        for index, (operands, operator) in enumerate(content.operations):
            if operator in SHOWING and fonts[-1][0] is not None and operands:
                content.shown[index] = list(self._show(operands, operator, *fonts[-1]))
            elif operator in _GEOMETRY:
                self._code.append(numbers(*operands) + b" " + operator)
            elif operator == b"Tf" and (chosen := entry(entry(resources, "/Font"), operands[0])):
                fonts[-1] = chosen, float(operands[1])
                self._fonts[id(chosen)] = chosen
                self._code.append(b"/F%d %s Tf" % (id(chosen), numbers(operands[1])))
            elif operator == b"q":
                fonts.append(fonts[-1])
                self._code.append(operator)
            elif operator == b"Q" and len(fonts) > 1:
                fonts.pop()
                self._code.append(operator)
            elif operator == b"Do" and depth < _DEEPEST_FORM:
                form = entry(entry(resources, "/XObject"), operands[0])
                if form.get("/Subtype") == "/Form":
                    self._code.append(b"q %s cm" % numbers(*form_matrix(form).get()))
                    own = entry(form, "/Resources") or resources
                    content.forms[index] = self.read(form, own, fonts[-1], depth + 1)
                    content.forms[index].form = form
                    self._code.append(b"Q")
        self._code += [b"Q"] * (len(fonts) - 1)
        return content

    def _show(
        self, operands: list[Any], operator: bytes, font: DictionaryObject, size: float
    ) -> Iterator[Glyph | float]:
        if operator == b'"':
            self._code.append(b"%s Tw %s Tc" % (numbers(operands[0]), numbers(operands[1])))
        if operator in (b"'", b'"'):
            self._code.append(b"T*")
        length = _code_length(font)
        for element in operands[0] if operator == b"TJ" else operands[-1:]:
            if not isinstance(element, bytes):
                self._code.append(b"[%s]TJ" % numbers(element))
                yield float(element)
                continue
            for start in range(0, len(element), length or len(element) or 1):
                glyph = Glyph(element[start:][: length or None], font, size, length is None)
                colour = numbers(*(byte / 255 for byte in len(self.glyphs).to_bytes(3)))
                self._code.append(b"%s rg<%s>Tj" % (colour, glyph.code.hex().encode()))
                self.glyphs.append(glyph)
                yield glyph

    def locate(self) -> None:
        writer, file = PdfWriter(), io.BytesIO()
        page = writer.add_blank_page(100, 100)
        fonts = {f"/F{key}": font.clone(writer) for key, font in self._fonts.items()}
        page[NameObject("/Resources")] = named({"/Font": named(fonts)})
        page[NameObject("/Contents")] = stream(writer, b"\n".join(self._code), compress=False)
        writer.write(file)
        channels, matrix = [ctypes.c_uint() for _ in range(4)], raw.FS_MATRIX()
        edges = [ctypes.c_float() for _ in range(4)]
        with opened(file.getvalue()) as document, closing(document[0]) as probe:
            for index in range(raw.FPDFPage_CountObjects(probe)):
                item = raw.FPDFPage_GetObject(probe, index)
                raw.FPDFPageObj_GetFillColor(item, *channels)
                raw.FPDFPageObj_GetMatrix(item, matrix)
                raw.FPDFPageObj_GetBounds(item, *edges)
                glyph = self.glyphs[int.from_bytes(channel.value for channel in channels[:3])]
                glyph.matrix = PdfMatrix.from_raw(matrix)
                glyph.box = Box(*(edge.value for edge in edges))


def _code_length(font: DictionaryObject) -> int | None:
    """None where codes differ in length."""
    if font.get("/Subtype") != "/Type0":
        return 1
    encoding = font["/Encoding"]
    name = encoding.get("/CMapName", "") if isinstance(encoding, DictionaryObject) else encoding
    return 2 if any(part in str(name) for part in _TWO_BYTE_CODES) else None
