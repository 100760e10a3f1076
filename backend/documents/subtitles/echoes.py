"""Text that a file shows more than once, and that is translated once.

Rolling captions repeat each line above the next. Styled files draw a line in several layers.
"""

from collections.abc import Sequence
from dataclasses import dataclass

from backend.documents.subtitles.blocks import Block
from backend.documents.subtitles.parsing import Syntax, plain_text
from backend.typography.reading import letters

TOUCHING_S = 0.1
# Of a file's cues. In fewer, a line that comes again is one that is said again.
ROLLING_SHARE = 0.2


@dataclass(frozen=True)
class Part:
    """All of a block's text, or one `rolling` line of it. An echo `repeats` an earlier part."""

    block: int
    where: slice
    repeats: int | None = None
    rolling: bool = False


def parts_of(text: str, blocks: Sequence[Block], syntax: Syntax) -> list[Part]:
    """In the file's order."""
    lines = [_lines(text, block.where, syntax) for block in blocks]
    words = [[letters(plain_text(text[line], syntax)) for line in own] for own in lines]
    repeated = [
        _overlap(words[n - 1], words[n])
        if n and abs(block.start - blocks[n - 1].end) <= TOUCHING_S
        else 0
        for n, block in enumerate(blocks)
    ]
    rolled = sum(0 < count < len(own) for count, own in zip(repeated, lines, strict=True))
    parts: list[Part] = []
    if rolled > 1 and rolled >= ROLLING_SHARE * len(blocks):
        for number, (own, count) in enumerate(zip(lines, repeated, strict=True)):
            for place, line in enumerate(own):
                parts.append(
                    Part(number, line, len(parts) - count if place < count else None, True)
                )
        return parts
    first: dict[tuple[float, float, str], int] = {}
    for number, (block, said) in enumerate(zip(blocks, words, strict=True)):
        same = first.setdefault((block.start, block.end, "".join(said)), number)
        is_echo = same != number and block.start < block.end
        parts.append(Part(number, block.where, same if is_echo else None))
    return parts


def _lines(text: str, where: slice, syntax: Syntax) -> list[slice]:
    breaks = list(syntax.line_break.finditer(text, where.start, where.stop))
    starts = [where.start, *(each.end() for each in breaks)]
    lines = map(slice, starts, [*(each.start() for each in breaks), where.stop])
    return [line for line in lines if text[line].strip()]


def _overlap(before: Sequence[str], after: Sequence[str]) -> int:
    """How many lines that end one cue begin the next."""
    counts = range(min(len(before), len(after), 4), 0, -1)
    return next((n for n in counts if before[-n:] == after[:n] and all(after[:n])), 0)
