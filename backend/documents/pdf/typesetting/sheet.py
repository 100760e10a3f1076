"""One page on its way to its translation."""

from collections.abc import Iterator, Sequence
from contextlib import closing

from pypdf import PageObject, PdfWriter
from pypdf.errors import PyPdfError
from pypdf.generic import ArrayObject, NameObject

from backend.documents.containers.pdfium import opened
from backend.documents.pdf.geometry import Box, inverse, showing
from backend.documents.pdf.page import Page, Place, Word
from backend.documents.pdf.passages import Inset
from backend.documents.pdf.rendering import Raster, hide_text
from backend.documents.pdf.structure.blocks import TextBlock
from backend.documents.pdf.typesetting import annotations
from backend.documents.pdf.typesetting.covers import covers
from backend.documents.pdf.typesetting.erasing import erase
from backend.documents.pdf.typesetting.frames import elbow_room, ink_box
from backend.documents.pdf.typesetting.glyphs import Glyph
from backend.documents.pdf.typesetting.objects import entry, named, stream, value_of
from backend.documents.pdf.typesetting.overlay import DrawnLines, Overlay
from backend.documents.pdf.typesetting.room import Space
from backend.documents.pdf.typesetting.runs import box_of

_PIXELS_TO_A_POINT = 1.5
_NOT_COPIED = ("/Parent", "/Annots", "/B", "/StructParents")
# What pypdf raises for content that viewers put up with.
_UNPARSED = (PyPdfError, ValueError, TypeError, KeyError, IndexError, NotImplementedError)


class Sheet:
    """`target` is the page itself or, in a bilingual file, its copy. `blocks` have lines on it."""

    def __init__(
        self,
        page: Page,
        blocks: Sequence[TextBlock],
        writer: PdfWriter,
        original: PageObject,
        bilingual: bool,
    ) -> None:
        self.page, self._blocks, self._writer = page, blocks, writer
        self.originals = annotations.annotations_of(original)
        self.target, self.annotations = original, list(self.originals)
        if bilingual:
            self.target = PageObject(writer)
            self.target.update({k: v for k, v in original.items() if k not in _NOT_COPIED})
            self.annotations = list(map(annotations.detached, self.originals))
        self.overlay = Overlay()
        self.answers: dict[int, Overlay] = {}
        self.glyphs: dict[Place, list[Glyph]] = {}
        self._resources = entry(original, "/Resources")
        self._is_erased = False

    def survey(self, content: bytes, index: int) -> None:
        """Find its free space, from its place in `content`."""
        with opened(content) as document, closing(document[index]) as page:
            self.shown = showing(page)
            hide_text(page)
            self.raster = Raster(page, _PIXELS_TO_A_POINT)
        self.space = Space(self.page, self.raster)
        for block in self._blocks:
            for row in (row for row in block.rows if row.column.page == self.page.number):
                self.space.take(block, elbow_room(ink_box(row), row.size), row.column.angle)
        for aside in self.page.asides:
            if aside.reason == "line number":
                self.space.take(
                    aside, elbow_room(aside.fragment.box, aside.fragment.size), aside.fragment.angle
                )
        for box in annotations.obstacles(self.originals):
            self.space.take(None, box.mapped(self.shown).grown(1), 0)

    def remove(self, lines: Sequence[Sequence[Word]], insets: Sequence[Inset]) -> bool:
        """Take these words off the page. False if some could only be painted over."""
        unwanted = {word.place for line in lines for word in line}
        rules = [*self._underlines(lines), *(r for inset in insets for r in self.rules_of(inset))]
        shown = [rule.turned(self.page.angle) for rule in rules]
        try:
            erased = erase(
                self._writer, self.target, self.shown, self.page.words(), unwanted, shown
            )
        except _UNPARSED:
            pass
        else:
            self.glyphs, self._resources, self._is_erased = erased.glyphs, erased.resources, True
            self.target[NameObject("/Contents")] = stream(self._writer, erased.data)
        left = [[w for w in line if w.pictured or w.place not in self.glyphs] for line in lines]
        for line in filter(None, left):
            for box, colour in covers(line, self.raster):
                self.overlay.fill(box, line[0].angle, colour)
        return all(word.pictured for line in left for word in line)

    def release(self) -> None:
        """Its pixels would add up over a long document."""
        del self.raster, self.space

    def rules_of(self, inset: Inset) -> list[Box]:
        """The bars of its fractions and roots."""
        box = box_of(inset).grown(0.2 * inset.words[0].size)
        level = (rule for rule in self.page.graphics.rules if rule.width > rule.height)
        return [rule for rule in level if box.holds(*rule[:2]) and box.holds(*rule[2:])]

    @property
    def overlays(self) -> list[Overlay]:
        return [self.overlay, *self.answers.values()]

    def finish(self, drawn: DrawnLines) -> None:
        writer = self._writer
        whole = Box(0, 0, self.page.width, self.page.height).mapped(inverse(self.shown))
        forms = {**entry(self._resources, "/XObject")}
        forms[name := f"/Translation{len(forms)}"] = self.overlay.form(
            writer, drawn, self.shown, whole
        )
        self.target[NameObject("/Resources")] = named({**self._resources, "/XObject": named(forms)})
        old = value_of(self.target, "/Contents", ArrayObject())
        parts = old if isinstance(old, ArrayObject) else [self.target.raw_get("/Contents")]
        # What could not be parsed is at least kept from changing the state for the overlay.
        before, after = (b"", b"") if self._is_erased else (b"q\n", b"\nQ")
        closing_part = stream(writer, b"%s\n%s Do" % (after, name.encode()))
        self.target[NameObject("/Contents")] = ArrayObject(
            [stream(writer, before), *parts, closing_part]
        )
        for key in ("/Thumb", "/PieceInfo"):  # Each may hold the original again.
            self.target.pop(key, None)
        for index, overlay in self.answers.items():
            original = self.originals[index]
            lines = overlay.form(writer, drawn, self.shown, annotations.rect_of(original))
            annotations.show_answer(writer, self.annotations[index], original, lines)

    def _underlines(self, lines: Sequence[Sequence[Word]]) -> Iterator[Box]:
        boxes = [
            w.box.grown(0.1 * w.size) for line in lines for w in line if w.underlined or w.struck
        ]
        return (rule for rule in self.page.graphics.underlines if any(map(rule.meets, boxes)))
