"""What is drawn over a page or into a form field, in the page's shown coordinates."""

import io
from collections.abc import Sequence

from pypdf import PdfReader, PdfWriter
from pypdf.generic import DictionaryObject, IndirectObject
from pypdfium2 import PdfMatrix

from backend.documents.pdf.geometry import Box, inverse, turn
from backend.documents.pdf.page import Colour
from backend.documents.pdf.typesetting import copying
from backend.documents.pdf.typesetting.glyphs import Glyph
from backend.documents.pdf.typesetting.objects import entry, form_xobject, named, numbers
from backend.documents.pdf.typesetting.typesetter import EM, Text, Typesetter


class Overlay:
    """Its lines are only drawn once all overlays have theirs, so that they share their fonts."""

    def __init__(self) -> None:
        self.lines: list[tuple[Text, PdfMatrix]] = []
        self._order: list[bytes | int] = []
        self._paint: list[bytes] = []
        self._fonts: dict[str, DictionaryObject] = {}

    def fill(self, box: Box, angle: float, colour: Colour) -> None:
        """Beneath all text."""
        rectangle = numbers(box.left, box.top, box.width, box.height)
        self._paint.append(_placed(turn(angle), b"%s %s re f" % (_colour(colour), rectangle)))

    def write(self, line: Text, origin: PdfMatrix) -> None:
        """`origin` leads from ems, counted from the line's start with y down, to the page."""
        self._order.append(len(self.lines))
        self.lines.append((line, origin))

    def copy(self, glyphs: Sequence[Glyph], move: PdfMatrix, colour: Colour) -> None:
        """Glyphs of the original, in its own fonts."""
        for glyph in glyphs:
            assert glyph.matrix
            self._fonts[name := f"/Kept{id(glyph.font)}"] = glyph.font
            size, matrix = numbers(glyph.size), numbers(*glyph.matrix.multiply(move).get())
            shown = name.encode(), size, matrix, glyph.code.hex().encode()
            self._order.append(_colour(colour) + b" BT %s %s Tf %s Tm <%s> Tj ET" % shown)

    def form(
        self, writer: PdfWriter, drawn: "DrawnLines", shown: PdfMatrix, box: Box
    ) -> IndirectObject:
        """A form XObject for the page's own coordinates, clipped to `box` in them."""
        resources = {"/Font": dict(self._fonts)}
        unseen, lines = copying.Unseen(drawn.typesetter), []
        for line, origin in self.lines:
            letters = unseen.line(line) if copying.is_shaped(line) else b""
            lines.append(_placed(origin, drawn.take(line, resources) + letters))
        if unseen:
            resources["/Font"][unseen.NAME] = unseen.font(writer)
        parts = (lines[each] if isinstance(each, int) else each for each in self._order)
        data = _placed(inverse(shown), b"\n".join((*self._paint, *parts)))
        held = {kind: named(own).clone(writer) for kind, own in resources.items()}
        return form_xobject(writer, data, box, named(held))


class DrawnLines:
    """The lines of these overlays, to be taken in the same order."""

    def __init__(self, overlays: Sequence[Overlay], typesetter: Typesetter) -> None:
        self.typesetter = typesetter
        self._known: set[str] = set()
        lines = [line for overlay in overlays for line, _ in overlay.lines]
        letters = "".join({letter for line in lines for letter in line.letters})
        self._twins = typesetter.twins(letters, lines[0].language) if lines else {}
        self._pages = iter(PdfReader(io.BytesIO(typesetter.draw(lines))).pages if lines else ())

    def take(self, line: Text, resources: dict[str, dict[str, DictionaryObject]]) -> bytes:
        """In ems from the line's start, with y down. What it needs is added to `resources`."""
        page = next(self._pages)
        own = entry(page, "/Resources")
        for kind in own:
            resources.setdefault(kind, {}).update(entry(own, kind))
        for name in entry(own, "/Font").keys() - self._known:
            self._known.add(name)
            copying.rename_twins(entry(entry(own, "/Font"), name), self._twins)
        contents = page.get_contents()
        data = contents.get_data() if contents is not None else b""
        is_shaped = copying.is_shaped(line)
        data = copying.muted(data) if is_shaped else copying.as_strings(data, entry(own, "/Font"))
        to_ems = PdfMatrix(1 / EM, 0, 0, -1 / EM, 0, page.mediabox.height / 2 / EM)
        return _placed(to_ems, data) + b"\n"


def _placed(matrix: PdfMatrix, data: bytes) -> bytes:
    return b"q %s cm\n%s\nQ" % (numbers(*matrix.get()), data)


def _colour(colour: Colour) -> bytes:
    return numbers(*(channel / 255 for channel in colour)) + b" rg"
