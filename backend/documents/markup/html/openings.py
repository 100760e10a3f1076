"""How a chapter opens: a drop cap, which may be a picture, and words in capitals after it."""

import re
from collections.abc import Sequence
from dataclasses import dataclass, replace
from itertools import takewhile

import regex

from backend.documents.drop_caps import (
    Initial,
    continues_word,
    cut,
    cut_initial,
    find_initial,
    opening_text,
    restyled,
)
from backend.documents.inline import Piece
from backend.documents.markup.html.stylesheet import Stylesheet, class_names
from backend.documents.markup.html.tokens import Token, tokenize
from backend.typography.scripts import WORD

_DROP_CAP_CLASS = re.compile(
    r"drop-?cap|(?:^|-)(?:initial|lettrine|versal|dc)(?:-|$)|first-?letter"
)
_SMALL_CAPS_CLASS = re.compile(r"sm(?:all)?-?cap|^sc$|lead-?in")
_RIGHT_TO_LEFT = regex.compile(r"\P{L}*[\p{Bidi_Class=R}\p{Bidi_Class=AL}]")
_IN_PLACE_OF_PICTURE = '<span style="float:left;font-size:3em;line-height:1"></span>'


@dataclass(frozen=True)
class _LeadIn:
    """The first `words`, in small capitals. Those typed as capitals are read in lower case."""

    styles: tuple[Token, ...]
    words: int
    is_upper: bool

    def restored(self, pieces: Sequence[Piece]) -> list[Piece]:
        ends = [word.end() for word in WORD.finditer(opening_text(pieces))][: self.words]
        before, taken, rest = cut(pieces, ends[-1] if ends else 0)
        if self.is_upper:
            taken = [replace(piece, text=piece.text.upper()) for piece in taken]
        return [*before, *restyled(taken, (), self.styles), *rest]


class Opening:
    """`pieces` are the paragraph's without these ornaments, which `restored` puts back."""

    def __init__(self, pieces: list[Piece], stylesheet: Stylesheet, page: str) -> None:
        self.pieces = pieces
        self._lead_in: _LeadIn | None = None
        self._initial = find_initial(pieces)
        self.picture = _picture(pieces)
        if self.picture:
            self._initial = None
            at = pieces.index(self.picture)
            letter = Piece(_image(self.picture)["alt"], pieces[at + 1].styles)
            self.pieces = [*pieces[:at], letter, *pieces[at + 1 :]]
        elif self._initial and _is_drop_cap(self._initial, stylesheet):
            self.pieces = self._initial.lifted(pieces)
            self._lift_lead_in(self._initial, stylesheet, page)
        else:
            self._initial = None

    def restored(self, translation: list[Piece]) -> list[Piece]:
        if self._lead_in:
            translation = self._lead_in.restored(translation)
        if not (self.picture or self._initial):
            return translation
        before, taken, rest = cut_initial(translation)
        # A drop cap floats to the left, which is the end of a line that is read from the right.
        if not taken or _RIGHT_TO_LEFT.match(opening_text(translation)):
            return [*self._anchors(), *translation]
        if self._initial:
            return self._initial.restored(translation)
        assert self.picture is not None
        attributes = _image(self.picture)
        if "".join(piece.text for piece in taken) == attributes["alt"]:
            return [*before, self.picture, *rest]
        return [*before, *restyled(taken, (), (_letter_box(attributes.get("id")),)), *rest]

    def _anchors(self) -> list[Piece]:
        """A link may lead to the drop cap, also where the translation has none."""
        tags = self._initial.own if self._initial else ()
        if self.picture:
            tags = (_letter_box(_image(self.picture).get("id")),)
        if any({"id", "name"} & tag.attributes().keys() for tag in tags):
            return [Piece("", tags)]
        return []

    def _lift_lead_in(self, initial: Initial, stylesheet: Stylesheet, page: str) -> None:
        before, letter, rest = cut(self.pieces, len(initial.text))
        styles = tuple(tag for tag in initial.lacking if tag.name in ("span", "small"))
        inside = list(takewhile(lambda p: set(styles) <= set(p.styles) and p.kept is None, rest))
        text = "".join(piece.text for piece in (*letter, *inside))
        after = rest[len(inside) :]
        if not styles or not after or any(styles[0] in piece.styles for piece in after):
            return
        if text.isupper() or any(_is_small_caps(tag, stylesheet) for tag in styles):
            self._lead_in = _LeadIn(styles, len(WORD.findall(text)), text.isupper())
            if text.isupper():
                inside = _in_lower_case(inside, initial, page)
            self.pieces = [*before, *restyled([*letter, *inside], styles, ()), *after]


def _is_drop_cap(initial: Initial, stylesheet: Stylesheet) -> bool:
    """A letter that is a word, as in "A man", could be any emphasis: its style has to tell."""
    if any(tag.name in ("sub", "sup") for tag in initial.own + initial.lacking):
        return False
    return bool(initial.own) and (
        initial.is_in_word
        or any(
            any(map(_DROP_CAP_CLASS.search, class_names(tag)))
            or stylesheet.value(tag, "float") == "left"
            or stylesheet.value(tag, "initial-letter")
            for tag in initial.own
        )
    )


def _is_small_caps(tag: Token, stylesheet: Stylesheet) -> bool:
    return (
        any(map(_SMALL_CAPS_CLASS.search, class_names(tag)))
        or stylesheet.value(tag, "font-variant") == "small-caps"
        or stylesheet.value(tag, "text-transform") == "uppercase"
    )


def _in_lower_case(pieces: list[Piece], initial: Initial, page: str) -> list[Piece]:
    """A word that the page writes with a capital inside a sentence, and never without, has one."""

    def recased(word: regex.Match[str]) -> str:
        lower, title = word[0].lower(), word[0].capitalize()
        is_name = regex.search(rf"[\p{{Ll}},] {title}\b", page) and f" {lower} " not in page
        return title if is_name or word[0] == "I" else lower

    first, *others = pieces
    ending = WORD.match(first.text) if initial.is_in_word else None
    end = ending.end() if ending else 0
    return [
        replace(first, text=first.text[:end].lower() + WORD.sub(recased, first.text[end:])),
        *(replace(piece, text=WORD.sub(recased, piece.text)) for piece in others),
    ]


def _picture(pieces: list[Piece]) -> Piece | None:
    """A picture of the letter that the first word lacks, as its description tells."""
    marks = cut(pieces, 0)[0]
    letter = _image(marks[-1]).get("alt", "") if marks else ""
    is_letter = sum(map(str.isalnum, letter)) == 1 and letter[-1].isalpha()
    return marks[-1] if is_letter and continues_word(letter, opening_text(pieces)) else None


def _image(mark: Piece) -> dict[str, str]:
    """The attributes of the picture that is kept, perhaps with an element around it."""
    return next((tag.attributes() for tag in mark.kept or () if tag.name == "img"), {})


def _letter_box(identifier: str | None) -> Token:
    box = tokenize(_IN_PLACE_OF_PICTURE)[0]
    if identifier:
        box.set("id", identifier)
    return box
