"""The mark before a menu label's underlined letter: `E&xit` in Qt and Windows, `_Open` in GTK."""

import re
from dataclasses import replace

from backend.documents.inline import Piece

_LONGEST_LABEL = 60
# Not R&D, &amp;, a=1&b=2, file_name or _private.
_MARK = re.compile(
    r"(?<!\S)(?:[A-Za-z]*?(?:(?<![A-Z])&|&(?=[a-z]))|_(?=[A-Z])|[A-Z][a-z]*_(?=[a-z]))"
    r"(?=[A-Za-z]+(?![\w;=]))"
)


def without_access_key(label: str) -> str:
    at = _mark_offset(label)
    return label if at is None else label[:at] + label[at + 1 :]


def with_access_key(translation: list[Piece], label: str) -> list[Piece]:
    """Mark the label's letter if the translation has it, or else the translation's first."""
    at = _mark_offset(label)
    words = [index for index, piece in enumerate(translation) if piece.kept is None]
    if at is None or not words:
        return translation
    mark, letter = label[at], label[at + 1]

    def inserted(index: int, offset: int, text: str) -> list[Piece]:
        piece = translation[index]
        marked = replace(piece, text=piece.text[:offset] + text + piece.text[offset:])
        return [*translation[:index], marked, *translation[index + 1 :]]

    # Where the label has stayed as it was, so does the mark.
    unmoved = f"(?<={re.escape(label[:at])}){letter}"
    # Chinese and Japanese are typed through an input method, so their letters are no keys.
    for pattern in (unmoved, f"(?i){letter}", r"(?=\w)[A-Za-z\u00c0-\u06ff]"):
        for index in words:
            if found := re.search(pattern, translation[index].text):
                return inserted(index, found.start(), mark)
    end = len(translation[words[-1]].text.rstrip(".…:： "))
    return inserted(words[-1], end, f"({mark}{letter.upper()})")


def _mark_offset(label: str) -> int | None:
    found = _MARK.search(label) if len(label) <= _LONGEST_LABEL else None
    return found.end() - 1 if found and label.count(found[0][-1]) == 1 else None
