"""Markdown. Translations are spliced into the source, so all else stays byte for byte."""

import re
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from itertools import accumulate
from typing import Any

from markdown_it.token import Token

from backend.documents.draft import Draft, DraftDocument, Slot
from backend.documents.encoding import DecodedText, decode_text
from backend.documents.inline import Paragraph, Piece, has_letters
from backend.documents.limits import nested_too_deeply
from backend.documents.markup.html.text import HtmlText
from backend.documents.markup.markdown.headings import Heading, find_links, follow_headings
from backend.documents.markup.markdown.inline import InlineReader, write_inline
from backend.documents.markup.markdown.parser import MAX_BLOCK_NESTING, parser
from backend.documents.protocol import Document, ReadOptions, WriteOptions

_FRONT_MATTER = re.compile(
    r"(---|\+\+\+)[ \t]*\n(?=\s*(?:#|[\w\"'-][^\n]*[:=])).*?\n(?:\1|\.\.\.)[ \t]*$", re.S | re.M
)
_NEW_LINE = re.compile(r"\n[ \t]*")


@dataclass(frozen=True)
class _Region:
    """A range of the source. `render` gives its new content, or None if nothing has changed."""

    start: int
    end: int
    slots: list[Slot]
    render: Callable[[], str | None]


def read(content: bytes, options: ReadOptions) -> Document:
    decoded = decode_text(content, options)
    return DraftDocument(lambda: _parse(decoded))


def _parse(decoded: DecodedText) -> Draft:
    source = decoded.text
    regions = list(_Source(source).regions())

    def save(_: WriteOptions) -> bytes:
        output, position = [], 0
        for region in regions:
            if (text := region.render()) is not None:
                output += [source[position : region.start], text]
                position = region.end
        return decoded.encode("".join(output) + source[position:])

    return Draft([slot for region in regions for slot in region.slots], save, decoded.notices)


class _Source:
    """The parser gives each block's lines. This finds the block's text within them."""

    def __init__(self, text: str) -> None:
        self._text = text
        self._line_starts = [0, *accumulate(len(line) + 1 for line in text.split("\n"))]
        self._position = 0
        self._environment: dict[str, Any] = {}
        self._headings: list[Heading] = []

    def regions(self) -> Iterator[_Region]:
        front_matter = _FRONT_MATTER.match(self._text)
        hidden = front_matter[0] if front_matter else ""
        body = "\n" * hidden.count("\n") + self._text[len(hidden) :]
        container = ""
        for token in parser().parse(body, self._environment):
            if token.level >= MAX_BLOCK_NESTING - 1:
                raise nested_too_deeply(MAX_BLOCK_NESTING)
            if token.map and has_letters(token.content):
                if token.type == "inline":
                    yield self._inline(token, token.map[0], container)
                elif token.type == "html_block":
                    yield self._html(token.content.strip(), token.map[0])
            container = token.type
        find_links(self._text, self._headings)

    def _locate(self, content: str, line: int, is_cell: bool = False) -> tuple[int, int, list[str]]:
        """Where `content` starts and ends, and what precedes it on each line after the first."""
        starts, prefixes = [], []
        for number, text in enumerate(content.split("\n"), line):
            text = text.strip()
            opens, closes = self._line_starts[number : number + 2]
            search = self._text.index if is_cell else self._text.rindex
            starts.append(search(text, max(opens, self._position), closes - 1))
            prefixes.append(self._text[opens : starts[-1]])
            self._position = starts[-1] + len(text)
        return starts[0], self._position, prefixes[1:]

    def _html(self, content: str, line: int) -> _Region:
        start, end, prefixes = self._locate(content, line)
        indent = min((prefix for prefix in prefixes if ">" in prefix), key=len, default="")
        source = content if indent else self._text[start:end]
        html = HtmlText(source, first_line=line + 1)

        def render() -> str | None:
            text = html.render()
            return None if text == source else text.replace("\n", "\n" + indent)

        return _Region(start, end, html.slots, render)

    def _inline(self, token: Token, line: int, container: str) -> _Region:
        is_cell = container in ("th_open", "td_open")
        content = token.content.replace("|", "\\|") if is_cell else token.content
        start, end, prefixes = self._locate(content, line, is_cell)
        reader = InlineReader(token.children or [], f"line {line + 1}")
        paragraph = Paragraph(reader.pieces, f"line {line + 1}")
        pieces = list(reader.pieces)
        original = _fingerprint(pieces)
        heading = Heading(pieces) if container == "heading_open" else None
        self._headings += [heading] if heading else []

        def put(translated: list[Piece], _: WriteOptions) -> None:
            pieces[:] = translated

        def render() -> str | None:
            follow_headings(pieces, self._headings)
            if _fingerprint(pieces) == original:
                return None
            text = write_inline(pieces, self._environment)
            if heading:
                text = heading.anchors() + re.sub(r"(?<=\s)(?=#+$)", r"\\", text)
            if is_cell:
                text = re.sub(r"^\\\|", "|", text).replace("|", "\\|")
            return _NEW_LINE.sub(lambda _: "\n" + "".join(prefixes[:1]), text)

        return _Region(start, end, [Slot(paragraph, put), *reader.slots], render)


def _fingerprint(pieces: list[Piece]) -> tuple[str, set[str]]:
    """The text and the tags, whose attributes may have been translated."""
    text = "".join(piece.kept.source if piece.kept else piece.text for piece in pieces)
    return text, {style.opening.source for piece in pieces for style in piece.styles}
