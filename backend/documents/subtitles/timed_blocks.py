"""Cues that begin with a line of times, as in SubRip and WebVTT."""

import re
from collections.abc import Callable

from backend.documents.encoding import DecodedText
from backend.documents.subtitles.blocks import TIME, Block, seconds
from backend.documents.subtitles.document import Subtitles
from backend.documents.subtitles.parsing import Syntax
from models.messages import Message

# Takes what follows a line of times, and whether another such line follows that.
# Gives the length of the part that is the cue's text.
TextLength = Callable[[str, bool], int]

_TIMES = re.compile(rf"^[ \t\ufeff]*-?({TIME})[ \t]*[-–—]{{1,3}} ?>[ \t]*-?({TIME}).*", re.M)
_DAMAGED_TIMES = re.compile(r"^[ \t]*\S?\d\S{0,3}:\S{0,12}[ \t]*-->.*", re.M)
_LABEL = re.compile(r"(?:(?<=\n\n)[ \t]*\S.*\n|^[ \t\ufeff]*\d+[ \t]*\n\s*)\Z", re.M)
_PLACEMENT = re.compile(r"\b(?:line|region):\S+|\{\\an?\d+")


def has_times(text: str) -> bool:
    return bool(_TIMES.search(text))


def read_blocks(file: DecodedText, syntax: Syntax, text_length: TextLength) -> Subtitles:
    text = file.text
    found = (*_DAMAGED_TIMES.finditer(text), *_TIMES.finditer(text))
    lines = [line for _, line in sorted({line.start(): line for line in found}.items())]
    ends = [line.start() for line in lines[1:]] + [len(text)]
    cues: list[Block] = []
    start = end = 0.0
    for line, block_end in zip(lines, ends, strict=False):
        start, end = map(seconds, line.groups()) if line.groups() else (end, end)
        block = text[line.end() : block_end]
        words = block[: text_length(block, line is not lines[-1])].rstrip()
        first = line.end() + len(words) - len(words.lstrip())
        label = _LABEL.search(text, cues[-1].where.stop if cues else 0, line.start())
        cues.append(
            Block(
                slice(first, line.end() + len(words)),
                start,
                end,
                head=(label or line).start(),
                times=tuple(slice(*line.span(n + 1)) for n in range(len(line.groups()))),
                layer=" ".join(_PLACEMENT.findall(line[0] + words)),
            )
        )
    notices = []
    if damaged := [line for line in lines if not line.groups()]:
        number = text.count("\n", 0, damaged[0].start()) + 1
        notices.append(
            Message(
                "The times of {count} cue(s) cannot be read, first in line {number}. They were "
                "copied as they are.",
                count=len(damaged),
                number=number,
            )
        )
    return Subtitles(file, cues, syntax, notices)
