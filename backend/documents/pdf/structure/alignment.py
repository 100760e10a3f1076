"""How each block of a page is aligned, as its own lines and its neighbours show."""

from collections import defaultdict
from collections.abc import Callable, Sequence

from backend.documents.inline import has_letters
from backend.documents.pdf.page import Page, reads_right_to_left
from backend.documents.pdf.structure.blocks import Alignment, Line, Table, TextBlock

_NEAR = (8, 40)  # In font sizes: for text, and for a table's cells.
_EDGES: dict[Alignment, Callable[[Line], float]] = {
    "left": lambda line: line.left,
    "right": lambda line: line.right,
    "centre": lambda line: (line.left + line.right) / 2,
}


def align(blocks: Sequence[TextBlock], page: Page) -> None:
    lines = [line for block in blocks for line in block.rows if line.column.page == page.number]
    for block in blocks:
        block.alignment = _by_own_lines(block) or _by_neighbours(block, lines, page)


def align_columns(table: Table) -> None:
    """Cells of one width show no alignment, so those under a heading go by the others."""
    columns: dict[int, list[TextBlock]] = defaultdict(list)
    for cell in (cell for row in table.rows[1:] for cell in row if cell.span == 1):
        columns[cell.column] += (block for block in cell.blocks if len(block.rows) == 1)
    for blocks in filter(None, columns.values()):
        lines = [block.rows[0] for block in blocks]
        spreads = {
            name: max(map(edge, lines)) - min(map(edge, lines)) for name, edge in _EDGES.items()
        }
        shared = [name for name, spread in spreads.items() if spread < _slack(lines[0])]
        if len(shared) > 1 and not any(has_letters(block.text) for block in blocks):
            shared = [
                "centre"
                if all(block.alignment == "centre" for block in blocks) and table.ruled
                else "right"
            ]
        for block in blocks if len(shared) == 1 else ():
            block.alignment = shared[0]


def _slack(line: Line) -> float:
    return (0.35 if line.words[-1].pictured else 0.12) * line.size


def _start(block: TextBlock) -> Alignment:
    return "right" if reads_right_to_left(block.text) else "left"


def _by_own_lines(block: TextBlock) -> Alignment | None:
    rows = [row for row in block.rows if row.column is block.rows[0].column]
    if len(rows) < 2:
        return None
    start = _start(block)
    end: Alignment = "left" if start == "right" else "right"

    def share(edge: Alignment, lines: Sequence[Line]) -> bool:
        """Most do, as a figure or an overlong word may push some aside."""
        places = sorted(map(_EDGES[edge], lines))
        usual = places[len(places) // 2]
        return 4 * sum(abs(place - usual) < _slack(rows[0]) for place in places) > 3 * len(lines)

    starts = [_EDGES[start](row) for row in rows]
    centres = [_EDGES["centre"](row) for row in rows]
    if max(centres) - min(centres) < 2 * _slack(rows[0]) < (max(starts) - min(starts)) / 2:
        return "centre"
    if len(rows) == 2:
        margin = getattr(rows[0].column, end)
        reaches = (
            abs(_EDGES[end](rows[0]) - margin) < _slack(rows[0]) and rows[0].column.is_justified
        )
        return (
            "justified"
            if reaches
            else end
            if share(end, rows) and not (share(start, rows) or block.marker)
            else start
        )
    if share(end, rows[:-1]):
        return "justified" if share(start, rows[1:]) or not share(end, rows[-2:]) else end
    return start


def _by_neighbours(block: TextBlock, lines: Sequence[Line], page: Page) -> Alignment:
    line, start = block.rows[0], _start(block)
    column, slack, centre = line.column, _slack(line), _EDGES["centre"](line)
    if block.marker or line.leader:
        return start
    is_inset = min(line.left - column.left, column.right - line.right) > 0.2 * line.size
    if (is_inset or (column.ruled and block.role == "text")) and abs(
        centre - (column.left + column.right) / 2
    ) < 2 * slack:
        return "centre"
    near = [
        other
        for other in lines
        if other is not line
        and other.column.angle == column.angle
        and abs(other.baseline - line.baseline) < _NEAR[block.role == "cell"] * line.size
        and abs(other.box.width - line.box.width) > 2 * slack
    ]
    votes = {
        name: sum(abs(edge(other) - edge(line)) < slack for other in near) + 0.5 * (name == start)
        for name, edge in _EDGES.items()
    }
    best = max(votes, key=votes.__getitem__)
    if votes[best] >= (1 if best == start or len(near) < 4 else 2):
        return best
    if abs(centre - page.bounds(column.angle).centre[0]) < 3 * slack or block.role == "label":
        return "centre"
    ends_last = all(other.right < line.right + slack for other in lines)
    sheet = page.bounds(column.angle)
    return "right" if ends_last and centre > sheet.left + 0.62 * sheet.width else start
