"""A glossary as a file that spreadsheets open, and that reads back the same."""

import csv
import io
from pathlib import Path

import regex

from backend.text.glossary.files import FORMULA_START, OTHER_WORKBOOKS, TERM, cell_text
from backend.text.glossary.terms import ANY_LANGUAGE, Glossary
from models.atomic import write_atomically
from models.errors import OutputError
from models.messages import Message

_COLUMN_WIDTH = 36


def write_glossary(path: Path, glossary: Glossary) -> None:
    """Write CSV or XLSX that spreadsheets open as it is, and in which no term is a formula."""
    if path.suffix.lower() in OTHER_WORKBOOKS:
        cause = Message("A glossary cannot be written as {suffix}.", suffix=path.suffix)
        raise OutputError(cause, "End its name with .xlsx or .csv.")
    named = {language for term in glossary.terms for language in term.translations}
    columns = sorted(named | {ANY_LANGUAGE})
    rows = [[glossary.language or TERM, *(each or "translation" for each in columns)]]
    for term in glossary.terms:
        cells = [term.text, *(term.translations.get(each, "") for each in columns)]
        rows.append([cell.encode(errors="replace").decode() for cell in cells])
    content = _as_workbook(rows) if path.suffix.lower() == ".xlsx" else _as_csv(rows)
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        write_atomically(path, content)
    except OSError as error:
        cause = Message(
            "The glossary {path} cannot be written: {reason}.", path=path, reason=error.strerror
        )
        raise OutputError(cause, "Check that the folder can be written to and has room.") from error


def _as_csv(rows: list[list[str]]) -> bytes:
    text = io.StringIO()
    csv.writer(text, quoting=csv.QUOTE_ALL).writerows(
        [regex.sub(f"^{FORMULA_START}", "'", cell) for cell in cells] for cells in rows
    )
    return text.getvalue().encode("utf-8-sig")


def _as_workbook(rows: list[list[str]]) -> bytes:
    import openpyxl
    from openpyxl.utils import get_column_letter

    book = openpyxl.Workbook()
    sheet = book.worksheets[0]
    sheet.freeze_panes = "A2"
    for column in range(1, len(rows[0]) + 1):
        sheet.column_dimensions[get_column_letter(column)].width = _COLUMN_WIDTH
    for number, cells in enumerate(rows, start=1):
        for column, text in enumerate(cells, start=1):
            if text:
                # The reader takes one apostrophe off, as a workbook may be made from our CSV.
                escaped = regex.sub(f"^(?='){FORMULA_START}", "'", cell_text(text))
                cell = sheet.cell(number, column, escaped)
                cell.data_type, cell.number_format = "s", "@"
    content = io.BytesIO()
    book.save(content)
    return content.getvalue()
