"""Scans as plain text: a paragraph or a table's row to a line."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

from backend.documents.scans.scan import Scan, ScannedLine, ScannedWord
from backend.typography.capitals import is_small
from backend.typography.scripts import is_unspaced, weight

_Paragraph = list[ScannedLine]
_SHORTEST_WRAPPED = 20  # letters; a shorter line is a cell or a label
_MOST_LEADING = 1.9  # font sizes


@dataclass(frozen=True)
class PictureText:
    """`doubts` are the start and end in `text` of each doubtful word."""

    text: str
    doubts: tuple[tuple[int, int], ...] = ()


def plain_text(scans: Sequence[Scan]) -> PictureText:
    text, doubts = "", []
    for row in (row for scan in scans for row in _rows(_paragraphs(scan.lines))):
        for number, paragraph in enumerate(row):
            text += "\t" if number else "\n" * bool(text)
            for word in _words(paragraph):
                text += " " * word.spaced + word.text
                if word.doubtful:
                    doubts.append((len(text) - len(word.text), len(text)))
    return PictureText(text, tuple(doubts))


def _paragraphs(lines: Sequence[ScannedLine]) -> list[_Paragraph]:
    paragraphs: list[_Paragraph] = []
    for line in lines:
        if paragraphs and _continues(paragraphs[-1], line):
            paragraphs[-1].append(line)
        else:
            paragraphs.append([line])
    return paragraphs


def _continues(paragraph: _Paragraph, line: ScannedLine) -> bool:
    """Whether the line before was broken only because the next word did not fit."""
    last, first = paragraph[-1], line.words[0]
    (left, right), (start, end) = _extent(last), _extent(line)
    widest = max(b - a for a, b in map(_extent, (*paragraph, line)))
    return (
        0.5 < (line.baseline - last.baseline) / last.size < _MOST_LEADING
        and abs(line.size - last.size) < 0.15 * last.size
        and start < right
        and left < end
        and weight(" ".join(word.text for word in last.words)) >= _SHORTEST_WRAPPED
        and right - left + first.right - first.left + last.size > widest
        and not (len(first.text) <= 3 and first.text[-1] in "•*-–).")  # an item's mark
    )


def _rows(paragraphs: Sequence[_Paragraph]) -> list[list[_Paragraph]]:
    """What begins at one height is a table's row, unless both are running text, in columns."""
    rows: list[list[_Paragraph]] = []
    for new in paragraphs:
        for row in rows:
            is_level = abs(row[0][0].baseline - new[0].baseline) < new[0].size / 3
            if is_level and (len(new) == 1 or all(len(cell) == 1 for cell in row)):
                row.append(new)
                break
        else:
            rows.append([new])
    return [sorted(row, key=lambda cell: _extent(cell[0])) for row in rows]


def _words(paragraph: _Paragraph) -> list[ScannedWord]:
    words: list[ScannedWord] = []
    for first, *rest in (line.words for line in paragraph):
        last = words[-1].text if words else ""
        is_broken = last.endswith("-") and last[-2:-1].isalpha()
        if is_broken and is_small(first.text[0]):
            words[-1] = replace(words[-1], text=last[:-1])
        is_joined = not last or is_broken or (is_unspaced(last[-1]) and is_unspaced(first.text))
        words += [replace(first, spaced=not is_joined), *rest]
    return words


def _extent(line: ScannedLine) -> tuple[float, float]:
    return min(word.left for word in line.words), max(word.right for word in line.words)
