"""A document's paragraphs, tables and figures in the order in which they are read."""

import re
from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import pairwise, takewhile

from backend.documents.pdf.geometry import Box
from backend.documents.pdf.page import BULLETS, MARKER, Fragment, Page, Word
from backend.documents.pdf.structure.alignment import align
from backend.documents.pdf.structure.blocks import (
    Column,
    Element,
    Figure,
    Line,
    TextBlock,
    blocks_of,
    lone_block,
)
from backend.documents.pdf.structure.columns import Row, columns
from backend.documents.pdf.structure.hyphenation import vocabulary_of
from backend.documents.pdf.structure.paragraphs import (
    Habits,
    interrupted,
    join_lines,
    usual_spacing,
)
from backend.documents.pdf.structure.regions import Region, take_regions
from backend.documents.pdf.structure.tables import blocks_side_by_side, table_of
from backend.documents.pdf.structure.verbatim import take_verbatim
from backend.pacing import paced

_LEADER = re.compile(r"[.…·]+")
_PAGE = re.compile(r"[\d.–-]+|[ivxlc]+", re.IGNORECASE)


def elements_of(pages: Sequence[Page]) -> list[Element]:
    habits = Habits(vocabulary_of(pages), usual_spacing(page.fragments for page in pages))
    kinds = Counter(w.font.kind for page in pages for f in page.fragments for w in f.words)
    is_typewritten = 2 * kinds["mono"] > kinds.total()
    elements: list[Element] = []
    for page in paced(pages):
        page, first = replace(page, fragments=list(_without_leaders(page.fragments))), len(elements)
        floats: list[Element] = [*take_verbatim(page, is_typewritten)]
        page.fragments.extend([_answer_fragment(word, page) for word in page.answers])
        for region in take_regions(page):
            floats += _region_elements(region, page, habits)
        initials = _take_drop_caps(page)
        for rows in columns(page.fragments):
            _add_column(elements, rows, page, habits)
        _restore_drop_caps(initials, elements[first:], floats, page)
        for element in sorted(floats, key=lambda each: _box(each, page).top):
            elements.insert(first + _place(element, elements[first:], page), element)
        align([block for element in elements[first:] for block in blocks_of(element)], page)
    return elements


def _add_column(elements: list[Element], rows: list[Row], page: Page, habits: Habits) -> None:
    fragments = [fragment for row in rows for fragment in row]
    left, right = min(f.left for f in fragments), max(f.right for f in fragments)
    full = sum(len(row) == 1 and right - row[0].right < 0.3 * row[0].size for row in rows)
    column = Column(page.number, rows[0][0].angle, left, right)
    column.is_justified = full > 2 and 3 * full > len(rows)
    long = sum(row[0].is_wide and row[0].box.width > 0.85 * (right - left) for row in rows)
    column.is_filled = column.is_justified or (long > 2 and right - left > 16 * rows[0][0].size)
    rules = page.graphics.rules if column.angle == page.angle else []
    for index, (is_table, run) in enumerate(_runs(rows, column)):
        if is_table:
            elements.append(table_of([f for row in run for f in row], page, habits, ruled=False))
        else:
            lines = [Line(row, column) for row in run]
            before = None if index else interrupted(elements, lines[0])
            elements += join_lines(lines, habits, rules, block=before)


def _runs(rows: list[Row], column: Column) -> list[tuple[bool, list[Row]]]:
    """The rows of each table, and of each stretch of prose."""
    runs: list[tuple[bool, list[Row]]] = []
    cells: Row = []  # Of the last row that had several.
    for row in rows:
        step = (row[0].baseline - runs[-1][1][-1][0].baseline) / row[0].size if runs else 0
        if _is_tabular(row, column):
            is_table, cells = True, row
        else:
            under = sum(cell.box.shares_columns(each.box) for cell in cells for each in row)
            is_table = under == 1 and step < 1.7 and _is_wrapped(row[0], cells[0])
            cells = cells if is_table else []
        if not runs or runs[-1][0] != is_table or (is_table and step > 4):
            runs.append((is_table, []))
        runs[-1][1].append(row)
    return runs


def _is_wrapped(fragment: Fragment, first_cell: Fragment) -> bool:
    is_indented = abs(fragment.left - first_cell.left) > 0.4 * fragment.size
    return fragment.text[0].islower() or is_indented


def _is_tabular(row: Row, column: Column) -> bool:
    if any(f.is_answer for f in row) or any(f.text[0] in BULLETS for f in row[1:]):
        return True
    ordered = sorted(row, key=lambda fragment: fragment.left)
    gaps = [after.left - before.right for before, after in pairwise(ordered)]
    size = row[0].size
    if not gaps or (len(row) == 2 and MARKER.fullmatch(row[0].text) and gaps[0] < 6 * size):
        return False
    reaches_margin = column.is_justified and column.right - ordered[-1].right < size
    if reaches_margin and max(gaps) - min(gaps) < 0.3 * size and len(row) > 2:
        # A loose line of justified text has even gaps between single words.
        return max(gaps) > 2.5 * size and any(" " in fragment.text for fragment in row)
    return max(gaps) > (2.5 if reaches_margin else 1.5) * size or bool(row[0].leader)


def _without_leaders(fragments: Sequence[Fragment]) -> Iterator[Fragment]:
    """The dots in a table of contents part an entry from its page."""
    for fragment in fragments:
        words = fragment.words
        end = len(words) - bool(
            _PAGE.fullmatch(words[-1].text) and not _LEADER.fullmatch(words[-1].text)
        )
        start = end
        while start and _LEADER.fullmatch(words[start - 1].text):
            start -= 1
        dots = words[start:end]
        is_spaced_out = len(dots) > 1 and end < len(words) and all(dot.spaced for dot in dots[1:])
        if not start or not (is_spaced_out or sum(len(dot.text) for dot in dots) > 4):
            yield fragment
            continue
        entry = Fragment(words[:start])
        entry.leader = words[start:end]
        yield entry
        if words[end:]:
            yield Fragment(words[end:])


def _take_drop_caps(page: Page) -> list[tuple[Fragment, Fragment]]:
    """Each large initial, with the line that it begins."""
    found = []
    for initial in [each for each in page.fragments if len(each.text) < 3 and each.text.isupper()]:
        beside = [
            each
            for each in page.fragments
            if initial.size > 1.9 * each.size
            and -0.5 * each.size < each.left - initial.right < 1.5 * each.size
            and initial.top < each.baseline < initial.bottom
        ]
        if len(beside) > 1:
            found.append((initial, min(beside, key=lambda each: each.baseline)))
            page.fragments.remove(initial)
            for line in beside:
                line.left = initial.left
    return found


def _restore_drop_caps(
    initials: list[tuple[Fragment, Fragment]],
    elements: list[Element],
    floats: list[Element],
    page: Page,
) -> None:
    blocks = [block for element in elements for block in blocks_of(element)]
    for initial, line in initials:
        block = next((b for b in blocks if b.rows[0].words[0] is line.words[0]), None)
        if block is None:
            floats.append(lone_block(initial, page.number))
            continue
        first = block.words[0]
        # "A" and "I" may be words of their own, which the first line's indent then shows.
        is_word = initial.text in ("A", "I") and first.left - initial.right > 0.45 * first.size
        block.words[0] = replace(first, text=initial.text + " " * is_word + first.text)
        block.rows[0].words[:0] = initial.words


def _region_elements(region: Region, page: Page, habits: Habits) -> list[Element]:
    if region.kind == "table":
        return [table_of(region.fragments, page, habits, ruled=True)]
    if region.kind == "panel":
        return [*blocks_side_by_side(region.fragments, page, habits, "text")]
    labels = blocks_side_by_side(region.fragments, page, habits, "label")
    return [Figure(page.number, region.box, labels, region.kind == "backdrop")]


def _answer_fragment(word: Word, page: Page) -> Fragment:
    """On the line of its label, which seldom is the field's own."""
    fragment, box = Fragment([word]), word.box.grown(0.3 * word.size)
    labels = [each for each in page.fragments if box.top < each.baseline < box.bottom]
    if labels:
        nearest = min(labels, key=lambda each: abs(each.baseline - word.baseline))
        fragment.baseline, fragment.top = nearest.baseline, nearest.top
        fragment.bottom = nearest.bottom
    return fragment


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
    # Short lines of the same column may stand between.
    column = boxes[above[-1]]
    between = takewhile(lambda b: b.top <= box.top and b.shares_columns(column), boxes[above[-1] :])
    return above[-1] + len(list(between))
