"""Parts of a page that its graphics set apart: ruled tables, figures and boxed text."""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import Literal

from backend.documents.inline import has_letters
from backend.documents.pdf.geometry import Box, around, touching
from backend.documents.pdf.page import Fragment, Graphics, Page
from backend.documents.pdf.structure.columns import rows_of

_REACH = 3.0  # Points between graphics that belong together.
_BACKGROUND = 0.6  # Of the page's area.
_SMALLEST_FIGURE = 16.0  # Points. Less is a bullet or a check box.
_RUNNING_TEXT = 0.12  # Of a box's area. Labels take less.

Kind = Literal["table", "figure", "panel", "backdrop"]


@dataclass
class Region:
    kind: Kind
    box: Box
    fragments: list[Fragment]


def take_regions(page: Page) -> list[Region]:
    """Their text is taken from the page's fragments."""
    regions = []
    for box, graphics in _clusters(page):
        inside = [f for f in page.fragments if box.grown(1).holds(*_box(f, page).centre)]
        for region in _regions(page, box, graphics, inside):
            if region.kind == "figure":
                _take_in_axis_labels(region, page)
            page.fragments[:] = [f for f in page.fragments if f not in region.fragments]
            regions.append(region)
    return regions


def _clusters(page: Page) -> list[tuple[Box, Graphics]]:
    """The smallest first, as one may lie in the box around another."""
    sheet, found = page.bounds(page.angle), page.graphics
    most = _BACKGROUND * page.width * page.height
    backgrounds = [area for area in found.areas if area.area > most]

    def is_frame(rule: Box) -> bool:
        is_edge = any(
            area.grown(1).meets(rule) > area.grown(-1).meets(rule) for area in backgrounds
        )
        return is_edge or rule.width > 0.88 * sheet.width or rule.height > 0.88 * sheet.height

    is_illustrated = sum(f.box.area for f in page.fragments) < 0.01 * sheet.area and not any(
        fragment.words[0].pictured for fragment in page.fragments
    )
    items = [
        *(("rules", rule) for rule in found.rules if not is_frame(rule)),
        *(("areas", box) for box in found.areas if box.area <= most),
        *(("drawings", box) for box in found.drawings if box.area <= most),
        *(("pictures", box) for box in found.pictures if box.area <= most or is_illustrated),
    ]
    clusters = []
    for indices in touching([box for _, box in items], _REACH):
        graphics = Graphics()
        for kind, box in (items[index] for index in indices):
            getattr(graphics, kind).append(box)
        clusters.append((around(items[index][1] for index in indices), graphics))
    return sorted(clusters, key=lambda cluster: cluster[0].area)


def _regions(page: Page, box: Box, graphics: Graphics, inside: list[Fragment]) -> Iterator[Region]:
    if min(box.width, box.height) < _SMALLEST_FIGURE:
        return
    share = sum(fragment.box.area for fragment in inside) / box.area
    # A frame with round corners is a drawing as large as all that it holds.
    drawn = [each for each in graphics.drawings if each.area < 0.8 * box.area or share < 0.04]
    pictured = sum(each.area for each in (*drawn, *graphics.pictures)) / box.area
    is_figure = pictured > 0.1 or len(drawn) > 12 or _has_bars(graphics, inside)
    is_prose = share > _RUNNING_TEXT and 2 * sum(f.is_wide for f in inside) > len(inside)
    if is_figure and not is_prose:
        yield Region("figure", box, _labels(inside, page))
        return
    pictures = [p for p in graphics.pictures if min(p.width, p.height) >= _SMALLEST_FIGURE]
    for indices in touching(pictures, 0):
        yield Region("backdrop", around(pictures[index] for index in indices), [])
    if _has_columns(graphics.rules, inside):
        yield Region("table", box, inside)
    elif inside and all(len(row) == 1 and not row[0].is_answer for row in rows_of(inside)):
        others = (_box(f, page) for f in page.fragments if f not in inside)
        if box.height > 2.5 * inside[0].size and any(map(box.shares_rows, others)):
            yield Region("panel", box, inside)


def _labels(inside: list[Fragment], page: Page) -> list[Fragment]:
    """Without the lines of a paragraph that only reaches into the figure's box."""
    labels, running = list(inside), [f for f in page.fragments if f.is_wide and f not in inside]
    while running:
        line = running.pop()
        reach = line.box._replace(
            top=line.top - 0.6 * line.size, bottom=line.bottom + 0.6 * line.size
        )
        joined = [
            f
            for f in labels
            if abs(f.size - line.size) < 0.1 and f.angle == line.angle and reach.meets(f.box)
        ]
        labels = [f for f in labels if f not in joined]
        running += joined
    return labels


def _has_bars(graphics: Graphics, inside: list[Fragment]) -> bool:
    """A table's empty cells come in a few sizes, and a chart's bars in many."""
    empty = [a for a in graphics.areas if not any(a.meets(fragment.box) for fragment in inside)]
    sizes = {(round(area.width / 3), round(area.height / 3)) for area in empty}
    return len(sizes) > max(2, len(empty) // 2) and len(empty) > len(graphics.areas) // 2


def _has_columns(rules: list[Box], inside: list[Fragment]) -> bool:
    words = [word.box for fragment in inside for word in fragment.words]
    for rule in (rule for rule in rules if rule.height > max(rule.width, 6)):
        level = [box.centre[0] for box in words if rule.top < box.centre[1] < rule.bottom]
        is_clear = not any(box.grown(-1).meets(rule) for box in words)
        if level and is_clear and min(level) < rule.left < max(level):
            return len(rows_of(inside)) > 1
    return False


def _take_in_axis_labels(region: Region, page: Page) -> None:
    """The numbers along a chart's axes, and short small text next to them."""
    sizes = sorted(f.size for f in page.fragments if f.is_wide)
    body = sizes[len(sizes) // 2] if sizes else 0.0

    def is_label(fragment: Fragment) -> bool:
        is_small = fragment.size < 0.85 * body or fragment.angle != page.angle
        return not fragment.is_wide and (is_small or not has_letters(fragment.text))

    for _ in range(3):
        near = [
            f
            for f in page.fragments
            if f not in region.fragments
            and region.box.grown(f.size).meets(_box(f, page))
            and (is_label(f) or _is_axis_title(f, region, page))
        ]
        if len(near) < 3 and not region.fragments:
            return
        region.fragments += near
        region.box = around([region.box, *(_box(f, page).grown(0.2 * f.size) for f in near)])


def _is_axis_title(fragment: Fragment, region: Region, page: Page) -> bool:
    is_chart = sum(not has_letters(each.text) for each in region.fragments) > 2
    off_centre = abs(_box(fragment, page).centre[0] - region.box.centre[0]) / region.box.width
    is_short = fragment.box.width < 0.6 * region.box.width and not any(
        map(str.isdigit, fragment.text)
    )
    return is_chart and (fragment.angle != page.angle or (is_short and off_centre < 0.1))


def _box(fragment: Fragment, page: Page) -> Box:
    return fragment.box.turned(fragment.angle - page.angle)
