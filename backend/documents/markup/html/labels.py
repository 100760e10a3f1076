"""Inline elements that are labels side by side, such as tags or a menu, and not one sentence."""

import re
from collections.abc import Iterator
from itertools import pairwise

import regex

from backend.documents.inline import Break, Piece, has_letters, has_words
from backend.documents.markup.html.stylesheet import Stylesheet, class_names
from backend.documents.markup.html.tokens import Token
from backend.typography.scripts import is_unspaced

_LABEL_CLASS = re.compile(r"(?:^|-)(?:tag|badge|chip|pill|label|btn|button)(?:-|$)")
_BOX_CLASS = re.compile(r"(?:^|-)(?:block|flex|grid)$")
_BOX = re.compile(r"block|flex|grid|table|list-item")
_WITHIN_WORDS = frozenset({"sub", "sup", "ruby", "rb", "ins", "del"})
# Where two elements touch, with \0 between their texts. No word goes on like this.
_NEW_WORD = regex.compile(
    r"[\p{Ll}\d:)%]\0[\p{Lu}\p{Sc}]|\p{L}\0\p{Lu}\p{Ll}|[\p{Ll}:]\0\d|\d\0\p{Ll}{3}"
)
# A word may go on like this, but seldom in another element.
_MAYBE_NEW_WORD = regex.compile(r"[\p{Lu}\p{Lo}\p{M}]{2}\0[\p{Lu}\p{Lo}\d]")


def separate_labels(pieces: list[Piece], stylesheet: Stylesheet) -> list[Piece]:
    """The pieces, with a break wherever one label ends and another begins."""
    breaks = dict(_label_ends(pieces, stylesheet)) | dict(_link_ends(pieces))
    separated = []
    for at, piece in enumerate(pieces):
        separated.append(piece)
        if at in breaks:
            separated.append(Piece("", breaks[at], [], Break.HARD))
    return separated


def _link_ends(pieces: list[Piece]) -> Iterator[tuple[int, tuple[Token, ...]]]:
    """A row of links with no words between them is a menu."""

    def link(piece: Piece) -> Token | None:
        return next((tag for tag in piece.styles if tag.name == "a"), None)

    if not has_words(piece for piece in pieces if link(piece) is None):
        for at, (last, piece) in enumerate(pairwise(pieces)):
            if link(last) is not link(piece):
                yield at, _shared(last, piece)


def _label_ends(
    pieces: list[Piece], stylesheet: Stylesheet
) -> Iterator[tuple[int, tuple[Token, ...]]]:
    solid = [at for at, piece in enumerate(pieces) if piece.text.strip()]
    with_prose = {p.styles for p in pieces if p.kept is None and has_letters(p.text)}
    for first, second in pairwise(solid):
        left, right = pieces[first], pieces[second]
        shared = _shared(left, right)
        tags = [*left.styles[len(shared) :], *right.styles[len(shared) :]]
        if not tags or any(tag.name in _WITHIN_WORDS for tag in tags):
            continue
        gap = "".join(piece.text for piece in pieces[first + 1 : second])
        are_siblings = shared not in (left.styles, right.styles)
        if gap or left.text[-1].isspace() or right.text[0].isspace():
            apart = shared not in with_prose and _are_spaced_labels(left, right, tags, stylesheet)
        else:
            apart = _are_touching_labels(left.text, right.text, tags, are_siblings, stylesheet)
        if apart:
            element = left.styles[: len(shared) + 1]
            while first + 1 < second and pieces[first + 1].styles[: len(element)] == element:
                first += 1
            yield first, shared


def _are_spaced_labels(
    left: Piece, right: Piece, tags: list[Token], stylesheet: Stylesheet
) -> bool:
    """A heading may be set in boxes line by line, or word by word."""
    if not (has_letters(left.text) and has_letters(right.text)):
        return False
    return any(map(_is_named_label, tags)) or (
        right.text.lstrip()[0].isupper() and any(_is_box(tag, stylesheet) for tag in tags)
    )


def _are_touching_labels(
    left: str, right: str, tags: list[Token], are_siblings: bool, stylesheet: Stylesheet
) -> bool:
    """Only CSS can part them. Editors also cut words into spans, which must be read together."""
    joint = f"{left[-2:]}\0{right[:3]}"
    if min(len(left), len(right)) > 1 and left[-1].isalnum() and right[0].isalnum():
        if any(_is_named_label(tag) or _is_box(tag, stylesheet) for tag in tags):
            return are_siblings or not is_unspaced(right)
        is_formatting = any("style" in tag.attributes() for tag in tags)
        if are_siblings and not is_formatting and not is_unspaced(right):
            return bool(_NEW_WORD.search(joint) or _MAYBE_NEW_WORD.search(joint))
    return are_siblings and _NEW_WORD.search(joint) is not None


def _is_named_label(tag: Token) -> bool:
    return any(map(_LABEL_CLASS.search, class_names(tag)))


def _is_box(tag: Token, stylesheet: Stylesheet) -> bool:
    display = stylesheet.value(tag, "display")
    return bool(_BOX.search(display)) or any(map(_BOX_CLASS.search, class_names(tag)))


def _shared(left: Piece, right: Piece) -> tuple[Token, ...]:
    return tuple(tag for tag in left.styles if tag in right.styles)
