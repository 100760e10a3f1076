"""Mending a page's reading: what was passed over or read badly is read again, a row at a time.

Tesseract's layout analysis skips lone digits and whole cells, and runs cells together.
"""

from collections.abc import Callable, Sequence
from dataclasses import replace
from itertools import compress

import numpy as np

from backend.documents.scans.pixels import Grey
from backend.ocr.doubts import DISPUTED, GOOD, LEGIBLE, SURE, is_doubtful
from backend.ocr.image.boxes import (
    Boxes,
    Mask,
    PixelBox,
    as_boxes,
    centred_in,
    centred_in_any,
    each_box,
    gap,
    overlap,
)
from backend.ocr.image.glyphs import find_rows
from backend.ocr.image.sheet import Sheet
from backend.ocr.pieces import is_level, pieces, rejoined
from backend.ocr.plausibility import Plausibility
from backend.ocr.tesseract.hocr import Line, Word, mean_confidence, words_in
from backend.ocr.tesseract.request import Mode

Read = Callable[[Grey, Mode], Sequence[Line]]

_UNREAD = "?"  # stands for a cell in which Tesseract finds nothing
_LETTER_MERIT, _MOST_LETTERS = 3, 20
_SHORT = 3  # words
_MOST_REREAD = 400  # rows; only a texture has more


def mended(lines: Sequence[Line], sheet: Sheet, figures: Boxes, read: Read) -> list[Line]:
    """No line crosses a wide gap or a rule. `figures` are the areas that may be pictures."""
    parts = pieces(lines, sheet)
    lines = rejoined(parts, sheet)
    plausibility = Plausibility(sheet, figures, lines)
    is_text = plausibility.is_text
    is_weak = _which_are_weak(lines, parts, sheet)
    settled = as_boxes(word.box for word in words_in(compress(lines, ~is_weak)))
    # For each line, its words that no second reading has replaced, and the lines that did.
    slots = [(list(line.words), list[Line]()) for line in lines]
    weak = list(compress(slots, is_weak))
    found: list[Line] = []
    rows = _unsettled_rows(sheet, settled, figures)
    for row in rows:
        again = list(filter(is_text, pieces(_reread(row, sheet, settled, read), sheet)))
        rivals = [(slot, word) for slot in weak for word in slot[0] if _is_in(word, row, sheet)]
        first = [word for _, word in rivals]
        if not first:
            found += again
        elif _merit(words_in(again)) > _merit([_part_in(word, row) for word in first]):
            for (words, _), word in rivals:
                words.remove(word)
            rivals[0][0][1].extend(_disputed(line, first) for line in again)
    result = []
    for line, (words, replacements) in zip(lines, slots, strict=True):
        own = [replace(each, paragraph=line.paragraph) for each in replacements]
        if len(words) == len(line.words):
            own += [line] * is_text(line)
        elif words:
            own += filter(is_text, pieces([replace(line, words=tuple(words))], sheet))
        result += sorted(own, key=lambda part: part.box[0], reverse=line.is_right_to_left)
    for line in found:
        if line.confidence >= SURE or not any(overlap(line.box, each.box) for each in result):
            _insert(result, line)
    for row in filter(plausibility.is_cell, rows):
        width, height = row[2] - row[0], row[3] - row[1]
        if 4 * width > height and not any(overlap(row, line.box) for line in result):
            _insert(result, Line((Word(_UNREAD, row, 0),), row[3], 1.3 * height, -1))
    return rejoined(result, sheet)


def _which_are_weak(lines: Sequence[Line], parts: Sequence[Line], sheet: Sheet) -> Mask:
    """A cell alone is often read better than among its neighbours, and better when whole."""
    read = (word.box for word in words_in(lines))
    missed = sheet.glyphs[~centred_in_any(sheet.glyphs, read, sheet.size / 4)]

    def is_weak(line: Line) -> bool:
        numbers = [word for word in line.words if any(map(str.isdigit, word.text))]
        if 2 * len(numbers) >= len(line.words) and any(map(is_doubtful, numbers)):
            return True
        if len(line.words) > _SHORT:
            return line.confidence < LEGIBLE
        left, top, right, bottom = line.box
        is_cut = centred_in(missed, (left - sheet.size, top, right + sheet.size, bottom)).any()
        return bool(is_cut) or line not in parts or any(map(is_doubtful, line.words))

    return np.array(list(map(is_weak, lines)), bool)


def _unsettled_rows(sheet: Sheet, settled: Boxes, figures: Boxes) -> list[PixelBox]:
    missed = sheet.glyphs[~centred_in_any(sheet.glyphs, each_box(settled), sheet.size / 4)]
    rows = find_rows(missed, sheet.size)
    worth = np.flatnonzero(rows.regular | ~centred_in_any(rows.boxes, each_box(figures)))
    worth = worth[np.argsort(~rows.regular[worth], kind="stable")][:_MOST_REREAD]
    return each_box(rows.boxes[np.sort(worth)])


def _merit(words: Sequence[Word]) -> float:
    """Not confidence alone, which a reading gains by leaving out what is hard."""
    return (
        mean_confidence(words)
        + _LETTER_MERIT * min(_MOST_LETTERS, sum(len(word.text) for word in words))
        - len(words)
    )


def _part_in(word: Word, row: PixelBox) -> Word:
    """Two cells that were read as one word must not outweigh either's own reading."""
    left, _, right, _ = word.box
    share = (min(right, row[2]) - max(left, row[0])) / max(right - left, 1)
    return word if share > 0.6 else replace(word, text=word.text[: round(share * len(word.text))])


def _is_in(word: Word, row: PixelBox, sheet: Sheet) -> bool:
    is_centred = centred_in(as_boxes([word.box]), row, sheet.size)[0]
    spans_it = centred_in(as_boxes([row]), word.box, 0)[0]
    return overlap(word.box, row) and bool(is_centred or spans_it)


def _reread(row: PixelBox, sheet: Sheet, settled: Boxes, read: Read) -> list[Line]:
    """With room for a minus or a decimal point, but without the words around it."""
    margin = round(sheet.size)
    wide = (row[0] - margin, row[1], row[2] + margin, row[3])
    crop, left, top = sheet.crop(wide, round(sheet.size / 3))
    pixels = crop.copy()
    around = np.maximum(0, settled - (left + 1, top + 1, left - 1, top - 1))
    for x0, y0, x1, y1 in each_box(around[(around[:, 2:] > 0).all(1)]):
        pixels[y0:y1, x0:x1] = 255
    pixels = np.pad(pixels, margin, constant_values=255)
    is_tall = row[3] - row[1] > 2.5 * sheet.size
    readings = []
    for mode in (Mode.LINE, Mode.BLOCK if is_tall else Mode.RAW_LINE):
        readings.append(read(pixels, mode))
        if mean_confidence(words_in(readings[-1])) >= GOOD:
            break
    best = max(readings, key=lambda lines: mean_confidence(words_in(lines)))
    return [replace(line.moved(left - margin, top - margin), paragraph=-1) for line in best]


def _disputed(line: Line, first: Sequence[Word]) -> Line:
    """A number stays doubtful if the first reading had other digits, however sure the second."""

    def digits(word: Word) -> str:
        return "".join(filter(str.isdigit, word.text))

    def judged(word: Word) -> Word:
        others = "".join(digits(each) for each in first if overlap(each.box, word.box))
        is_disputed = others and digits(word) not in others
        return replace(word, confidence=min(word.confidence, DISPUTED)) if is_disputed else word

    return replace(line, words=tuple(map(judged, line.words)))


def _insert(lines: list[Line], new: Line) -> None:
    """Beside the nearest line at its height, or else after the one before it on the page."""
    box = new.box
    if level := [n for n, line in enumerate(lines) if is_level(new, line)]:
        nearest = min(level, key=lambda n: gap(lines[n].box, box))
        lines.insert(nearest + (lines[nearest].box[0] < box[0]), new)
        return
    above = [n for n, line in enumerate(lines) if line.box[1] < box[1]]
    close = [n for n in above if box[1] - lines[n].box[3] < 3 * lines[n].height]
    above = [n for n in close if gap(lines[n].box, box) < 0] or above  # of its own column
    lines.insert(max(above, key=lambda n: (lines[n].box[3], n), default=-1) + 1, new)
