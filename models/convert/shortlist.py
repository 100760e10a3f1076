"""Which of SMALL-100's tokens each language can need, as a CTranslate2 vocabulary map.

Most of a decoding step goes on ranking 128,000 tokens, and half of those are in scripts that a
given language never uses. Latin letters, digits and signs are always allowed, and so is any token
of the sentence being translated.
"""

import unicodedata
from collections.abc import Sequence
from pathlib import Path

FILE_NAME = "vmap.txt"

# By the first word of their characters' Unicode names. Generous: some languages have two scripts.
_LANGUAGES_BY_SCRIPT = {
    "ARABIC": "ar az fa ff ha kk ms pa ps sd ur uz",
    "ARMENIAN": "hy",
    "BENGALI": "bn",
    "CJK": "ja ko zh",
    "CYRILLIC": "az ba be bg bs kk mk mn ru sr uk uz",
    "DEVANAGARI": "bn gu hi mr ne or pa sd",
    "ETHIOPIC": "am",
    "GEORGIAN": "ka",
    "GREEK": "el",
    "GUJARATI": "gu",
    "GURMUKHI": "pa",
    "HANGUL": "ko",
    "HEBREW": "he yi",
    "HIRAGANA": "ja",
    "KANNADA": "kn",
    "KATAKANA": "ja",
    "KHMER": "km",
    "LAO": "lo",
    "MALAYALAM": "ml",
    "MYANMAR": "my",
    "ORIYA": "or",
    "SINHALA": "si",
    "TAMIL": "ta",
    "THAI": "th",
}


def write_shortlist(folder: Path, tokens: Sequence[str]) -> None:
    """Each line gives a source token, or none, and the output tokens that it allows."""
    allowed: dict[str, list[str]] = {"": []}
    for token in tokens:
        languages = _languages_of(token)
        keys = [token, *(f"__{code}__" for code in languages)] if languages else [""]
        for key in keys:
            allowed.setdefault(key, []).append(token)
    lines = (f"{key}\t{' '.join(outputs)}\n" for key, outputs in allowed.items())
    (folder / FILE_NAME).write_bytes("".join(lines).encode())


def _languages_of(token: str) -> list[str]:
    """Empty if any language may use the token."""
    letters = [sign for sign in token if unicodedata.category(sign)[0] in "LM"]
    names = {unicodedata.name(letter, "").partition(" ")[0] for letter in letters}
    # A lone Greek letter is a symbol in any language.
    if names == {"GREEK"} and len(letters) == 1:
        return []
    return sorted({code for name in names for code in _LANGUAGES_BY_SCRIPT.get(name, "").split()})
