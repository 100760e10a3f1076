"""Capitals and small letters, as each language pairs them."""

import unicodedata

import regex

_DOTTED_I = ("az", "tr")
_TO_DOTTED, _FROM_DOTTED = str.maketrans("i", "İ"), str.maketrans("İI", "iı")
_CAPITALS = regex.compile(r"\p{Lu}[\p{Lu}\p{M}]*")
_NO_CAPITAL = regex.compile(r"[\p{Ll}\p{Lo}--[ßªº]]", regex.V1)
# Unicode has capitals for Georgian, but few fonts do.
_NOT_GEORGIAN = regex.compile(r"\P{Georgian}+")
_GREEK_WORD = regex.compile(r"\p{Greek}[\p{Greek}\p{M}]*")
_ACCENTED_BEFORE_VOWEL = regex.compile(r"(?<=[ΑΕΟ]\u0301[ΙΥ]|Υ\u0301Ι)(?!\p{M})")
_GREEK_ACCENT = regex.compile(r"[\u0300\u0301\u0313\u0314\u0342]")
_IRISH_PREFIX = regex.compile(r"\b(?:bh|[bdghmnt])(?=\p{Lu})")


def is_in_capitals(text: str) -> bool:
    """Whether words are written in capitals, rather than being a few abbreviations."""
    if not text.replace("ß", "").isupper() or _NO_CAPITAL.search(text):
        return False
    words = _CAPITALS.findall(text)
    return len(words) >= 3 or any(len(word) >= 7 for word in words)


def is_small(letter: str) -> bool:
    """Whether a sentence would not begin so. Unicode calls every Georgian letter small."""
    return letter.islower() and _NOT_GEORGIAN.match(letter) is not None


def to_small(text: str, language: str) -> str:
    return (
        text.translate(_FROM_DOTTED) if language in _DOTTED_I else text.replace("İ", "i")
    ).lower()


def to_capitals(text: str, language: str) -> str:
    if language in _DOTTED_I:
        return text.translate(_TO_DOTTED).upper()
    if language == "el":
        return _GREEK_WORD.sub(lambda word: _greek_capitals(word[0]), text).upper()
    if language == "ga":
        # What grammar puts before a name stays small: i nGaillimh, I nGAILLIMH.
        kept = {at for prefix in _IRISH_PREFIX.finditer(text) for at in range(*prefix.span())}
        return "".join(sign if at in kept else sign.upper() for at, sign in enumerate(text))
    return _NOT_GEORGIAN.sub(lambda run: run[0].replace("և", "եվ").upper(), text)


def _greek_capitals(word: str) -> str:
    """Without accents, but for the word "or". One that parted two vowels leaves a diaeresis."""
    if word in ("ή", "Ή"):
        return "Ή"
    letters = _ACCENTED_BEFORE_VOWEL.sub("\u0308", unicodedata.normalize("NFD", word).upper())
    return unicodedata.normalize("NFC", _GREEK_ACCENT.sub("", letters))
