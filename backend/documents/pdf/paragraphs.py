"""A PDF's lines joined into paragraphs, across line ends, columns and pages."""

import re
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, replace
from itertools import pairwise

from backend.documents.pdf.layout import Row, columns
from backend.documents.pdf.text import MARKER, Page, Word
from backend.documents.wrapped_lines import may_end_paragraph
from backend.typography.scripts import is_unspaced

_LOOK_BACK = 6  # Footnotes and captions that may interrupt a paragraph.
_PROSE_WIDTH = 24  # In font sizes: about fifty letters.
_LEADER = re.compile(r"(?: ?\.){5,}+ ?(?=\w+$)")
_WORD = re.compile(r"[^\W\d_]+(?:-[^\W\d_]+)*")


@dataclass
class TextBlock:
    """A paragraph, or a row of a table with tabs between its cells."""

    page: int
    size: float
    words: list[Word]
    lines: int = 0
    is_open: bool = False  # Its last line is full, so more may follow.


class _Line:
    def __init__(self, row: Row, justified_to: float | None) -> None:
        self.left, self.right = min(f.left for f in row), max(f.right for f in row)
        longest = max(row, key=lambda fragment: len(fragment.text))
        self.size, self.baseline = longest.size, longest.baseline
        gaps = [after.left - before.right for before, after in pairwise(row)]
        self.is_tabular = bool(gaps) and max(gaps) > 2.5 * self.size
        reaches_margin = justified_to is not None and justified_to - self.right < self.size
        if gaps and reaches_margin and max(gaps) - min(gaps) < 0.3 * self.size:
            # A loose line of justified text has even gaps between single words.
            self.is_tabular &= any(" " in fragment.text for fragment in row)
        self.words = list(row[0].words)
        for fragment in row[1:]:
            first, *rest = fragment.words
            tabbed = replace(first, text="\t" + first.text, spaced=False)
            self.words += [tabbed if self.is_tabular else first, *rest]
        self._replace_leader()
        self.sizes = {round(word.size, 1) for word in self.words if not word.raised}
        self.is_bold = all(word.bold for word in self.words)
        self.is_item = len(self.words) > 1 and MARKER.fullmatch(self.words[0].text) is not None

    def _replace_leader(self) -> None:
        """The dots in a table of contents become a tab."""
        text = "".join(" " * word.spaced + word.text for word in self.words).strip()
        text, count = _LEADER.subn("\t", text)
        if count:
            self.words, self.is_tabular = [replace(self.words[0], text=text)], True


def paragraphs(pages: Sequence[Page]) -> list[TextBlock]:
    stretches = [(page.number, _lines(rows)) for page in pages for rows in columns(page.fragments)]
    spacing = _usual_spacing([lines for _, lines in stretches])
    vocabulary = _vocabulary(pages)
    blocks: list[TextBlock] = []
    for number, lines in stretches:
        margin = max((line.right for line in lines if not line.is_tabular), default=0)
        block = _interrupted(blocks, lines[0])
        for index, line in enumerate(lines):
            if block is None or (index and not _follows(block, lines[index - 1], line, spacing)):
                block = TextBlock(number, line.size, [])
                blocks.append(block)
            _append(block.words, line.words, vocabulary)
            block.lines += 1
            block.is_open = not line.is_tabular and _is_full(lines, index, margin)
    return blocks


def _lines(rows: list[Row]) -> list[_Line]:
    margin = max(fragment.right for row in rows for fragment in row)
    full = sum(len(row) == 1 and margin - row[0].right < row[0].size for row in rows)
    return [_Line(row, margin if 3 * full > len(rows) else None) for row in rows]


def _usual_spacing(stretches: list[list[_Line]]) -> float:
    """The distance, in font sizes, between the lines of a paragraph."""
    steps = Counter(
        round((below.baseline - above.baseline) / above.size, 1)
        for lines in stretches
        for above, below in pairwise(lines)
        if below.words[0].text[:1].islower() or is_unspaced(below.words[0].text)
    )
    return steps.most_common(1)[0][0] if steps else 1.2


def _vocabulary(pages: Sequence[Page]) -> set[str]:
    """The document's words, not counting the halves of those that a line end breaks."""
    counts: Counter[str] = Counter()
    for page in pages:
        for fragment in page.fragments:
            counts.update(_WORD.findall(fragment.text.lower()))
        for before, after in pairwise(page.fragments):
            if before.text.endswith("-"):
                counts.subtract(_WORD.findall(before.text.lower())[-1:])
                counts.subtract(_WORD.findall(after.text.lower())[:1])
    return set(+counts)


def _is_full(lines: list[_Line], index: int, margin: float) -> bool:
    """Whether a line ended for want of room. Lengths are in font sizes."""
    line = lines[index]
    word = lines[index + 1].words[0] if index + 1 < len(lines) else None
    if word is None:
        needed = 5.0
    else:
        needed = 2.0 if is_unspaced(word.text) else (word.right - word.left) / line.size + 1
    width = (line.right - line.left) / line.size
    finished = may_end_paragraph(line.words[-1].text)
    # A quotation or an abstract has a margin of its own, which the lines around show.
    around = [other.right for other in lines[max(index - 2, 0) : index + 3] if other is not line]
    justified = any(abs(right - line.right) < 0.05 * line.size for right in around)
    if width > _PROSE_WIDTH and (justified or not finished):
        margin = max([line.right, *around])
    room = (margin - line.right) / line.size
    if not finished and (word is None or word.text[:1].islower()):
        return width > 15 or room < 2 * needed
    return room < needed and width > 8


def _follows(block: TextBlock, above: _Line, line: _Line, spacing: float) -> bool:
    """Whether `line` goes on with `block`, whose last line is `above`."""
    same_size = line.sizes & above.sizes or abs(line.size - above.size) < 0.08 * line.size
    if not (block.is_open and same_size) or line.is_tabular:
        return False
    if line.baseline - above.baseline > (spacing + 0.25) * line.size:
        return False
    finished = may_end_paragraph(above.words[-1].text)
    if line.is_item and (finished or above.is_item or line.left < above.left - 1):
        return False
    if line.is_bold != above.is_bold and not line.words[0].text[:1].islower():
        return False
    shift = (line.left - above.left) / line.size
    indented = shift > 0.7 and not (above.is_item and block.lines == 1)
    return not (finished and (indented or (shift < -0.7 and block.lines > 1)))


def _interrupted(blocks: list[TextBlock], line: _Line) -> TextBlock | None:
    """The paragraph that the first line of a column or page goes on with, if any."""
    if line.is_tabular or line.is_item:
        return None
    for block in reversed(blocks[-_LOOK_BACK:]):
        if abs(block.size - line.size) <= 0.05 * line.size:
            unfinished = block.is_open and not may_end_paragraph(block.words[-1].text)
            return block if unfinished and block.words[-1].bold >= line.is_bold else None
        if block.size > line.size:
            break
    return None


def _append(words: list[Word], line: list[Word], vocabulary: set[str]) -> None:
    first, *rest = line
    spaced = bool(words)
    if not words and rest and rest[0].spaced and MARKER.fullmatch(first.text):
        rest[0] = replace(rest[0], text="\t" + rest[0].text, spaced=False)
    if words:
        last = words[-1]
        if last.text.endswith("-") and (len(last.text) > 1 or not last.spaced):
            spaced = False
            if _is_hyphenation(_last_word(words), first.text, vocabulary):
                words[-1] = replace(last, text=last.text[:-1])
        elif is_unspaced(last.text[-1:]) and is_unspaced(first.text):
            spaced = False
    words += [replace(first, spaced=spaced), *rest]


def _last_word(words: list[Word]) -> str:
    """A word may be written in several parts, its hyphen being one."""
    start = next((at for at in range(len(words) - 1, 0, -1) if words[at].spaced), 0)
    return "".join(word.text for word in words[start:])


def _is_hyphenation(before: str, after: str, vocabulary: set[str]) -> bool:
    """Whether the hyphen is only the typesetter's. The document's other words are the evidence."""
    heads, tail = _WORD.findall(before.lower()), _WORD.match(after.lower())
    if not heads or tail is None or not before[-2:-1].isalpha():
        return False
    head = heads[-1]
    if head + tail[0] in vocabulary:
        return True
    if f"{head}-{tail[0]}" in vocabulary or after[0].isupper() != before.isupper():
        return False
    return not (head in vocabulary and tail[0] in vocabulary and min(len(head), len(tail[0])) > 2)
