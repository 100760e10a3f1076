"""A PDF's blocks as passages, and their translations as pieces again."""

import re
from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, replace
from itertools import groupby

from backend.documents.inline import Paragraph, Piece, join_text, split_lines
from backend.documents.pdf.page import Colour, Font, Word, reads_right_to_left, text_of
from backend.documents.pdf.structure.blocks import TextBlock
from backend.documents.pdf.structure.verbatim import inline_verbatim
from backend.typography.passage import Passage

_GROUPED_NUMBER = re.compile(r"[0-9]+(?:[ -][0-9]+){2,}|[0-9]{1,3} [0-9]{3}\b")


@dataclass(frozen=True)
class Look:
    """`scale` is relative to the block's size."""

    font: Font
    colour: Colour
    bold: bool = False
    italic: bool = False
    underlined: bool = False
    struck: bool = False
    raised: bool = False
    lowered: bool = False
    scale: float = 1.0


@dataclass(frozen=True)
class Link:
    page: int
    annotation: int


@dataclass(frozen=True, eq=False)
class Inset:
    """Words of one line that go into the translation as they are: a formula, code or a mark."""

    words: tuple[Word, ...]
    baseline: float  # Of their line.


@dataclass(frozen=True)
class Translated:
    """`block`'s `pieces` have `Link` and `Look` for styles, and keep an `Inset` or a line end."""

    block: TextBlock
    pieces: list[Piece]
    passages: range
    is_changed: bool

    @property
    def insets(self) -> list[Inset]:
        return [piece.kept for piece in self.pieces if isinstance(piece.kept, Inset)]


class Passages:
    """A header that stands on every page is translated once, as is a bookmark to a heading."""

    def __init__(self, blocks: Iterable[TextBlock], bookmarks: Iterable[str]) -> None:
        self.all: list[Passage] = []
        self.blocks: list[TextBlock | None] = []  # Where each passage first stands.
        self._own: dict[TextBlock, tuple[Paragraph, range]] = {}
        repeated: dict[object, range] = {}
        counts: Counter[str] = Counter()
        for block in blocks:
            paragraph = Paragraph(_pieces_of(block), _place(block, counts))
            passages = paragraph.passages or _recognised_number(block)
            shape = [[(s.key, s.verbatim) for s in passage.spans] for passage in passages]
            key = (block.aside.pattern or block.text, str(shape)) if block.aside else block
            if key not in repeated:
                repeated[key] = self._add(passages, block)
                counts[block.aside.reason if block.aside else ""] += bool(passages)
            self._own[block] = paragraph, repeated[key]
        headings = {p.text: range(at, at + 1) for at, p in enumerate(self.all)}
        self._bookmarks: dict[str, tuple[Paragraph, range]] = {}
        for title in dict.fromkeys(bookmarks):
            paragraph = Paragraph(_title_pieces(title), "bookmark")
            alike = (
                headings.get(paragraph.passages[0].text) if len(paragraph.passages) == 1 else None
            )
            self._bookmarks[title] = paragraph, alike or self._add(paragraph.passages, None)

    def translated(self, translations: Sequence[Passage]) -> dict[TextBlock, Translated]:
        if len(translations) != len(self.all):
            raise ValueError(f"{len(translations)} translations of {len(self.all)} passages")
        made = {}
        for block, (paragraph, own) in self._own.items():
            new = translations[own.start : own.stop]
            is_figures = new and not paragraph.passages
            pieces = [Piece(new[0].text)] if is_figures else paragraph.translated(new)
            if reads_right_to_left("".join(passage.text for passage in new)):
                pieces = list(map(_with_numbers_in_order, pieces))
            is_changed = any(translations[at].text != self.all[at].text for at in own)
            made[block] = Translated(block, pieces, own, is_changed)
        return made

    def bookmarks(self, translations: Sequence[Passage]) -> dict[str, str]:
        return {
            title: join_text(paragraph.translated(Passage(translations[at].text) for at in own))
            for title, (paragraph, own) in self._bookmarks.items()
        }

    def _add(self, passages: Sequence[Passage], block: TextBlock | None) -> range:
        self.all += passages
        self.blocks += [block] * len(passages)
        return range(len(self.all) - len(passages), len(self.all))


def base_look(block: TextBlock) -> Look:
    """That of most of its letters."""
    letters: Counter[Look] = Counter()
    for word in block.words:
        is_plain = word.font.kind != "math" and not (word.raised or word.lowered or word.link)
        letters[look_of(word, block)] += len(word.text) * (10 if is_plain else 1)
    return max(letters, key=letters.__getitem__)


def look_of(word: Word, block: TextBlock) -> Look:
    scale = round(word.size / block.size, 1)
    return Look(
        *(word.font, word.colour, word.bold, word.italic, word.underlined, word.struck),
        *(word.raised, word.lowered, 1.0 if 0.85 < scale < 1.15 or word.pictured else scale),
    )


def styles_of(piece: Piece, base: Look) -> tuple[Link | None, Look]:
    link = next((style for style in piece.styles if isinstance(style, Link)), None)
    return link, next((style for style in piece.styles if isinstance(style, Look)), base)


def _pieces_of(block: TextBlock) -> Iterator[Piece]:
    if block.words[0].answer:
        yield from split_lines(block.text)
        return
    base = base_look(block)
    baselines = {word.place: row.baseline for row in block.rows for word in row.words}
    number = block.aside and block.aside.number
    marks = inline_verbatim(block.words) if block.role not in ("code", "formula") else None

    def kind(at: int) -> tuple[tuple[object, ...], float | None]:
        """A word's styles and, if it is kept, its line."""
        word = block.words[at]
        link = () if word.link is None else (Link(word.page, word.link),)
        is_mark = word.raised and not any(map(str.isalpha, word.text))
        if marks is None or marks[at] or is_mark or (number and word.place == number.place):
            return link, baselines[word.place]
        look = look_of(word, block)
        return (*link, *([look] if look != base else [])), None

    before: tuple[object, ...] = ()
    for (styles, baseline), run in groupby(range(len(block.words)), kind):
        words = tuple(block.words[at] for at in run)
        if words[0].spaced and words[0] is not block.words[0]:
            yield Piece(" ", styles[:1] if styles[:1] == before[:1] else ())
        if baseline is None:
            yield Piece(text_of(words), styles)
        else:
            # A footnote's mark would only confuse the translator.
            is_mark = all(word.raised for word in words)
            yield Piece("" if is_mark else text_of(words), styles, Inset(words, baseline))
        before = styles


def _with_numbers_in_order(piece: Piece) -> Piece:
    """Amid right-to-left text, the groups of an account's number would be shown last to first."""
    text = _GROUPED_NUMBER.sub(lambda found: re.sub(r"\d+", "\u200e\\g<0>", found[0]), piece.text)
    return replace(piece, text=text) if piece.kept is None else piece


def _place(block: TextBlock, counts: Counter[str]) -> str:
    if block.aside and block.aside.reason != "page number":
        return f"{block.aside.reason}, paragraph {counts[block.aside.reason] + 1}"
    return f"page {block.page}"


def _recognised_number(block: TextBlock) -> list[Passage]:
    """A number needs no translation, but one that may be misread must be open to correction."""
    is_number = any(map(str.isdigit, block.text)) and block.words[0].pictured is not None
    may_be_wrong = not block.aside and (is_number or any(word.doubtful for word in block.words))
    return [Passage(block.text, place=f"page {block.page}")] if may_be_wrong else []


def _title_pieces(title: str) -> Iterator[Piece]:
    """A section's number stands apart, as it does in its heading."""
    number, _, rest = title.partition(" ")
    if rest and number.replace(".", "").isdigit():
        yield Piece(kept=f"{number} ")
        title = rest
    yield from split_lines(title)
