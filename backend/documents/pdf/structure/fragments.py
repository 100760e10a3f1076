"""A page's fragments, divided at leaders and before amounts, with their bullets and answers."""

import re
from collections.abc import Iterator, Sequence

from backend.documents.pdf.geometry import Box
from backend.documents.pdf.page import BULLETS, Fragment, Page, Word, text_of

_LEADER = re.compile(r"[.…·]+")
_PAGE = re.compile(r"\W?[\d.,–-]+\W?|[ivxlc]+", re.IGNORECASE)
_SUM = r"[-−(]?[$£€¥]? ?\d[\d.,'’ ]*"
_AMOUNT = re.compile(rf"{_SUM}[.,]\d\d\)?(?: ?[$£€]| [A-Z]{{3}})?|-?[$£€¥]\d[\d.,]*|{_SUM}[€$£]")


def refined(page: Page) -> list[Fragment]:
    fragments = list(_without_leaders(page.fragments))
    return [_with_bullet(each, page) for each in _with_amounts_apart(fragments)]


def is_amount(fragment: Fragment) -> bool:
    return _AMOUNT.fullmatch(fragment.text) is not None


def answer_fragment(word: Word, page: Page) -> Fragment:
    """On the line of its label, which seldom is the field's own."""
    fragment, box = Fragment([word]), word.box.grown(0.3 * word.size)
    labels = [each for each in page.fragments if box.top < each.baseline < box.bottom]
    if labels:
        nearest = min(labels, key=lambda each: abs(each.baseline - word.baseline))
        fragment.baseline, fragment.top = nearest.baseline, nearest.top
        fragment.bottom = nearest.bottom
    return fragment


def _without_leaders(fragments: Sequence[Fragment]) -> Iterator[Fragment]:
    """The dots in a table of contents part an entry from its page."""
    for fragment in fragments:
        words = fragment.words
        end = len(words) - bool(
            _PAGE.fullmatch(words[-1].text) and not _LEADER.fullmatch(words[-1].text)
        )
        start = end
        while start and _LEADER.fullmatch(words[start - 1].text):
            start -= 1
        dots = words[start:end]
        is_spaced_out = len(dots) > 1 and end < len(words) and all(dot.spaced for dot in dots[1:])
        if not start or not (is_spaced_out or sum(len(dot.text) for dot in dots) > 4):
            yield fragment
            continue
        entry = Fragment(words[:start])
        entry.leader = words[start:end]
        yield entry
        if words[end:]:
            yield Fragment(words[end:])


def _with_amounts_apart(fragments: Sequence[Fragment]) -> Iterator[Fragment]:
    """An amount may stand close to its label. It is then in line with the amounts near it."""
    ends = {each: found for each in fragments if (found := _final_amount(each))}
    for fragment in fragments:
        at, box, gap = ends.get(fragment, (0, fragment.box, 0))
        slack = 0.1 * fragment.size
        gaps = [
            other_gap
            for other, (_, own, other_gap) in (ends.items() if at else ())
            if 0 < abs(other.baseline - fragment.baseline) < 4.5 * fragment.size
            and min(abs(own.left - box.left), abs(own.right - box.right)) < slack
        ]
        if gaps and max(gap, *gaps) > 0.7 * fragment.size:
            yield from (Fragment(fragment.words[:at]), Fragment(fragment.words[at:]))
        else:
            yield fragment


def _final_amount(fragment: Fragment) -> tuple[int, Box, float] | None:
    """The word at which it begins, its place, and the gap before it."""
    words = fragment.words
    for at in range(max(len(words) - 2, 0), len(words)):
        if words[at].spaced and not fragment.leader and _AMOUNT.fullmatch(text_of(words[at:])):
            gap = words[at].left - words[at - 1].right if at else float("inf")
            return at, words[at].box._replace(right=words[-1].right), gap
    return None


def _with_bullet(fragment: Fragment, page: Page) -> Fragment:
    """A browser draws a bullet as a shape."""
    first, size = fragment.words[0], fragment.size
    if fragment.angle != page.angle or first.text[0] in BULLETS:
        return fragment
    before = Box(first.left - 1.8 * size, fragment.top, first.left - 0.2 * size, fragment.baseline)
    for shape in (*page.graphics.drawings, *page.graphics.areas):
        is_dot = 0.2 * size < shape.width < 0.55 * size and abs(shape.width - shape.height) < 0.5
        if is_dot and before.holds(*shape.centre):
            look = (size, False, False, True)
            bullet = Word("•", shape.left, shape.right, fragment.baseline, *look, page=page.number)
            bullet.angle, bullet.pictured = page.angle, shape
            bulleted = Fragment([bullet, *fragment.words])
            bulleted.leader = fragment.leader
            return bulleted
    return fragment
