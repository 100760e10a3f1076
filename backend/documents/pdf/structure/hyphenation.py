"""Joining a line to the one before it, without the typesetter's hyphens."""

import re
from collections import Counter
from collections.abc import Sequence
from dataclasses import replace
from itertools import pairwise

from backend.documents.pdf.page import Page, Word
from backend.typography.scripts import is_unspaced

# After one of these, a hyphen stands for the rest of a compound: Ein- und Ausfuhr.
_CONJUNCTIONS = frozenset({"and", "und", "oder", "bzw.", "sowie", "och", "og", "eller"})
_WORD = re.compile(r"[^\W\d_]+(?:-[^\W\d_]+)*")


def vocabulary_of(pages: Sequence[Page]) -> set[str]:
    """The document's words, not counting the halves of those that a line end breaks."""
    counts: Counter[str] = Counter()
    for page in pages:
        for fragment in page.fragments:
            counts.update(_WORD.findall(fragment.text.lower()))
        for before, after in pairwise(page.fragments):
            if before.text.endswith("-"):
                counts.subtract(_WORD.findall(before.text.lower())[-1:])
                counts.subtract(_WORD.findall(after.text.lower())[:1])
    return set(+counts)


def append_line(words: list[Word], line: list[Word], vocabulary: set[str]) -> None:
    first, *rest = line
    spaced = bool(words)
    if words:
        last = words[-1]
        is_broken = last.text.endswith("-") and first.text not in _CONJUNCTIONS
        if is_broken and (len(last.text) > 1 or not last.spaced):
            spaced = False
            if _is_hyphenation(_last_word(words), first.text, vocabulary):
                words[-1] = replace(last, text=last.text[:-1])
        elif is_unspaced(last.text[-1:]) and is_unspaced(first.text):
            spaced = False
    words += [replace(first, spaced=spaced), *rest]


def _last_word(words: list[Word]) -> str:
    """A word may be written in several parts, its hyphen being one."""
    start = next((at for at in range(len(words) - 1, 0, -1) if words[at].spaced), 0)
    return "".join(word.text for word in words[start:])


def _is_hyphenation(before: str, after: str, vocabulary: set[str]) -> bool:
    """Whether the hyphen is only the typesetter's. The document's other words are the evidence."""
    heads, tail = _WORD.findall(before.lower()), _WORD.match(after.lower())
    if not heads or tail is None or not before[-2:-1].isalpha():
        return False
    head = heads[-1]
    if head + tail[0] in vocabulary:
        return True
    if f"{head}-{tail[0]}" in vocabulary or after[0].isupper() != before.isupper():
        return False
    return not (head in vocabulary and tail[0] in vocabulary and min(len(head), len(tail[0])) > 2)
