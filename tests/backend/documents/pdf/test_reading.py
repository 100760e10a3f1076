import io
import textwrap

import docx
import pytest

from backend.documents.pdf.document import PdfDocument, read
from backend.documents.protocol import ReadOptions
from models.errors import InputError
from tests.support.documents import passages, translate
from tests.support.pdfs import column, pdf, stream

FIRST = (
    "The harbour was quiet when the ferry came in from Oslo, and nobody on the quay looked up "
    "from the nets. Anna carried her own bags to the station and asked about a train."
)
SECOND = (
    "The last one had already left for Bergen, so she sat down on a bench near the door and "
    "waited for the morning, which came late and brought a thin rain in from the sea."
)


def test_paragraphs_by_gap_or_indent():
    first = textwrap.wrap(FIRST, 60)
    spaced = [*first, "", *textwrap.wrap(SECOND, 60)]
    indented = [*first, *textwrap.wrap(SECOND, 60, initial_indent="   ")]
    for lines in (spaced, indented):
        assert passages(read, pdf(column(lines))) == [FIRST, SECOND]


@pytest.mark.parametrize("drawn_row_by_row", [False, True])
def test_two_columns_under_a_title(drawn_row_by_row):
    lines = [*textwrap.wrap(FIRST, 38), "", *textwrap.wrap(SECOND, 38)]
    items = column(lines[:8]) + column(lines[8:], x=310)
    if drawn_row_by_row:
        items.sort(key=lambda item: item[1])
    title = (150, 60, "A night at the station", 18)
    assert passages(read, pdf([*items, title])) == [title[2], FIRST, SECOND]


def test_paragraph_crosses_pages_past_header_footnote_and_number():
    lines = textwrap.wrap(FIRST, 50)
    pages = [
        [(50, 40, "Travel notes"), *column(part), (300, 760, str(number))]
        for number, part in enumerate((lines[:2], lines[2:]), 1)
    ]
    pages[0].append((50, 720, "A footnote.", 8))
    found = [(p.place, p.text) for p in read(pdf(*pages), ReadOptions()).passages]
    assert found == [
        ("page 1", FIRST),
        ("page 1", "A footnote."),
        ("header, paragraph 1", "Travel notes"),
    ]


def test_hyphens_at_line_ends():
    lines = [
        "A well-known writer came to the small sta-",
        "tion by the sea, where another very well-",
        "known writer waited with an old Anglo-",
        "Saxon poem.",
    ]
    assert passages(read, pdf(column(lines))) == [
        "A well-known writer came to the small station by the sea, where another very well-known "
        "writer waited with an old Anglo-Saxon poem."
    ]


def test_table_of_contents_loses_its_dots():
    lines = [f"{title} {'. ' * 20}{page}" for title, page in (("Arrival", 1), ("Waiting", 9))]
    assert passages(read, pdf(column(lines))) == ["Arrival", "Waiting"]


def test_tables_and_lists_are_read_by_row():
    table = column(["Fruit", "Apple", "Pear"]) + column(["Colour", "Red", "Green"], x=250)
    items = column(["- Wash them", "- Eat them"], y=160)
    assert passages(read, pdf(table + items)) == [
        *("Fruit", "Colour", "Apple", "Red", "Pear", "Green", "Wash them", "Eat them")
    ]


def test_output_is_a_word_document_with_headings_and_emphasis():
    page = [(50, 60, "Title", 20), (50, 100, "The"), (74, 100, "red", 10, "Bold"), (98, 100, "car")]
    title, text = docx.Document(io.BytesIO(translate(read, pdf(page)))).paragraphs
    assert (title.text, title.style.name) == ("TITLE", "Heading 1")
    assert [(run.text, run.bold) for run in text.runs] == [
        ("THE ", None),
        ("RED", True),
        (" CAR", None),
    ]


LOCK = f"/ID[<00><00>]/Encrypt<</Filter/Standard/V 1/R 2/P -4/O<{'1' * 64}>/U<{'2' * 64}>>>"


@pytest.mark.parametrize(
    ("content", "cause"),
    [(pdf([]), "scan"), (pdf([], trailer=LOCK), "password"), (b"text", "not a readable PDF")],
    ids=["scanned", "locked", "renamed"],
)
def test_refusals_name_the_cause(content, cause):
    with pytest.raises(InputError, match=cause):
        passages(read, content)


def notices(content):
    document = PdfDocument.of_file(content)
    return " ".join([*document.notices, *document.omissions])


def word_file(content, **options):
    return docx.Document(io.BytesIO(translate(read, content, **options)))


def cells(table):
    return [[cell.text for cell in row.cells] for row in table.rows]


@pytest.mark.parametrize("amount", ["$450", "450", "450.00", "12 %", "3"])
def test_the_last_number_of_a_bill_is_no_page_number(amount):
    rows = [(50, 100, "Repair"), (300, 100, "300"), (50, 130, "To pay"), (300, 130, amount)]
    assert cells(word_file(pdf(rows)).tables[0]) == [["REPAIR", "300"], ["TO PAY", amount]]
    alone = word_file(pdf([(50, 100, "Please pay this sum."), (300, 760, amount)]))
    assert alone.paragraphs[-1].text == amount


def test_sums_at_the_foot_of_every_page_are_no_footer():
    sums = [f"Carried forward {amount}" for amount in (120, 345, 910)]
    pages = [[*column(textwrap.wrap(FIRST, 60)), (50, 760, each)] for each in sums]
    assert [each for each in passages(read, pdf(*pages)) if "Carried" in each] == sums


@pytest.mark.parametrize(("step", "x"), [(1, 30), (1, 400), (5, 20)])
def test_line_numbers_stay_out_of_the_sentences(step, x):
    lines = textwrap.wrap(" ".join([FIRST, SECOND] * 2), 45)
    numbers = [(x, 88 + 12 * n, str(n)) for n in range(step, len(lines) + 1, step)]
    numbered = pdf(sorted(column(lines) + numbers, key=lambda item: (item[1], item[0])))
    assert passages(read, numbered) == passages(read, pdf(column(lines)))
    assert "line numbers are left out" in notices(numbered)


def test_the_numbers_of_a_bills_items_are_kept():
    items = ["a long afternoon of work", "new glass for the door", "two cans of white paint"]
    page = column("123", x=30) + column(items, x=70) + column(["10", "20", "30"], x=400)
    assert cells(word_file(pdf(page)).tables[0])[2] == ["3", "TWO CANS OF WHITE PAINT", "30"]


def test_a_watermark_stays_out_of_the_sentences():
    stamp = "0.8 g BT /Sans 40 Tf 0.7 0.7 -0.7 0.7 90 600 Tm (DRAFT COPY) Tj ET 0 g"
    marked = pdf(
        [*column(textwrap.wrap(FIRST, 60)[:1]), stamp, *column(textwrap.wrap(FIRST, 60))[1:]]
    )
    assert passages(read, marked) == [FIRST]
    assert "watermark" in notices(marked)


def test_wrapped_items_are_whole_however_short_their_lines():
    page = column([FIRST[:80]], y=70) + column(["- What may arise in", "  Development?", "- Costs"])
    assert passages(read, pdf(page))[1:] == ["What may arise in Development?", "Costs"]


def test_a_drop_cap_begins_its_word():
    lines = textwrap.wrap(FIRST[1:], 50)
    page = [(50, 112, "T", 28), *column(lines[:2], x=68), *column(lines[2:], y=124)]
    assert passages(read, pdf(page)) == [FIRST]


def test_blacked_out_words_do_not_come_to_light():
    content = pdf([(50, 100, "The witness is Smyth and lives here."), "139 696 34 13 re f"])
    assert "Smyth" not in " ".join(passages(read, content))
    assert "blacked out" in notices(content)


def test_form_answers_and_ticks_are_read_in_their_rows():
    fields = [
        "<</Subtype/Widget/FT/Tx/T(a)/V(High fever)/Rect[150 696 400 712]/DA(/Helv 10 Tf)>>",
        "<</Subtype/Widget/FT/Btn/T(b)/V/Yes/AS/Yes/AP<</N<</Yes 103 0 R>>>>"
        "/Rect[150 668 160 678]>>",
        "<</Subtype/Widget/FT/Tx/Ff 8192/T(c)/V(secret)/Rect[150 600 400 612]>>",
        stream("", "/BBox[0 0 9 9]"),
    ]
    listed = "[100 0 R 101 0 R 102 0 R]"
    content = pdf(
        [(50, 100, "Reason"), (50, 130, "Insured")],
        catalog=f"/AcroForm<</Fields{listed}>>",
        page=f"/Annots{listed}",
        objects=fields,
    )
    assert cells(word_file(content).tables[0]) == [["REASON", "HIGH FEVER"], ["INSURED", "☒"]]


def test_a_ruled_table_has_whole_cells():
    grid = [f"50 {y} m 330 {y} l S" for y in (715, 695, 660)]
    grid += [f"{x} 715 m {x} 660 l S" for x in (50, 190, 330)]
    text = [(55, 100, "Name of the fine item"), (192, 100, "Use")]
    text += [(55, 118, "A long rope of a"), (55, 130, "good kind"), (195, 118, "Boats")]
    assert cells(word_file(pdf(grid + text)).tables[0]) == [
        ["NAME OF THE FINE ITEM", "USE"],
        ["A LONG ROPE OF A GOOD KIND", "BOATS"],
    ]


def test_a_figure_is_a_picture_and_its_labels_stay_out_of_the_sentences():
    lines = textwrap.wrap(FIRST, 60)
    drawing = "1 0 0 rg 100 450 m 150 600 250 600 300 450 c f 0 g"
    document = word_file(pdf([*column(lines[:1]), drawing, (170, 320, "Hill"), *column(lines)[1:]]))
    assert [each.text for each in document.paragraphs] == [FIRST.upper(), "", "HILL"]
    assert document.inline_shapes[0].width.pt == pytest.approx(200, abs=5)


def test_code_and_formulas_are_not_translated():
    prose = [
        (50, 100 + 12 * n, line, 10, "Serif") for n, line in enumerate(textwrap.wrap(FIRST, 90))
    ]
    code = column(["def add(a, b):", "    return a + b"], y=160)
    formula = [(200, 220, "a + b = g", 10, "Math")]
    texts = [each.text for each in word_file(pdf(prose + code + formula)).paragraphs]
    assert texts == [FIRST.upper(), "def add(a, b):\n    return a + b", "α + β = γ"]


def test_a_bilingual_word_file_has_each_original_before_its_translation():
    document = word_file(pdf([(50, 100, "Good day."), (50, 140, "450")]), bilingual=True)
    assert [each.text for each in document.paragraphs] == ["Good day.", "GOOD DAY.", "450"]


def test_the_released_paragraphs_give_a_row_as_one_block():
    from backend.documents.pdf_paragraphs import paragraphs
    from backend.documents.pdf_text import read_pages

    table = column(["Fruit", "Apple"]) + column(["Colour", "Red"], x=250)
    blocks = paragraphs(read_pages(pdf(table)))
    assert ["".join(word.text for word in each.words) for each in blocks] == [
        "Fruit\tColour",
        "Apple\tRed",
    ]


@pytest.mark.parametrize("rotation", [90, 180, 270])
def test_a_turned_page_reads_like_an_upright_one(rotation):
    page = [(50, 100, "The"), (74, 100, "red", 10, "Bold"), (98, 100, "car"), (122, 100, "left.")]
    assert passages(read, pdf(page, page=f"/Rotate {rotation}")) == passages(read, pdf(page))


def test_a_letters_sender_and_addressee_are_no_columns():
    sender = column(["Smith and Partners Solicitors", "Telephone 01865 123456"], x=370, y=60)
    addressee = column(["Western Engineering Company", "Riverside Industrial Estate"], y=100)
    date = (400, 140, "Oxford, 12 March 2025")
    body = column(textwrap.wrap(FIRST, 80), y=170)
    assert passages(read, pdf([*sender, *addressee, date, *body])) == [
        *(item[2] for item in (*sender, *addressee, date)),
        FIRST,
    ]


def test_cells_that_are_centred_beside_a_wrapped_one_stay_in_its_row():
    page = []
    for number, y in enumerate((100, 135, 170), 1):
        page += [(70, y, "Cutting all the hedges and"), (70, y + 12, "removing the waste")]
        page += [(30, y + 6, str(number)), (400, y + 6, f"{number}0.00")]
    assert cells(word_file(pdf(page)).tables[0]) == [
        [str(n), "CUTTING ALL THE HEDGES AND REMOVING THE WASTE", f"{n}0.00"] for n in (1, 2, 3)
    ]


def test_amounts_close_to_their_labels_are_cells():
    page = column(["Opening balance  2,500.00", "       Money in  1,203.10"])
    assert passages(read, pdf(page)) == ["Opening balance", "Money in"]


def test_drawn_bullets_part_items():
    lines = ["Introduced a new system for handling complaints", "Trained new staff"]
    dots = [f"40 {y} m 40 {y + 4} 44 {y + 4} 44 {y} c f" for y in (701, 689)]
    document = word_file(pdf([*column(lines), *dots]))
    assert [each.text for each in document.paragraphs] == [f"•\t{line.upper()}" for line in lines]


def test_german_dates_abbreviations_and_shared_endings_do_not_cut_sentences():
    lines = [
        "Wir bestaetigen Ihnen die Kosten zu die Ein-",
        "und Ausfuhr. Die Zahlung ist bis zum",
        "15. Juni zu leisten, und wir senden sie z. B.",
        "per Post.",
    ]
    assert passages(read, pdf(column(lines))) == [" ".join(lines)]


def test_a_paragraph_runs_round_a_picture():
    lines = [*textwrap.wrap(FIRST[:66], 18), *textwrap.wrap(FIRST[67:], 50)]
    picture = "q 170 0 0 45 175 663 cm BI /W 2/H 1/CS/G/BPC 8 ID \x20\xc0 EI Q"
    assert passages(read, pdf([picture, *column(lines)])) == [" ".join(lines)]


def test_answers_typed_on_blanks_follow_their_labels():
    form = (50, 100, f"Colour: {'_' * 20} Model: {'_' * 20}", 10, "Sans")
    content = pdf([form, (95, 98, "dark green", 10, "Serif"), (245, 98, "small van", 10, "Serif")])
    assert passages(read, content) == ["Colour:", "dark green", "Model:", "small van"]
