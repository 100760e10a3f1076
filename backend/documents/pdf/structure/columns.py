"""The order in which a page is read: columns one after another, all else from the top down."""

from bisect import bisect
from collections.abc import Iterator, Sequence
from itertools import pairwise

from backend.documents.pdf.page import Fragment, reads_right_to_left

# A row is the fragments on one line of a column: one for prose, several for a table.
Row = list[Fragment]


def columns(fragments: Sequence[Fragment]) -> Iterator[list[Row]]:
    """Stretches of a page that are each read from top to bottom, in reading order."""
    for alike in by_angle(fragments):
        yield from _columns(alike)


def by_angle(fragments: Sequence[Fragment]) -> list[list[Fragment]]:
    """Text that runs another way than most, such as a stamp in the margin, comes after the rest."""
    groups: dict[float, list[Fragment]] = {}
    for fragment in fragments:
        groups.setdefault(fragment.angle, []).append(fragment)
    return sorted(groups.values(), key=lambda group: -sum(len(each.text) for each in group))


def _columns(fragments: Sequence[Fragment]) -> Iterator[list[Row]]:
    bands = _bands(fragments)
    plain: list[Fragment] = []
    start = 0
    while start < len(bands):
        end, gutter = _reach_of_gutter(bands, start)
        block = [fragment for band in bands[start:end] for fragment in band]
        sides = [[f for f in block if (f.left < gutter) == is_left] for is_left in (True, False)]
        if _are_columns(*sides):
            if plain:
                yield rows_of(plain)
            plain = []
            for side in sides[:: -1 if _reads_right_to_left(block) else 1]:
                yield from _columns(side)
            start = end
        else:
            # A table is passed whole, so that it is not measured again from each of its rows.
            is_row = len({f.left < gutter for f in bands[start]}) > 1
            end = end if is_row and end - start > 3 else start + 1
            plain += [fragment for band in bands[start:end] for fragment in band]
            start = end
    if plain:
        yield rows_of(plain)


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
    return len(band) > 2 and not any(f.is_wide for f in band) and len(rows_of(band)) == 1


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
    is_prose = all(3 * sum(f.is_wide for f in side) > len(side) for side in (left, right))
    if not is_prose or len(left) + len(right) < 4:
        return False
    # A letter's sender and addressee stand on either side, but not beside each other.
    shorter, longer = sorted((left, right), key=len)
    rows = sorted(f.baseline for f in longer)
    beside = (rows[bisect(rows, f.top - 0.5 * f.size) :][:1] for f in shorter)
    near = sum(
        bool(own) and own[0] < f.bottom + f.size for own, f in zip(beside, shorter, strict=True)
    )
    return 2 * near > len(shorter)


def rows_of(fragments: Sequence[Fragment]) -> list[Row]:
    rows: list[Row] = []
    for fragment in sorted(fragments, key=lambda fragment: fragment.baseline):
        if not rows or fragment.baseline - rows[-1][0].baseline > 0.5 * fragment.size:
            rows.append([])
        rows[-1].append(fragment)
    return [sorted(row, key=lambda f: f.left, reverse=_reads_right_to_left(row)) for row in rows]


def _reads_right_to_left(fragments: Sequence[Fragment]) -> bool:
    return reads_right_to_left("".join(fragment.text for fragment in fragments))
