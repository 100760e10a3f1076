"""Links to headings, whose addresses a renderer makes from the headings' words."""

import re
import unicodedata
from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from html import escape
from urllib.parse import unquote

import regex

from backend.documents.inline import Piece

_FRAGMENT = re.compile(r"""(?:\]\(\s*<?|\]:\s*<?|\bhref=["']?)#([^\s"'<>()]+)""")
_STATED_ID = re.compile(r"""\{:? ?#([^\s{}]+)|<[^<>]*\s(?:id|name)=["']?([^\s"'<>]+)""")
_NOT_IN_SLUG = regex.compile(r"[^\w -]")
_WIKI_LINK = re.compile(r"\[\[#([^|\]]+)")
_UNWRITABLE_IN_WIKI_LINK = re.compile(r"[\[\]|#^]")


@dataclass
class Heading:
    """`pieces` are replaced by their translation. Links lead to it by the `fragments`."""

    pieces: list[Piece]
    fragments: list[str] = field(default_factory=list)

    def __post_init__(self) -> None:
        self.original = self.text

    @property
    def text(self) -> str:
        return "".join(piece.text for piece in self.pieces).strip()

    def anchors(self) -> str:
        """HTML that keeps its old addresses. Renderers disagree about what the new one is."""
        if self.text.casefold() == self.original.casefold():
            return ""
        return "".join(f'<a id="{escape(fragment)}"></a>' for fragment in self.fragments)


def find_links(source: str, headings: Sequence[Heading]) -> None:
    """Tell each heading the fragments that lead to it."""
    stated = {braced or attribute for braced, attribute in _STATED_ID.findall(source)}
    by_slug = dict(reversed(list(_slugs(headings))))
    by_letters = {_letters(slug): heading for slug, heading in by_slug.items()}
    for fragment in dict.fromkeys(map(unquote, _FRAGMENT.findall(source))):
        heading = by_slug.get(fragment) or by_letters.get(_letters(fragment))
        if heading and fragment not in stated:
            heading.fragments.append(fragment)


def follow_headings(pieces: Sequence[Piece], headings: Sequence[Heading]) -> None:
    """A wiki link, `[[#Heading]]`, has to quote the heading as it now stands."""
    for piece in pieces:
        if piece.kept and (link := _WIKI_LINK.match(piece.kept.source)):
            named = (h for h in headings if h.original.casefold() == link[1].strip().casefold())
            if (heading := next(named, None)) and heading.text != heading.original:
                words = _UNWRITABLE_IN_WIKI_LINK.sub(" ", heading.text).split()
                piece.kept.source = f"[[#{' '.join(words)}{piece.kept.source[link.end() :]}"


def _slugs(headings: Sequence[Heading]) -> Iterator[tuple[str, Heading]]:
    """As GitHub makes them."""
    seen: Counter[str] = Counter()
    for heading in headings:
        slug = _NOT_IN_SLUG.sub("", heading.original.lower()).replace(" ", "-")
        yield f"{slug}-{seen[slug]}" if seen[slug] else slug, heading
        seen[slug] += 1


def _letters(slug: str) -> str:
    """What the slugs of all renderers have in common."""
    return "".join(filter(str.isalnum, unicodedata.normalize("NFKD", slug.casefold())))
