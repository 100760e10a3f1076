"""Tesseract's lines, cut at cells' edges, with word boxes that fit the ink."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace
from itertools import accumulate, pairwise

from wcwidth import wcswidth

from backend.ocr.image import boxes
from backend.ocr.image.boxes import Boxes, as_boxes, centred_in
from backend.ocr.image.sheet import Sheet
from backend.ocr.tesseract.hocr import Line, Word

_SPACE, _WIDE_GAP = 0.55, 2.0  # line heights
_RULE_MARKS = "|¦"


def pieces(lines: Iterable[Line], sheet: Sheet) -> list[Line]:
    return [piece for line in lines for piece in _split(line, _fitted(line, sheet), sheet.rules)]


def rejoined(lines: Sequence[Line], sheet: Sheet) -> list[Line]:
    """Parts of one line become one again: Tesseract takes spaces in a stack for a gutter."""
    result: list[Line] = []
    for new in lines:
        for number, line in enumerate(result):
            is_near = boxes.gap(line.box, new.box) < _SPACE * min(line.height, new.height)
            if is_near and is_level(new, line) and is_level(line, new):
                backwards = line.is_right_to_left or new.is_right_to_left
                at = sum((word.box[0] < new.box[0]) != backwards for word in line.words)
                words = (*line.words[:at], *new.words, *line.words[at:])
                larger = max(line, new, key=lambda each: len(each.text))
                if len(joined := list(_split(larger, words, sheet.rules))) == 1:
                    result[number] = joined[0]
                    break
        else:
            result.append(new)
    return result


def is_level(line: Line, other: Line) -> bool:
    return other.box[1] < (line.box[1] + line.box[3]) / 2 < other.box[3]


def _fitted(line: Line, sheet: Sheet) -> list[Word]:
    """Tesseract's boxes can span several lines."""
    left, top, right, bottom = line.box
    # A photographed line bends.
    slack = min(max(0.0, (bottom - top - line.height) / 2), line.height / 3) * (len(line.words) > 3)
    band = (
        left,
        line.baseline - line.height - slack,
        right,
        line.baseline + line.height / 3 + slack,
    )
    ink = sheet.ink[centred_in(sheet.ink, band)]
    ink = ink[boxes.heights(ink) <= 2 * line.height]
    words = []
    for word in _in_order(line.words):
        box = word.box
        if len(own := ink[centred_in(ink, box)]):
            fitted = boxes.union(own)
            # Words that touch are one component.
            box = (max(fitted[0], box[0] - 2), fitted[1], min(fitted[2], box[2] + 2), fitted[3])
        elif len(ink):
            box = (box[0], int(ink[:, 1].min()), box[2], int(ink[:, 3].max()))
        if text := word.text.strip(_RULE_MARKS):
            words.append(replace(word, text=text, box=box))
    return words


def _in_order(words: Sequence[Word]) -> Iterator[Word]:
    """Where no spaces part the words, their boxes overlap. Those share their stretch by width."""
    starts = [n for n, word in enumerate(words) if word.spaced or not n]
    for run in (words[start:end] for start, end in pairwise([*starts, len(words)])):
        if all(a.box[2] <= b.box[0] for a, b in pairwise(run)):
            yield from run
            continue
        left, top, right, bottom = boxes.union(as_boxes(word.box for word in run))
        ends = [0, *accumulate(max(1, wcswidth(word.text)) for word in run)]
        edges = [left + (right - left) * end // ends[-1] for end in ends]
        for word, (start, end) in zip(run, pairwise(edges), strict=True):
            yield replace(word, box=(start, top, end, bottom))


def _split(line: Line, words: Sequence[Word], rules: Boxes) -> Iterator[Line]:
    middle = line.baseline - line.height / 3
    walls = rules[
        (rules[:, 1] < middle) & (middle < rules[:, 3]) & (boxes.heights(rules) > line.height), 0
    ]

    def is_cut(a: Word, b: Word) -> bool:
        start, end = min(a.box[2], b.box[2]) - 2, max(a.box[0], b.box[0])
        return end - start > _WIDE_GAP * line.height or bool(
            ((start <= walls) & (walls < end)).any()
        )

    cuts = [n for n, (a, b) in enumerate(pairwise(words), 1) if is_cut(a, b)]
    for start, end in pairwise([0, *cuts, len(words)] if words else []):
        yield replace(line, words=tuple(words[start:end]))
