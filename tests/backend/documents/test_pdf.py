import io
import textwrap

import docx
import pytest

from backend.documents.pdf.document import read
from backend.documents.protocol import ReadOptions
from models.errors import InputError
from tests.support.documents import passages, translate

FIRST = (
    "The harbour was quiet when the ferry came in from Oslo, and nobody on the quay looked up "
    "from the nets. Anna carried her own bags to the station and asked about a train."
)
SECOND = (
    "The last one had already left for Bergen, so she sat down on a bench near the door and "
    "waited for the morning, which came late and brought a thin rain in from the sea."
)


def pdf(*pages, trailer=""):
    """Each page lists (x, y from the top, text), perhaps with a font size and "Bold"."""

    def show(x, y, text, size=10, font="Plain"):
        return f"BT /{font} {size} Tf {x} {800 - y} Td ({text}) Tj ET"

    fonts = "".join(
        f"/{name}<</Type/Font/Subtype/Type1/BaseFont/{font}>>"
        for name, font in (("Plain", "Courier"), ("Bold", "Courier-Bold"))
    )
    kids = " ".join(f"{3 + 2 * index} 0 R" for index in range(len(pages)))
    objects = ["<</Type/Catalog/Pages 2 0 R>>", f"<</Type/Pages/Count {len(pages)}/Kids[{kids}]>>"]
    for page in pages:
        stream = "\n".join(show(*item) for item in page)
        objects += [
            f"<</Type/Page/Parent 2 0 R/MediaBox[0 0 600 800]/Resources<</Font<<{fonts}>>>>"
            f"/Contents {len(objects) + 2} 0 R>>",
            f"<</Length {len(stream)}>>stream\n{stream}\nendstream",
        ]
    body = "".join(f"{n} 0 obj\n{item}\nendobj\n" for n, item in enumerate(objects, 1))
    return f"%PDF-1.4\n{body}trailer<</Root 1 0 R{trailer}>>\n%%EOF".encode()


def column(lines, x=50, y=100):
    return [(x, y + 12 * index, line) for index, line in enumerate(lines) if line]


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
