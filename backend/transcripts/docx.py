"""Transcripts as a Word table to quote from: time, original, translation."""

import io
import zipfile
from collections.abc import Sequence

import docx
from docx.document import Document
from docx.enum.text import WD_COLOR_INDEX
from docx.oxml import OxmlElement
from docx.oxml.ns import qn
from docx.shared import Cm, Pt
from docx.table import Table, _Cell, _Row

from backend.languages import english_name, is_right_to_left
from backend.transcripts.clock import clock
from backend.transcripts.paragraphs import Paragraph
from backend.typography.subtitle_text import printable

# Short rows, so that a quotation's time is near it.
ROW_COLUMNS = 160

_PAGE_CM = (21.0, 29.7)
_MARGIN_CM = 2.0
_TIME_CM = 2.0


def write_docx(rows: Sequence[Paragraph], language: str | None) -> bytes:
    document = _blank_document()
    spoken = dict.fromkeys(row.language for row in rows if row.text)
    headings = ["Time", ", ".join(map(english_name, spoken)) or "Original"]
    table = _table(document, [*headings, english_name(language)] if language else headings)
    for row in rows:
        time, original, *translation = _add_row(table).cells
        time.text = clock(row.start)
        _fill(original, row.text, row.language)
        if language:
            unchanged = row.translation == row.text
            _fill(translation[0], row.translation, row.language if unchanged else language)
        if row.flags:
            _add_flags(original, row)
    return _saved(document)


def _blank_document() -> Document:
    document = docx.Document()
    properties = document.core_properties
    properties.author = properties.comments = ""
    properties.title = "Transcript"
    section = document.sections[0]
    section.page_width, section.page_height = map(Cm, _PAGE_CM)
    section.left_margin = section.right_margin = Cm(_MARGIN_CM)
    section.top_margin = section.bottom_margin = Cm(_MARGIN_CM)
    normal = document.styles["Normal"]
    normal.font.name = "Calibri"
    normal.paragraph_format.space_before = normal.paragraph_format.space_after = Pt(3)
    return document


def _table(document: Document, headings: Sequence[str]) -> Table:
    table = document.add_table(rows=0, cols=len(headings), style="Table Grid")
    table.autofit = False
    text_cm = (_PAGE_CM[0] - 2 * _MARGIN_CM - _TIME_CM) / (len(headings) - 1)
    for number, column in enumerate(table.columns):
        column.width = Cm(text_cm if number else _TIME_CM)
    header = _add_row(table)
    header._tr.get_or_add_trPr().append(OxmlElement("w:tblHeader"))
    for cell, heading in zip(header.cells, headings, strict=True):
        cell.paragraphs[0].add_run(printable(heading)).bold = True
    return table


def _add_row(table: Table) -> _Row:
    row = table.add_row()
    row._tr.get_or_add_trPr().append(OxmlElement("w:cantSplit"))
    return row


def _fill(cell: _Cell, text: str, language: str) -> None:
    paragraph = cell.paragraphs[0]
    run = paragraph.add_run(printable(text))
    if is_right_to_left(language):
        paragraph._p.get_or_add_pPr().append(OxmlElement("w:bidi"))
        run.font.rtl = True
    tags = dict.fromkeys(map(qn, ("w:val", "w:eastAsia", "w:bidi")), printable(language))
    run._r.get_or_add_rPr().append(OxmlElement("w:lang", tags))


def _add_flags(cell: _Cell, row: Paragraph) -> None:
    note = ", ".join(row.flags) + ("" if row.text else f" until {clock(row.end)}")
    paragraph = cell.add_paragraph() if row.text else cell.paragraphs[0]
    run = paragraph.add_run(f"[{printable(note)}]")
    run.italic = True
    run.font.highlight_color = WD_COLOR_INDEX.YELLOW


def _saved(document: Document) -> bytes:
    """The package without the time of writing, so that one transcript always gives one file."""
    draft, result = io.BytesIO(), io.BytesIO()
    document.save(draft)
    with zipfile.ZipFile(draft) as source, zipfile.ZipFile(result, "w") as target:
        for name in source.namelist():
            target.writestr(zipfile.ZipInfo(name), source.read(name), zipfile.ZIP_DEFLATED)
    return result.getvalue()
