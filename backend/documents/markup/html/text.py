"""The text of an HTML page or fragment: running text between blocks, and readable attributes."""

import re
from collections.abc import Iterable, Iterator
from functools import partial
from html import escape, unescape
from itertools import groupby, pairwise

from backend.documents.containers.safe_xml import xml_text
from backend.documents.draft import Slot, string_slot, with_words
from backend.documents.inline import Break, Group, Paragraph, Piece, has_letters, nest
from backend.documents.markup.html.icons import is_icon
from backend.documents.markup.html.labels import separate_labels
from backend.documents.markup.html.openings import Opening
from backend.documents.markup.html.stylesheet import Stylesheet
from backend.documents.markup.html.tokens import OTHER, TEXT, Token, tokenize
from backend.documents.protocol import WriteOptions

_INLINE = frozenset(
    {"a", "abbr", "acronym", "b", "bdi", "bdo", "big", "br", "cite", "code", "data", "del", "dfn"}
    | {"em", "font", "i", "img", "input", "ins", "kbd", "mark", "math", "nobr", "o:p", "picture"}
    | {"q", "rb", "rp", "rt", "ruby", "s", "samp", "small", "source", "span", "strike", "strong"}
    | {"sub", "sup", "svg", "time", "tt", "u", "var", "wbr", TEXT, OTHER}
)
_UNSPOKEN = frozenset({"svg", "rt", "rp"})
_READABLE_ATTRIBUTES = ("alt", "title", "placeholder", "label", "aria-label", "aria-description")
_READABLE_META = re.compile(r"(og:|twitter:)?(description|title|image:alt)|keywords", re.IGNORECASE)
_BLANKS = " \t\n\f"
_WHITESPACE = re.compile(f"[{_BLANKS}]+")
_TEMPLATE_OR_ENTITY = re.compile(r"(\{\{[^{}]*\}\}|\{%[^{}]*%\}|&[A-Za-z][\w.-]*;)")
_PICTURED_INITIALS = (
    "A drop cap that is a picture becomes a letter where the translation begins with another."
)


class HtmlText:
    """`tokens` may be edited until `render`. Whatever is not translated stays byte for byte.

    `css` is that of the style sheets which the page links to, if they are at hand.
    """

    def __init__(
        self, source: str, place: str = "line {}", first_line: int = 1, css: str = ""
    ) -> None:
        self.tokens = tokenize(source)
        own_css = (text.source for tag, text in pairwise(self.tokens) if _opens(tag, "style"))
        stylesheet = Stylesheet("".join([css, *own_css]))
        _hide_icons(self.tokens, stylesheet)
        self.notices: list[str] = []
        self._runs = list(_runs(self.tokens))
        self.slots: list[Slot] = []
        line = first_line
        for run in self._runs:
            here = place.format(line + _edges(run)[0].count("\n"))
            slots = [s for token in run for s in attribute_slots(token, here)]
            if any(t.name == TEXT and not t.literal and not t.source.isspace() for t in run):
                opening = Opening(_pieces(run), stylesheet, source)
                paragraph = Paragraph(separate_labels(opening.pieces, stylesheet), here)
                slots.insert(0, Slot(paragraph, partial(_put, run, opening)))
                if opening.picture:
                    self.notices = [_PICTURED_INITIALS]
            self.slots += with_words(slots)
            line += sum(token.source.count("\n") for token in run)

    def render(self) -> str:
        written: set[Token] = set()
        output = []
        for token in (token for run in self._runs for token in run):
            if token in written and token.is_start:
                token.set("id", None)  # The element has been split in two.
            written.add(token)
            output.append(token.source)
        return "".join(output)


def attribute_slots(tag: Token, place: str) -> Iterator[Slot]:
    if not tag.is_start or tag.literal:
        return
    attributes = tag.attributes()
    names = [] if tag.name in ("link", "style") else list(_READABLE_ATTRIBUTES)
    if tag.name == "input" and attributes.get("type", "").lower() in ("submit", "button", "reset"):
        names.append("value")
    if tag.name == "meta" and _READABLE_META.fullmatch(
        attributes.get("name") or attributes.get("property", "")
    ):
        names.append("content")
    for name in names:
        if text := attributes.get(name):
            yield string_slot(
                _WHITESPACE.sub(" ", text), f"{place}, {name}", partial(tag.set, name)
            )


def _opens(tag: Token, name: str) -> bool:
    return tag.name == name and tag.is_start and not tag.is_empty_element


def _hide_icons(tokens: list[Token], stylesheet: Stylesheet) -> None:
    """An icon's name is no text: its element counts as a picture."""
    for tag, text, end in zip(tokens, tokens[1:], tokens[2:], strict=False):
        holds_text = tag.partner is end and text.name == TEXT
        if holds_text and is_icon(tag, text.source, stylesheet):
            text.name = OTHER


def _runs(tokens: list[Token]) -> Iterator[list[Token]]:
    """Stretches of inline tokens, and the stretches of block tags between them."""
    inside: Token | None = None

    def is_inline(token: Token) -> bool:
        nonlocal inside
        if inside is None and token.name in ("math", "svg") and token.is_start:
            inside = token.partner
        elif token is inside:
            inside = None
        return inside is not None or token.name in _INLINE

    return (list(run) for _, run in groupby(tokens, is_inline))


def _edges(run: list[Token]) -> tuple[str, str]:
    """The indentation before and after a run."""
    first, last = (token.source if token.name == TEXT else "" for token in (run[0], run[-1]))
    return first.removesuffix(first.lstrip(_BLANKS)), last.removeprefix(last.rstrip(_BLANKS))


def _pieces(run: list[Token]) -> list[Piece]:
    positions = {token: index for index, token in enumerate(run)}
    pieces: list[Piece] = []
    styles: tuple[Token, ...] = ()
    after_space = True
    index = 0
    while index < len(run):
        token = run[index]
        end = positions.get(token.partner, index) if token.partner else index
        if token.name == TEXT and not token.literal:
            text = _WHITESPACE.sub(" ", token.source)
            shown = text.lstrip(" ") if after_space else text
            pieces += _text_pieces(shown, styles)
            after_space = text.endswith(" ")
            if not shown and styles and run[index - 1].partner is run[index + 1]:
                pieces.append(Piece("", styles, [token]))  # CSS may draw an icon in the element.
                after_space = False
        elif end < index:
            styles = styles[:-1]
        elif end > index and not _is_fixed(run[index : end + 1]):
            styles = (*styles, token)
        else:
            element = run[index : end + 1]
            if token.name == "br" and (index + 2 < len(run) or not run[-1].source.isspace()):
                element.append(Token(_edges(run[index + 1 : index + 2] or element)[0]))
            pieces.append(_kept(element, styles))
            after_space = token.name == "br" or (after_space and token.name == OTHER)
            index = end
        index += 1
    return pieces


def _text_pieces(source: str, styles: tuple[Token, ...]) -> Iterator[Piece]:
    text = ""
    for index, part in enumerate(_TEMPLATE_OR_ENTITY.split(source)):
        if index % 2 and (part[0] == "{" or unescape(part) == part):
            yield Piece(text, styles)
            yield Piece(part, styles, [Token(part)])
            text = ""
        else:
            text += unescape(part).replace("\xad", "")
    if text:
        yield Piece(text, styles)


def _is_fixed(element: list[Token]) -> bool:
    """Whether an element is kept whole: code, a note's number, or one without any text."""
    text = "".join(token.source for token in element if token.name == TEXT and not token.literal)
    if element[0].name == "sup" or element[0].literal:
        return not has_letters(unescape(text))
    return not text


def _kept(element: list[Token], styles: tuple[Token, ...]) -> Piece:
    first = element[0]
    text = ""
    if first.name not in _UNSPOKEN:
        text = "".join(token.source for token in element if token.name == TEXT and token.literal)
    # A tag whose other half is elsewhere, or missing, has to stay in order with its like.
    stray = len(element) == 1 and first.name not in (TEXT, OTHER) and not first.is_empty_element
    breaks = Break.LINE if first.name == "br" else Break.NONE
    return Piece(_WHITESPACE.sub(" ", unescape(text)), styles, element, breaks, stray or None)


def _put(run: list[Token], opening: Opening, pieces: list[Piece], _: WriteOptions) -> None:
    before, after = _edges(run)
    tokens = list(_tokens(nest(opening.restored(pieces))))
    if after and tokens[-1].name == TEXT:
        tokens[-1].source = tokens[-1].source.removesuffix(" ")
    run[:] = [Token(before), *tokens, Token(after)]


def _tokens(nodes: Iterable[Piece | Group]) -> Iterator[Token]:
    for node in nodes:
        if isinstance(node, Group):
            yield from (node.style, *_tokens(node.children), node.style.partner)
        elif node.kept is None:
            yield Token(escape(xml_text(node.text), quote=False), TEXT)
        else:
            yield from node.kept
