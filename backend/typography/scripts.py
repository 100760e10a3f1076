"""What counts as a word. The patterns are for the `regex` library, in its V1 syntax."""

import regex

# Scripts that put no spaces between words.
UNSPACED = r"[\p{Han}\p{Hiragana}\p{Katakana}ー\p{Thai}\p{Lao}\p{Khmer}\p{Myanmar}\p{Tibetan}]"
WORD_LETTER = rf"[[\p{{L}}\p{{M}}\p{{Nd}}]--{UNSPACED}]"
# Where words cannot be told apart, each character stands for one.
WORD = regex.compile(rf"{WORD_LETTER}+|[{UNSPACED}&&\w]\p{{M}}*", regex.V1)

_LETTER = regex.compile(r"\p{L}")
_DENSE = regex.compile(r"[\p{Han}\p{Hangul}\p{Hiragana}\p{Katakana}\p{Ethiopic}]")
_HAN = regex.compile(r"\p{Han}")


def has_letters(text: str) -> bool:
    return _LETTER.search(text) is not None


def weight(text: str) -> int:
    """Length in Latin letters, roughly: a syllable sign counts two, a Han character three."""
    if text.isascii():
        return len(text)
    return len(text) + len(_DENSE.findall(text)) + len(_HAN.findall(text))
