"""Text that stands side by side, as cells: in a table, with or without rules, or in a figure."""

from collections.abc import Iterator, Sequence

from backend.documents.inline import has_letters
from backend.documents.pdf.geometry import Box, around
from backend.documents.pdf.page import MARKER, Fragment, Page, Word
from backend.documents.pdf.structure.blocks import Column, Line, Role, TextBlock
from backend.documents.pdf.structure.columns import by_angle, rows_of
from backend.documents.pdf.structure.paragraphs import Habits, is_divided, join_lines
from backend.documents.wrapped_lines import may_end_paragraph
from backend.typography.capitals import is_small

_CELL_GAP = 0.9  # In font sizes, where no row has text above or below the gap.


def blocks_side_by_side(
    fragments: Sequence[Fragment], page: Page, habits: Habits, role: Role
) -> list[TextBlock]:
    blocks: list[TextBlock] = []
    for alike in by_angle(fragments):
        rules = page.graphics.rules if alike[0].angle == page.angle else []
        near = around(fragment.box for fragment in alike).grown(page.width / 2)
        rules = [rule for rule in rules if near.meets(rule)]
        walls = rules if role == "cell" else []  # A chart's grid runs behind its legend.
        parts = [part for fragment in alike for part in _divided(fragment, alike, walls)]
        for stack in _stacks(parts, rules, habits.spacing, role == "cell"):
            column = _column(stack, page.number, rules)
            blocks += join_lines([Line([each], column) for each in stack], habits, (), role)
    return blocks


def _divided(
    fragment: Fragment, others: Sequence[Fragment], rules: list[Box]
) -> Iterator[Fragment]:
    """Cells that stand close were read as one fragment."""
    walls = [
        r.centre[0] for r in rules if r.height > r.width and r.holds(r.left, fragment.box.centre[1])
    ]
    words: list[Word] = []
    for word in fragment.words:
        if words:
            left, right = sorted((words[-1].box, word.box))
            gap = Box(left.right + 1, 0, right.left - 1, 0)
            is_wide = gap.width + 2 > _CELL_GAP * fragment.size
            is_item = len(words) == 1 and MARKER.fullmatch(words[0].text)
            crossing = (
                o for o in others if o is not fragment for w in o.words if gap.shares_columns(w.box)
            )
            is_gutter = is_wide and not is_item and len(others) > 2 and not any(crossing)
            if is_gutter or any(left.right - 0.5 < x < right.left + 0.5 for x in walls):
                yield Fragment(words)
                words = []
        words.append(word)
    last = Fragment(words)
    last.leader = fragment.leader
    yield last


def _stacks(
    fragments: list[Fragment], rules: list[Box], spacing: float, in_rows: bool
) -> list[list[Fragment]]:
    """Fragments one under another, which may be one cell's lines."""
    stacks: list[list[Fragment]] = []
    waiting: list[list[Fragment]] = []
    for row in rows_of(fragments):
        reach = max(spacing + 0.25, 1.5) * row[0].size
        waiting = [stack for stack in waiting if row[0].baseline - stack[-1].baseline <= reach]
        uppers = {fragment: _stack_above(fragment, row, waiting, rules) for fragment in row}
        # A row begins where one of its cells plainly does.
        begins_row = in_rows and any(
            stack is None or not has_letters(each.text) or not stack[-1].is_wide
            for each, stack in uppers.items()
            if not (stack and _runs_on(stack[-1], each))
        )
        has_new_number = in_rows and any(
            stack and not has_letters(each.text + stack[-1].text) for each, stack in uppers.items()
        )
        for fragment, stack in uppers.items():
            is_lower, goes_on = is_small(fragment.text[0]), False
            if stack and has_new_number:
                goes_on = is_lower and stack[-1].is_wide and stack[0].text[0].isupper()
            elif stack:
                is_prose = stack[-1].box.width > 15 * fragment.size and _is_walled(fragment, rules)
                goes_on = not begins_row or is_prose or _runs_on(stack[-1], fragment)
                goes_on |= is_lower and len(row) == 1
            if stack and goes_on:
                stack.append(fragment)
            else:
                stacks.append([fragment])
                waiting = [each for each in waiting if each is not stack] + stacks[-1:]
    return stacks


def _stack_above(
    fragment: Fragment, row: list[Fragment], stacks: list[list[Fragment]], rules: list[Box]
) -> list[Fragment] | None:
    over = [stack for stack in stacks if stack[-1].box.shares_columns(fragment.box)]
    if len(over) != 1 or fragment.is_answer or over[0][-1].is_answer:
        return None
    if is_divided(over[0][-1].box, fragment.box, rules):
        return None
    is_heading = sum(over[0][-1].box.shares_columns(each.box) for each in row) > 1
    return None if is_heading else over[0]


def _runs_on(above: Fragment, below: Fragment) -> bool:
    if may_end_paragraph(above.text) or not has_letters(above.text):
        return False
    is_item = len(above.words) > 1 and MARKER.fullmatch(above.words[0].text) is not None
    hangs = is_item and below.left > above.left + 0.4 * below.size
    # In a column of short entries that are all in lower case, a small letter shows nothing.
    is_lower = is_small(below.text[0]) and (above.is_wide or not above.text.islower())
    return hangs or is_lower or above.text.endswith(("-", ","))


def _walls(box: Box, rules: list[Box]) -> tuple[float | None, float | None]:
    x, y = box.centre
    walls = [r.centre[0] for r in rules if r.height > r.width and r.top - 1 < y < r.bottom + 1]
    return max((w for w in walls if w < x), default=None), min(
        (w for w in walls if w > x), default=None
    )


def _is_walled(fragment: Fragment, rules: list[Box]) -> bool:
    return _walls(fragment.box, rules) != (None, None)


def _column(stack: list[Fragment], page: int, rules: list[Box]) -> Column:
    box = around(fragment.box for fragment in stack)
    left, right = _walls(stack[0].box, rules)
    level = [r for r in rules if r.width > r.height and r.left < box.left and box.right < r.right]
    wall = right if left is None else left
    own = [r for r in rules if r.centre[0] == wall and r.shares_rows(box)]
    # A table that is open at its sides ends with the rules that meet its wall.
    if level := [rule for rule in level if any(rule.grown(3).meets(each) for each in own)]:
        nearest = min(level, key=lambda rule: abs(rule.top - box.centre[1]))
        left, right = (
            nearest.left if left is None else left,
            nearest.right if right is None else right,
        )
    if left is None or right is None:
        return Column(page, stack[0].angle, box.left, box.right)
    padding = max(min(box.left - left, right - box.right, 0.5 * stack[0].size), 0)
    left, right = min(left + padding, box.left), max(right - padding, box.right)
    return Column(page, stack[0].angle, left, right, ruled=True)
