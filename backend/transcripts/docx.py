"""Transcripts in Word: a table to quote from, or prose by speaker."""

import io
import zipfile
from collections.abc import Sequence

import docx
from docx.document import Document
from docx.enum.text import WD_COLOR_INDEX
from docx.oxml import OxmlElement
from docx.oxml.ns import qn
from docx.shared import Cm, Pt, RGBColor
from docx.table import Table, _Row
from docx.text.paragraph import Paragraph as WordParagraph
from docx.text.run import Run

from backend.languages import english_name, is_right_to_left
from backend.options import WordStyle
from backend.pacing import paced
from backend.transcripts.clock import clock
from backend.transcripts.paragraphs import Paragraph
from backend.typography.subtitle_text import printable

# Short rows, so that a quotation's time is near it.
ROW_COLUMNS = 160

_PAGE_CM = (21.0, 29.7)
_MARGIN_CM = 2.0
_TIME_CM = 2.0
_SPEAKER_CM = 3.0
_GREY = RGBColor(0x60, 0x60, 0x60)
_LONGEST_PROPERTY = 255


def write_docx(
    rows: Sequence[Paragraph],
    language: str | None,
    style: WordStyle | None = None,
    duration: float = 0.0,
) -> bytes:
    document = _blank_document()
    if style:
        _add_heading(document, style, duration, rows)
    spoken = dict.fromkeys(row.language for row in rows if row.text)
    narrow = {"Time": _TIME_CM}
    if any(row.speaker for row in rows):
        narrow["Speaker"] = _SPEAKER_CM
    headings = [", ".join(map(english_name, spoken)) or "Original"]
    table = _table(document, narrow, [*headings, english_name(language)] if language else headings)
    for row in paced(rows):
        cells = _add_row(table).cells
        for cell, text in zip(cells[: len(narrow)], (clock(row.start), row.speaker), strict=False):
            cell.text = printable(text)
        original, *translation = cells[len(narrow) :]
        _fill(original.paragraphs[0], row.text, row.language)
        if language:
            _fill(translation[0].paragraphs[0], *_translation_of(row, language))
        if row.flags:
            _add_flags(original.add_paragraph() if row.text else original.paragraphs[0], row)
    return _saved(document)


def write_prose(
    paragraphs: Sequence[Paragraph],
    language: str | None,
    bilingual: bool,
    style: WordStyle,
    duration: float,
) -> bytes:
    """Each paragraph stands under its speaker's name and its time."""
    document = _blank_document()
    _add_heading(document, style, duration, paragraphs)
    for each in paragraphs:
        label = document.add_paragraph()
        label.paragraph_format.keep_with_next = True
        label.paragraph_format.space_before, label.paragraph_format.space_after = Pt(10), Pt(0)
        if each.speaker:
            label.add_run(f"{printable(each.speaker)}  ").bold = True
        label.add_run(clock(each.start)).font.color.rgb = _GREY
        texts = {each.text: each.language} if bilingual or not language else {}
        if language:
            texts.setdefault(*_translation_of(each, language))
        for number, text in enumerate(filter(None, texts)):
            _fill(document.add_paragraph(), text, texts[text]).italic = bool(number) or None
        if each.flags:
            _add_flags(document.add_paragraph(), each)
    return _saved(document)


def _add_heading(
    document: Document, style: WordStyle, duration: float, paragraphs: Sequence[Paragraph]
) -> None:
    title = printable(style.title)
    document.core_properties.title = title[:_LONGEST_PROPERTY]
    document.add_heading(title, level=0)
    speakers = ", ".join(dict.fromkeys(each.speaker for each in paragraphs if each.speaker))
    facts = {"Date": style.date, "Length": clock(duration), "Speakers": speakers}
    for name in filter(facts.get, facts):
        line = document.add_paragraph()
        line.add_run(f"{name}: ").font.color.rgb = _GREY
        line.add_run(printable(facts[name]))
        line.paragraph_format.space_before = line.paragraph_format.space_after = Pt(0)
    document.paragraphs[-1].paragraph_format.space_after = Pt(14)


def _translation_of(paragraph: Paragraph, language: str) -> tuple[str, str]:
    unchanged = paragraph.translation == paragraph.text
    return paragraph.translation, paragraph.language if unchanged else language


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


def _table(document: Document, narrow: dict[str, float], wide: Sequence[str]) -> Table:
    """The `wide` columns share the centimetres that the `narrow` ones leave."""
    headings = [*narrow, *wide]
    table = document.add_table(rows=0, cols=len(headings), style="Table Grid")
    table.autofit = False
    text_cm = (_PAGE_CM[0] - 2 * _MARGIN_CM - sum(narrow.values())) / len(wide)
    for column, cm in zip(table.columns, [*narrow.values(), *[text_cm] * len(wide)], strict=True):
        column.width = Cm(cm)
    header = _add_row(table)
    header._tr.get_or_add_trPr().append(OxmlElement("w:tblHeader"))
    for cell, heading in zip(header.cells, headings, strict=True):
        cell.paragraphs[0].add_run(printable(heading)).bold = True
    return table


def _add_row(table: Table) -> _Row:
    row = table.add_row()
    row._tr.get_or_add_trPr().append(OxmlElement("w:cantSplit"))
    return row


def _fill(paragraph: WordParagraph, text: str, language: str) -> Run:
    run = paragraph.add_run(printable(text))
    if is_right_to_left(language):
        paragraph._p.get_or_add_pPr().append(OxmlElement("w:bidi"))
        run.font.rtl = True
    tags = dict.fromkeys(map(qn, ("w:val", "w:eastAsia", "w:bidi")), printable(language))
    run._r.get_or_add_rPr().append(OxmlElement("w:lang", tags))
    return run


def _add_flags(paragraph: WordParagraph, row: Paragraph) -> None:
    note = ", ".join(row.flags) + ("" if row.text else f" until {clock(row.end)}")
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
