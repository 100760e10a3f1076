import io
import textwrap

import numpy as np
import pypdf
import pytest

from backend.documents.pdf.document import PdfDocument
from backend.documents.pdf.typesetting.fitting import SMALLEST_SIZE
from tests.support.pdfs import (
    RESOURCES,
    box_of,
    changed_outside_text,
    column,
    letter_boxes,
    pdf,
    pixels,
    set_in,
    stream,
    texts,
)

SENTENCE = (
    "The harbour was quiet when the ferry came in from Oslo, and nobody on the quay looked up "
    "from the nets that lay there."
)


def words_of(content):
    return [word for page in PdfDocument.of_file(content).pages for word in page.words()]


def every_stream(content):
    reader = pypdf.PdfReader(io.BytesIO(content))
    objects = (reader.get_object(number) for number in reader.xref[0])
    return b" ".join(each.get_data() for each in objects if hasattr(each, "get_data"))


def annotations(content, index=0):
    page = pypdf.PdfReader(io.BytesIO(content)).pages[index]
    return [each.get_object() for each in page.get("/Annots", ())]


def test_a_translation_has_its_originals_place_size_weight_and_colour(typesetter):
    original = pdf(["0.8 0 0 rg", (120, 200, "warning", 20, "SansBold")])
    (word,) = words_of(set_in(typesetter, original).content)
    assert (word.text, word.bold, word.colour, word.font.kind) == (
        "WARNING",
        True,
        (204, 0, 0),
        "sans",
    )
    assert (word.left, word.baseline, word.size) == pytest.approx((120, 200, 20), abs=1)


def test_centred_and_right_aligned_text_stays_so(typesetter):
    page = [(270, 60, "Title here"), *column(["Some text on the left."]), (490, 140, "Oslo today")]
    made = set_in(
        typesetter,
        pdf(page),
        lambda text: text.replace("here", "of it all").replace("today", "on Monday"),
    )
    left, _, right, _ = box_of(made.content, "Title of it all")
    assert (left + right) / 2 == pytest.approx(300, abs=2)
    assert box_of(made.content, "Oslo on Monday")[2] == pytest.approx(550, abs=2)


@pytest.mark.parametrize(
    "operators",
    [
        "[(secret) -9000 (450) -9000 (words) -9000 (12)] TJ",
        "(secret               450               words               12) Tj",
        "(secret) Tj [-9000] TJ (450) Tj 2 Tc 80 Tz [-9000 (wor) 5 (ds)] TJ [-9000 (12)] TJ",
        "14 TL (secret               450) ' 3 1 (words               12) \"",
        "/Span<</ActualText(secret)>>BDC (secret) Tj EMC [-9000 (450) -9000 (words) -9000 (12)] TJ",
    ],
)
def test_words_are_gone_and_numbers_in_the_same_string_do_not_move(typesetter, operators):
    original = pdf([f"BT /Plain 10 Tf 50 700 Td {operators} ET"])
    made = set_in(typesetter, original).content
    assert sorted(texts(made)[0].split()) == ["12", "450", "SECRET", "WORDS"]
    assert b"secret" not in every_stream(made)
    for number in ("450", "12"):
        assert box_of(made, number) == pytest.approx(box_of(original, number), abs=0.02)


@pytest.mark.parametrize("rotation", [0, 90, 180, 270])
@pytest.mark.parametrize("matrix", ["1 0 0 1", "0 1 -1 0", "0.8 0.6 -0.6 0.8"])
def test_rotated_and_cropped_pages(typesetter, rotation, matrix):
    page = [
        f"BT /Sans 12 Tf {matrix} 300 400 Tm (hello there) Tj ET",
        "0 0 1 rg 100 100 50 50 re f",
    ]
    original = pdf(page, page=f"/Rotate {rotation}/CropBox[20 30 580 760]")
    made = set_in(typesetter, original).content
    before, after = words_of(original)[0], words_of(made)[0]
    assert (after.text, after.angle) == ("HELLO", before.angle)
    assert (after.left, after.baseline) == pytest.approx((before.left, before.baseline), abs=1.5)
    assert changed_outside_text(original, made) == 0


def test_text_in_a_form_xobject_that_is_drawn_twice(typesetter):
    form = stream(
        "BT /Sans 10 Tf (secret words) Tj ET",
        f"/Subtype/Form/BBox[0 -9 70 20]/Matrix[2 0 0 2 0 0]/Resources<<{RESOURCES}>>",
    )
    draws = [f"q 1 0 0 1 50 {y} cm /X Do Q" for y in (700, 400)]
    made = set_in(
        typesetter, pdf(draws, resources="/XObject<</X 100 0 R>>", objects=[form])
    ).content
    assert texts(made) == ["SECRET WORDS SECRET WORDS"]
    assert b"secret" not in every_stream(made)
    assert [round(word.baseline) for word in words_of(made)] == [100, 100, 400, 400]


def test_unbalanced_content_does_not_shift_the_translation(typesetter):
    made = set_in(typesetter, pdf([(50, 100, "hello"), "q 3 0 0 3 40 40 cm"])).content
    assert box_of(made, "HELLO")[0] == pytest.approx(50, abs=2)


def test_a_sentence_over_two_pages_is_translated_whole_and_set_on_both(typesetter):
    lines, asked = textwrap.wrap(SENTENCE, 45), []
    original = pdf(column(lines[:2], y=760), column(lines[2:], y=60))
    made = set_in(typesetter, original, lambda text: asked.append(text) or text.upper())
    assert asked == [SENTENCE]
    assert all(texts(made.content))
    assert " ".join(texts(made.content)) == SENTENCE.upper()


def boxed(width):
    return pdf([f"45 692 {width} 20 re S", (50, 101, "Short", 10, "Sans")])


def test_longer_text_takes_free_space_and_then_a_smaller_size(typesetter):
    def size_in(content):
        made = set_in(typesetter, content, lambda text: "Allgemeinbildungsanstalten")
        assert not made.overflowing
        return words_of(made.content)[0].size, box_of(made.content, "Allgemeinbildungsanstalten")[2]

    assert size_in(boxed(300))[0] == pytest.approx(10, abs=0.1)
    size, right = size_in(boxed(100))
    assert SMALLEST_SIZE <= size < 9.5
    assert right < 145


def test_what_does_not_fit_is_marked_and_kept_in_a_note(typesetter):
    made = set_in(typesetter, boxed(60), lambda text: SENTENCE)
    assert made.overflowing == {0}
    assert texts(made.content)[0].endswith("[…]")
    assert [each["/Contents"] for each in annotations(made.content)] == [SENTENCE]
    assert all(word.size > SMALLEST_SIZE - 0.1 for word in words_of(made.content))
    assert all(
        box[0] > 45 and box[2] < 105 and 88 < box[1] < box[3] < 108
        for _, box in letter_boxes(made.content)
    )


def test_a_longer_paragraph_stops_short_of_the_next_and_of_a_picture(typesetter):
    lines = textwrap.wrap(SENTENCE, 45)
    page = [*column(lines), (50, 160, "450"), "0 1 0 rg 330 600 100 150 re f"]
    made = set_in(typesetter, pdf(page), lambda text: f"{text} {text}".upper())
    boxes = [box for letter, box in letter_boxes(made.content) if letter.isalpha()]
    assert not made.overflowing
    assert max(box[3] for box in boxes) < box_of(made.content, "450")[1]
    assert max(box[2] for box in boxes) < 330


def test_links_and_underlines_follow_their_words_and_bookmarks_their_headings(typesetter):
    link = "<</Subtype/Link/Rect[97 697 123 709]/A<</S/URI/URI(https://example.org/)>>>>"
    outline = [
        "<</First 102 0 R/Last 102 0 R>>",
        "<</Title(Rules)/Parent 101 0 R/Dest[3 0 R/Fit]>>",
    ]
    page = [(50, 60, "Rules", 16), (50, 100, "See the site now."), "98 698 24 0.5 re f"]
    original = pdf(
        page, page="/Annots[100 0 R]", catalog="/Outlines 101 0 R", objects=[link, *outline]
    )
    made = set_in(
        typesetter, original, lambda text: text.replace("See", "Please do see").upper()
    ).content
    (moved,) = annotations(made)
    left, _, right, _ = box_of(made, "SITE")
    assert moved["/A"]["/URI"] == "https://example.org/"
    assert [float(each) for each in moved["/Rect"][::2]] == pytest.approx([left, right], abs=2)
    assert [word.text for word in words_of(made) if word.underlined] == ["SITE"]
    reader = pypdf.PdfReader(io.BytesIO(made))
    assert [(each.title, reader.get_destination_page_number(each)) for each in reader.outline] == [
        ("RULES", 0)
    ]


def test_a_formula_in_a_sentence_moves_along_in_its_own_font(typesetter):
    line = "BT /Serif 10 Tf 50 700 Td (We know that ) Tj /Math 10 Tf (a+b) Tj "
    line += "/Serif 10 Tf ( holds.) Tj ET"
    made = set_in(
        typesetter, pdf([line]), lambda text: text.replace("We", "All of us").upper()
    ).content
    assert texts(made) == ["ALL OF US KNOW THAT α+β HOLDS."]
    assert (
        box_of(made, "THAT")[2]
        < box_of(made, "α+β")[0]
        < box_of(made, "α+β")[2]
        < box_of(made, "HOLDS")[0]
    )
    assert {word.font.family for word in words_of(made) if "α" in word.text} == {"Symbol"}


def form():
    fields = [
        "<</Subtype/Widget/F 4/FT/Tx/T(a)/V(high fever)/Rect[150 696 400 712]"
        "/DA(/Helv 10 Tf)/AP<</N 102 0 R>>>>",
        "<</Subtype/Widget/F 4/FT/Ch/Ff 131072/T(b)/V(y)/Opt[[(y)(yes please)][(n)(no)]]"
        "/Rect[150 596 400 612]>>",
        stream(
            "0 0 250 16 re S BT /Sans 10 Tf 2 4 Td (high fever) Tj ET",
            f"/Subtype/Form/BBox[0 0 250 16]/Resources<<{RESOURCES}>>",
        ),
    ]
    listed = "[100 0 R 101 0 R]"
    return pdf(
        [(50, 100, "reason")],
        catalog=f"/AcroForm<</Fields{listed}>>",
        page=f"/Annots{listed}",
        objects=fields,
    )


def test_a_form_stays_a_form_with_translated_answers(typesetter):
    made = set_in(typesetter, form()).content
    typed, chosen = annotations(made)
    assert typed["/V"] == "HIGH FEVER"
    assert (chosen["/V"], chosen["/Opt"][0]) == ("y", ["y", "YES PLEASE"])
    assert b"fever" not in every_stream(made)
    assert b"250 16 re" in every_stream(made)


def test_bilingual_pages_alternate_and_the_originals_are_untouched(typesetter):
    original = pdf([(50, 100, "first page")], [], [(50, 200, "third page")])
    made = set_in(typesetter, original, bilingual=True).content
    assert texts(made) == ["first page", "FIRST PAGE", "", "", "third page", "THIRD PAGE"]
    assert (pixels(made, 4) == pixels(original, 2)).all()
    both = set_in(typesetter, form(), bilingual=True).content
    assert annotations(both)[0]["/V"] == "high fever"
    assert [each["/Subtype"] for each in annotations(both, 1)] == ["/Stamp", "/Stamp"]


def test_a_running_header_is_translated_once_and_keeps_each_pages_number(typesetter):
    pages = [
        [(50, 40, f"Notes, part {n}"), (50, 100, f"Text {n * 7}."), (50, 112, "More.")]
        for n in (1, 2, 3)
    ]
    asked = []
    made = set_in(typesetter, pdf(*pages), lambda text: asked.append(text) or text.upper())
    assert sum("Notes" in text for text in asked) == 1
    assert [
        box_of(made.content, "NOTES, PART", n)[2] < box_of(made.content, f"PART{n + 1}", n)[2]
        for n in range(3)
    ] == [True] * 3


@pytest.mark.parametrize(
    ("language", "text"),
    [
        ("ar", "وصلت السفينة إلى الميناء، ولم ينظر أحد."),
        ("hi", "किताब की क्षमता और प्रतिनिधित्व।"),
        ("th", "ที่นี่มีน้ำมากกว่าที่อื่น"),
        ("zh", "长门见马，食品风车。"),
        ("ru", "Паром пришёл в гавань."),
    ],
)
def test_other_scripts_are_copied_as_they_were_written(typesetter, language, text):
    if typesetter.missing(text):
        pytest.skip("no installed font has this script")
    made = set_in(typesetter, pdf([(50, 100, SENTENCE[:60])]), lambda _: text, language)
    assert texts(made.content) == [text]
    assert not made.missing


def test_arabic_is_joined_and_starts_at_the_right_after_its_bullet(typesetter):
    if typesetter.missing("سلم"):
        pytest.skip("no installed font has Arabic")
    page = [(50, 70, SENTENCE[:60]), (50, 100, "1. Peace")]

    def ink_of(text):
        made = set_in(
            typesetter, pdf(page), lambda old: text if "Peace" in old else old, "ar"
        ).content
        right = box_of(made, "1")[0]
        assert right > 390
        return (pixels(made, scale=4)[360:420, : int(4 * right) - 4] < 128).any(axis=(0, 2))

    joined, apart = ink_of("سلم"), ink_of("س\u200cل\u200cم")
    assert joined.nonzero()[0][-1] > 4 * 380
    strokes = [np.diff(ink, prepend=False).sum() // 2 for ink in (joined, apart)]
    assert strokes[0] == 1 < strokes[1]


def test_letters_that_no_font_has_are_reported(typesetter):
    made = set_in(typesetter, pdf([(50, 100, "hello")]), lambda text: "a\U0003134a")
    assert made.missing == {0: "\U0003134a"}


@pytest.mark.parametrize("translation", ["A longer entry", ""])
def test_the_dots_of_a_table_of_contents_make_room(typesetter, translation):
    original = pdf([(50, 100, f"Entry {'. ' * 25}12")])
    made = set_in(typesetter, original, lambda text: translation).content
    assert texts(made)[0].replace(".", "").split() in (
        [*translation.split(), "12"],
        ["12", *translation.split()],
    )
    assert box_of(made, "12") == box_of(original, "12")


def test_a_string_that_cannot_be_divided_is_painted_over_rather_than_lose_its_number(typesetter):
    system = "/CIDSystemInfo<</Registry(Adobe)/Ordering(Japan1)/Supplement 2>>"
    descendant = f"<</Type/Font/Subtype/CIDFontType2/BaseFont/MS-Gothic/DW 500{system}>>"
    font = "<</Type/Font/Subtype/Type0/BaseFont/MS-Gothic/Encoding/90ms-RKSJ-H"
    font += f"/DescendantFonts[{descendant}]>>"

    def translated(text):
        original = pdf([(50, 100, text)]).replace(
            b"<</Type/Font/Subtype/Type1/BaseFont/Courier>>", font.encode()
        )
        return set_in(typesetter, original)

    assert (texts((made := translated("total")).content), made.covered) == (["TOTAL"], [])
    made = translated("total            450")
    assert made.covered == [1]
    assert {"TOTAL", "450"} <= set(texts(made.content)[0].split())


def test_an_answer_of_several_lines_is_set_whole(typesetter):
    field = (
        "<</Subtype/Widget/F 4/FT/Tx/Ff 4096/T(a)/V(One line.\\rAnother.)/Rect[50 600 400 680]>>"
    )
    original = pdf(
        [], catalog="/AcroForm<</Fields[100 0 R]>>", page="/Annots[100 0 R]", objects=[field]
    )
    made = set_in(typesetter, original)
    assert not made.overflowing
    assert [each["/V"] for each in annotations(made.content)] == ["ONE LINE.\nANOTHER."]


def test_an_accounts_number_keeps_its_order_in_arabic(typesetter):
    if typesetter.missing(text := "رقم الحساب هو 12-34-56 في البنك"):
        pytest.skip("no installed font has Arabic")
    made = set_in(typesetter, pdf([(50, 100, SENTENCE[:60])]), lambda _: text, "ar").content
    digits = sorted((box, letter) for letter, box in letter_boxes(made) if letter.isdigit())
    assert "".join(letter for _, letter in digits) == "123456"
