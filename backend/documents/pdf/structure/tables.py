"""A table's cells, put into rows and columns."""

from collections.abc import Sequence
from itertools import pairwise

from backend.documents.inline import has_letters
from backend.documents.pdf.geometry import Box, around, touching
from backend.documents.pdf.page import Fragment, Page
from backend.documents.pdf.structure.blocks import Cell, Table, TextBlock
from backend.documents.pdf.structure.cells import blocks_side_by_side
from backend.documents.pdf.structure.paragraphs import Habits, is_divided


def table_of(fragments: Sequence[Fragment], page: Page, habits: Habits, ruled: bool) -> Table:
    blocks = blocks_side_by_side(fragments, page, habits, "cell")
    angle = page.angle if ruled else fragments[0].angle
    boxes = {block: block.box(angle) for block in blocks}
    spans = _column_spans(list(boxes.values()))
    rows: list[list[Cell]] = []
    for band in _bands(boxes, page.graphics.rules if ruled else None):
        cells: list[Cell] = []
        for block in sorted(band, key=lambda each: boxes[each].left):
            own = [at for at, span in enumerate(spans) if span.shares_columns(boxes[block])]
            if not (column := block.rows[0].column).ruled and column.angle == angle:
                column.left = min(spans[own[0]].left, column.left)
                column.right = max(spans[own[-1]].right, column.right)
            if cells and own[0] < cells[-1].column + cells[-1].span:
                cells[-1].blocks.append(block)
                cells[-1].blocks.sort(key=lambda each: boxes[each].top)
                cells[-1].span = max(cells[-1].span, own[-1] + 1 - cells[-1].column)
            else:
                cells.append(Cell([block], own[0], len(own)))
        rows.append(cells)
    box = around(boxes.values())
    edges = [box.left, *((a.right + b.left) / 2 for a, b in pairwise(spans)), box.right]
    return Table(page.number, box.turned(angle - page.angle), rows, edges, ruled)


def _column_spans(boxes: list[Box]) -> list[Box]:
    """From the narrowest cells up, so that one that spans columns does not make them one."""
    spans: list[Box] = []
    for box in sorted(boxes, key=lambda each: each.width):
        met = [span for span in spans if span.shares_columns(box)]
        if len(met) < 2:
            spans = [span for span in spans if span not in met] + [around([box, *met])]
    return sorted(spans)


def _bands(boxes: dict[TextBlock, Box], rules: list[Box] | None) -> list[list[TextBlock]]:
    """The blocks of each row. Where rules part the rows, a cell may have several paragraphs."""
    blocks = list(boxes)
    strips = [box._replace(left=0, right=1) for box in boxes.values()]
    groups = sorted(touching(strips, 0), key=lambda group: min(strips[at].top for at in group))
    bands = [[blocks[at] for at in group] for group in groups]
    if rules is None:
        return bands
    parted = [
        any(
            is_divided(
                around(boxes[b] for b in above)._replace(
                    left=boxes[block].left, right=boxes[block].right
                ),
                boxes[block],
                rules,
            )
            for block in below
        )
        for above, below in pairwise(bands)
    ]
    # Columns that each run on by themselves begin their paragraphs at different heights.
    uneven = sum(len({round(boxes[block].top) for block in band}) > 1 for band in bands[1:])
    is_flowing = uneven > 2 and all(has_letters(block.text) for block in blocks)
    rows = bands[:1]
    for band, is_parted in zip(bands[1:], parted, strict=True):
        if is_parted or (not is_flowing and (sum(parted) < 2 or len(band) > 2)):
            rows.append(band)
        else:
            rows[-1] += band
    return rows
