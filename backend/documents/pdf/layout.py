"""The order in which a page is read: columns one after another, all else from the top down."""

import re
from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import pairwise
from statistics import median

from backend.documents.inline import has_letters
from backend.documents.pdf.text import Fragment, Page

# A row is the fragments on one line of a column: one for prose, several for a table.
Row = list[Fragment]

_NARROWEST_COLUMN = 9  # In font sizes. Narrower ones are the columns of a table.
_PAGE_NUMBER = re.compile(r"\W*(?:page )?(?:#|[ivx]{1,5})(?: ?(?:/|of) ?#)?\W*", re.IGNORECASE)


def columns(fragments: Sequence[Fragment]) -> Iterator[list[Row]]:
    """Stretches of a page that are each read from top to bottom, in reading order."""
    bands = _bands(fragments)
    plain: list[Fragment] = []
    start = 0
    while start < len(bands):
        end, gutter = _reach_of_gutter(bands, start)
        block = [fragment for band in bands[start:end] for fragment in band]
        sides = [[f for f in block if (f.left < gutter) == is_left] for is_left in (True, False)]
        if _are_columns(*sides):
            if plain:
                yield _rows(plain)
            plain = []
            for side in sides[:: -1 if _reads_right_to_left(block) else 1]:
                yield from columns(side)
            start = end
        else:
            # A table is passed whole, so that it is not measured again from each of its rows.
            end = end if all(sides) and end - start > 3 else start + 1
            plain += [fragment for band in bands[start:end] for fragment in band]
            start = end
    if plain:
        yield _rows(plain)


def take_running_lines(pages: Sequence[Page], edge: int) -> list[str]:
    """Remove the headers (edge 0) or footers (edge -1), with page numbers, from the pages.

    Gives their different texts, the most frequent first.
    """
    rows = [(page, _rows(page.fragments)) for page in pages if len(page.fragments) > 1]
    apart = [f for _, all_rows in rows for f in _outer_row(all_rows, edge)]
    counts = Counter(map(_pattern, apart))
    heights = {round(fragment.baseline) for fragment in apart}
    texts: dict[str, str] = {}
    for page, all_rows in rows:
        row = [fragment for fragment in all_rows[edge] if round(fragment.baseline) in heights]
        numbers = [f for f in row if _PAGE_NUMBER.fullmatch(_pattern(f)) and counts[_pattern(f)]]
        often = 2 if numbers or len(pages) < 3 else 3
        for fragment in row:
            if fragment in numbers:
                page.fragments.remove(fragment)
            elif counts[_pattern(fragment)] >= often:
                page.fragments.remove(fragment)
                texts.setdefault(_pattern(fragment), fragment.text)
    return [texts[pattern] for pattern, _ in counts.most_common() if pattern in texts]


def _pattern(fragment: Fragment) -> str:
    return re.sub(r"\d+", "#", fragment.text)


def _outer_row(rows: list[Row], edge: int) -> Row:
    """The first or last row, if it stands apart and is no larger than the text, as a title is."""
    if len(rows) < 2:
        return []
    row, neighbour = rows[edge], rows[1 if edge == 0 else -2]
    size = median(fragment.size for line in rows for fragment in line)
    if len(row) > 3 or sum(not has_letters(fragment.text) for fragment in row) > 1:
        return []  # A table's row.
    apart = abs(row[0].baseline - neighbour[0].baseline) > 1.7 * size
    return row if apart and row[0].size <= 1.1 * size else []


def _bands(fragments: Sequence[Fragment]) -> list[list[Fragment]]:
    """Divide wherever a horizontal line would cross no text."""
    bands: list[list[Fragment]] = []
    bottom = float("-inf")
    for fragment in sorted(fragments, key=lambda fragment: fragment.top):
        if fragment.top >= bottom:
            bands.append([])
        bands[-1].append(fragment)
        bottom = max(bottom, fragment.bottom)
    return bands


def _reach_of_gutter(bands: list[list[Fragment]], start: int) -> tuple[int, float]:
    """How far down from `start` a vertical gap runs, and where it is."""
    covered: list[tuple[float, float]] = []
    end, gutter = start + 1, float("inf")
    for index in range(start, len(bands)):
        covered = _merge(covered + [(f.left, f.right + 0.6 * f.size) for f in bands[index]])
        if len(covered) > 1:
            end, gutter = (
                index + 1,
                max(pairwise(covered), key=_narrower)[1][0],
            )
        elif gutter != float("inf") or index > start + 3:
            break
    # A table under the columns may happen to leave their gutter free.
    while end > start + 1 and _is_table_row(bands[end - 1]):
        end -= 1
    return end, gutter


def _is_table_row(band: list[Fragment]) -> bool:
    return len(band) > 2 and not any(map(_is_wide, band)) and len(_rows(band)) == 1


def _is_wide(fragment: Fragment) -> bool:
    return fragment.right - fragment.left > _NARROWEST_COLUMN * fragment.size


def _narrower(pair: tuple[tuple[float, float], tuple[float, float]]) -> float:
    return min(right - left for left, right in pair)


def _merge(ranges: list[tuple[float, float]]) -> list[tuple[float, float]]:
    merged: list[tuple[float, float]] = []
    for left, right in sorted(ranges):
        if merged and left <= merged[-1][1]:
            merged[-1] = (merged[-1][0], max(merged[-1][1], right))
        else:
            merged.append((left, right))
    return merged


def _are_columns(left: list[Fragment], right: list[Fragment]) -> bool:
    is_prose = all(3 * sum(map(_is_wide, side)) > len(side) for side in (left, right))
    return is_prose and len(left) + len(right) > 3


def _rows(fragments: Sequence[Fragment]) -> list[Row]:
    rows: list[Row] = []
    for fragment in sorted(fragments, key=lambda fragment: fragment.baseline):
        if not rows or fragment.baseline - rows[-1][0].baseline > 0.5 * fragment.size:
            rows.append([])
        rows[-1].append(fragment)
    return [sorted(row, key=lambda f: f.left, reverse=_reads_right_to_left(row)) for row in rows]


def _reads_right_to_left(fragments: Sequence[Fragment]) -> bool:
    text = "".join(fragment.text for fragment in fragments)
    return 2 * len(re.findall("[\u0590-\u08ff]", text)) > len(text)
