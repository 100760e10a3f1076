"""Which of a column's rows are a table's, where no rules say so."""

from itertools import pairwise

from backend.documents.pdf.page import BULLETS, MARKER, Fragment
from backend.documents.pdf.structure.blocks import Column, marker_of
from backend.documents.pdf.structure.columns import Row
from backend.documents.pdf.structure.fragments import is_amount
from backend.typography.capitals import is_small

# In font sizes, from baseline to baseline.
_INTERLEAVED = 0.95  # Cells that are centred beside a taller one lie between its lines.
_WRAPPED = 1.7
_NEXT_ROW = 3.0
_NEXT_TABLE = 4.0
_MOST_BETWEEN = 4  # Lines of one cell that stand alone in their rows.


def tables_and_prose(rows: list[Row], column: Column) -> list[tuple[bool, list[Row]]]:
    """The rows in runs, each with whether it is a table."""
    steps = [0.0, *((b[0].baseline - a[0].baseline) / b[0].size for a, b in pairwise(rows))]
    tabular = [at for at, row in enumerate(rows) if _is_tabular(row, column)]
    in_table = set(tabular)
    for order, at in enumerate(tabular):
        cells, following = rows[at], (*tabular, len(rows))[order + 1]
        above = at - 1
        while above >= 0 and above not in in_table and _is_in_a_cell(rows[above], cells):
            is_interleaved = steps[above + 1] < _INTERLEAVED and above + 1 == at
            goes_on = above + 1 < at and steps[above + 1] < _WRAPPED and _is_lower(rows[above + 1])
            if not (is_interleaved or goes_on):
                break
            in_table.add(above)
            above -= 1
        between = range(at + 1, following)
        is_bridged = following < len(rows) and len(between) <= _MOST_BETWEEN and len(cells) > 2
        for below in between:
            row, step = rows[below], steps[below]
            is_last_row = at - 1 in in_table and abs(step - steps[at]) < 0.1
            is_wrapped = step < _WRAPPED and _is_wrapped(row[0], cells[0])
            belongs = step < _INTERLEAVED or is_wrapped or is_last_row
            if not (_is_in_a_cell(row, cells) and (belongs or (is_bridged and step < _NEXT_ROW))):
                break
            in_table.add(below)
    runs: list[tuple[bool, list[Row]]] = []
    for at, row in enumerate(rows):
        is_table = at in in_table
        if not runs or runs[-1][0] != is_table or (is_table and _begins_table(row, runs[-1][1])):
            runs.append((is_table, []))
        runs[-1][1].append(row)
    return runs


def _begins_table(row: Row, before: list[Row]) -> bool:
    """After a wide gap or, if it has more cells, a wider one than the table above has."""
    *steps, step = (
        (b[0].baseline - a[0].baseline) / b[0].size for a, b in pairwise([*before, row])
    )
    has_more = len(row) > max(map(len, before))
    return step > _NEXT_TABLE or (has_more and bool(steps) and step > 1.2 * max(steps))


def _is_in_a_cell(row: Row, cells: Row) -> bool:
    return sum(cell.box.shares_columns(each.box) for cell in cells for each in row) <= 1


def _is_lower(row: Row) -> bool:
    return is_small(row[0].text[0])


def _is_wrapped(fragment: Fragment, first_cell: Fragment) -> bool:
    is_indented = abs(fragment.left - first_cell.left) > 0.4 * fragment.size
    is_long = first_cell.box.width > 14 * fragment.size > 1.5 * fragment.box.width
    return _is_lower([fragment]) or is_long or (is_indented and not marker_of(fragment.words))


def _is_tabular(row: Row, column: Column) -> bool:
    if any(f.is_answer for f in row) or any(f.text[0] in BULLETS or is_amount(f) for f in row[1:]):
        return True
    ordered = sorted(row, key=lambda fragment: fragment.left)
    gaps = [after.left - before.right for before, after in pairwise(ordered)]
    size, first = row[0].size, row[0].text
    is_number = MARKER.fullmatch(first) or (MARKER.fullmatch(f"{first}.") and "." in first)
    if not gaps or (len(row) == 2 and is_number and gaps[0] < 6 * size):
        return False
    reaches_margin = column.is_justified and column.right - ordered[-1].right < size
    if reaches_margin and max(gaps) - min(gaps) < 0.3 * size and (len(row) > 2 or _is_lower(row)):
        # A loose line of justified text has even gaps between single words.
        return max(gaps) > 2.5 * size and any(" " in fragment.text for fragment in row)
    return max(gaps) > (2.5 if reaches_margin else 1.5) * size or bool(row[0].leader)
