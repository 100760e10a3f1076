"""A subtitle cue's text put together again around its translation."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import chain, pairwise, repeat

from backend.documents.subtitles.parsing import (
    Syntax,
    Tag,
    Tagged,
    Turn,
    plain_text,
    split_tags,
    tagged_lines,
)
from backend.typography.breaks import INSIDE_WORD, break_costs, display_width
from backend.typography.passage import Passage
from backend.typography.subtitle_text import embed_right_to_left
from backend.typography.wrapping import Layout, cut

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
    text, taken = "", 0
    for share in shares:
        gap, width = share.turn.gap, _frame_width(share.turn) + display_width(share.passage.text)
        # Two speakers share a line only while they fit on it.
        taken = width if syntax.line_break.search(gap) else taken + len(gap) + width
        if syntax.columns and taken > max(width, syntax.columns):
            gap, taken = syntax.newline, width
        text += gap + _write_turn(share.turn, share.passage, syntax)
    if right_to_left:
        text = directed(text, syntax)
    # Some players end a cue at an empty line.
    text = _EMPTY_LINES.sub("\n", text).strip("\n")
    return below(original, text, syntax) if bilingual else text


def below(original: str, translation: str, syntax: Syntax) -> str:
    """Both in one cue, unless they are alike. Single tags, which place or time it, come once."""
    if plain_text(original, syntax) in ("", plain_text(translation, syntax)):
        return translation
    paired = (tag.paired for tag in tagged_lines(translation, syntax).tags)
    second = syntax.tag.sub(
        lambda tag: tag[0] if syntax.line_break.fullmatch(tag[0]) or next(paired) else "",
        translation,
    )
    return _EMPTY_LINES.sub("\n", original + syntax.newline + second).strip("\n")


def _write_turn(turn: Turn, share: Passage, syntax: Syntax) -> str:
    if share == turn.passage:
        return turn.raw
    text = _LINE_END.sub(" ", share.text)
    cuts = _line_cuts(text, turn, syntax.columns)
    parts = turn.prefix, Tagged(text, _tags(turn, share)), turn.suffix
    marked = "".join(with_tags(part, syntax, cuts if part is parts[1] else []) for part in parts)
    # A format with two kinds of line break gets them in the order it had them.
    kinds = [syntax.line_break.search(gap) for gap in turn.line_breaks]
    breaks = chain((kind["kind"] for kind in kinds if kind), repeat(syntax.newline))
    return _SPACE_AROUND_BREAK.sub(lambda _: next(breaks), marked)


def _frame_width(turn: Turn) -> int:
    return display_width(turn.prefix.text + turn.suffix.text)


def _line_cuts(text: str, turn: Turn, columns: int | None) -> list[int]:
    """As many lines as the original has, or more if the text needs them."""
    lines, width = len(turn.line_breaks) + 1, display_width(text)
    columns = columns and max(1, columns - _frame_width(turn))
    if (columns and width <= columns / 2) or (lines == 1 and width <= (columns or width)):
        return []
    layout = Layout(text, columns)
    if columns and max(layout.costs) >= INSIDE_WORD:  # a long line is better than a broken word
        layout = Layout(text, max(map(display_width, cut(text, break_costs(text)))))
    return layout.cuts(lines, 1)


def _tags(turn: Turn, share: Passage) -> tuple[Tag, ...]:
    """The spans' tags in writing order: at one offset, closing tags before opening ones."""
    placed = []
    for order, span in enumerate(share.spans):
        opening, closing = turn.markup[span.key]
        if span.start == span.end:
            placed.append((1, order, Tag(span.start, opening + closing)))
        else:
            placed.append((2, order, Tag(span.start, opening)))
            placed.append((0, -order, Tag(span.end, closing)))
    return tuple(tag for *_, tag in sorted(placed, key=lambda p: (p[2].offset, p[0], p[1])))


def with_tags(part: Tagged, syntax: Syntax, cuts: Sequence[int] = ()) -> str:
    """The text escaped, between its tags, with a line feed at each of `cuts`."""
    tags = part.tags
    borders = [0, *(tag.offset for tag in tags), len(part.text)]
    line_ends = {offset - 1 for offset in cuts}
    chunks = (
        "".join(part.text[i] + "\n" * (i in line_ends) for i in range(start, end))
        for start, end in pairwise(borders)
    )
    raws = [*(tag.raw for tag in tags), ""]
    return "".join(syntax.escape(chunk) + raw for chunk, raw in zip(chunks, raws, strict=True))


def directed(text: str, syntax: Syntax) -> str:
    """Each line of the markup marked as running from right to left."""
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
