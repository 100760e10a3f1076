"""Drop caps and other initials, whose look belongs to a paragraph's start and not to a word."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass, replace
from itertools import takewhile
from typing import Any

import regex

from backend.documents.inline import Break, Paragraph, Piece
from backend.typography.passage import Passage

# Opening marks go with the letter, as do the second half of a Dutch IJ and the consonant after a
# Thai or Lao vowel that is written first.
_INITIAL = regex.compile(
    r"(?:\p{P}\p{Zs}?){0,3}(?P<letter>IJ(?=\p{Ll})|\p{Logical_Order_Exception}?(?=[\p{L}\p{N}])\X)"
)
_JOINING = regex.compile(r"[\p{Arabic}\p{Syriac}\p{Mongolian}\p{Nko}\p{Adlam}]")
_REST_OF_WORD = regex.compile(r"['’]?(?:\p{Ll}|\p{Lu}++(?!\p{L}))")


@dataclass(frozen=True)
class Initial:
    """A paragraph's first letter, with any opening marks, that looks unlike the text after it.

    Only the initial has the `own` styles, and only that text the `lacking` ones.
    """

    text: str
    own: tuple[Any, ...]
    lacking: tuple[Any, ...]
    is_in_word: bool

    def lifted(self, pieces: Sequence[Piece]) -> list[Piece]:
        """The paragraph as it would be without an initial."""
        before, taken, rest = cut(pieces, len(self.text))
        joining = self.lacking if self.is_in_word else ()
        return [*restyled(before, self.own, ()), *restyled(taken, self.own, joining), *rest]

    def restored(self, translation: Sequence[Piece]) -> list[Piece]:
        before, taken, rest = cut_initial(translation)
        return [*before, *restyled(taken, self.lacking, self.own), *rest]


class InitialParagraph(Paragraph):
    """A paragraph whose first word is read whole, though its first letter looks different.

    `is_index` tells the styles of subscripts and superscripts, before which a letter is a symbol.
    """

    def __init__(
        self, pieces: Iterable[Piece], place: str, is_index: Callable[[Any], bool]
    ) -> None:
        pieces = list(pieces)
        self._initial = None
        initial = find_initial(pieces)
        if initial and initial.is_in_word and not any(map(is_index, initial.own + initial.lacking)):
            self._initial, pieces = initial, initial.lifted(pieces)
        super().__init__(pieces, place)

    def translated(self, translations: Iterable[Passage]) -> list[Piece]:
        pieces = super().translated(translations)
        return self._initial.restored(pieces) if self._initial else pieces


def find_initial(pieces: Sequence[Piece]) -> Initial | None:
    _, taken, rest = cut_initial(pieces)
    following = next((piece for piece in rest if piece.text), None)
    if not taken or following is None or following.styles == taken[-1].styles:
        return None
    text = "".join(piece.text for piece in taken)
    return Initial(
        text,
        tuple(style for style in taken[-1].styles if style not in following.styles),
        tuple(style for style in following.styles if style not in taken[-1].styles),
        continues_word(text, opening_text(pieces)[len(text) :]),
    )


def continues_word(initial: str, rest: str) -> bool:
    """Whether a capital and the text right after it are one word."""
    return initial.isupper() and _REST_OF_WORD.match(rest) is not None


def opening_text(pieces: Sequence[Piece]) -> str:
    """The paragraph's words, up to the first break or verbatim text."""
    plain = takewhile(lambda piece: piece.kept is None or _is_blank(piece), pieces)
    return "".join(piece.text for piece in plain).lstrip()


def cut_initial(pieces: Sequence[Piece]) -> tuple[list[Piece], list[Piece], list[Piece]]:
    """`cut` at what a drop cap takes: nothing, where that would tear joined letters apart."""
    # Dropping Python's lock for an instant in every paragraph would starve the window of it.
    found = _INITIAL.match(opening_text(pieces), concurrent=False)
    is_apart = found and not _JOINING.match(found["letter"], concurrent=False)
    return cut(pieces, found.end() if found and is_apart else 0)


def cut(pieces: Sequence[Piece], length: int) -> tuple[list[Piece], list[Piece], list[Piece]]:
    """What precedes the `opening_text`, the first `length` characters of that, and the rest."""
    before = list(takewhile(_is_blank, pieces))
    rest = list(pieces[len(before) :])
    taken: list[Piece] = []
    if length and (blank := rest[0].text.removesuffix(rest[0].text.lstrip())):
        before.append(replace(rest[0], text=blank))
        rest[0] = replace(rest[0], text=rest[0].text.lstrip())
    while length:
        piece = rest.pop(0)
        taken.append(replace(piece, text=piece.text[:length]))
        if piece.text[length:]:
            rest.insert(0, replace(piece, text=piece.text[length:]))
        length -= len(taken[-1].text)
    return before, taken, rest


def restyled(
    pieces: Iterable[Piece], removed: tuple[Any, ...], added: tuple[Any, ...]
) -> list[Piece]:
    return [
        replace(piece, styles=(*(s for s in piece.styles if s not in removed + added), *added))
        for piece in pieces
    ]


def _is_blank(piece: Piece) -> bool:
    is_space = piece.kept is None and piece.text.isspace()
    return is_space or (not piece.text and piece.breaks is Break.NONE)
