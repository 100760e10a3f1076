"""The dots that carry a sentence... ...from one cue to the next. They belong to the cues."""

from collections.abc import Sequence
from dataclasses import replace
from itertools import pairwise

import regex

from backend.typography.passage import Passage, Span

_TRAILING = regex.compile(r"(?<=[\w,]) ?(?:\.{3}|…)$")
_LEADING = regex.compile(r"(?:\.{3}|…) ?(?=\w)")


def without_continuation_dots(parts: Sequence[Passage]) -> list[Passage]:
    """The parts of one sentence as a model should read them."""
    return [
        _trimmed(part, len(lead), len(part.text) - len(tail))
        for part, (lead, tail) in zip(parts, _dots(parts), strict=True)
    ]


def with_continuation_dots(shares: Sequence[Passage], parts: Sequence[Passage]) -> list[Passage]:
    """Each part's share of the translation, between the dots that the part had."""
    return [
        _between(share, lead, tail) if share.text else share
        for share, (lead, tail) in zip(shares, _dots(parts), strict=True)
    ]


def _dots(parts: Sequence[Passage]) -> list[tuple[str, str]]:
    """What to take from the start and from the end of each part."""
    borders = [("", ""), *(_border(*pair) for pair in pairwise(parts)), ("", "")]
    return [(lead, tail) for (_, lead), (tail, _) in pairwise(borders)]


def _border(before: Passage, after: Passage) -> tuple[str, str]:
    """Dots on one side alone are a hesitation, which the translation should have too."""
    tail, lead = _TRAILING.search(before.text), _LEADING.match(after.text)
    if tail and lead and _can_go(before, *tail.span()) and _can_go(after, *lead.span()):
        return tail[0], lead[0]
    return "", ""


def _can_go(part: Passage, start: int, end: int) -> bool:
    return not any(
        span.verbatim or (start <= span.start < span.end <= end)
        for span in part.spans
        if span.start < end and start < span.end
    )


def _trimmed(part: Passage, start: int, end: int) -> Passage:
    def moved(offset: int) -> int:
        return min(max(offset, start), end) - start

    spans = (replace(span, start=moved(span.start), end=moved(span.end)) for span in part.spans)
    return replace(part, text=part.text[start:end], spans=tuple(spans))


def _between(share: Passage, lead: str, tail: str) -> Passage:
    if share.text.endswith((".", "…", "!", "?")):
        tail = ""
    text = lead + share.text + tail
    # Italics that reach an edge of the cue take in the dots there.
    edges = {0: 0, len(share.text): len(text)}

    def moved(span: Span) -> Span:
        start, end = (
            offset + len(lead) if span.verbatim else edges.get(offset, offset + len(lead))
            for offset in (span.start, span.end)
        )
        return replace(span, start=start, end=end)

    return replace(share, text=text, spans=tuple(map(moved, share.spans)))
