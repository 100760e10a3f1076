"""Lines joined into paragraphs, across line ends, columns and pages."""

from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from itertools import pairwise

from backend.documents.pdf.geometry import Box
from backend.documents.pdf.page import BULLETS, Fragment, reads_right_to_left
from backend.documents.pdf.structure.blocks import Element, Figure, Line, Role, TextBlock
from backend.documents.pdf.structure.hyphenation import append_line
from backend.documents.wrapped_lines import may_end_paragraph
from backend.typography.capitals import is_small
from backend.typography.scripts import is_unspaced

_LOOK_BACK = 6  # Footnotes and captions that may interrupt a paragraph.
_PROSE_WIDTH = 24  # In font sizes: about fifty letters.


@dataclass(frozen=True)
class Habits:
    """A document's words, and the distance in font sizes between the lines of its paragraphs."""

    vocabulary: set[str]
    spacing: float


def usual_spacing(pages: Iterable[Sequence[Fragment]]) -> float:
    steps = Counter(
        round((below.baseline - above.baseline) / above.size, 1)
        for fragments in pages
        for above, below in pairwise(fragments)
        if (is_small(below.text[:1]) or is_unspaced(below.text) or reads_right_to_left(below.text))
        and above.is_wide
        and 0.8 * above.size < below.baseline - above.baseline < 3 * above.size
    )
    return steps.most_common(1)[0][0] if steps else 1.2


def join_lines(
    lines: Sequence[Line],
    habits: Habits,
    rules: Sequence[Box],
    role: Role = "text",
    block: TextBlock | None = None,
) -> Iterator[TextBlock]:
    """The paragraphs that begin in these lines of one column. The first may go on with `block`."""
    for index, line in enumerate(lines):
        above = lines[index - 1]
        if block is None or (index and not _follows(block, above, line, habits.spacing, rules)):
            block = TextBlock(line.column.page, line.size, [], role=role, marker=line.marker)
            yield block
        append_line(
            block.words, line.words[len(block.marker) * (not block.rows) :], habits.vocabulary
        )
        block.rows.append(line)
        block.lines += 1
        block.is_open = _is_full(lines, index)


def interrupted(elements: Sequence[Element], line: Line) -> TextBlock | None:
    """The paragraph that the first line of a column or page goes on with, if any."""
    if line.marker:
        return None
    for block in reversed(elements[-_LOOK_BACK:]):
        if not isinstance(block, TextBlock) or block.rows[-1].column.angle != line.column.angle:
            if is_small(line.text[:1]) or isinstance(block, Figure):
                continue
            break
        if is_small(line.text[:1]) and block.lines < 3 and may_end_paragraph(block.text):
            continue  # A caption, which may be of the text's own size.
        if abs(block.size - line.size) <= 0.05 * line.size:
            unfinished = block.is_open and not may_end_paragraph(block.words[-1].text)
            # The short lines of an address or a signature are as full as their column is wide.
            is_prose = block.rows[-1].box.width > 13 * block.size or block.rows[-1].column.is_filled
            unfinished &= (is_prose or is_small(line.text[:1])) and not _is_blank(
                block.rows[-1], line
            )
            return block if unfinished and block.words[-1].bold >= line.is_bold else None
        if block.size > line.size:
            break
    return None


def is_divided(above: Box, below: Box, rules: Sequence[Box]) -> bool:
    """Whether a rule runs between two lines."""
    middle = (max(above.left, below.left) + min(above.right, below.right)) / 2
    return any(
        above.bottom - 1 < rule.centre[1] < below.top + 1 and rule.left < middle < rule.right
        for rule in rules
        if rule.width > rule.height
    )


def _ends(line: Line) -> tuple[float, float, float]:
    """Where it begins and ends, and its column ends, growing the way that it is read."""
    if reads_right_to_left(line.text):
        return -line.right, -line.left, -line.margins[0]
    return line.left, line.right, line.margins[1]


def _is_full(lines: Sequence[Line], index: int) -> bool:
    """Whether a line ended for want of room. Lengths are in font sizes."""
    line = lines[index]
    _, end, margin = _ends(line)
    word = lines[index + 1].words[0] if index + 1 < len(lines) else None
    if word is None:
        needed = 5.0
    elif is_unspaced(word.text):
        needed = 2.0
    else:
        # A day, a paragraph's sign and the like are often tied to the next word.
        is_tied = len(word.text) < 4 and not word.text.isalpha() and word.text not in BULLETS
        needed = sum(
            each.box.width / line.size + 1 for each in lines[index + 1].words[: 1 + is_tied]
        )
    width = (line.right - line.left) / line.size
    finished = may_end_paragraph(line.words[-1].text)
    # A quotation or an abstract has a margin of its own, which the lines around show.
    near = (other for other in lines[max(index - 2, 0) : index + 3] if other is not line)
    around = [_ends(other)[1] for other in near]
    justified = any(abs(other - end) < 0.05 * line.size for other in around)
    if width > _PROSE_WIDTH and (justified or not finished):
        margin = max([end, *around])
    room = (margin - end) / line.size
    goes_on = word is not None and is_small(word.text[:1]) and not lines[index + 1].marker
    if (word is None and not finished) or (goes_on and not line.text.endswith((":", "?", "!"))):
        return width > 15 or room < 2 * needed
    # Short lines of about one length are more often an address than a paragraph.
    if 2 * width * line.size < line.margins[1] - line.margins[0]:
        return False  # It is set against the far margin, as a sender's address is.
    is_bounded = line.column.ruled or line.column.is_justified
    is_narrowed = line.margins != (line.column.left, line.column.right)
    return room < needed and width > (4 if is_narrowed else 8 if is_bounded else 13)


def _follows(
    block: TextBlock, above: Line, line: Line, spacing: float, rules: Sequence[Box]
) -> bool:
    """Whether `line` goes on with `block`, whose last line is `above`."""
    same_size = line.sizes & above.sizes or abs(line.size - above.size) < 0.08 * line.size
    if not same_size or above.leader or is_divided(above.box, line.box, rules):
        return False
    if _is_blank(above, line):
        return False
    step, finished = (line.baseline - above.baseline) / line.size, may_end_paragraph(above.text)
    runs_on = not finished and is_small(line.text[:1]) and not line.marker
    if step > max(spacing + 0.25, 1.6 * runs_on) or not above.box.shares_columns(line.box):
        return False
    shift = (_ends(line)[0] - _ends(above)[0]) / line.size
    if block.marker and not line.marker and step < spacing + 0.15 and _hangs(block, line):
        return block.is_open or not finished
    is_centred = abs(line.box.centre[0] - above.box.centre[0]) < 0.1 * line.size < abs(shift)
    is_title = line.is_bold and above.is_bold and above.right - above.left > 12 * line.size
    if not (block.is_open or (not finished and ((is_centred and runs_on) or is_title))):
        return False
    if line.marker and (
        finished or block.marker or shift < -0.1 or not line.marker[0].text[0].isalnum()
    ):
        return False
    if line.is_bold != above.is_bold and not is_small(line.text[:1]):
        return False
    indented = shift > 0.7 and not (block.marker and block.lines == 1)
    return is_centred or not (finished and (indented or (shift < -0.7 and block.lines > 1)))


def _is_blank(above: Line, line: Line) -> bool:
    """Whether a line to sign on or to fill in ends the text between them."""
    is_rule = any(not each.text.strip("_ ") for each in (above, line))
    return is_rule or (above.text.endswith("___") and not is_small(line.text[:1]))


def _hangs(block: TextBlock, line: Line) -> bool:
    """Whether a line begins under the first word of an item."""
    first, own = block.words[0], line.words[0]
    return min(abs(first.left - own.left), abs(first.right - own.right)) < 0.2 * line.size
