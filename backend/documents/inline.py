"""Formatted text to passages and back, for every format.

A format flattens a paragraph into pieces, each of which lists the styles around it. This module
turns the pieces into passages with spans, and translated passages into pieces again.
"""

import re
from collections import defaultdict, deque
from collections.abc import Hashable, Iterable, Iterator, Sequence
from dataclasses import dataclass, replace
from enum import Enum, auto
from itertools import groupby, pairwise
from typing import Any

from backend.typography.capitals import is_small
from backend.typography.passage import Passage, Span

_LETTER = re.compile(r"[^\W\d_]")
_LABEL = re.compile(r"[\W\d]*+[A-Za-z][\W\d]*+")
_LOWER_WORD = re.compile(r"\s*([^\W\d_]+)(?:['’-]\w+)*[,.;!?]?(?:\s|$)")
_OPEN_ENDED = re.compile(r"[\w,]\s*$")


class Break(Enum):
    NONE = auto()
    LINE = auto()  # Ends a passage, unless a sentence plainly runs on.
    HARD = auto()  # Always ends a passage.


@dataclass(frozen=True, slots=True)
class Piece:
    """Text in one style, or something that the format wants back as it is.

    `styles` are the format's own objects, outermost first. If `kept` is set, `text` only shows the
    translator what stands there, and is empty for a picture or a mark. Kept pieces that share a
    `sequence`, such as the two ends of a bookmark, never overtake one another.
    """

    text: str = ""
    styles: tuple[Any, ...] = ()
    kept: Any = None
    breaks: Break = Break.NONE
    sequence: Hashable = None


@dataclass(frozen=True, slots=True)
class Group:
    """Neighbouring pieces inside one style."""

    style: Any
    children: list["Piece | Group"]


def has_letters(text: str) -> bool:
    return _LETTER.search(text) is not None


def has_words(pieces: Iterable[Piece]) -> bool:
    """Whether there is anything to translate. A label such as "B." or "(c)" is not."""
    text = "".join(piece.text for piece in pieces if piece.kept is None)
    return has_letters(text) and not _LABEL.fullmatch(text)


def nest(pieces: Iterable[Piece], depth: int = 0) -> list[Piece | Group]:
    """The pieces as a tree, for writing."""
    nodes: list[Piece | Group] = []
    for style, members in groupby(pieces, lambda piece: piece.styles[depth : depth + 1]):
        run = list(members)
        nodes += [Group(style[0], nest(run, depth + 1))] if style else run
    return nodes


def split_lines(text: str, styles: tuple[Any, ...] = ()) -> Iterator[Piece]:
    """Pieces for a string whose line ends and tabs matter. They are kept as strings."""
    for index, part in enumerate(re.split(r"([\t\r\n]+)", text)):
        if index % 2:
            single = part in ("\n", "\r\n")
            yield Piece("", styles, kept=part, breaks=Break.LINE if single else Break.HARD)
        elif part:
            yield Piece(part, styles)


def join_text(pieces: Iterable[Piece]) -> str:
    """The string for pieces that keep nothing but strings."""
    return "".join(piece.text if piece.kept is None else piece.kept for piece in pieces)


class Paragraph:
    """Pieces that a format reads and writes together. Breaks divide them into passages."""

    def __init__(self, pieces: Iterable[Piece], place: str) -> None:
        self.pieces = [piece for piece in pieces if piece.text or piece.kept is not None]
        self._parts: list[Sequence[Piece] | _Stretch] = []
        for line in _lines(self.pieces):
            if has_words(line):
                before, core, after = _trim(line)
                self._parts += [before, _Stretch(core, place), after]
            else:
                self._parts.append(line)
        self.passages = [part.passage for part in self._parts if isinstance(part, _Stretch)]

    def translated(self, translations: Iterable[Passage]) -> list[Piece]:
        """The paragraph's pieces, given one translation for each of its passages."""
        remaining = iter(translations)
        pieces: list[Piece] = []
        for part in self._parts:
            pieces += part.restore(next(remaining)) if isinstance(part, _Stretch) else part
        return _joined(self._in_sequence(pieces))

    def _in_sequence(self, pieces: list[Piece]) -> Iterator[Piece]:
        waiting: dict[Hashable, deque[Piece]] = defaultdict(deque)
        for piece in self.pieces:
            if piece.sequence is not None:
                waiting[piece.sequence].append(piece)
        for piece in pieces:
            if piece.sequence is None:
                yield piece
            else:
                yield replace(waiting[piece.sequence].popleft(), styles=piece.styles)


class _Stretch:
    """One passage, and what its span keys stand for."""

    def __init__(self, pieces: list[Piece], place: str) -> None:
        self._text: list[str] = []
        self._length = 0
        self._spans: list[Span] = []
        self._children: dict[int | None, list[int]] = defaultdict(list)
        self._styles: dict[int | None, tuple[Any, ...]] = {None: _shared_styles(pieces)}
        self._kept: dict[int, list[Piece]] = {}
        self._padded: set[int] = set()
        self._add(pieces, None)
        self.passage = Passage("".join(self._text), tuple(self._spans), place)

    def restore(self, translation: Passage) -> list[Piece]:
        # Nesting is taken from the source: positions cannot tell whether an anchor at the edge of
        # a span is inside it.
        spans = {span.key: (span.start, span.end, at) for at, span in enumerate(translation.spans)}
        pieces: list[Piece] = []

        def fill(parent: int | None, start: int, end: int) -> None:
            styles = self._styles[parent]
            for key in sorted(self._children.get(parent, ()), key=spans.__getitem__):
                opens = min(max(spans[key][0], start), end)
                closes = min(max(spans[key][1], opens), end)
                text = translation.text[start:opens]
                if text := text.removesuffix(" ") if key in self._padded else text:
                    pieces.append(Piece(text, styles))
                if key in self._kept:
                    pieces.extend(self._kept[key])
                else:
                    fill(key, opens, closes)
                start = closes
            # A style that lost its words stays, empty: it may be the target of a link.
            if start < end or parent not in self._children:
                pieces.append(Piece(translation.text[start:end], styles))

        fill(None, 0, len(translation.text))
        return pieces

    def _add(self, pieces: list[Piece], parent: int | None) -> None:
        depth = len(self._styles[parent])
        runs = groupby(pieces, lambda p: p.styles[depth : depth + 1] or p.kept is None)
        for kind, run in runs:
            members = list(run)
            if kind is True:
                self._write("".join(piece.text for piece in members))
                continue
            key = len(self._spans)
            self._children[parent].append(key)
            text = "".join(piece.text for piece in members)
            fixed = not text or all(piece.kept is not None for piece in members)
            if fixed and any(piece.breaks is Break.LINE for piece in members):
                self._separate_words(key)
            start = self._length
            self._spans.append(Span(start, start, key))
            if fixed:
                self._kept[key] = members
                self._write(text)
            else:
                self._styles[key] = _shared_styles(members)
                self._add(members, key)
            self._spans[key] = Span(start, self._length, key, verbatim=fixed and bool(text))

    def _separate_words(self, key: int) -> None:
        if self._text and not self._text[-1][-1].isspace():
            self._write(" ")
            self._padded.add(key)

    def _write(self, text: str) -> None:
        if text:
            self._text.append(text)
            self._length += len(text)


def _shared_styles(pieces: Sequence[Piece]) -> tuple[Any, ...]:
    shared = pieces[0].styles
    for piece in pieces:
        while piece.styles[: len(shared)] != shared:
            shared = shared[:-1]
    return shared


def _lines(pieces: list[Piece]) -> Iterator[list[Piece]]:
    """Divide at breaks. A break that divides comes as a line of its own."""
    cuts = [-1, *(at for at, p in enumerate(pieces) if p.breaks is not Break.NONE), len(pieces)]
    texts = ["".join(p.text for p in pieces[a + 1 : b]) for a, b in pairwise(cuts)]
    start, opening = 0, texts[0]
    for cut, before, after in zip(cuts[1:], texts, texts[1:], strict=False):
        if pieces[cut].breaks is Break.HARD or not _runs_on(opening, before, after):
            yield pieces[start:cut]
            yield [pieces[cut]]
            start, opening = cut + 1, after
    yield pieces[start:]


def _runs_on(opening: str, before: str, after: str) -> bool:
    """Whether a line break falls inside a sentence, rather than between items of a list."""
    word = _LOWER_WORD.match(after)
    return (
        word is not None
        and is_small(word[1])
        and _OPEN_ENDED.search(before[-20:]) is not None
        and len(before.split()) > 1
        and not is_small(opening.lstrip()[:1])
    )


def _trim(line: list[Piece]) -> tuple[list[Piece], list[Piece], list[Piece]]:
    """Set aside the blanks and marks at both ends, which the translator need not carry."""
    solid = [at for at, piece in enumerate(line) if piece.text.strip()]
    first, last = solid[0], solid[-1]
    depth = len(_shared_styles(line[first : last + 1]))

    def inner_style(at: int) -> tuple[Any, ...]:
        """What lies in a style that may move has to move with it."""
        return line[at].styles[: depth + 1] if len(line[at].styles) > depth else ()

    while first > 0 and inner_style(first) and inner_style(first - 1) == inner_style(first):
        first -= 1
    while last + 1 < len(line) and inner_style(last) and inner_style(last + 1) == inner_style(last):
        last += 1
    before, core, after = line[:first], line[first : last + 1], line[last + 1 :]
    if core[0].kept is None and not inner_style(first):
        text = core[0].text.lstrip()
        if blank := core[0].text.removesuffix(text):
            before.append(replace(core[0], text=blank))
            core[0] = replace(core[0], text=text)
    if core[-1].kept is None and not inner_style(last):
        text = core[-1].text.rstrip()
        if blank := core[-1].text.removeprefix(text):
            after.insert(0, replace(core[-1], text=blank))
            core[-1] = replace(core[-1], text=text)
    return before, core, after


def _joined(pieces: Iterable[Piece]) -> list[Piece]:
    joined: list[Piece] = []
    for (styles, is_text), members in groupby(pieces, lambda p: (p.styles, p.kept is None)):
        run = list(members)
        joined += [Piece("".join(piece.text for piece in run), styles)] if is_text else run
    return joined
