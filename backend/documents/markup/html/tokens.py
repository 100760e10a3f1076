"""HTML as a list of tokens that join up to the very source again.

Parsers that build a tree repair and rewrite what they read, which would change more than text.
"""

import re
from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass, field
from html import escape, unescape

from backend.documents.containers.safe_xml import xml_text
from backend.documents.limits import MAX_NESTING, nested_too_deeply

TEXT = "#text"
OTHER = "#other"  # Comments, declarations and scripts.

VOID = frozenset(
    {"area", "base", "br", "col", "embed", "hr", "img", "input", "link", "meta", "param", "source"}
    | {"track", "wbr"}
)
_LITERAL = frozenset({"code", "kbd", "samp", "tt", "var", "pre", "math", "svg", "rt", "rp"})
_RAW_TEXT = {
    name: re.compile(rf"</{name}\b|\Z", re.IGNORECASE)
    for name in ("script", "style", "textarea", "xmp")
}
# Elements whose end tag may be left out, with the start tags that then end them.
_ENDED_BY = {
    "p": {"p", "div", "ul", "ol", "dl", "table", "pre", "blockquote", "section", "li", "td", "tr"}
    | {f"h{level}" for level in range(1, 7)},
    "li": {"li"},
    "dt": {"dt", "dd"},
    "dd": {"dt", "dd"},
    "td": {"td", "th", "tr"},
    "th": {"td", "th", "tr"},
    "tr": {"tr"},
    "option": {"option", "optgroup"},
    "rt": {"rt", "rp"},
    "rp": {"rt", "rp"},
}

_MARKUP = re.compile(
    r"""<!--.*?(?:-->|\Z)
      | <!\[CDATA\[.*?(?:]]>|\Z)
      | <!DOCTYPE[^>\[]*+\[.*?(?:]\s*>|\Z)
      | <\?(?:php|=).*?(?:\?>|\Z)
      | <[!?%][^>]*+(?:>|\Z)
      | <(?P<end>/?)(?P<name>[a-z][^\s/>]*+)(?:=\s*+"[^"]*+"|=\s*+'[^']*+'|[^>])*+(?:>|\Z)""",
    re.DOTALL | re.IGNORECASE | re.VERBOSE,
)
_ATTRIBUTE = re.compile(r"""([^\s/>=]++)(?:\s*+=\s*+(?:"([^"]*)"|'([^']*)'|([^\s>]*)))?""")


@dataclass(eq=False, slots=True)
class Token:
    """A tag or a stretch of text. `literal` marks whatever must not be translated."""

    source: str
    name: str = OTHER
    is_end: bool = False
    literal: bool = False
    partner: "Token | None" = field(default=None, repr=False)

    @property
    def is_start(self) -> bool:
        return not self.is_end and self.name not in (TEXT, OTHER)

    @property
    def is_empty_element(self) -> bool:
        return self.name in VOID or self.source.endswith(
            ('"/>', "'/>", " />", "\n/>", f"{self.name}/>")
        )

    def attributes(self) -> dict[str, str]:
        return {
            match[1].lower(): unescape(match[2] or match[3] or match[4] or "")
            for match in self._attribute_matches()
        }

    def set(self, name: str, value: str | None) -> None:
        """Change, add or, with None, remove one attribute."""
        matches = list(self._attribute_matches())
        start = end = matches[-1].end() if matches else len(self.name) + 1
        space = " "
        for match in matches:
            if match[1].lower() == name:
                (start, end), space = match.span(), ""
        quoted = escape(xml_text(value or ""), quote=False).replace('"', "&quot;")
        written = "" if value is None else f'{space}{name}="{quoted}"'
        self.source = self.source[:start] + written + self.source[end:]

    def _attribute_matches(self) -> Iterator[re.Match[str]]:
        return _ATTRIBUTE.finditer(self.source, len(self.name) + 1)


def tokenize(source: str) -> list[Token]:
    tokens = list(_scan(source))
    _pair(tokens)
    depth = 0
    for token in tokens:
        if token.partner is not None:
            depth += -1 if token.is_end else 1
            if depth > MAX_NESTING:
                raise nested_too_deeply()
    return tokens


def is_literal(start: Token, inherited: bool) -> bool:
    attributes = start.attributes()
    translate = attributes.get("translate", "inherit").lower()
    if translate in ("yes", ""):
        return False
    refused = translate == "no" or "notranslate" in attributes.get("class", "").split()
    return inherited or refused or start.name in _LITERAL


def _scan(source: str) -> Iterator[Token]:
    position = 0
    while match := _MARKUP.search(source, position):
        if match.start() > position:
            yield Token(source[position : match.start()], TEXT)
        token = Token(match[0], (match["name"] or OTHER).lower(), is_end=bool(match["end"]))
        yield token
        position = match.end()
        if token.name in _RAW_TEXT and token.is_start and not token.is_empty_element:
            end = _RAW_TEXT[token.name].search(source, position)
            assert end is not None
            yield Token(source[position : end.start()])
            position = end.start()
    if position < len(source):
        yield Token(source[position:], TEXT)


def _pair(tokens: list[Token]) -> None:
    """Match start and end tags, and hand `literal` down from each element to its content."""
    stack: list[Token] = []
    open_names: Counter[str] = Counter()

    def pop() -> Token:
        open_names[stack[-1].name] -= 1
        return stack.pop()

    for token in tokens:
        if token.is_end and open_names[token.name]:
            while (start := pop()).name != token.name:
                pass
            start.partner, token.partner, token.literal = token, start, start.literal
            continue
        while token.is_start and stack and token.name in _ENDED_BY.get(stack[-1].name, ()):
            pop()
        token.literal = bool(stack) and stack[-1].literal
        if token.is_start:
            token.literal = is_literal(token, token.literal)
            if not token.is_empty_element:
                stack.append(token)
                open_names[token.name] += 1
