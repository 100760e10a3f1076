"""Numbers in words, by CLDR's rules for spelling them out. About 65 languages have rules."""

import unicodedata
from contextlib import suppress
from functools import cache, lru_cache
from typing import TYPE_CHECKING

import regex

from backend.typography.scripts import UNSPACED, is_unspaced

if TYPE_CHECKING:
    from unicode_rbnf import RbnfEngine

_RULES = {"sr": ("sr", "sr_Latn"), "tl": ("fil",), "zh": ("zh", "zh_Hant", "yue")}
_POWERS = (3, 4, 5, 6, 7, 8, 9, 12)
# Lakh and crore in the languages of South Asia, most of which have no rules.
_SOUTH_ASIAN = {
    5: "लाख লাখ লক্ষ ਲੱਖ લાખ ଲକ୍ଷ லட்சம் ಲಕ್ಷ ലക്ഷം ලක්ෂ لاکھ لک",
    7: "कोटी কোটি ਕਰੋੜ કરોડ କୋଟି கோடி ಕೋಟಿ കോടി කෝටි کروڑ ڪروڙ",
}
_UNWRITTEN = regex.compile(r"[\p{Cf}[\p{Diacritic}&&\p{Mn}]]", regex.V1)
_GAP = regex.compile(r"[\s\p{Pd}]+")
_JOINS_ITS_NEIGHBOURS = regex.compile(rf"{UNSPACED}|\p{{Hangul}}")
_COUNTED_WITHOUT_ONE = (100, 1000, 10**4, 10**6, 10**9)
# Korean's rules go round in circles on larger numbers.
_TOO_LARGE = 10**15
_SHORTEST_STEM = 4
_ROMAN = ("", "I", "II", "III", "IV", "V", "VI", "VII", "VIII", "IX")


def has_rules(language: str | None) -> bool:
    return bool(_engines(language))


def fold(text: str) -> str:
    """Without the case, accents and hyphens in which writers differ from the rules."""
    bare = _UNWRITTEN.sub("", unicodedata.normalize("NFD", text.casefold()))
    return _GAP.sub(" ", unicodedata.normalize("NFC", bare))


def is_spelled_in(text: str, number: int, language: str | None) -> bool:
    """Whether `text` has the number as a word, in any case or gender, or as a Roman numeral."""
    if 1 < number < 40 and regex.search(rf"(?<![A-Z]){_roman(number)}(?![A-Z]|[a-z]{{3}})", text):
        return True
    return number < _TOO_LARGE and _pattern(number, language).search(fold(text)) is not None


@cache
def scale_words(language: str | None) -> dict[str, int]:
    """The words that multiply a number, such as million, लाख and 万, with their powers of ten."""
    words = {fold(word): power for power, text in _SOUTH_ASIAN.items() for word in text.split()}
    # Some languages inflect the word differently after one, after two and after five.
    for count in (1, 2, 5):
        counts = sorted(_forms(count, language, "cardinal"), key=len, reverse=True)
        for power in _POWERS:
            for form in _forms(count * 10**power, language, "cardinal"):
                rests = (form.removeprefix(each).removesuffix(each) for each in counts)
                if word := next((rest.strip() for rest in rests if rest != form), None):
                    words[word] = power
    return words


def word_pattern(word: str) -> str:
    """A pattern for a folded word with any ending, unless it is so short that others begin so."""
    if len(word) > _SHORTEST_STEM and not _JOINS_ITS_NEIGHBOURS.match(word):
        word = word[:-1]
    return " ?".join(map(regex.escape, word.split()))


@lru_cache(maxsize=1000)
def _pattern(number: int, language: str | None) -> regex.Pattern:
    forms = _forms(number, language, "spellout")
    if number in _COUNTED_WITHOUT_ONE:
        ones = _forms(1, language, "cardinal")
        forms |= {form.removeprefix(one).strip() or form for form in forms for one in ones}
    return regex.compile("|".join(map(_anchored, forms)) or "(?!)")


def _anchored(form: str) -> str:
    """A long word is safely found after a prefix or in a compound. A Korean syllable is not."""
    if len(form) == 1 and not is_unspaced(form):
        return rf"\b{word_pattern(form)}\b"
    is_distinct = len(form) >= _SHORTEST_STEM or _JOINS_ITS_NEIGHBOURS.match(form)
    return word_pattern(form) if is_distinct else rf"\b{word_pattern(form)}"


def _forms(number: int, language: str | None, kind: str) -> set[str]:
    from unicode_rbnf.engine import RbnfError

    forms = set()
    for engine in _engines(language):
        for name, rules in engine.rulesets.items():
            if kind in name and not rules.is_private:
                with suppress(RbnfError):
                    forms.add(fold("".join(engine.iter_format_number(number, name))).strip())
    return {form for form in forms if form and not any(map(str.isdigit, form))}


def _roman(number: int) -> str:
    return "X" * (number // 10) + _ROMAN[number % 10]


@cache
def _engines(language: str | None) -> list["RbnfEngine"]:
    from unicode_rbnf import RbnfEngine

    known = RbnfEngine.get_supported_languages()
    names = _RULES.get(language or "", (language,))
    return [RbnfEngine.for_language(name) for name in names if name in known]
