"""Tesseract's names for its language data, such as `deu`, and the script that each reads."""

from functools import cache

import regex

from backend.languages import all_codes, base_code, english_name, three_letter_code
from models.errors import ModelError
from models.messages import Message
from models.tessdata import built_in_names

ENGLISH, ORIENTATION = "eng", "osd"
LATIN = "Latin"
_LATIN_LETTER = regex.compile(r"\p{Latin}")

# Where the name is not the language's ISO 639-2 code, or there are several.
_NAMES = {
    "nn": ("nor",),
    "sr": ("srp", "srp_latn"),
    "tl": ("fil",),
    "yue": ("chi_tra",),
    "zh": ("chi_sim", "chi_tra"),
    "zh-Hans": ("chi_sim",),
    "zh-Hant": ("chi_tra",),
}
# By the names that Tesseract's detection gives them. The commonest language comes first.
_SCRIPTS = {
    "Arabic": ("ara", "fas", "urd", "pus", "snd"),
    "Armenian": ("hye",),
    "Bengali": ("ben", "asm"),
    "Cyrillic": ("rus", "ukr", "bul", "srp", "bel", "mkd", "kaz", "mon", "tgk"),
    "Devanagari": ("hin", "mar", "nep", "san"),
    "Ethiopic": ("amh",),
    "Georgian": ("kat",),
    "Greek": ("ell",),
    "Gujarati": ("guj",),
    "Gurmukhi": ("pan",),
    "Han": ("chi_sim", "chi_tra"),
    "Hebrew": ("heb", "yid"),
    "Japanese": ("jpn",),
    "Kannada": ("kan",),
    "Khmer": ("khm",),
    "Korean": ("kor",),
    "Lao": ("lao",),
    "Malayalam": ("mal",),
    "Myanmar": ("mya",),
    "Oriya": ("ori",),
    "Sinhala": ("sin",),
    "Tamil": ("tam",),
    "Telugu": ("tel",),
    "Thai": ("tha",),
    "Tibetan": ("bod",),
}
# What one of these reads looks like its own language, so each has to be tried.
_FIRST = {"Arabic": 3, "Han": 2}
_SAME_SCRIPT = {"Hangul": "Korean", "Hiragana": "Japanese", "Katakana": "Japanese"}


def data_names(language: str, script: str | None = None) -> tuple[str, ...]:
    """One for each script that it is written in, or for `script`. Empty if Tesseract lacks it."""
    names = _NAMES.get(language) or _NAMES.get(base_code(language))
    names = names or tuple({three_letter_code(language)} & built_in_names())
    return tuple(name for name in names if script in (None, script_of(name)))


def require_data_names(language: str) -> tuple[str, ...]:
    if names := data_names(language):
        return names
    raise ModelError(
        Message(
            "Tesseract cannot read {language} in scans or photos.", language=english_name(language)
        ),
        "Have the language detected, which reads it as a language with the same letters.",
    )


@cache
def language_of(name: str) -> str:
    """The code of the language that this data is for."""
    codes = [code for code in all_codes() if name in data_names(code)]
    return next(code for code in codes if code not in ("nn", "yue"))


def script_of(name: str) -> str:
    return next((script for script, names in _SCRIPTS.items() if name in names), LATIN)


def first_names(script: str) -> tuple[str, ...]:
    """The data with which a page in this script is first read."""
    names = _SCRIPTS.get(_SAME_SCRIPT.get(script, script), (ENGLISH,))
    return names[: _FIRST.get(script, 1)]


def with_latin(*names: str) -> tuple[str, ...]:
    """Other scripts' data lacks Latin letters, in which names and addresses are written."""
    return names if any(script_of(name) == LATIN for name in names) else (*names, ENGLISH)


def latin_share(text: str) -> float:
    """Of its letters."""
    return len(_LATIN_LETTER.findall(text)) / max(1, sum(map(str.isalpha, text)))


def is_first(name: str) -> bool:
    return name in first_names(script_of(name))
