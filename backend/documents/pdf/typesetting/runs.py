"""A translated block as the typesetter takes it."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, replace

from backend.documents.pdf.geometry import Box, around
from backend.documents.pdf.page import Colour, Word
from backend.documents.pdf.passages import (
    Inset,
    Link,
    Look,
    Translated,
    base_look,
    look_of,
    styles_of,
)
from backend.documents.pdf.structure.blocks import TextBlock
from backend.documents.pdf.typesetting.typesetter import GAP, Run

_LINE_END = "\u2028"


@dataclass(frozen=True)
class Part:
    """A run, with what it stands for on the original page."""

    run: Run
    link: Link | None = None
    inset: Inset | None = None


def parts_of(translated: Translated, ink: Colour | None) -> Iterator[Part]:
    """`ink` is the colour that a scan shows the block in."""
    block = translated.block
    base = base_look(block)
    for piece in translated.pieces:
        link, look = styles_of(piece, base)
        if not isinstance(inset := piece.kept, Inset):
            text = piece.text if inset is None else inset
            yield Part(run_of(re.sub(r"\s*[\r\n]\s*", _LINE_END, text), look, ink), link)
        elif inset.words[0].pictured:
            yield from (Part(run, link) for run in runs_of(inset.words, block, ink))
        else:
            gap = box_of(inset).width / block.size
            yield Part(replace(run_of(GAP, base), gap=max(gap, 0.01)), link, inset)


def runs_of(words: tuple[Word, ...], block: TextBlock, ink: Colour | None = None) -> list[Run]:
    return [
        run_of(" " * (word.spaced and at > 0) + word.text, look_of(word, block), ink)
        for at, word in enumerate(words)
    ]


def run_of(text: str, look: Look, ink: Colour | None = None) -> Run:
    shift = look.raised - look.lowered
    return Run(
        re.sub(r"[\x00-\x1f]", " ", text),
        *(look.font.family, look.font.kind, look.bold, look.italic, look.underlined, look.struck),
        *(ink or look.colour, 1.0 if shift else look.scale, shift),
    )


def box_of(inset: Inset) -> Box:
    return around(word.box for word in inset.words)


def sliced(parts: list[Part], start: int, end: int) -> list[Part]:
    """Those of a line, without the blanks at its end."""
    letters = "".join(part.run.text for part in parts)
    end = start + len(letters[start:end].rstrip(" " + _LINE_END))
    line, offset = [], 0
    for part in parts:
        if text := part.run.text[max(start - offset, 0) : max(end - offset, 0)]:
            line.append(replace(part, run=replace(part.run, text=text)))
        offset += len(part.run.text)
    return line
