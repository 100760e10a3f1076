"""A document's paragraphs, tables and figures in the order in which they are read."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import replace
from itertools import takewhile

from backend.documents.pdf.geometry import Box
from backend.documents.pdf.page import Page
from backend.documents.pdf.structure.alignment import align, align_columns
from backend.documents.pdf.structure.blocks import (
    Column,
    Element,
    Figure,
    Line,
    Table,
    TextBlock,
    blocks_of,
)
from backend.documents.pdf.structure.cells import blocks_side_by_side
from backend.documents.pdf.structure.columns import Row, columns
from backend.documents.pdf.structure.drop_caps import restore_drop_caps, take_drop_caps
from backend.documents.pdf.structure.fragments import answer_fragment, refined
from backend.documents.pdf.structure.hyphenation import vocabulary_of
from backend.documents.pdf.structure.paragraphs import (
    Habits,
    interrupted,
    join_lines,
    usual_spacing,
)
from backend.documents.pdf.structure.regions import Region, take_regions
from backend.documents.pdf.structure.table_rows import tables_and_prose
from backend.documents.pdf.structure.tables import table_of
from backend.documents.pdf.structure.verbatim import take_verbatim
from backend.pacing import paced

_LONGEST_LABEL = 12  # Words.


def elements_of(pages: Sequence[Page]) -> list[Element]:
    habits = Habits(vocabulary_of(pages), usual_spacing(page.fragments for page in pages))
    kinds = Counter(w.font.kind for page in pages for f in page.fragments for w in f.words)
    is_typewritten = 2 * kinds["mono"] > kinds.total()
    elements: list[Element] = []
    for page in paced(pages):
        page, first = replace(page, fragments=refined(page)), len(elements)
        floats: list[Element] = [*take_verbatim(page, is_typewritten)]
        page.fragments.extend([answer_fragment(word, page) for word in page.answers])
        for region in take_regions(page):
            floats += _region_elements(region, page, habits)
        initials = take_drop_caps(page)
        figures = [each.box for each in floats if isinstance(each, Figure)]
        for rows in columns(page.fragments):
            _add_column(elements, rows, page, habits, figures)
        restore_drop_caps(initials, elements[first:], floats, page)
        for element in sorted(floats, key=lambda each: _box(each, page).top):
            elements.insert(first + _place(element, elements[first:], page), element)
        align([block for element in elements[first:] for block in blocks_of(element)], page)
        for table in (each for each in elements[first:] if isinstance(each, Table)):
            align_columns(table)
    return elements


def _add_column(
    elements: list[Element], rows: list[Row], page: Page, habits: Habits, figures: list[Box]
) -> None:
    fragments = [fragment for row in rows for fragment in row]
    left, right = min(f.left for f in fragments), max(f.right for f in fragments)
    lone = (row[0] for row in rows if len(row) == 1)
    full = sum(right - f.right < 0.3 * f.size and f.left - left < 1.5 * f.size for f in lone)
    column = Column(page.number, rows[0][0].angle, left, right)
    column.is_justified = full > 2 and 3 * full > len(rows)
    long = sum(row[0].is_wide and row[0].box.width > 0.85 * (right - left) for row in rows)
    column.is_filled = column.is_justified or (long > 2 and right - left > 16 * rows[0][0].size)
    rules = page.graphics.rules if column.angle == page.angle else []
    for index, (is_table, run) in enumerate(tables_and_prose(rows, column)):
        if is_table:
            elements.append(table_of([f for row in run for f in row], page, habits, ruled=False))
        else:
            lines = [Line(row, column) for row in run]
            for line in lines:
                line.stop_at(figures)
            before = None if index else interrupted(elements, lines[0])
            elements += join_lines(lines, habits, rules, block=before)


def _region_elements(region: Region, page: Page, habits: Habits) -> list[Element]:
    if region.kind == "table":
        return [table_of(region.fragments, page, habits, ruled=True)]
    if region.kind == "panel":
        return [*blocks_side_by_side(region.fragments, page, habits, "text")]
    labels = blocks_side_by_side(region.fragments, page, habits, "label")
    # Running text on a picture, as in a brochure, is no label of it.
    prose = [each for each in labels if len(each.words) > _LONGEST_LABEL]
    for block in prose:
        block.role = "text"
    labels = [each for each in labels if each not in prose]
    return [Figure(page.number, region.box, labels, region.kind == "backdrop"), *prose]


def _box(element: Element, page: Page) -> Box:
    return element.box(page.angle) if isinstance(element, TextBlock) else element.box


def _place(element: Element, others: Sequence[Element], page: Page) -> int:
    """Between what is above and below it, or else after what is to its left."""
    box, boxes = _box(element, page), [_box(other, page) for other in others]
    in_line = [at for at, each in enumerate(boxes) if each.shares_columns(box)]
    if not in_line:
        return sum(each.top <= box.bottom and each.left < box.left for each in boxes)
    above = [at for at in in_line if boxes[at].top <= box.top]
    if not above:
        return in_line[0]
    # Short lines of the same column may stand between, or a figure beside it.
    column = boxes[above[-1]]

    def precedes(other: Box) -> bool:
        is_earlier = other.left <= box.left if other.shares_rows(box) else other.top < box.top
        return is_earlier and other.shares_columns(column)

    return above[-1] + 1 + len(list(takewhile(precedes, boxes[above[-1] + 1 :])))
