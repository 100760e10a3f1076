"""Plain text. Hard-wrapped paragraphs are translated whole; other lines stay lines."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import groupby, pairwise

from backend.documents.draft import Draft, DraftDocument, Slot
from backend.documents.encoding import decode_text
from backend.documents.inline import Paragraph, Piece, has_letters, join_text, split_lines
from backend.documents.protocol import Document, ReadOptions, WriteOptions
from backend.documents.wrapped_lines import may_end_paragraph
from backend.typography.capitals import is_small
from backend.typography.scripts import is_unspaced
from backend.typography.wrapping import display_width, wrap

# Margins, in columns, at which people and programs wrap text. Below the usual ones, lines of
# similar length may as well be a list, so the block must also end like a sentence.
_POSSIBLE_MARGINS = range(28, 133)
_USUAL_MARGINS = range(56, 101)
_FULL_LINE = 0.85

_LINE = re.compile(
    r"(?P<indent>\s*(?:>[> ]*)?)"
    r"(?P<marker>(?:[-*+•◦▪–#]+|\(?(?:\d{1,3}(?:\.\d+)*|[a-z]|[ivx]{2,4})[.)]|\[[ xX\d]\])\s+)?"
    r"(?P<text>.*)"
)
_COLUMN_GAP = re.compile(r"\t| {4}")


@dataclass(frozen=True)
class _Line:
    number: int
    source: str
    indent: str
    marker: str
    text: str

    @property
    def width(self) -> int:
        return display_width(self.source.rstrip())

    @property
    def may_end_paragraph(self) -> bool:
        return may_end_paragraph(self.text)


def read(content: bytes, options: ReadOptions) -> Document:
    decoded = decode_text(content, options)

    def parse() -> Draft:
        lines = [_parse_line(*numbered) for numbered in enumerate(decoded.text.split("\n"), 1)]
        paragraphs = list(_paragraphs(lines))
        output = ["\n".join(line.source for line in paragraph) for paragraph in paragraphs]
        slots = [_slot(paragraph, output, index) for index, paragraph in enumerate(paragraphs)]
        return Draft(slots, lambda _: decoded.encode("\n".join(output)), decoded.notices)

    return DraftDocument(parse)


def _join_wrapped(lines: Sequence[str]) -> str:
    """Wrapped lines as one. Scripts that use no spaces get none."""
    parts = [lines[0]]
    for before, after in pairwise(lines):
        unspaced = is_unspaced(before[-1:]) and is_unspaced(after)
        hyphenated = before[-1:] == "-" and before[-2:-1].isalpha()
        parts.append(after if unspaced or hyphenated else " " + after)
    return "".join(parts)


def _parse_line(number: int, source: str) -> _Line:
    match = _LINE.match(source)
    assert match is not None
    return _Line(number, source, match["indent"], match["marker"] or "", match["text"].rstrip())


def _paragraphs(lines: list[_Line]) -> Iterator[list[_Line]]:
    for _, members in groupby(lines, lambda line: has_letters(line.text)):
        block = list(members)
        paragraph = [block[0]]
        for line, continues in zip(block[1:], _continuations(block), strict=True):
            if not continues:
                yield paragraph
                paragraph = []
            paragraph.append(line)
        yield paragraph


def _continuations(block: list[_Line]) -> list[bool]:
    """For each line but the first, whether it is there only because the one before was full."""
    widths = (line.width for line in block if "://" not in line.text)  # Addresses overhang.
    margin = max(widths, default=0)
    full = [_overflows(line, following, margin) for line, following in pairwise(block)]
    closed = block[-1].may_end_paragraph
    inside_sentence = sum(
        is_full
        and not line.may_end_paragraph
        and (is_small(following.text[0]) or (closed and margin >= _USUAL_MARGINS.start))
        for is_full, (line, following) in zip(full, pairwise(block), strict=True)
    )
    plausible = margin in _USUAL_MARGINS or (closed and margin in _POSSIBLE_MARGINS)
    return full if plausible and 3 * inside_sentence >= sum(full) else [False] * len(full)


def _overflows(line: _Line, following: _Line, margin: int) -> bool:
    if following.marker or not has_letters(line.text) or _COLUMN_GAP.search(line.text):
        return False
    if line.indent.count(">") != following.indent.count(">"):
        return False
    if line.may_end_paragraph and len(following.indent) > len(line.indent + line.marker):
        return False  # An indented first line.
    word = following.text.split()[0]
    needed = line.width + 1 + (2 if is_unspaced(word) else display_width(word))
    runs_on = is_small(word[0]) and not line.may_end_paragraph
    return needed > margin * (_FULL_LINE / 1.5 if runs_on else _FULL_LINE)


def _slot(lines: list[_Line], output: list[str], index: int) -> Slot:
    first, last = lines[0], lines[-1]
    text = _join_wrapped([line.text for line in lines])

    def put(pieces: list[Piece], options: WriteOptions) -> None:
        translation = join_text(pieces)
        if translation == text:
            return
        rows = [translation]
        if len(lines) > 1:
            margin = max(line.width for line in lines)
            rows = wrap(translation, max(margin - len(last.indent), _POSSIBLE_MARGINS.start))
        written = first.indent + first.marker + f"\n{last.indent}".join(rows)
        written += last.source[len(last.source.rstrip()) :]
        output[index] = f"{output[index]}\n{written}" if options.bilingual else written

    return Slot(Paragraph(split_lines(text), f"line {first.number}"), put)
