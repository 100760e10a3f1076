"""Setting aside what is no running text: headers, line numbers, watermarks and blanks."""

import re
from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import groupby, pairwise
from statistics import median

from backend.documents.inline import has_letters
from backend.documents.pdf.geometry import touching
from backend.documents.pdf.page import Aside, Fragment, Page, Reason, Word, fragments_of
from backend.documents.pdf.structure.columns import Row, rows_of
from backend.documents.wrapped_lines import may_end_paragraph

_PAGE_NUMBER = re.compile(r"[-–—(\[ ]*(?:page )?(?:\d+-)?#(?: ?(?:/|of) ?\d+)?[-–—)\]. ]*", re.I)
_ROMAN = {"i": 1, "v": 5, "x": 10}
_NUMBER = re.compile(r"(?<![\w.,])(?:\d{1,5}|[ivx]{1,6})(?!\w|[.,]\d)")

# A line's text with # for one of its numbers, and by how much that exceeds the page's.
Pattern = tuple[str, int | None]


def take_running_lines(pages: Sequence[Page], edge: int) -> list[str]:
    """Set aside the headers (edge 0) or footers (edge -1), with page numbers.

    Gives their different texts, the most frequent first.
    """
    level = [(page, [f for f in page.fragments if f.angle == page.angle]) for page in pages]
    rows = [(page, rows_of(fragments)) for page, fragments in level if len(fragments) > 1]
    apart = [(page, f) for page, all_rows in rows for f in _outer_row(all_rows, edge)]
    counts = Counter(key for page, f in apart for key in _patterns(f, page.number))
    heights = {round(fragment.baseline) for _, fragment in apart}
    found: Counter[str] = Counter()
    texts: dict[str, str] = {}
    for page, all_rows in rows:
        row = [fragment for fragment in all_rows[edge] if round(fragment.baseline) in heights]
        best = {f: max(_patterns(f, page.number).items(), key=lambda e: counts[e[0]]) for f in row}
        numbers = {f: each for f in row if (each := _page_number(f, page, len(row), counts))}
        often = 2 if numbers or len(pages) < 3 else 3
        for fragment in row:
            pattern, number = numbers.get(fragment) or best[fragment]
            reason: Reason = "footer" if edge else "header"
            if fragment in numbers:
                reason = "page number"
            elif counts[pattern] >= often:
                found[pattern[0]] += 1
                texts.setdefault(pattern[0], fragment.text)
            else:
                continue
            page.fragments.remove(fragment)
            page.asides.append(Aside(reason, fragment, pattern[0] if number else "", number))
    return [texts[pattern] for pattern, _ in found.most_common()]


def take_watermarks(page: Page) -> None:
    """Slanted text that is large or lies across other text, as a chart's slanted labels do not."""
    level = [fragment for fragment in page.fragments if fragment.angle == page.angle]
    upright = [fragment for fragment in page.fragments if not fragment.angle % 90]
    text = level if not page.angle % 90 or page.has_pictures else upright
    size = median(fragment.size for fragment in text) if text else float("inf")
    for fragment in [each for each in page.fragments if each not in text]:
        box = fragment.box.turned(fragment.angle - page.angle)
        crossed = sum(box.meets(other.box) for other in text if other.is_wide)
        is_slanted = fragment.angle % 90 and not fragment.words[0].pictured
        if is_slanted and (fragment.size > 1.8 * size or crossed > 1):
            page.fragments.remove(fragment)
            page.asides.append(Aside("watermark", fragment))


def take_line_numbers(page: Page) -> None:
    level = [fragment for fragment in page.fragments if fragment.angle == page.angle]
    owners = {id(word): fragment for fragment in level for word in _outer_numbers(fragment)}
    words = [word for fragment in level for word in fragment.words if id(word) in owners]
    for group in touching([word.box._replace(top=0, bottom=1) for word in words], 0):
        numbers = sorted((words[index] for index in group), key=lambda word: word.baseline)
        taken = {id(word) for word in numbers}
        rest = {f: list(fragments_of(w for w in f.words if id(w) not in taken)) for f in level}
        if len(numbers) > 2 and _number_lines(numbers, [f for fs in rest.values() for f in fs]):
            page.fragments[:] = [new for old in page.fragments for new in rest.get(old, [old])]
            level = [fragment for fragment in page.fragments if fragment.angle == page.angle]
            page.asides.extend(Aside("line number", Fragment([word])) for word in numbers)


def take_filled_blanks(page: Page) -> None:
    """A row of underscores that an answer was typed on stays under it, and parts its labels."""
    for fragment in [each for each in page.fragments if "____" in each.text]:
        others = [
            each for each in page.fragments if each is not fragment and each.angle == fragment.angle
        ]
        filled = [
            w
            for w in fragment.words
            if not w.text.strip("_") and any(w.box.grown(-1).meets(o.box) for o in others)
        ]
        if filled:
            runs = groupby(fragment.words, filled.__contains__)
            at = page.fragments.index(fragment)
            page.fragments[at : at + 1] = [
                Fragment(list(run)) for is_blank, run in runs if not is_blank
            ]
            page.asides.extend(Aside("blank", Fragment([word])) for word in filled)


def _outer_numbers(fragment: Fragment) -> Iterator[Word]:
    words = fragment.words
    for word, neighbour in ((words[0], words[1:2]), (words[-1], words[-2:-1])):
        gaps = (max(other.left - word.right, word.left - other.right) for other in neighbour)
        if word.text.isdecimal() and len(word.text) < 6 and all(g > 0.55 * word.size for g in gaps):
            yield word


def _number_lines(numbers: list[Word], others: list[Fragment]) -> bool:
    """They count evenly, in the margin, beside sentences that run from line to line."""
    steps = [int(after.text) - int(before.text) for before, after in pairwise(numbers)]
    if len(set(steps)) > 1 or steps[0] not in (1, 5, 10):
        return False
    top, bottom = numbers[0].box.top, numbers[-1].box.bottom
    beside = [fragment for fragment in others if top < fragment.baseline < bottom]
    x = numbers[0].box.centre[0]
    if any(fragment.left < x < fragment.right for fragment in beside):
        return False
    rows = rows_of(beside)
    counted = {round(word.baseline) for word in numbers}
    numbered = [
        row for row in rows if any(abs(row[0].baseline - y) < 0.3 * row[0].size for y in counted)
    ]
    if 2 * sum(not all(has_letters(f.text) for f in row) for row in numbered) > len(numbered):
        return False  # The items of a bill.
    run_on = sum(
        above[0].is_wide and not may_end_paragraph(above[0].text) and not row[0].text[0].isupper()
        for above, row in pairwise(rows)
        if row in numbered
    )
    is_ruled_paper = len(numbers) >= 20 and len(rows) < len(numbers)
    return is_ruled_paper or 4 * run_on >= len(numbers)


def _patterns(fragment: Fragment, page: int) -> dict[Pattern, Word | None]:
    """Only a number that counts with the pages may differ: a sum at the foot of each is text."""
    patterns: dict[Pattern, Word | None] = {(fragment.text, None): None}
    for at, word in enumerate(fragment.words):
        for found in _NUMBER.finditer(word.text):
            texts = [" " * each.spaced + each.text for each in fragment.words]
            start = found.start() + word.spaced
            texts[at] = f"{texts[at][:start]}#{texts[at][start + len(found[0]) :]}"
            patterns["".join(texts).strip(), _value(found[0]) - page] = word
    return patterns


def _value(number: str) -> int:
    if number.isdecimal():
        return int(number)
    values = [_ROMAN[letter] for letter in number]
    return sum(-value if value < after else value for value, after in pairwise([*values, 0]))


def _page_number(
    fragment: Fragment, page: Page, row_length: int, counts: Counter[Pattern]
) -> tuple[Pattern, Word | None] | None:
    """A lone number is the page's if other pages count on from it, or if it is the page's own."""
    for pattern, word in _patterns(fragment, page.number).items():
        is_own = pattern[1] == 0 and (row_length == 1 or has_letters(pattern[0]))
        if word and _PAGE_NUMBER.fullmatch(pattern[0]) and counts[pattern] > (not is_own):
            return pattern, word
    return None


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
