"""The Word document: headings, paragraphs, lists, tables and pictures in reading order."""

import io
from collections import Counter
from collections.abc import Callable, Iterable, Mapping, Sequence
from functools import cached_property
from statistics import median

from docx import Document as new_word_document
from docx.enum.text import WD_ALIGN_PARAGRAPH
from docx.oxml.table import CT_Tbl
from docx.shared import Emu, Pt
from docx.table import Table as WordTable
from docx.table import _Cell
from docx.text.paragraph import Paragraph

from backend.documents.containers.safe_xml import xml_text
from backend.documents.inline import has_letters
from backend.documents.office.docx import language as docx_language
from backend.documents.pdf.geometry import Box, around
from backend.documents.pdf.page import Page, text_of
from backend.documents.pdf.passages import Translated
from backend.documents.pdf.structure.blocks import Element, Figure, Table, TextBlock, blocks_of
from backend.documents.pdf.word.column_widths import column_widths
from backend.documents.pdf.word.pictures import Cuttings
from backend.documents.pdf.word.text import add_pieces, set_direction
from backend.documents.protocol import WriteOptions
from backend.languages import UNKNOWN_LANGUAGE
from backend.pacing import paced

_HEADING_SCALE = 1.15
_LONGEST_HEADING = 30  # Words.
_TEXT_WIDTH, _TEXT_HEIGHT = 432.0, 620.0  # Points, within the margins of python-docx's page.
_SIZES = (10, 12)  # Of the body, in points. A table may be smaller, so that its words fit.
_INDENT = Pt(21)
_ALIGNMENTS = {"centre": WD_ALIGN_PARAGRAPH.CENTER, "right": WD_ALIGN_PARAGRAPH.RIGHT}


class WordWriter:
    """`original` gives the PDF, which only pictures need."""

    def __init__(
        self,
        pages: Sequence[Page],
        originals: Mapping[TextBlock, Translated],
        translated: Mapping[TextBlock, Translated],
        options: WriteOptions,
        original: Callable[[], bytes],
    ) -> None:
        self._pages, self._translated, self._options = pages, translated, options
        self._originals, self._original = originals, original
        self._document = new_word_document()
        # Appending would search the whole body each time.
        self._end = self._document.add_paragraph()
        self._levels: dict[int, int] = {}

    def write(
        self,
        elements: Sequence[Element],
        headers: Sequence[TextBlock],
        footers: Sequence[TextBlock],
    ) -> bytes:
        document, language = self._document, self._options.language
        properties = document.core_properties
        properties.author = properties.last_modified_by = properties.comments = ""
        section = document.sections[0]
        for margin, blocks in ((section.header, headers), (section.footer, footers)):
            if blocks:
                self._add(blocks, "\t", _from(margin.paragraphs[0], margin.add_paragraph))
        body_size, self._levels = _sizes(block for each in elements for block in blocks_of(each))
        document.styles["Normal"].font.size = Pt(min(max(body_size, _SIZES[0]), _SIZES[1]))
        for element in paced(elements):
            if isinstance(element, Table):
                self._add_table(element)
            elif isinstance(element, Figure):
                self._add_figure(element)
            elif element.role == "code":
                self._add_code(element)
            elif element.role != "formula" or not self._add_formula(element):
                self._add_paragraph(element)
        document.element.body.remove(self._end._p)
        if not self._options.bilingual and language != UNKNOWN_LANGUAGE:
            docx_language.set_default_language(document.styles.element, language)
            for part in (document.styles.element, document.element):
                docx_language.retag(part, language)
        output = io.BytesIO()
        document.save(output)
        return output.getvalue()

    def _add(
        self, blocks: Sequence[TextBlock], between: str, new: Callable[[], Paragraph]
    ) -> list[Paragraph]:
        """One paragraph, or in a bilingual document the original's and the translation's."""
        bilingual, language = self._options.bilingual, self._options.language
        translated = [self._translated[block] for block in blocks]
        has_both = bilingual and any(each.is_changed for each in translated)
        paragraphs = []
        for is_original in (True, False)[not has_both :]:
            paragraphs.append(paragraph := new())
            for at, each in enumerate(translated):
                marker = text_of(each.block.marker)
                if before := between * (at > 0) + (
                    marker and marker + ("\t" if len(blocks) == 1 else " ")
                ):
                    paragraph.add_run(xml_text(before))
                pieces = (self._originals[each.block] if is_original else each).pieces
                own = language if has_both and not is_original else None
                add_pieces(paragraph, each.block, pieces, self._pages, own)
            set_direction(paragraph, "" if is_original else language)
            if len(blocks) == 1 and blocks[0].marker:
                spacing = paragraph.paragraph_format
                spacing.left_indent, spacing.first_line_indent = _INDENT, Emu(-_INDENT)
        return paragraphs

    def _add_paragraph(self, block: TextBlock) -> None:
        is_short = sum(word.spaced for word in block.words) < _LONGEST_HEADING
        level = (
            self._levels.get(round(block.size)) if is_short and has_letters(block.text) else None
        )
        for paragraph in self._add([block], "", self._end.insert_paragraph_before):
            if level:
                paragraph._p.style = f"Heading{level}"
            if block.alignment == "centre":
                paragraph.alignment = _ALIGNMENTS["centre"]

    def _add_table(self, table: Table) -> None:
        if len(table.rows) == 1 and not table.ruled:
            self._add(blocks_of(table), "\t", self._end.insert_paragraph_before)
            return
        widths = list(map(Pt, column_widths(table, self._translated, _TEXT_WIDTH, _SIZES[1])))
        element = CT_Tbl.new_tbl(len(table.rows), len(widths), Pt(_TEXT_WIDTH))
        self._end._p.addprevious(element)
        word_table = WordTable(element, self._end._parent)
        word_table.style = "Table Grid"
        for column, width in zip(element.tblGrid.gridCol_lst, widths, strict=True):
            column.w = width
        for row, cells in zip(element.tr_lst, table.rows, strict=True):
            places = row.tc_lst
            for place, width in zip(places, widths, strict=True):
                place.width = width
            for cell in cells:
                place, *spanned = places[cell.column : cell.column + cell.span]
                for other in spanned:
                    row.remove(other)
                place.grid_span = cell.span
                place.width = Emu(sum(widths[cell.column : cell.column + cell.span]))
                own = _Cell(place, word_table)
                new = _from(own.paragraphs[0], own.add_paragraph)
                for block in cell.blocks:
                    for paragraph in self._add([block], "", new):
                        for run in paragraph.runs if block.size < _SIZES[0] else ():
                            run.font.size = Pt(max(round(block.size), 7))
                        is_left_to_right = paragraph._p.find("{*}pPr/{*}bidi") is None
                        if is_left_to_right and block.alignment in _ALIGNMENTS:
                            paragraph.alignment = _ALIGNMENTS[block.alignment]
        self._end.insert_paragraph_before()  # Word would join two tables that touch.

    def _add_figure(self, figure: Figure) -> None:
        """Its labels stay in the picture, and follow it in translation."""
        described = " ".join(text_of([*each.marker, *each.words]) for each in figure.labels)
        self._add_picture(figure.page, figure.box, described, with_text=not figure.is_backdrop)
        if labels := [each for each in figure.labels if self._translated[each].passages]:
            for paragraph in self._add(labels, " · ", self._end.insert_paragraph_before):
                paragraph._p.style = "Caption"

    def _add_formula(self, block: TextBlock) -> bool:
        """As a picture, unless it is one line of known letters."""
        if len(block.rows) == 1 and "\ufffd" not in block.text and block.text.isprintable():
            return False
        box = around(word.box for word in block.words).grown(0.4 * block.size)
        return self._add_picture(block.page, box, block.text, with_text=True)

    def _add_picture(self, number: int, box: Box, described: str, with_text: bool) -> bool:
        picture = self._cuttings.picture(self._pages[number - 1], box, with_text)
        if picture:
            scale = min(1, _TEXT_WIDTH / box.width, _TEXT_HEIGHT / box.height)
            run = self._end.insert_paragraph_before().add_run()
            shape = run.add_picture(io.BytesIO(picture), width=Pt(box.width * scale))
            shape._inline.docPr.set("descr", xml_text(described))
        return picture is not None

    def _add_code(self, block: TextBlock) -> None:
        """Its spaces are counted from the letters' places, as a PDF need not hold any."""
        lines, left = [], block.rows[0].column.left
        step = max(median(word.box.width / len(word.text) for word in block.words), 1.0)
        for row in block.rows:
            line, end = "", left
            for word in row.words:
                line += " " * max(round((word.left - end) / step), 0) + word.text
                end = word.right
            lines.append(line)
        paragraph = self._end.insert_paragraph_before(xml_text("\n".join(lines)))
        paragraph._p.style = "MacroText"

    @cached_property
    def _cuttings(self) -> Cuttings:
        return Cuttings(self._original())


def _from(first: Paragraph, add: Callable[[], Paragraph]) -> Callable[[], Paragraph]:
    """Gives the paragraph that a cell or a header always has, and then new ones."""
    unused = [first]
    return lambda: unused.pop() if unused else add()


def _sizes(blocks: Iterable[TextBlock]) -> tuple[int, dict[int, int]]:
    """The font size of the body, and the heading level of each larger size."""
    letters: Counter[int] = Counter()
    for block in blocks:
        letters[round(block.size)] += sum(len(word.text) for word in block.words)
    body = max(letters, key=letters.__getitem__, default=0)
    larger = sorted((size for size in letters if size >= _HEADING_SCALE * body), reverse=True)
    return body, {size: min(level, 3) for level, size in enumerate(larger, 1)}
