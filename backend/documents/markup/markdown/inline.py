"""The inline content of a Markdown block, to pieces and back."""

import re
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, replace
from itertools import groupby, pairwise
from operator import itemgetter
from typing import Any

from markdown_it.token import Token as MarkdownToken

from backend.documents.containers.safe_xml import xml_text
from backend.documents.draft import Slot, string_slot
from backend.documents.inline import Break, Group, Piece, nest
from backend.documents.limits import MAX_NESTING, nested_too_deeply
from backend.documents.markup.html.icons import is_icon
from backend.documents.markup.html.stylesheet import Stylesheet
from backend.documents.markup.html.text import attribute_slots
from backend.documents.markup.html.tokens import Token, tokenize
from backend.documents.markup.markdown.parser import parser

_ADDRESS = re.compile(r"((?:\bhttps?://|\bwww\.)[^\s<>]*[^\s<>.,;:!?)\"'])")
_SPECIAL = re.compile(r"[\\`*_\[\]<&~${}]|:(?=\w+:)|#(?=\w)|!$")
_BLOCK_MARKER = re.compile(
    r"^(\d{1,9}(?=[.)](?:\s|$))|(?=[-+*#=_]+(?:\s|$)|[<>|]|~~~|```|:::|\[[^\]]*\]:))"
)
_EMPHASIS_TAGS = {"em": "em", "strong": "strong", "s": "del"}
_HASHTAG = "#hashtag"
_NEWLINE = "\n"
_HARD_BREAK = "  \n"


@dataclass(frozen=True, eq=False)
class _Style:
    """Emphasis, which names the HTML `tag` that can stand in for it; a link; or an HTML element."""

    opening: Token
    closing: str
    tag: str = ""


class InlineReader:
    """Kept pieces hold a Token. `slots` change those tokens: pictures' descriptions and such."""

    def __init__(self, tokens: Sequence[MarkdownToken], place: str) -> None:
        self.slots: list[Slot] = []
        self._place = place
        self._tokens = tokens
        self._tags = {
            at: tokenize(t.content)[0] for at, t in enumerate(tokens) if t.type == "html_inline"
        }
        self._partners = self._pair_tags()
        self.pieces = _unwrap(list(self._read()))

    def _pair_tags(self) -> dict[int, int]:
        """Where each HTML element ends, if it does so inside the same emphasis or link."""
        partners = {}
        levels: list[list[int]] = [[]]
        for index, token in enumerate(self._tokens):
            tag, opened = self._tags.get(index), levels[-1]
            if token.nesting > 0:
                levels.append([])
            elif token.nesting < 0:
                levels.pop()
            elif tag and tag.is_start and not tag.is_empty_element:
                opened.append(index)
            elif tag and tag.is_end and opened and self._tags[opened[-1]].name == tag.name:
                partners[opened.pop()] = index
        return partners

    def _read(self) -> Iterator[Piece]:
        styles: tuple[_Style, ...] = ()
        ends = set(self._partners.values())
        literal_until = index = -1
        while (index := index + 1) < len(self._tokens):
            token = self._tokens[index]
            if index in self._tags:
                self.slots += attribute_slots(self._tags[index], self._place)
            if token.markup == "autolink":
                yield Piece(token.meta["source"][1:-1], styles, Token(token.meta["source"]))
                index += 2
            elif token.nesting < 0 or index in ends:
                if self._tokens[index - 1].nesting > 0 or self._partners.get(index - 1) == index:
                    yield Piece("", styles, Token(""))
                styles = styles[:-1]
            elif token.nesting > 0 or index in self._partners:
                styles = (*styles, self._style(index))
                if len(styles) > MAX_NESTING:
                    raise nested_too_deeply()
                if styles[-1].opening.literal or self._opens_icon(index):
                    literal_until = max(literal_until, self._partners[index])
            elif token.type == "text" and index < literal_until:
                yield Piece(token.content, styles, Token(_escape(token.content)))
            else:
                yield from self._leaves(index, styles)

    def _opens_icon(self, index: int) -> bool:
        return self._partners.get(index) == index + 2 and is_icon(
            self._tags[index], self._tokens[index + 1].content, Stylesheet()
        )

    def _style(self, index: int) -> _Style:
        token = self._tokens[index]
        if index in self._tags:
            return _Style(self._tags[index], self._tags[self._partners[index]].source)
        if token.type == "link_open":
            return _Style(Token("["), token.meta["closing"])
        return _Style(Token(token.markup), token.markup, _EMPHASIS_TAGS[token.tag])

    def _leaves(self, index: int, styles: tuple[_Style, ...]) -> Iterator[Piece]:
        token = self._tokens[index]
        match token.type:
            case "text":
                for position, part in enumerate(_ADDRESS.split(token.content)):
                    if part:
                        yield Piece(part, styles, Token(part) if position % 2 else None)
            case "softbreak":
                yield Piece("", styles, Token(_NEWLINE), Break.HARD)
            case "hardbreak":
                yield Piece("", styles, Token(_HARD_BREAK), Break.LINE)
            case "html_inline":
                tag = self._tags[index]
                breaks = Break.LINE if tag.name == "br" else Break.NONE
                yield Piece("", styles, tag, breaks, None if tag.is_empty_element else "tags")
            case "image":
                yield Piece("", styles, self._picture(token))
            case "code_inline":
                yield Piece(token.content, styles, Token(token.meta["source"]))
            case "hashtag":
                yield Piece(token.content, styles, Token(token.content, _HASHTAG))
            case "mark":
                yield Piece("", styles, Token(token.content))
            case _:  # Mathematics and other literals.
                source = token.markup + token.content + token.markup
                yield Piece(source, styles, Token(source))

    def _picture(self, token: MarkdownToken) -> Token:
        picture = Token(token.meta["source"])
        description = "".join(
            child.content or " " * (not child.nesting) for child in token.children or ()
        )

        def put(text: str) -> None:
            picture.source = f"![{_escape(text)}{token.meta['closing']}"

        self.slots.append(string_slot(description, f"{self._place}, picture", put))
        return picture


def _unwrap(pieces: list[Piece]) -> list[Piece]:
    """A line end between two lines of text is a space."""
    ends = [at for at, piece in enumerate(pieces) if piece.kept and piece.kept.source == _NEWLINE]
    lines = [
        pieces[start + 1 : end]
        for start, end in zip([-1, *ends], [*ends, len(pieces)], strict=True)
    ]
    for end, before, after in zip(ends, lines, lines[1:], strict=False):
        if all(any(piece.text.strip() for piece in line) for line in (before, after)):
            pieces[end] = Piece(" ", pieces[end].styles)
    return pieces


def write_inline(pieces: list[Piece], environment: dict[str, Any]) -> str:
    """Markdown for the pieces: the plainest that reads back as the same text in the same styles."""
    pieces = [
        p if p.kept else replace(p, text=re.sub(r"[\r\n]", " ", xml_text(p.text))) for p in pieces
    ]
    pieces = list(_with_hashtags_apart(pieces))
    nodes, wanted = nest(pieces), _appearance(pieces)
    for escaped in (False, True):
        source = _write(nodes, escaped, as_html=False).strip(" ")
        tokens = parser().parseInline(source, environment)[0].children or []
        if _appearance(InlineReader(tokens, "").pieces) == wanted:
            return source
    # Markdown cannot write every emphasis: not `**"quoted"**` between two letters, for one.
    return _write(nodes, escaped=True, as_html=True).strip(" ")


def _with_hashtags_apart(pieces: list[Piece]) -> Iterator[Piece]:
    """A tag needs a space before it, and would take in the letters after it."""
    for last, piece in pairwise([Piece(), *pieces]):
        opens = _is_hashtag(piece) and re.search(r"[^\s(]$", last.text)
        if (opens or (_is_hashtag(last) and re.match(r"[/_-]*\w", piece.text))) and (
            last.styles == piece.styles
        ):
            yield Piece(" ", piece.styles)
        yield piece


def _is_hashtag(piece: Piece) -> bool:
    return piece.kept is not None and piece.kept.name == _HASHTAG


def _appearance(pieces: list[Piece]) -> list[tuple[Any, str]]:
    """The letters in each style, whatever the spaces and the division into pieces."""
    visible = (
        ((piece.kept is None, {style.closing for style in piece.styles}), letters)
        for piece in pieces
        if (letters := "".join((piece.kept.source if piece.kept else piece.text).split()))
    )
    return [
        (look, "".join(text for _, text in run)) for look, run in groupby(visible, itemgetter(0))
    ]


def _write(nodes: Iterable[Piece | Group], escaped: bool, as_html: bool, opens: bool = True) -> str:
    """`opens` says that the nodes begin a line, where a dash or a number would begin a list."""
    output = []
    for node in nodes:
        if isinstance(node, Group):
            content = _write(node.children, escaped, as_html, opens=False)
            output.append(_wrap(node.style, content, as_html))
        elif node.kept:
            # Two spaces alone on a line would end the paragraph.
            alone = opens and node.kept.source == _HARD_BREAK
            output.append("\\\n" if alone else node.kept.source)
        else:
            text = _escape(node.text) if escaped else node.text
            output.append(_BLOCK_MARKER.sub(r"\1\\", text.lstrip(" \t")) if opens else text)
        if output[-1]:
            opens = output[-1].endswith(_NEWLINE)
    return "".join(output)


def _wrap(style: _Style, content: str, as_html: bool) -> str:
    if not style.tag:
        return style.opening.source + content + style.closing
    words = content.strip()
    if not words:
        return content
    opening, closing = (f"<{style.tag}>", f"</{style.tag}>") if as_html else (style.closing,) * 2
    return content.replace(words, opening + words + closing, 1)


def _escape(text: str) -> str:
    return _SPECIAL.sub(r"\\\g<0>", text)
