"""Words, and the spellings of a word that count as the same."""

import unicodedata

import regex

from backend.languages import base_code
from backend.typography.scripts import WORD_LETTER

_JOINERS = r"\u00ad\u200c\u200d\u2060"
_APOSTROPHE_LETTERS = "ʻʼ"
_KATAKANA = r"[\p{Katakana}ーｰﾞﾟ\u3099\u309a]"
_ABJAD = r"[[\p{Arabic}\p{Hebrew}ـ]&&\p{L}]"
_OTHER = rf"[{WORD_LETTER}--[{_ABJAD}\p{{Hangul}}{_APOSTROPHE_LETTERS}]]"
# A change of script ends a word, as particles join a foreign name: Stone은, وStone.
TOKEN = regex.compile(
    rf"{_KATAKANA}+|\p{{Hangul}}+|{_ABJAD}(?:[{_JOINERS}]*[{_ABJAD}\p{{M}}])*"
    rf"|{_OTHER}+(?:[{_JOINERS}]+{_OTHER}+)*|(?![\s\p{{Cf}}])\X",
    regex.V1,
)

# Invisible signs, and the vowel points and stretching that Arabic and Hebrew may do without.
_OPTIONAL = regex.compile(
    r"[\p{Cf}\p{Variation_Selector}ـ[\p{Mn}&&[\p{scx=Arabic}\p{Hebrew}]]]", regex.V1
)
_TWINS = str.maketrans(f"’‘{_APOSTROPHE_LETTERS}׳״“”‐–־یک", "'''''\"\"\"---يك")
# Greek capitals have no accents, and Russian has ё and stress marks only in some books.
_OPTIONAL_ACCENT = regex.compile(r"(?<=\p{Greek})\p{Mn}+|(?<=[аеиоуыэюя])\u0301|(?<=е)\u0308")
_ACCENT = regex.compile(r"[\u0300-\u036f]")
_DOTLESS_I = frozenset({"az", "tr"})


def plain(text: str) -> str:
    """One spelling for NFC and NFD, full and half width, curly and straight. Case is kept."""
    if text.isascii():
        return text
    return _OPTIONAL.sub("", unicodedata.normalize("NFKC", text)).translate(_TWINS)


def fold(word: str, language: str) -> str:
    """`plain`, and without letter case."""
    if base_code(language) in _DOTLESS_I:
        word = plain(word).replace("I", "ı").replace("İ", "i")
    elif word.isascii():
        return word.lower()
    else:
        word = plain(word).replace("ı", "i").replace("İ", "i")
    if language == "ro":  # whose comma below is often typed as a cedilla
        word = word.lower().replace("ş", "ș").replace("ţ", "ț")
    letters = unicodedata.normalize("NFD", word.casefold())
    return unicodedata.normalize("NFC", _OPTIONAL_ACCENT.sub("", letters))


def without_accents(text: str) -> str:
    return unicodedata.normalize("NFC", _ACCENT.sub("", unicodedata.normalize("NFD", text)))


def capitalized(text: str, language: str) -> str:
    is_dotted = text[0] == "i" and base_code(language) in _DOTLESS_I
    # Title case, as Georgian has capitals but begins no sentence with one.
    return ("İ" if is_dotted else text[0].title()) + text[1:]
