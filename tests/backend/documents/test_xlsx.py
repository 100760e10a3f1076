import datetime
import io
import tracemalloc
import zipfile

import openpyxl
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from openpyxl.cell.rich_text import CellRichText, TextBlock
from openpyxl.cell.text import InlineFont
from openpyxl.comments import Comment
from openpyxl.worksheet.datavalidation import DataValidation
from openpyxl.worksheet.table import Table

from backend.documents import limits
from backend.documents.containers.archive import Archive
from backend.documents.office.xlsx.document import read
from backend.documents.office.xlsx.sheet import Sheet
from backend.documents.protocol import ReadOptions, WriteOptions
from models.errors import InputError
from tests.support.documents import (
    outline,
    part,
    passages,
    relationships,
    same,
    saying,
    translate,
    zipped,
)


def workbook(rows, prepare=lambda sheet: None):
    book, output = openpyxl.Workbook(), io.BytesIO()
    for row in rows:
        book.active.append(row)
    prepare(book.active)
    book.save(output)
    return output.getvalue()


def sheet_of(content, *args, **options):
    output = translate(read, content, *args, **options)
    return openpyxl.load_workbook(io.BytesIO(output), rich_text=True).active


def test_formulas_numbers_and_dates_are_untouched():
    row = ("=SUM(B1:B1)", 1.5, datetime.datetime(2024, 2, 1), True, "007")
    assert list(sheet_of(workbook([(*row, "text")])).values) == [(*row, "TEXT")]


def test_translation_that_starts_with_equals_stays_text():
    cell = sheet_of(workbook([["text"]]), saying("=1+1"))["A1"]
    assert (cell.value, cell.data_type) == ("=1+1", "s")


def test_rich_text():
    content = workbook([[CellRichText("The ", TextBlock(InlineFont(b=True), "red"), " car")]])
    assert passages(read, content) == ["The [red] car"]
    text = sheet_of(content)["A1"].value
    assert (str(text), text[1].text, text[1].font.b) == ("THE RED CAR", "RED", True)


def test_shared_and_inline_strings_with_escapes_and_phonetics():
    cells = '<c r="A1" t="s"><v>0</v></c><c r="B1" t="inlineStr"><is><t>inline</t></is></c>'
    cells += '<c r="C1" t="str"/>'
    content = zipped(
        {
            "_rels/.rels": relationships(officeDocument="book"),
            "_rels/book.rels": relationships(worksheet="sheet", sharedStrings="strings"),
            "book": '<workbook xmlns:r="urn:r"><sheet name="Data" r:id="worksheet"/></workbook>',
            "sheet": f"<worksheet><sheetData><row>{cells}</row></sheetData></worksheet>",
            "strings": "<sst><si><t>One_x000D_\nTwo</t><rPh><t>guide</t></rPh></si></sst>",
        }
    )
    found = [(p.place, p.text) for p in read(content, ReadOptions()).passages]
    assert found == [("Data!A1", "One"), ("Data!A1", "Two"), ("Data!B1", "inline")]
    output = translate(read, content)
    assert outline(part(output, "strings")[0]) == "<si><t>ONE_x000D_\nTWO</t></si>"
    assert part(output, "book").find("calcPr").get("fullCalcOnLoad") == "1"


def test_text_that_formulas_depend_on_is_left_and_reported():
    formulas = ['=IF(A1="done",1,0)', '=COUNTIF(A:A,"<>Late")', '=COUNTIF(A:A,"app*")']
    content = workbook(
        [["Done", "Late", "Apples", "Maybe", "Other"], formulas],
        lambda sheet: sheet.add_data_validation(DataValidation("list", '"Yes,Maybe"', sqref="D1")),
    )
    document = read(content, ReadOptions())
    assert [passage.text for passage in document.passages] == ["Other"]
    assert "Sheet!A1" in document.notices[0]


def test_table_columns_match_their_cells_and_stay_distinct():
    content = workbook(
        [["Price", "Cost", "Amount"], [1, 2, "=SUM(Sales[Amount])"]],
        lambda sheet: sheet.add_table(Table(displayName="Sales", ref="A1:C2")),
    )
    sheet = sheet_of(content, saying("Preis"))
    assert [cell.value for cell in sheet[1]] == ["Preis", "Cost", "Amount"]
    assert sheet.tables["Sales"].column_names == ["Preis", "Cost", "Amount"]


def test_comments_print_headers_and_direction():
    def prepare(sheet):
        sheet["A1"].comment = Comment("check this", "Ann")
        sheet.oddFooter.center.text = "page &P of &N"

    sheet = sheet_of(workbook([[1]], prepare), language="ar")
    assert (sheet["A1"].comment.text, sheet.oddFooter.center.text) == (
        "CHECK THIS",
        "PAGE &P OF &N",
    )
    assert sheet.sheet_view.rightToLeft


@given(st.lists(st.text("ab <&\n\t1", min_size=1) | st.integers(-9, 9), min_size=1, max_size=6))
@settings(derandomize=True, max_examples=20, deadline=None)
def test_identity(row):
    assert list(sheet_of(workbook([row]), same).values) == [tuple(row)]


def inline_workbook(count, prologue="", text="Cell"):
    cell = f'<c t="inlineStr"><is><t>{text} %d</t></is></c>'
    rows = "".join(f'<row x:tall="1">{cell % number}</row>\n' for number in range(count))
    return zipped(
        {
            "_rels/.rels": relationships(officeDocument="book"),
            "_rels/book.rels": relationships(worksheet="sheet"),
            "book": '<workbook xmlns:r="urn:r"><sheet name="Data" r:id="worksheet"/></workbook>',
            "sheet": f'{prologue}<worksheet xmlns="urn:s" xmlns:x="urn:x">'
            f"<sheetData>{rows}</sheetData><pageMargins/></worksheet>",
        }
    )


@pytest.fixture
def small_blocks(monkeypatch):
    monkeypatch.setattr(limits, "MEBIBYTE", 500)


def test_rows_come_a_few_at_a_time_and_are_written_back_as_they_were(small_blocks):
    archive = Archive(inline_workbook(200), "XLSX")
    sheet = Sheet(archive, "sheet")
    sizes = [len(rows) for rows in sheet.edit_rows()]
    assert (sum(sizes), max(sizes) < 12, len(sheet.frame[0])) == (200, True, 0)
    assert sheet.save().endswith(archive.read("sheet"))


def test_a_late_formula_protects_an_early_cell_and_all_others_are_translated(small_blocks):
    rows = [["Done"], *([f"cell {n}"] for n in range(100)), ['=IF(A1="done",1,0)']]
    expected = [(text.upper() if "cell" in text else text,) for [text] in rows]
    assert list(sheet_of(workbook(rows)).values) == expected


def test_a_cell_costs_little_more_than_its_text():
    content = inline_workbook(2000)
    tracemalloc.start()
    try:
        document = read(content, ReadOptions())
        output = document.write(document.passages, WriteOptions("de"))
        _, peak = tracemalloc.get_traced_memory()
    finally:
        tracemalloc.stop()
    assert zipfile.ZipFile(io.BytesIO(output)).read("sheet").count(b"Cell") == 2000
    assert peak < 2000 * 1200


@pytest.mark.parametrize("count", [1, 100])
@pytest.mark.parametrize(
    ("prologue", "text", "cause"),
    [
        ('<!DOCTYPE worksheet [<!ENTITY e "word">]>', "&e;", "declares XML entities"),
        ("", "&nbsp;", "sheet is damaged"),
        ("", "<b>", "sheet is damaged"),
    ],
)
def test_a_faulty_sheet_is_refused(small_blocks, count, prologue, text, cause):
    with pytest.raises(InputError, match=cause):
        read(inline_workbook(count, prologue, text), ReadOptions())


@pytest.mark.parametrize(
    ("header", "translation", "expected"),
    [
        ("&14Report 2024", "2024 Bericht", "&C&14 2024 Bericht"),
        ("&14Report", "Bericht", "&C&14Bericht"),
        ("&BReport 2024", "2024 Bericht", "&C&B2024 Bericht"),
        ("&14&P+1&BPages", "Seiten", "&C&14&P+1&BSeiten"),
    ],
)
def test_print_header_codes_stay_apart_from_the_text(header, translation, expected):
    def prepare(sheet):
        sheet.oddHeader.center.text = header

    output = translate(read, workbook([[1]], prepare), saying(translation))
    assert part(output, "xl/worksheets/sheet1.xml").findtext(".//{*}oddHeader") == expected
