"""How much there is to read in a text."""

import regex

from backend.typography.breaks import display_width, separator

_UNREAD = regex.compile(r"[\p{M}\p{Cf}]")


def reading_length(text: str) -> int:
    """Characters with their spaces. A line break counts as the space that it stands for."""
    if text.isascii():
        return len(text)
    joined = ""
    for line in text.split("\n"):
        joined += separator(joined, line) + line
    return len(_UNREAD.sub("", joined))


def widest_line(text: str) -> int:
    return max(map(display_width, text.split("\n")))


def letters(text: str) -> str:
    """What stays the same however a text is divided into cues and lines."""
    return "".join(text.split())


def offset_after(text: str, count: int) -> int:
    """Where the first `count` of the text's `letters` end."""
    ends = [0, *(at + 1 for at, character in enumerate(text) if not character.isspace())]
    return ends[min(max(count, 0), len(ends) - 1)]
