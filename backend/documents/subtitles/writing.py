"""A subtitle cue's text put together again around its translation."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import chain, pairwise, repeat

from backend.documents.subtitles.parsing import Syntax, Tag, Tagged, Turn, split_tags
from backend.typography.breaks import INSIDE_WORD, display_width
from backend.typography.passage import Passage
from backend.typography.subtitle_text import embed_right_to_left
from backend.typography.wrapping import Layout

_LINE_END = re.compile(r"[\t-\r\x1c-\x1f\x85\u2028\u2029]")
_SPACE_AROUND_BREAK = re.compile(r" *\n *")
_EMPTY_LINES = re.compile(r"\n\s*\n")


@dataclass(frozen=True)
class Share:
    """A turn and its part of a translation."""

    turn: Turn
    passage: Passage


def write_cue(shares: Sequence[Share], syntax: Syntax, right_to_left: bool, bilingual: bool) -> str:
    """The translated cue. If no word changed, it is written exactly as it was read."""
    original = "".join(share.turn.gap + share.turn.raw for share in shares)
    if all(share.passage == share.turn.passage for share in shares):
        return original
    # One speaker's words may take a second line, but two speakers keep a line each.
    alone = sum(bool(share.turn.passage.text) for share in shares) == 1
    text = "".join(
        share.turn.gap + _write_turn(share.turn, share.passage, syntax, alone, bilingual)
        for share in shares
    )
    if right_to_left:
        text = _directed(text, syntax)
    # Some players end a cue at an empty line.
    return _EMPTY_LINES.sub("\n", original + syntax.newline + text if bilingual else text).strip(
        "\n"
    )


def _write_turn(turn: Turn, share: Passage, syntax: Syntax, alone: bool, second: bool) -> str:
    """A `second` copy within a cue leaves out single tags: positions, times and drawings."""
    if share == turn.passage and not second:
        return turn.raw
    text = _LINE_END.sub(" ", share.text)
    frame_width = display_width(turn.prefix.text + turn.suffix.text)
    cuts = _line_cuts(text, len(turn.line_breaks) + 1, syntax, frame_width, alone)
    parts = turn.prefix, Tagged(text, _tags(turn, share)), turn.suffix
    marked = "".join(
        _marked_up(part, cuts if part is parts[1] else [], syntax, second) for part in parts
    )
    # A format with two kinds of line break gets them in the order it had them.
    kinds = [syntax.line_break.search(gap) for gap in turn.line_breaks]
    breaks = chain((kind["kind"] for kind in kinds if kind), repeat(syntax.newline))
    return _SPACE_AROUND_BREAK.sub(lambda _: next(breaks), marked)


def _line_cuts(text: str, lines: int, syntax: Syntax, frame_width: int, alone: bool) -> list[int]:
    columns = syntax.columns and max(1, syntax.columns - frame_width)
    width = display_width(text)
    if columns and width <= columns / 2:
        lines = 1
    elif columns and width > columns and alone:
        lines = max(lines, 2)
    if lines == 1:
        return []
    layout = Layout(text, columns)
    if layout.pieces_needed(1) > lines or max(layout.costs) >= INSIDE_WORD:
        layout = Layout(text, None)  # Long lines are better than more lines, or a broken word.
    return layout.cuts(lines, 1)


def _tags(turn: Turn, share: Passage) -> tuple[Tag, ...]:
    """The spans' tags in writing order: at one offset, closing tags before opening ones."""
    placed = []
    for order, span in enumerate(share.spans):
        opening, closing = turn.markup[span.key]
        if span.start == span.end:
            placed.append((1, order, Tag(span.start, opening + closing, bool(closing))))
        else:
            placed.append((2, order, Tag(span.start, opening, paired=True)))
            placed.append((0, -order, Tag(span.end, closing, paired=True)))
    return tuple(tag for *_, tag in sorted(placed, key=lambda p: (p[2].offset, p[0], p[1])))


def _marked_up(part: Tagged, cuts: Sequence[int], syntax: Syntax, second: bool) -> str:
    tags = [tag for tag in part.tags if tag.paired or not second]
    borders = [0, *(tag.offset for tag in tags), len(part.text)]
    line_ends = {offset - 1 for offset in cuts}
    chunks = (
        "".join(part.text[i] + "\n" * (i in line_ends) for i in range(start, end))
        for start, end in pairwise(borders)
    )
    raws = [*(tag.raw for tag in tags), ""]
    return "".join(syntax.escape(chunk) + raw for chunk, raw in zip(chunks, raws, strict=True))


def _directed(text: str, syntax: Syntax) -> str:
    breaks = [match[0] for match in syntax.line_break.finditer(text)]
    lines = syntax.line_break.split(text)[::2]
    return "".join(
        "".join(_directed_line(line, syntax)) + gap
        for line, gap in zip(lines, [*breaks, ""], strict=True)
    )


def _directed_line(line: str, syntax: Syntax) -> Iterator[str]:
    """Tags at the line's ends stay outermost, where players look for them."""
    parts = [part for pair in split_tags(line, syntax) for part in pair]
    worded = [index for index in range(0, len(parts), 2) if parts[index].strip()]
    if not worded:
        yield line
        return
    yield from parts[: worded[0]]
    yield embed_right_to_left("".join(parts[worded[0] : worded[-1] + 1]))
    yield from parts[worded[-1] + 1 :]
