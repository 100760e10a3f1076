"""The parts that need no Tesseract."""

import numpy as np
import pytest
from hypothesis import given
from hypothesis.extra.numpy import array_shapes, arrays

from backend.ocr.doubts import find_doubts, is_doubtful
from backend.ocr.image.boxes import as_boxes, union
from backend.ocr.image.components import find_components
from backend.ocr.image.sheet import prepare
from backend.ocr.recovery import mended
from backend.ocr.tesseract.hocr import Line, Word, parse_hocr
from tests.support.printed_pages import Paper, as_pages


def flooded(mask):
    """Each component's box and area, found the slow way."""
    left = {(x, y) for y, x in np.argwhere(mask).tolist()}
    while left:
        found = [left.pop()]
        for x, y in found:
            near = {(x + a, y + b) for a in (-1, 0, 1) for b in (-1, 0, 1)} & left
            left -= near
            found += near
        xs, ys = zip(*found, strict=True)
        yield [min(xs), min(ys), max(xs) + 1, max(ys) + 1], len(found)


@given(arrays(bool, array_shapes(min_dims=2, max_dims=2, max_side=14)))
def test_components_are_those_that_flooding_finds(mask):
    found = find_components(mask)
    pairs = zip(found.boxes.tolist(), found.areas.tolist(), strict=True)
    assert sorted(pairs) == sorted(flooded(mask))
    assert np.array_equal(found.mask(found.areas > 0), mask)


@pytest.mark.parametrize(
    ("text", "confidence", "doubtful"),
    [
        ("house", 82, False),
        ("house", 60, True),
        ("4.50", 82, True),
        ("4.50", 95, False),
        ("1O0", 95, True),
        ("2nd", 95, False),
    ],
)
def test_numbers_are_held_to_more_than_words(text, confidence, doubtful):
    assert is_doubtful(Word(text, (0, 0, 1, 1), confidence)) == doubtful


def test_a_cell_that_differs_from_the_pages_other_numbers_is_doubtful():
    cells = ["4.50", "1,207.00", "32,78", "0.25", "9.10", "7", "il", "Total"]
    lines = [Line((Word(text, (0, 0, 1, 1), 96),), 1, 1, 0) for text in cells]
    assert {word.text for word in find_doubts(lines)} == {"32,78", "il"}


def test_spaces_between_korean_words_are_those_of_the_plain_text():
    words = "".join(
        f"<span title='bbox {n} 0 {n + 1} 9; x_wconf 90'>{word}</span>"
        for n, word in enumerate(["의", "원", "들은", "a&lt;b", "c"])
    )
    line = f"<span title='bbox 0 0 10 9; baseline 0.2 -2; x_size 8'>{words}</span>"
    (read,) = parse_hocr(f"<div><p>{line}</p></div>\n의원 들은 a<b c\n")
    assert "".join(" " * word.spaced + word.text for word in read.words) == " 의원 들은 a<b c"
    assert (read.baseline, read.height) == (8, 8)


def test_two_cells_that_were_read_as_one_word_give_way_to_their_own_readings(qapp):
    paper = Paper((200, 60))
    paper.write("0.955", 30, 30, 10)
    paper.write("0.857", 85, 30, 10)
    sheet = prepare(as_pages(paper.pixels).render(1))
    box = union(sheet.glyphs)
    joined = Line((Word("-0.955_--0.857", box, 0),), box[3], box[3] - box[1], 0)
    answers = iter(["0.955", "0.857"])

    def read(pixels, mode):
        rows, columns = np.nonzero(pixels < 128)
        own = (int(columns.min()), int(rows.min()), int(columns.max()), int(rows.max()))
        return [Line((Word(next(answers), own, 96),), own[3], own[3] - own[1], 0)]

    lines = mended([joined], sheet, as_boxes([]), read)
    assert [word.text for line in lines for word in line.words] == ["0.955", "0.857"]
