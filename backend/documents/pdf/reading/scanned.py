"""Recognised text, as if it were a page's text layer."""

from collections.abc import Sequence
from dataclasses import replace
from statistics import median

from backend.documents.pdf.geometry import Box
from backend.documents.pdf.page import Fragment, Graphics, Page, Word, fragments_of
from backend.documents.scans.scan import Scan, ScannedLine

_LETTER_WIDTH = 0.48  # In font sizes, on average.
_SAME_SIZE = 0.13  # Estimates of one font's size differ by up to this share.


def with_scan(page: Page, scan: Scan) -> Page:
    """What a text layer does hold, such as a stamp, is truer than its recognition."""
    known = [word.box.turned(word.angle) for each in page.fragments for word in each.words]

    def is_new(word: Word) -> bool:
        centre = word.box.turned(word.angle).centre
        return not any(box.grown(1).holds(*centre) for box in known)

    fragments: list[Fragment] = []
    for line, size in zip(scan.lines, _sizes(scan.lines), strict=True):
        words = [
            Word(
                *(each.text, each.left, each.right, line.baseline, size, False, False, each.spaced),
                angle=scan.angle,
                pictured=Box(each.left, each.top, each.right, each.bottom),
                doubtful=each.doubtful,
                page=page.number,
            )
            for each in line.words
        ]
        fragments += fragments_of(filter(is_new, words))
    if not page.width:  # A picture file, which is only opened to be recognised.
        whole = Graphics(pictures=[Box(0, 0, scan.width, scan.height)])
        page = replace(page, width=scan.width, height=scan.height, graphics=whole)
    if not fragments:
        return replace(page, needs_recognition=False)
    return replace(
        page,
        fragments=[*page.fragments, *fragments],
        angle=scan.angle,
        graphics=Graphics(
            [Box(*box) for box in scan.rules], pictures=[Box(*box) for box in scan.pictures]
        ),
        needs_recognition=False,
    )


def _sizes(lines: Sequence[ScannedLine]) -> list[float]:
    """One size for the lines that are about alike, beginning with the commonest."""
    settled: dict[float, float] = {}
    sizes = list(map(_size, lines))
    left = [size for size, line in zip(sizes, lines, strict=True) for _ in line.words]
    while left:
        usual = sorted(left)[len(left) // 2]
        alike = {size for size in left if abs(size - usual) <= _SAME_SIZE * usual}
        settled |= dict.fromkeys(alike, max(median(size for size in left if size in alike), 1.0))
        left = [size for size in left if size not in alike]
    return [settled.get(size, size) for size in sizes]


def _size(line: ScannedLine) -> float:
    """A frame or a drawing that touches a line makes it seem taller, but hardly wider."""
    letters = sum(len(word.text) for word in line.words)
    by_width = sum(word.right - word.left for word in line.words) / max(letters, 1) / _LETTER_WIDTH
    is_latin = all(word.text.isascii() for word in line.words)
    return by_width if is_latin and letters > 5 and line.size > 1.4 * by_width else line.size
