"""Where the words that text recognition was unsure of stand in a sentence."""

import re
from collections.abc import Collection

from backend.typography.scripts import is_unspaced

DOUBTFUL_NUMBER, DOUBTFUL_WORD = "doubtful-number", "doubtful-word"


def extents_in(text: str, doubtful: Collection[str]) -> tuple[tuple[int, int], ...]:
    patterns = (
        re.escape(word) if is_unspaced(word) else rf"(?<!\w){re.escape(word)}(?!\w)"
        for word in sorted(doubtful, key=len, reverse=True)
        if word in text
    )
    pattern = "|".join(patterns)
    return tuple(found.span() for found in re.finditer(pattern, text)) if pattern else ()


def doubts_in(text: str, doubtful: Collection[str]) -> tuple[str, ...]:
    """The sentence's flags."""
    words = (text[start:end] for start, end in extents_in(text, doubtful))
    kinds = (DOUBTFUL_NUMBER if any(map(str.isdigit, word)) else DOUBTFUL_WORD for word in words)
    return tuple(sorted(set(kinds)))
