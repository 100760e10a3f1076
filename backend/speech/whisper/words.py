"""Grouping tokens into words, in scripts with and without spaces."""

import unicodedata
from collections.abc import Iterator

import regex

from backend.speech.arrays import Tokens
from backend.speech.whisper.tokenizer import Tokenizer
from backend.typography.scripts import UNSPACED

_UNSPACED = regex.compile(UNSPACED)
BROKEN = "\N{REPLACEMENT CHARACTER}"


def split_words(tokens: Tokens, run: list[int], tokenizer: Tokenizer) -> list[tuple[str, int, int]]:
    """Each word's text and range of tokens."""
    words: list[tuple[str, int, int]] = []
    for text, first, stop in _characters(tokens, run, tokenizer):
        if words and not _starts_word(words[-1][0], text):
            earlier, first, _ = words.pop()
            text = earlier + text
        words.append((text, first, stop))
    return words


def _characters(
    tokens: Tokens, run: list[int], tokenizer: Tokenizer
) -> Iterator[tuple[str, int, int]]:
    """The smallest groups of tokens that spell whole characters."""
    first = run[0]
    for at in run:
        text = tokenizer.decode(tokens[first : at + 1])
        if not text.endswith(BROKEN) or at == run[-1]:
            if whole := text.replace(BROKEN, ""):
                yield whole, first, at + 1
            first = at + 1


def _starts_word(earlier: str, text: str) -> bool:
    if earlier.isspace() or unicodedata.category(earlier[-1]) == "Ps":
        return False
    if text[0].isspace():
        return True
    category = unicodedata.category(text[0])
    if category[0] in "MP" and category != "Ps":
        return False
    return _UNSPACED.search(earlier + text) is not None


def is_silent(text: str) -> bool:
    return not any(character.isalnum() or character == BROKEN for character in text)
