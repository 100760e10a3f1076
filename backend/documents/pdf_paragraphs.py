"""A PDF's lines joined into paragraphs, across line ends, columns and pages."""

import re
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, replace
from itertools import pairwise

from backend.documents.pdf_layout import Row, columns
from backend.documents.pdf_text import MARKER, Page, Word
from backend.documents.wrapped_lines import ends_sentence, is_unspaced

_LOOK_BACK = 6  # Footnotes and captions that may interrupt a paragraph.
_WORD = re.compile(r"[^\W\d_]+(?:-[^\W\d_]+)*")


@dataclass
class TextBlock:
    """A paragraph, or a row of a table with tabs between its cells."""

    page: int
    size: float
    words: list[Word]
    is_open: bool = False  # Its last line is full, so more may follow.


class _Line:
    def __init__(self, row: Row) -> None:
        self.left, self.right = min(f.left for f in row), max(f.right for f in row)
        longest = max(row, key=lambda fragment: len(fragment.text))
        self.size, self.baseline = longest.size, longest.baseline
        gaps = [after.left - before.right for before, after in pairwise(row)]
        # A loose line of justified text has even gaps between single words.
        self.is_tabular = bool(gaps) and max(gaps) > 2.5 * self.size
        self.words = list(row[0].words)
        for fragment in row[1:]:
            first, *rest = fragment.words
            tabbed = replace(first, text="\t" + first.text, spaced=False)
            self.words += [tabbed if self.is_tabular else first, *rest]
        self.is_bold = all(word.bold for word in self.words)
        self.is_item = len(self.words) > 1 and MARKER.fullmatch(self.words[0].text) is not None


def paragraphs(pages: Sequence[Page]) -> list[TextBlock]:
    stretches = [
        (page.number, [_Line(row) for row in rows])
        for page in pages
        for rows in columns(page.fragments)
    ]
    spacing = _usual_spacing([lines for _, lines in stretches])
    vocabulary = {
        word.lower() for page in pages for f in page.fragments for word in _WORD.findall(f.text)
    } - _broken_words(pages)
    blocks: list[TextBlock] = []
    for number, lines in stretches:
        margin = max(line.right for line in lines)
        block, length = _interrupted(blocks, lines[0]), 1
        for index, line in enumerate(lines):
            if index and not (
                block and block.is_open and _follows(lines[index - 1], line, length, spacing)
            ):
                block, length = None, 0
            if block is None:
                block, length = TextBlock(number, line.size, []), 0
                blocks.append(block)
            _append(block.words, line.words, vocabulary)
            length += 1
            following = lines[index + 1] if index + 1 < len(lines) else None
            block.is_open = not line.is_tabular and _is_full(line, following, margin)
    return blocks


def _usual_spacing(stretches: list[list[_Line]]) -> float:
    """The distance, in font sizes, between the lines of a paragraph."""
    steps = Counter(
        round((below.baseline - above.baseline) / above.size, 1)
        for lines in stretches
        for above, below in pairwise(lines)
        if below.words[0].text[:1].islower() or is_unspaced(below.words[0].text)
    )
    return steps.most_common(1)[0][0] if steps else 1.2


def _broken_words(pages: Sequence[Page]) -> set[str]:
    """The halves of hyphenated words, where they occur nowhere else."""
    halves: Counter[str] = Counter()
    everything: Counter[str] = Counter()
    for page in pages:
        for fragment in page.fragments:
            everything.update(_WORD.findall(fragment.text.lower()))
        for before, after in pairwise(page.fragments):
            if before.text.endswith("-"):
                halves.update(_WORD.findall(before.text.lower())[-1:])
                halves.update(_WORD.findall(after.text.lower())[:1])
    return {half for half, count in halves.items() if count >= everything[half]}


def _is_full(line: _Line, following: _Line | None, margin: float) -> bool:
    """Whether the line ended for want of room."""
    word = following.words[0] if following else None
    needed = 5 * line.size if word is None else word.right - word.left + line.size
    if word and is_unspaced(word.text):
        needed = 2 * line.size
    width = line.right - line.left
    if not ends_sentence(line.words[-1].text) and (word is None or word.text[:1].islower()):
        return width > 15 * line.size or line.right + 2 * needed > margin
    return line.right + needed > margin and width > 8 * line.size


def _follows(above: _Line, line: _Line, length: int, spacing: float) -> bool:
    """Whether `line` goes on with the paragraph of `length` lines that ends in `above`."""
    if line.is_tabular or abs(line.size - above.size) > 0.08 * line.size:
        return False
    if line.baseline - above.baseline > (spacing + 0.25) * line.size:
        return False
    finished = ends_sentence(above.words[-1].text)
    if line.is_item and (finished or above.is_item or line.left < above.left - 1):
        return False
    if line.is_bold != above.is_bold and not line.words[0].text[:1].islower():
        return False
    shift = (line.left - above.left) / line.size
    indented = shift > 0.7 and not (above.is_item and length == 1)
    return not (finished and (indented or (shift < -0.7 and length > 1)))


def _interrupted(blocks: list[TextBlock], line: _Line) -> TextBlock | None:
    """The paragraph that the first line of a column or page goes on with, if any."""
    if line.is_tabular or line.is_item:
        return None
    for block in reversed(blocks[-_LOOK_BACK:]):
        if abs(block.size - line.size) <= 0.05 * line.size:
            unfinished = block.is_open and not ends_sentence(block.words[-1].text)
            return block if unfinished and block.words[-1].bold >= line.is_bold else None
        if block.size > line.size:
            break
    return None


def _append(words: list[Word], line: list[Word], vocabulary: set[str]) -> None:
    first, *rest = line
    spaced = bool(words)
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
