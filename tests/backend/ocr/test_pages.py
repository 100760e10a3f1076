"""What is read from pages, with the real Tesseract."""

import math

import numpy as np
import pytest

from tests.support.printed_pages import (
    ENGLISH,
    Paper,
    noisy,
    note,
    photograph,
    shadowed,
    skewed,
    text_of,
)

slow = pytest.mark.slow
BILL = [
    ("Item", "Count", "Price", "Total"),
    ("Paper", "1", "4.50", "4.50"),
    ("Toner", "7", "1.00", "7.00"),
    ("Discount", "2", "-3.00", "-6.00"),
    ("Pens and pencils", "4", "0.25", "1.00"),
]


@pytest.fixture(autouse=True)
def english(system_has):
    system_has("eng")


def words_of(scan):
    return [word for line in scan.lines for word in line.words]


def shown(scan, x, y):
    cos, sin = math.cos(math.radians(scan.angle)), math.sin(math.radians(scan.angle))
    return x * cos - y * sin, x * sin + y * cos


@pytest.mark.parametrize(
    ("quarters", "skew"), [(1, 3), *(pytest.param(n, -2, marks=slow) for n in (0, 2, 3))]
)
def test_a_turned_and_shadowed_page_is_read_level_and_in_its_place(recognise, quarters, skew):
    paper = Paper((400, 200))
    paper.paragraph(ENGLISH, 30, 40, 340, 10)
    width = paper.write("Signed", 250, 150, 20)
    marker = Paper((400, 200))
    marker.shade(250 + width / 2 - 2, 143, 4, 4, "black")
    page, spot = (np.rot90(skewed(each.pixels, skew), -quarters) for each in (paper, marker))
    (scan,) = recognise(shadowed(page), language="en")

    assert text_of(scan).split() == [*ENGLISH.split(), "Signed"]
    assert scan.angle == pytest.approx(90 * quarters + skew, abs=0.2)
    *body, signed = scan.lines
    assert len({line.size for line in body}) == 1
    assert (body[0].size, signed.size) == pytest.approx((10, 20), rel=0.12)
    level = [word.bottom for word in body[0].words if not set(word.text) & set("gjpqy,")]
    assert level == pytest.approx([body[0].baseline] * len(level), abs=0.8)
    (word,) = signed.words
    centre = shown(scan, (word.left + word.right) / 2, (word.top + word.bottom) / 2)
    assert centre == pytest.approx(np.argwhere(spot < 128).mean(0)[::-1] * 72 / 200, abs=2)


@pytest.mark.parametrize("spoilt", [False, pytest.param(True, marks=slow)])
def test_every_cell_of_a_ruled_bill_is_read_and_no_rule(recognise, spoilt):
    paper = Paper((400, 160))
    paper.shade(20, 26, 360, 20, "#333")
    for number, row in enumerate(BILL):
        for x, text in zip((26, 235, 305, 375), row, strict=True):
            colour = "black" if number else "white"
            paper.write(text, x, 40 + 20 * number, 10, right=x > 30, colour=colour)
        paper.rule(20, 46 + 20 * number, 380, 46 + 20 * number)
    for x in (20, 170, 240, 310, 380):
        paper.rule(x, 26, x, 126)
    pixels = noisy(skewed(paper.pixels, 1.5), 8) if spoilt else paper.pixels
    (scan,) = recognise(pixels, language="en")

    places = sorted(scan.lines, key=lambda line: (round(line.baseline / 20), line.words[0].left))
    assert [" ".join(word.text for word in line.words) for line in places] == paper.printed
    assert sum(bottom - top > 60 for _, top, _, bottom in scan.rules) == 5


@slow
def test_a_picture_is_found_and_gives_no_words(recognise):
    paper = Paper((400, 300))
    paper.paragraph(ENGLISH, 30, 30, 340, 10)
    paper.place(photograph(300, 500), 100, 130)
    (scan,) = recognise(paper.pixels)
    assert (text_of(scan).split(), scan.language) == (ENGLISH.split(), "en")
    assert scan.pictures == (pytest.approx((100, 130, 280, 238), abs=4),)


def test_blank_pages_give_nothing_and_need_no_data(recognise, system_has):
    system_has()
    white = np.full((700, 500), 255, np.uint8)
    scans = recognise(white, noisy(white), shadowed(white), white * 0, white[:1, :1])
    assert [(scan.lines, scan.pictures) for scan in scans] == [((), ())] * 5


@slow
def test_a_photograph_gives_no_text(recognise):
    scans = recognise(*(photograph(700, 900, seed) for seed in range(2)))
    assert ([scan.lines for scan in scans], recognise.notices) == ([()] * 2, [])


@slow
@pytest.mark.parametrize(("ground", "ink"), [("white", "#888"), ("#202020", "#ddd")])
def test_small_letters_on_a_screen_are_read(recognise, ground, ink):
    paper = Paper((200, 20), dpi=96)
    paper.shade(0, 0, 200, 20, ground)
    paper.write("Your changes were saved", 4, 14, 10, colour=ink)
    assert text_of(recognise(paper.pixels)[0]) == "Your changes were saved"


@slow
def test_a_smudged_number_is_marked_and_clean_words_are_not(recognise):
    paper = Paper((360, 130))
    paper.paragraph(ENGLISH, 20, 20, 320, 10)
    paper.write("Amount", 20, 100, 10)
    paper.write("1,386.50", 200, 100, 10)
    for x in (212, 217, 223):
        paper.rule(x, 91, x + 5, 101, 1.2)
    (scan,) = recognise(paper.pixels, language="en")
    marked = [word for word in words_of(scan) if word.doubtful]
    assert marked
    assert all(word.left > 190 and word.top > 85 for word in marked)


@slow
def test_the_program_reads_as_the_library_does(recognise, system_has, monkeypatch):
    from backend.ocr.tesseract import installation

    page = np.rot90(note(ENGLISH), 2)
    monkeypatch.setattr(installation, "find_spec", lambda name: None)
    system_has("eng")  # which skips this test unless the program is installed
    (scan,) = recognise(page)
    assert (text_of(scan).split(), scan.angle) == (ENGLISH.split(), 180)
