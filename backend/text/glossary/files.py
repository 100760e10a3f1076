"""Glossaries as people keep them: a table in CSV, TSV or XLSX, with a header or without."""

import csv
import io
import unicodedata
import warnings
from collections.abc import Iterable, Sequence
from functools import lru_cache
from pathlib import Path

import regex

from backend import languages
from backend.documents.encoding import decode_text
from backend.documents.limits import MAX_TEXT_BYTES, check_size
from backend.documents.protocol import ReadOptions
from backend.text.glossary.terms import ANY_LANGUAGE, Glossary, Term
from models.errors import InputError
from models.messages import Message

# A row's number in the file, and its cells.
_Row = tuple[int, list[str]]

TERM = "term"
_TERM_HEADING = regex.compile(
    r"(source |original )?(terms?|text|words?|phrase)|source|original|begriff|terme|término"
    r"|termo|termine|termin|terim|термин|термін|όροσ|术语|術語|用語|原文|용어|원문|(ال)?مصطلح|מונח"
)
_TRANSLATION_HEADING = regex.compile(
    r"(fixed |preferred )?translations?|target( terms?| text)?|übersetzung|traduction|traducción"
    r"|tradução|traduzione|vertaling|tłumaczenie|çeviri|перевод|переклад|μετάφραση"
    r"|翻译|翻譯|翻訳|译文|譯文|訳語|訳文|번역|(ال)?ترجمة|תרגום"
)
_TITLE = regex.compile(r"(?i)(glos+[aá](ry|r|ire|rio)|глос+ар[иі]й)\b|术语表|術語表|用語集|용어집")
# Comments, code fences, and the line by which Excel is told the delimiter.
_REMARK = regex.compile(r"(?m)^(?:# |```|sep=).*")
_ROWS_ABOVE_HEADER = 10
OTHER_WORKBOOKS = (".xlsm", ".xls", ".ods")
_DELIMITERS = "\t;,|"
_OTHER_SCRIPTS_DELIMITERS = "，；،؛"
# What a cell copied from a web page or from right-to-left text brings along unseen.
_UNSEEN = regex.compile(
    r"[[\p{Cc}\ufffe\uffff]--\s]|^[\s\p{Cf}]+|[\s\u200b\ufeff\p{Bidi_Control}]+$", regex.V1
)
FORMULA_START = r"(?='*[=+\-@])"
_REMEDY = "Save it as CSV or XLSX, with terms in one column and translations in the next."


def read_glossary(path: Path) -> Glossary:
    """The very same object, for as long as the file's content is the same."""
    return _read(path)[0]


def glossary_notices(path: Path) -> list[str]:
    """A few terms are little to guess an encoding from, and a wrong guess ends up in outputs."""
    if guessed := _read(path)[1]:
        return [
            Message(
                "The glossary {name} is not UTF-8 and was read as {encoding}. If its letters "
                "come out wrong, save it as XLSX or as CSV in UTF-8.",
                name=path.name,
                encoding=guessed,
            )
        ]
    return []


def _read(path: Path) -> tuple[Glossary, str | None]:
    """The glossary, and its encoding if that is a guess."""
    try:
        check_size(path.stat().st_size, MAX_TEXT_BYTES, Message("The file"))
        return _parse(path.read_bytes(), path.suffix.lower())
    except OSError as error:
        cause = Message(
            "The glossary {path} cannot be read: {reason}.", path=path, reason=error.strerror
        )
        raise InputError(cause, "Check its name.") from error
    except InputError as error:
        remedy = _REMEDY if "--encoding" in error.remedy else error.remedy
        raise InputError(
            Message("The glossary {path} cannot be used. {cause}", path=path, cause=error.cause),
            remedy,
        ) from error


def cell_text(cell: object) -> str:
    """A cell on one line, without what cannot be seen around it."""
    return "" if cell is None else " ".join(_UNSEEN.sub("", str(cell)).split())


# By content, as a file can change and keep its size and time.
@lru_cache(maxsize=4)
def _parse(content: bytes, suffix: str) -> tuple[Glossary, str | None]:
    if suffix in (".xlsx", *OTHER_WORKBOOKS) or content[:4] == b"PK\3\4":
        return _glossary(_workbook_rows(content)), None
    decoded = decode_text(content, ReadOptions())
    guessed = decoded.encoding if decoded.notices else None
    return _glossary(_text_rows(decoded.text, suffix == ".tsv")), guessed


def _text_rows(content: str, is_tsv: bool) -> list[_Row]:
    text = _REMARK.sub("", content)
    if not text.strip():
        raise InputError("It is empty.", _REMEDY)

    def split_by(delimiter: str) -> list[_Row] | InputError:
        reader = csv.reader(io.StringIO(text), delimiter=delimiter, skipinitialspace=True)
        try:
            rows = [(reader.line_num, row) for row in reader]
        except csv.Error as error:
            return InputError(
                Message(
                    "Line {line_num} cannot be read: {error}.",
                    line_num=reader.line_num,
                    error=str(error),
                ),
                _REMEDY,
            )
        for number, row in rows:
            if any(cell.count("\n") > 1 and delimiter in cell for cell in row[:2]):
                return InputError(
                    Message("A quotation mark before line {number} is not closed.", number=number),
                    _REMEDY,
                )
        return rows

    def divided_rows(rows: list[_Row] | InputError) -> int:
        return 0 if isinstance(rows, InputError) else sum(len(row) > 1 for _, row in rows)

    # csv.Sniffer is misled by title rows and by rows of one cell.
    tables = [split_by(delimiter) for delimiter in _DELIMITERS]
    table = max(tables, key=divided_rows)
    if is_tsv and ("\t" in text or divided_rows(table) < len(text.strip().splitlines())):
        table = tables[0]
    elif not divided_rows(table):
        table = next((each for each in tables if isinstance(each, InputError)), table)
        # A term may have such a comma too, so it divides only if it is in most rows.
        other = max(map(split_by, _OTHER_SCRIPTS_DELIMITERS), key=divided_rows)
        if divided_rows(other) * 2 > len(text.strip().splitlines()):
            table = other
    if isinstance(table, InputError):
        raise table
    return _tidy(table)


def _workbook_rows(content: bytes) -> list[_Row]:
    """The rows of the first sheet that has a header, or else of the first that has anything."""
    import openpyxl

    from backend.documents.containers.archive import Archive, damaged

    Archive(content, "XLSX")  # Refuses what is too large, encrypted or of the old format.
    try:
        # openpyxl warns about styles and extensions, which mean nothing here.
        with warnings.catch_warnings(action="ignore"):
            book = openpyxl.load_workbook(io.BytesIO(content), read_only=True, data_only=True)
            sheets = []
            for sheet in (each for each in book.worksheets if each.sheet_state == "visible"):
                sheet.reset_dimensions()
                sheets.append(_tidy(enumerate(sheet.iter_rows(values_only=True), start=1)))
    except Exception as error:  # openpyxl has no error class of its own for a damaged file.
        raise damaged("XLSX", Message("its sheets cannot be read")) from error
    with_header = (rows for rows in sheets if _header_index(rows) is not None)
    return next(with_header, None) or next(filter(None, sheets), [])


def _tidy(rows: Iterable[tuple[int, Sequence[object]]]) -> list[_Row]:
    """Cells as trimmed text, without empty rows or empty columns."""

    def text(cell: object) -> str:
        return regex.sub(f"^'{FORMULA_START}", "", cell_text(cell))

    tidied = [(number, [text(cell) for cell in cells]) for number, cells in rows]
    used = sorted({column for _, cells in tidied for column, cell in enumerate(cells) if cell})
    return [
        (number, [cells[column] if column < len(cells) else "" for column in used])
        for number, cells in tidied
        if any(cells)
    ]


def _role(heading: str) -> str | None:
    """`TERM`, `ANY_LANGUAGE`, a language's code, or None for a column to pass over."""
    heading = unicodedata.normalize("NFKC", heading).replace("İ", "I")
    name, _, remark = heading.casefold().replace("_", " ").strip("#*: ").partition("(")
    language = languages.find(heading) or languages.find(remark.rstrip(")")) or languages.find(name)
    if language:
        return language
    if _TERM_HEADING.fullmatch(name.strip()):
        return TERM
    return ANY_LANGUAGE if _TRANSLATION_HEADING.fullmatch(name.strip()) else None


def _header_index(rows: list[_Row]) -> int | None:
    only_titles_above = True
    for index, (_, cells) in enumerate(rows[:_ROWS_ABOVE_HEADER]):
        filled = [cell for cell in cells if cell]
        roles = {_role(cell) for cell in filled} - {None}
        # A row of languages, such as "it,es", may be a term and its translation.
        if len(roles) > 1 and (only_titles_above or roles & {TERM, ANY_LANGUAGE}):
            return index
        is_alone = len(filled) == 1 and (index == 0 or _TITLE.search(rows[0][1][0]))
        if roles == {TERM} and (
            is_alone or (index == 0 and filled[0].casefold() == TERM and len(cells) > 2)
        ):
            return index
        only_titles_above &= len(filled) == 1 or filled[0].endswith(":")
    return None


def _glossary(rows: list[_Row]) -> Glossary:
    header = _header_index(rows)
    roles: list[str | None]
    if header is None:
        is_titled = rows and sum(map(bool, rows[0][1])) == 1 and _TITLE.search("".join(rows[0][1]))
        roles, rows = [TERM, ANY_LANGUAGE], _tidy(rows[1:] if is_titled else rows)
        if rows and len(rows[0][1]) > 1 and all(cells[0].isdigit() for _, cells in rows):
            roles.insert(0, None)
    else:
        headings = rows[header][1]
        roles = [_role(heading) for heading in headings]
        rows = [row for row in rows[header + 1 :] if row[1] != headings]
        # Not Indonesian or Norwegian, if it only counts the rows.
        is_number = rows and all(cells[0].rstrip(".").isdigit() for _, cells in rows)
        if headings[0] in ("ID", "Id", "No", "NO") and is_number:
            roles[0] = None
    named = (column for column, role in enumerate(roles) if role)
    term_column = roles.index(TERM) if TERM in roles else next(named)
    language = None if roles[term_column] == TERM else roles[term_column]

    terms: dict[str, dict[str, str]] = {}
    foreign: dict[str, dict[str, str]] = {}  # rows with nothing in the first language
    for number, cells in rows:
        wordings = {
            role: cell
            for column, (role, cell) in enumerate(zip(roles, cells, strict=False))
            if column != term_column and role is not None and role != TERM and cell
        }
        text = cells[term_column]
        into = terms
        if not text and wordings and language:
            # The first column may be the target's, where a name that is kept has nothing.
            text = next(iter(wordings.values()))
            wordings, into = (wordings, foreign) if len(wordings) > 1 else ({}, terms)
        if not text and wordings:
            raise InputError(
                Message("Row {number} has a translation but no term.", number=number),
                "Add the term.",
            )
        if text:
            _add(into.setdefault(text, {}), wordings, number, text)
    if foreign and language:
        # The terms are then in no one language, so each names its own.
        terms = {text: known and {language: text} | known for text, known in terms.items()}
        terms |= {text: known | terms.get(text, {}) for text, known in foreign.items()}
        language = None
    return Glossary(tuple(Term(text, wordings) for text, wordings in terms.items()), language)


def _add(known: dict[str, str], wordings: dict[str, str], number: int, text: str) -> None:
    for language, wording in wordings.items():
        if known.setdefault(language, wording) != wording:
            raise InputError(
                Message(
                    "Row {number} translates {text!r} as {wording!r}, but an earlier row has "
                    "{earlier!r}.",
                    number=number,
                    text=text,
                    wording=wording,
                    earlier=known[language],
                ),
                "Remove one of the two.",
            )
