"""The original PDF with each translation where its original stood."""

import io
from collections import defaultdict
from collections.abc import Collection, Mapping, Sequence
from contextlib import closing
from dataclasses import dataclass, field
from itertools import groupby

import pypdfium2
from pypdf import PdfWriter
from pypdf.generic import NameObject, TextStringObject

from backend.documents.containers.pdfium import opened
from backend.documents.language_tags import web_tag
from backend.documents.pdf.geometry import Box, inverse
from backend.documents.pdf.page import Page, Word, text_of
from backend.documents.pdf.passages import Inset, Translated
from backend.documents.pdf.structure.blocks import TextBlock
from backend.documents.pdf.typesetting import annotations
from backend.documents.pdf.typesetting.covers import ink_of
from backend.documents.pdf.typesetting.fitting import NO_SQUEEZE, Fitter, SetLine, Squeeze
from backend.documents.pdf.typesetting.frames import Frame, elbow_room, turns_round
from backend.documents.pdf.typesetting.objects import entry
from backend.documents.pdf.typesetting.overlay import DrawnLines
from backend.documents.pdf.typesetting.placing import Placer
from backend.documents.pdf.typesetting.runs import parts_of
from backend.documents.pdf.typesetting.sheet import Sheet
from backend.documents.pdf.typesetting.typesetter import Typesetter
from backend.documents.protocol import WriteOptions
from backend.events import Progress, Steps
from backend.languages import is_right_to_left
from backend.pacing import Pause, paced

_EVENEST_SCALE = 0.85  # A page's paragraphs share one size, unless one needs less than this.
_FITTING = 0.8  # Of the time.
_NOTE_SIZE = 20.0
# Tags and signatures describe content that is no longer there.
_OUTDATED = ("/StructTreeRoot", "/MarkInfo", "/Perms")


@dataclass
class Typeset:
    """`overflowing` are indices of passages. On `covered` pages, originals lie under paint.

    `missing` has, by passage, the letters that no font shows.
    """

    content: bytes = b""
    overflowing: set[int] = field(default_factory=set)
    missing: dict[int, str] = field(default_factory=dict)
    was_signed: bool = False
    covered: list[int] = field(default_factory=list)
    boxes: dict[TextBlock, list[tuple[int, Box]]] = field(default_factory=dict)
    """The page and the shown place of each line that was set."""


class PdfTranslation:
    """Of `pages` alone, if they are fewer than the file's."""

    def __init__(
        self,
        original: bytes,
        pages: Sequence[Page],
        blocks: Collection[Translated],
        options: WriteOptions,
        typesetter: Typesetter,
    ) -> None:
        self._original, self._options, self._typesetter = original, options, typesetter
        self._right_to_left = is_right_to_left(options.language)
        self._writer = PdfWriter(clone_from=io.BytesIO(_saved(original, pages)))
        present: dict[int, list[Translated]] = defaultdict(list)
        for each in blocks:
            for number in {row.column.page for row in each.block.rows}:
                present[number].append(each)
        self._sheets = {
            page.number: Sheet(
                page,
                [each.block for each in present[page.number]],
                self._writer,
                own,
                options.bilingual,
            )
            for page, own in zip(pages, list(self._writer.pages), strict=True)
        }
        self._changed = {
            number: [
                each for each in present[number] if each.is_changed and self._is_whole(each.block)
            ]
            for number in self._sheets
        }
        self._surveyed: set[int] = set()
        self._lines: dict[TextBlock, list[SetLine]] = {}
        self._made = Typeset()

    def write(self, bookmarks: Mapping[str, str], pause: Pause) -> Steps[Typeset]:
        busy = [number for number, changed in self._changed.items() if changed]
        for done, number in enumerate(paced(busy)):
            pause()
            yield Progress("typeset", _FITTING * done, len(busy))
            self._fit([each for each in self._changed[number] if each.block.page == number])
            self._remove(number)
        placer = Placer(self._sheets, self._typesetter)
        for block, lines in self._lines.items():
            placer.place(block, lines)
        placer.move_links()
        sheets = [self._sheets[number] for number in busy]
        drawn = DrawnLines([each for sheet in sheets for each in sheet.overlays], self._typesetter)
        for done, sheet in enumerate(paced(sheets)):
            pause()
            yield Progress("typeset", _FITTING * len(busy) + (1 - _FITTING) * done, len(busy))
            sheet.finish(drawn)
        self._bind(bookmarks)
        file = io.BytesIO()
        self._writer.write(file)
        self._made.content = _saved(file.getvalue())
        return self._made

    def _is_whole(self, block: TextBlock) -> bool:
        return all(row.column.page in self._sheets for row in block.rows)

    def _sheet(self, number: int) -> Sheet:
        if number not in self._surveyed:
            self._surveyed.add(number)
            self._sheets[number].survey(self._original, number - 1)
        return self._sheets[number]

    def _frames(self, block: TextBlock) -> list[Frame]:
        return [
            Frame(block, list(rows), self._sheet(column.page).space, self._right_to_left)
            for column, rows in groupby(block.rows, lambda row: row.column)
        ]

    def _fit(self, blocks: Sequence[Translated]) -> None:
        fitters = {}
        for each in blocks:
            words, raster = each.block.rows[0].words, self._sheet(each.block.page).raster
            parts = list(parts_of(each, ink_of(words, raster) if words[-1].pictured else None))
            if missing := self._typesetter.missing("".join(part.run.text for part in parts)):
                self._made.missing |= dict.fromkeys(each.passages, missing)
            fitters[each.block] = Fitter(parts, self._options.language, self._typesetter)
        shared: dict[object, Squeeze] = defaultdict(lambda: NO_SQUEEZE)
        for block, fitter in fitters.items():
            squeeze = (kind := _kind(block)) and fitter.least_squeeze(self._frames(block))
            if isinstance(squeeze, Squeeze) and squeeze.scale >= _EVENEST_SCALE:
                shared[kind] = min(shared[kind], squeeze)
        for each in blocks:
            block = each.block
            lines, is_whole = fitters[block].set(self._frames(block), shared[_kind(block)])
            self._lines[block] = lines
            self._made.boxes[block] = [
                (ln.column.page, ln.box.turned(ln.column.angle)) for ln in lines
            ]
            for line in lines:
                space = self._sheets[line.column.page].space
                space.take(block, elbow_room(line.box, line.size), line.column.angle)
            if not is_whole:
                self._add_note(each)
            if (answer := block.words[0].answer) and not self._options.bilingual:
                widget = self._sheets[block.page].originals[answer.annotation]
                annotations.store_answer(widget, block.text, _plain(each))

    def _add_note(self, translated: Translated) -> None:
        self._made.overflowing.update(translated.passages)
        row = translated.block.rows[-1]
        sheet = self._sheets[row.column.page]
        # In the margin, where its icon hides nothing.
        right, top = sheet.page.width - 4, row.box.turned(row.column.angle).top
        box = Box(right - _NOTE_SIZE, top, right, top + _NOTE_SIZE).mapped(inverse(sheet.shown))
        sheet.annotations.append(annotations.note(_plain(translated), box))

    def _remove(self, number: int) -> None:
        sheet = self._sheet(number)
        lines: list[list[Word]] = []
        insets: list[Inset] = []
        for each in self._changed[number]:
            block = each.block
            staying = 0 if turns_round(block, self._right_to_left) else len(block.marker)
            rows = (row for row in block.rows if row.column.page == number)
            if not block.words[0].answer:
                lines += (
                    [*row.words[staying * (row is block.rows[0]) :], *row.leader] for row in rows
                )
            insets += (inset for inset in each.insets if inset.words[0].page == number)
        if not sheet.remove(lines, insets):
            self._made.covered.append(number)
        wanted = {word.place for each in self._changed[number] for word in _moving(each)}
        sheet.glyphs = {place: glyphs * (place in wanted) for place, glyphs in sheet.glyphs.items()}
        sheet.release()

    def _bind(self, bookmarks: Mapping[str, str]) -> None:
        writer, root = self._writer, self._writer.root_object
        for index, sheet in enumerate(self._sheets.values()):
            page = (
                writer.insert_page(sheet.target, 2 * index + 1)
                if self._options.bilingual
                else sheet.target
            )
            annotations.set_annotations(writer, page, sheet.annotations)
        if self._options.bilingual:
            bookmarks = {old: f"{old} / {new}" for old, new in bookmarks.items() if new != old}
            root.pop("/PageLabels", None)
        else:
            root[NameObject("/Lang")] = TextStringObject(web_tag(self._options.language))
        annotations.retitle(writer, bookmarks)
        entry(root, "/AcroForm").pop("/XFA", None)
        widgets = (each for sheet in self._sheets.values() for each in sheet.originals)
        self._made.was_signed = sum(map(annotations.unsign, widgets)) > 0
        for key in _OUTDATED:
            root.pop(key, None)


def _kind(block: TextBlock) -> object:
    """Alike for the blocks that should keep one size. None for one that stands alone."""
    is_running = block.role == "text" and (len(block.rows) > 1 or block.marker)
    return (round(block.size), block.words[0].bold and block.words[-1].bold) if is_running else None


def _moving(translated: Translated) -> list[Word]:
    return [
        *translated.block.marker,
        *(word for inset in translated.insets for word in inset.words),
    ]


def _plain(translated: Translated) -> str:
    return "".join(
        text_of(piece.kept.words) if isinstance(piece.kept, Inset) else piece.kept or piece.text
        for piece in translated.pieces
    )


def _saved(content: bytes, pages: Sequence[Page] | None = None) -> bytes:
    """PDFium repairs and decrypts a file, and leaves out the objects that nothing refers to."""
    file = io.BytesIO()
    with opened(content) as document:
        if pages is None or len(pages) == len(document):
            document.save(file, flags=pypdfium2.raw.FPDF_REMOVE_SECURITY)
        else:
            with closing(pypdfium2.PdfDocument.new()) as part:
                part.import_pages(document, [page.number - 1 for page in pages])
                part.save(file)
    return file.getvalue()
