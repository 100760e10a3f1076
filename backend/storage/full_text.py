"""Text as SQLite's full-text index takes it, and what is searched for in it."""

import regex

from backend.typography.scripts import UNSPACED

TOKENIZER = "unicode61 remove_diacritics 2 categories 'L* N* M*'"
SHORTEST_PREFIX = 3  # letters; a shorter one would stand for half of all words
DIVIDER = "\u2063"

# Where words cannot be told apart, each character is one, and a query is a phrase of them.
_UNSPACED = regex.compile(UNSPACED)


def divided(text: str) -> str:
    clean = text.encode(errors="replace").decode().replace("\0", " ")
    return clean if clean.isascii() else _UNSPACED.sub(rf"{DIVIDER}\g<0>{DIVIDER}", clean)


def phrase(words: str) -> str:
    """Quoted, so that none of it is taken for syntax."""
    return '"{}"'.format(divided(words).replace('"', '""'))


def typed_phrase(query: str) -> str:
    """Its last word may be unfinished."""
    last = divided(query.strip()).rpartition(" ")[2]
    is_prefix = len(last) >= SHORTEST_PREFIX and last[-SHORTEST_PREFIX:].isalnum()
    return phrase(query.strip()) + " *" * is_prefix
