"""Mending a page's reading: what is not text goes, and what was passed over is read.

Tesseract's layout analysis skips lone digits and whole cells, and finds letters in photographs.
"""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace

import numpy as np

from backend.documents.scans.pixels import Grey
from backend.ocr.identification import GOOD, LEGIBLE
from backend.ocr.image import boxes
from backend.ocr.image.boxes import Boxes, PixelBox, as_boxes, centred_in, centred_in_any, each_box
from backend.ocr.image.glyphs import find_rows
from backend.ocr.image.sheet import Sheet
from backend.ocr.tesseract.hocr import Line, Reading, Word, mean_confidence
from backend.ocr.tesseract.request import Mode

Read = Callable[[Grey, Mode], Reading]

SURE = 85.0
_WIDE_GAP = 2.0  # line heights
_MOST_REREAD = 400  # rows; only a texture has more
_RULE_MARKS = "|¦"


def mended(reading: Reading, sheet: Sheet, figures: Boxes, read: Read) -> list[Line]:
    """Lines do not cross wide gaps. `figures` are the areas that may be pictures."""
    lines = [piece for line in reading.lines for piece in _pieces(line, sheet)]
    # A short line alone is often read better than among its neighbours.
    is_weak = [len(line.words) <= 3 and line.confidence < GOOD for line in lines]
    kept = [line for line, weak in zip(lines, is_weak, strict=True) if not weak]
    weak = [line for line, weak in zip(lines, is_weak, strict=True) if weak]
    covered = (word.box for line in kept for word in line.words)
    missed = sheet.glyphs[~centred_in_any(sheet.glyphs, covered, sheet.size / 4)]
    rows = find_rows(missed, sheet.size)
    worth = np.flatnonzero(rows.regular | ~centred_in_any(rows.boxes, each_box(figures)))
    worth = worth[np.argsort(~rows.regular[worth], kind="stable")][:_MOST_REREAD]
    found = []
    for box in each_box(rows.boxes[np.sort(worth)]):
        again = [
            piece for line in _reread(box, sheet, kept, read) for piece in _pieces(line, sheet)
        ]
        rivals = [line for line in weak if boxes.overlap(line.box, box)]
        if _merit(again) > _merit(rivals):
            lines = [line for line in lines if line not in rivals]
            weak = [line for line in weak if line not in rivals]
            found += again
    is_document = sum(len(line.text) for line in kept if line.confidence >= GOOD) > 20
    lines = [line for line in lines if _is_text(line, sheet, figures, is_document)]
    for line in found:
        if _is_text(line, sheet, figures, is_document):
            _insert(lines, line)
    return lines


def _pieces(line: Line, sheet: Sheet) -> Iterator[Line]:
    """Without rules, and with boxes that fit the ink: Tesseract's can span several lines."""
    top, bottom = line.baseline - line.height, line.baseline + line.height / 3
    left, _, right, _ = whole = line.box
    slack = max(0.0, (whole[3] - whole[1] - line.height) / 2) if len(line.words) > 3 else 0
    slack = min(slack, line.height / 3)
    ink = sheet.ink[centred_in(sheet.ink, (left, top - slack, right, bottom + slack))]
    ink = ink[boxes.heights(ink) <= 2 * line.height]
    words: list[Word] = []
    for word in line.words:
        if not (text := word.text.strip(_RULE_MARKS)):
            continue
        box = word.box
        if len(own := ink[centred_in(ink, box)]):
            fitted = boxes.union(own)
            # Words that touch are one component.
            box = (max(fitted[0], box[0] - 2), fitted[1], min(fitted[2], box[2] + 2), fitted[3])
        if words and boxes.gap(words[-1].box, box) > _WIDE_GAP * line.height:
            yield replace(line, words=tuple(words))
            words = []
        words.append(replace(word, text=text, box=box))
    if words:
        yield replace(line, words=tuple(words))


def _reread(box: PixelBox, sheet: Sheet, kept: Sequence[Line], read: Read) -> Sequence[Line]:
    """With room for a minus or a decimal point, but without the words around it."""
    margin, height = round(sheet.size), box[3] - box[1]
    wide = (box[0] - margin, box[1], box[2] + margin, box[3])
    crop, left, top = sheet.crop(wide, round(sheet.size / 3))
    pixels = crop.copy()
    around = (left, top, left + crop.shape[1], top + crop.shape[0])
    for word in (word for line in kept for word in line.words if boxes.overlap(word.box, around)):
        x0, y0, x1, y1 = np.maximum(0, np.array(word.box) - (left + 1, top + 1, left - 1, top - 1))
        pixels[y0:y1, x0:x1] = 255
    pixels = np.pad(pixels, margin, constant_values=255)
    is_tall = height > 2.5 * sheet.size
    readings = []
    for mode in (Mode.LINE, Mode.BLOCK if is_tall else Mode.RAW_LINE):
        readings.append(read(pixels, mode))
        if mean_confidence(readings[-1].words) >= GOOD:
            break
    best = max(readings, key=lambda reading: mean_confidence(reading.words))
    return [replace(line.moved(left - margin, top - margin), paragraph=-1) for line in best.lines]


def _merit(lines: Sequence[Line]) -> float:
    return mean_confidence(word for line in lines for word in line.words) if lines else -1.0


def _is_text(line: Line, sheet: Sheet, figures: Boxes, is_document: bool) -> bool:
    """An unsure line stays, to be marked, where it looks like print."""
    signs, (_, top, _, bottom) = sum(map(str.isalnum, line.text)), line.box
    if not centred_in(sheet.ink, line.box).any() and signs < 2:
        return False
    glyphs = centred_in(sheet.glyphs, line.box).sum()
    rows = sheet.rows.boxes[sheet.rows.regular]
    is_row = (
        centred_in(rows, line.box).any() or centred_in_any(as_boxes([line.box]), each_box(rows))[0]
    )
    is_long = is_row and signs >= 12 and glyphs >= signs / 4
    is_in_figure = (
        centred_in(figures, line.box).any()
        or centred_in_any(as_boxes([line.box]), each_box(figures))[0]
    )
    if is_long:
        return line.confidence >= (LEGIBLE + 10 if is_in_figure else 25)
    if is_in_figure or not is_document:
        is_plain = len(sheet.glyphs) <= 3 * glyphs  # all that there is
        enough = signs >= (3 if not is_plain else 1) or (is_document and line.text.isdigit())
        return glyphs > 0 and enough and line.confidence >= (GOOD if is_row and is_plain else SURE)
    if not signs:
        return line.confidence >= SURE and glyphs > 0
    is_too_large = bottom - top > 4 * sheet.size and not is_row
    if glyphs and not is_too_large and (is_row or any(map(str.isdigit, line.text))):
        return True
    return line.confidence >= (LEGIBLE if glyphs and not is_too_large else SURE)


def _insert(lines: list[Line], new: Line) -> None:
    """Into the line that it is part of, or else after the one before it on the page."""
    box = new.box
    others = [line.box for line in lines]
    level = [n for n, other in enumerate(others) if other[1] < (box[1] + box[3]) / 2 < other[3]]
    if level:
        nearest = min(level, key=lambda n: boxes.gap(others[n], box))
        line = lines[nearest]
        if boxes.gap(others[nearest], box) < line.height:
            backwards = line.words[0].box[0] > line.words[-1].box[0]
            at = sum((word.box[0] < box[0]) != backwards for word in line.words)
            lines[nearest] = replace(line, words=(*line.words[:at], *new.words, *line.words[at:]))
        else:
            lines.insert(nearest + (others[nearest][0] < box[0]), new)
        return
    above = [n for n, other in enumerate(others) if other[1] < box[1]]
    lines.insert(max(above, key=lambda n: (others[n][3], n), default=-1) + 1, new)
