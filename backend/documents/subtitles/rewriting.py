"""A subtitle file with other times, words or cues. All else in it is copied as it is."""

import re
from collections.abc import Sequence

from backend.documents.subtitles.blocks import TIME, Block, seconds
from backend.documents.subtitles.document import Subtitles
from backend.documents.subtitles.parsing import Syntax
from backend.transcripts.clock import timestamp
from backend.transcripts.transcript import Cue

_INNER_TIME = re.compile(rf"(?<=<){TIME}(?=>)")


def rewritten(document: Subtitles, cues: Sequence[Cue]) -> str:
    """The file with the `markup` of these cues, which are in order of time.

    The first cue of a block takes its id. Any other, and a cue that has no block, is a copy of its
    neighbour but for that.
    """
    text, blocks, syntax = document.text, document.blocks, document.syntax
    entries, model = [], 0
    for cue in cues:
        entries.append((cue.block - 1 if cue.block else model, cue))
        model = model if blocks[entries[-1][0]].sign else entries[-1][0]
    if not syntax.in_order or sorted(blocks, key=lambda block: block.start) != list(blocks):
        entries.sort(key=lambda entry: entry[0])
    renumbers = syntax.numbered and [n for n, _ in entries] != list(range(len(blocks)))
    ends = [blocks[0].head, *(block.where.stop for block in blocks)]
    gaps = [text[end : block.head] for end, block in zip(ends, blocks, strict=False)]
    parts, passed, named = [text[: ends[0]]], 1, set[int]()
    for count, (number, cue) in enumerate(entries, 1):
        # Notes and comments between cues stay, even if the cue after them has gone.
        between = [gap.rstrip() for gap in gaps[passed:number] if gap.strip()]
        between.append(gaps[number] if number >= passed else syntax.between_cues)
        parts.append("".join(between).lstrip("\n" if count == 1 else ""))
        passed = max(passed, number + 1)
        label, head = _head(text, blocks[number], cue, syntax)
        if renumbers:
            label = f"{count}\n"
        elif not cue.block or number in named:
            label = ""
        named.update([number] if cue.block else [])
        parts += [label, head, _with_inner_times(cue, blocks[number])]
    rest = (gap.rstrip() for gap in gaps[passed:] if gap.strip())
    return "".join([*parts, *rest, text[ends[-1] :]])


def _head(text: str, block: Block, cue: Cue, syntax: Syntax) -> tuple[str, str]:
    """The block's number or id, and what stands between that and the text."""
    line = text.rfind("\n", 0, block.times[0].start) + 1 if block.times else block.head
    head = text[line : block.where.start]
    if not block.times and syntax.in_order and cue.start < cue.end:  # damaged, and now set
        line, head = block.head, f"{syntax.time(cue.start)} --> {syntax.time(cue.end)}\n"
    times = zip(block.times, (block.start, block.end), (cue.start, cue.end), strict=False)
    for where, was, now in sorted(times, key=lambda each: -each[0].start):
        if round(was - now, 3):
            before = head[: where.start - line]
            # A time before zero is read without its sign.
            signed = before.endswith("-") and not before.endswith("--")
            head = before[: len(before) - signed] + syntax.time(now) + head[where.stop - line :]
    if syntax.in_order and cue.markup and "\n" not in head:
        head += "\n"
    return text[block.head : line], head


def _with_inner_times(cue: Cue, block: Block) -> str:
    """WebVTT's times for single words move along with their cue."""
    if (cue.start, cue.end) == (block.start, block.end) or block.end <= block.start:
        return cue.markup

    def moved(found: re.Match[str]) -> str:
        share = min(max((seconds(found[0]) - block.start) / (block.end - block.start), 0), 1)
        return timestamp(cue.start + share * (cue.end - cue.start), ".")

    return _INNER_TIME.sub(moved, cue.markup)
