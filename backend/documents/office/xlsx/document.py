"""Excel workbooks: cells of text, comments, print headers, charts and shapes."""

import re
from collections.abc import Iterator
from functools import partial

from lxml import etree

from backend.documents.containers.package import OfficePackage, attribute_slots, text_slot
from backend.documents.containers.safe_xml import (
    XML_SPACE,
    Element,
    ensure_child,
    local_name,
    namespace,
    xml_text,
)
from backend.documents.draft import Draft, DraftDocument, Slot
from backend.documents.inline import Break, Paragraph, Piece, has_letters, join_text, split_lines
from backend.documents.office.drawingml import graphic_slots
from backend.documents.office.runs import RunFormat, split_base_format
from backend.documents.office.xlsx.formulas import FormulaTerms
from backend.documents.office.xlsx.sheet import Sheet
from backend.documents.protocol import Document, ReadOptions, WriteOptions
from backend.languages import is_right_to_left
from models.messages import Message

_ESCAPED = re.compile(r"_x([0-9A-Fa-f]{4})_")
_NEEDS_ESCAPE = re.compile(r"_(?=x[0-9A-Fa-f]{4}_)|\r")
_HEADER_CODE = re.compile(r'(&(?:"[^"]*"|K[0-9A-Fa-f+-]{6}|P[+-]\d+|\d+|[^&]))')
# Text that Excel would read as more of the code before it: a font size, or pages to add.
_RUNS_INTO_CODE = re.compile(r"&(?:\d+|P[+-]\d+)\0\d|&P\0[+-]\d")
_VALIDATION_LENGTHS = {"promptTitle": 32, "prompt": 255, "errorTitle": 32, "error": 255}
_MAX_HEADER_LENGTH = 255
_PLACES_NAMED = 5
_COLUMN_LABELS = ("name", "totalsRowLabel")
_AFTER_VIEWS = ("sheetFormatPr", "cols", "sheetData")
_AFTER_CALCULATION = (
    *("oleSize", "customWorkbookViews", "pivotCaches", "smartTagPr", "smartTagTypes"),
    *("webPublishing", "fileRecoveryPr", "webPublishObjects", "extLst"),
)


def read(content: bytes, options: ReadOptions) -> Document:
    def parse() -> Draft:
        workbook = _Workbook(content)
        return Draft(workbook.slots(), workbook.save, workbook.notices)

    return DraftDocument(parse)


class _Workbook:
    def __init__(self, content: bytes) -> None:
        self._package = package = OfficePackage(content, "XLSX")
        self._main = package.main_part("workbook")
        self._titles = {
            n: entry.get("name", "") for entry, n in package.listed(self._main, "sheet")
        }
        self._sheets = {name: Sheet(package.archive, name) for name in self._titles}
        self._tables = [
            package.edit(name) for sheet in self._sheets for name in package.related(sheet, "table")
        ]
        self._columns = [c for table in self._tables for c in table.iter("{*}tableColumn")]
        self._headers = {_unescape(column.get("name", "")) for column in self._columns}
        self._headers_in_use = {header.casefold() for header in self._headers}
        self._labels = {_unescape(c.get(a, "")) for c in self._columns for a in _COLUMN_LABELS}
        self._translated: dict[str, str] = {}
        self._left: list[str] = []
        self._has_text_results = False
        self._terms = self._formula_terms()
        self.notices: list[str] = []

    def slots(self) -> Iterator[Slot]:
        tables = map(self._package.edit, self._package.related(self._main, "sharedStrings"))
        unseen = dict(enumerate(item for table in tables for item in table.iterfind("{*}si")))
        graphics: set[str] = set()
        for name, sheet in self._sheets.items():
            title = self._titles[name]
            for cell in (c for rows in sheet.edit_rows() for c in rows.iterfind("{*}row/{*}c[@t]")):
                self._has_text_results |= cell.get("t") == "str"
                index = cell.findtext("{*}v", "").strip() if cell.get("t") == "s" else ""
                item = unseen.pop(int(index), None) if index.isdecimal() else cell.find("{*}is")
                if item is not None:
                    yield from self._cell_slots(item, f"{title}!{cell.get('r', '')}")
            yield from _margin_slots(sheet.frame, title)
            yield from self._comment_slots(name, title)
            yield from graphic_slots(self._package, name, title, graphics)
        if self._left:
            self.notices.append(_left_notice(self._left))

    def save(self, options: WriteOptions) -> bytes:
        # Excel reports a damaged file if a table's names differ from its cells.
        for column in self._columns:
            for attribute in _COLUMN_LABELS:
                if text := self._translated.get(_unescape(column.get(attribute, ""))):
                    column.set(attribute, _escape(text).replace("\n", "_x000a_"))
        for sheet in self._sheets.values():
            _set_direction(sheet.frame, is_right_to_left(options.language))
        if self._has_text_results:
            # The stored results of formulas may quote the original text.
            workbook = self._package.edit(self._main)
            ensure_child(workbook, "calcPr", _AFTER_CALCULATION).set("fullCalcOnLoad", "1")
        return self._package.save({name: sheet.save() for name, sheet in self._sheets.items()})

    def _formula_terms(self) -> FormulaTerms:
        terms = FormulaTerms()
        for sheet in self._sheets.values():
            for rows in sheet.view_rows():
                terms.collect(rows)
            terms.collect(sheet.frame)
        for part in (self._package.edit(self._main), *self._tables):
            terms.collect(part)
        for name in self._package.related(self._main, "pivotCacheDefinition"):
            terms.collect(self._package.view(name))
        if terms.builds_references:
            for named in self._package.edit(self._main).iter("{*}sheet", "{*}definedName"):
                terms.add(named.get("name", ""))
        return terms

    def _cell_slots(self, item: Element, place: str) -> Iterator[Slot]:
        base, pieces = _read_string(item)
        original = join_text(pieces)
        if has_letters(original) and original in self._terms:
            self._left.append(place)
            return

        def put(pieces: list[Piece], options: WriteOptions) -> None:
            text = join_text(pieces)
            if original in self._headers and self._translated.get(original) != text:
                if text.casefold() in self._headers_in_use:
                    return  # No two columns may have one name.
                self._headers_in_use.add(text.casefold())
            if original in self._labels:
                self._translated[original] = text
            _write_string(item, base, pieces, options)

        yield Slot(Paragraph(pieces, place), put)

    def _comment_slots(self, sheet: str, title: str) -> Iterator[Slot]:
        for name in self._package.related(sheet, "comments", "threadedComment"):
            for text in self._package.edit(name).iter("{*}text"):
                comment = text.getparent()
                place = f"{title}!{comment.get('ref', '')}, comment"
                if local_name(comment) == "comment":
                    base, pieces = _read_string(text)
                    yield Slot(Paragraph(pieces, place), partial(_write_string, text, base))
                elif comment.find("{*}mentions") is None:  # Mentions count the characters.
                    yield text_slot(text, place)


def _left_notice(places: list[str]) -> str:
    named = ", ".join(places[:_PLACES_NAMED])
    return Message(
        "Text that formulas, lists or filters depend on was left as it is: {places}.",
        places=Message("{named} and more", named=named) if len(places) > _PLACES_NAMED else named,
    )


def _unescape(text: str) -> str:
    return _ESCAPED.sub(lambda match: chr(int(match[1], 16)), text)


def _escape(text: str) -> str:
    return _NEEDS_ESCAPE.sub(lambda match: f"_x{ord(match[0]):04X}_", xml_text(text))


def _read_string(item: Element) -> tuple[RunFormat, list[Piece]]:
    return split_base_format(
        piece
        for run in (item, *item.iterfind("{*}r"))
        for piece in split_lines(_unescape(run.findtext("{*}t", "")), (RunFormat.of(run),))
    )


def _write_string(item: Element, base: RunFormat, pieces: list[Piece], _: WriteOptions) -> None:
    """The cell's type stays text, so a translation that starts with `=` is no formula."""
    prefix = namespace(item)
    rich = item.find(prefix + "r") is not None
    del item[:]  # With the phonetic guides, which spell the original.
    for piece in pieces if rich else [Piece(join_text(pieces))]:
        parent = etree.SubElement(item, prefix + "r") if rich else item
        (piece.styles[-1] if piece.styles else base).apply(parent)
        text = etree.SubElement(parent, prefix + "t", {XML_SPACE: "preserve"})
        text.text = _escape(join_text([piece]))


def _margin_slots(sheet: Element, title: str) -> Iterator[Slot]:
    """Print headers and input hints. Excel refuses long ones, so those keep the original."""
    for line in sheet.iterfind("{*}headerFooter/*"):
        pieces = _header_pieces(line.text or "")
        yield Slot(Paragraph(pieces, f"{title}, print header"), partial(_write_header, line))
    for rule in sheet.iter("{*}dataValidation"):
        for name, length in _VALIDATION_LENGTHS.items():
            for slot in attribute_slots(rule, (name,), f"{title}, input hint"):
                yield Slot(slot.paragraph, partial(_put_if_short, slot, length))


def _put_if_short(slot: Slot, length: int, pieces: list[Piece], options: WriteOptions) -> None:
    if len(join_text(pieces)) <= length:
        slot.put(pieces, options)


def _header_pieces(text: str) -> Iterator[Piece]:
    for index, part in enumerate(_HEADER_CODE.split(text.replace("&&", "\0"))):
        if index % 2 == 0:
            yield from split_lines(part.replace("\0", "&"))
        elif part[1] in "PNDTAFZ":  # Page number, date, file name and so on.
            yield Piece(part, kept=part)
        else:
            yield Piece(kept=part, breaks=Break.HARD)


def _write_header(line: Element, pieces: list[Piece], _: WriteOptions) -> None:
    text = code = ""
    for piece in pieces:
        if part := piece.kept or xml_text(piece.text).replace("&", "&&"):
            text += " " + part if _RUNS_INTO_CODE.match(f"{code}\0{part}") else part
            code = piece.kept or ""
    if len(text) <= _MAX_HEADER_LENGTH:
        line.text = xml_text(text)


def _set_direction(sheet: Element, right_to_left: bool) -> None:
    if right_to_left and local_name(sheet) == "worksheet":
        view = ensure_child(ensure_child(sheet, "sheetViews", _AFTER_VIEWS), "sheetView")
        view.set("workbookViewId", view.get("workbookViewId", "0"))
        view.set("rightToLeft", "1")
    else:
        for view in sheet.iterfind("{*}sheetViews/{*}sheetView"):
            view.attrib.pop("rightToLeft", None)
