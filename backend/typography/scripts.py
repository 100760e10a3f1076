"""Scripts, and what counts as a word in them. The patterns are in `regex`'s V1 syntax."""

import unicodedata

import regex

# Scripts that put no spaces between words.
_CJK = r"\p{Han}\p{Hiragana}\p{Katakana}ー"
_SOUTHEAST_ASIAN = r"\p{Thai}\p{Lao}\p{Khmer}\p{Myanmar}\p{Tibetan}"
UNSPACED = f"[{_CJK}{_SOUTHEAST_ASIAN}]"
SOUTHEAST_ASIAN = f"[{_SOUTHEAST_ASIAN}]"
CJK_OR_ITS_MARKS = rf"[{_CJK}\u3001-\u303f\u30fb\uff01-\uff65]"
WORD_LETTER = rf"[[\p{{L}}\p{{M}}\p{{Nd}}]--{UNSPACED}]"
# Where words cannot be told apart, each character stands for one.
WORD = regex.compile(rf"{WORD_LETTER}+|[{UNSPACED}&&\w]\p{{M}}*", regex.V1)
WORD_OR_MARK = regex.compile(rf"{WORD.pattern}|\S", regex.V1)
# Soft hyphens, and marks of direction and of places to break. Joiners are part of the spelling.
INVISIBLE = regex.compile(
    r"[\u00ad\u061c\u180e\u200b\u200e\u200f\u202a-\u202e\u2060\u2066-\u2069\ufeff]"
)

_UNSPACED_START = regex.compile(f"{CJK_OR_ITS_MARKS}|{SOUTHEAST_ASIAN}")
_LETTER = regex.compile(r"\p{L}")
_DENSE = regex.compile(r"[\p{Han}\p{Hangul}\p{Hiragana}\p{Katakana}\p{Ethiopic}]")
_IS_CJK = regex.compile(f"[{_CJK}]").match
_HAN = regex.compile(r"\p{Han}")


def is_unspaced(text: str) -> bool:
    """Whether `text` begins in a script that puts no spaces between words."""
    return _UNSPACED_START.match(text) is not None


def has_letters(text: str) -> bool:
    return _LETTER.search(text) is not None


def script_of(letter: str) -> str:
    """The first word of its name in Unicode, such as LATIN. Japanese's scripts are all CJK."""
    return "CJK" if _IS_CJK(letter) else unicodedata.name(letter, "").partition(" ")[0]


def weight(text: str) -> int:
    """Length in Latin letters, roughly: a syllable sign counts two, a Han character three."""
    if text.isascii():
        return len(text)
    return len(text) + len(_DENSE.findall(text)) + len(_HAN.findall(text))
