"""Numbers that a translator rightly changes: hours, years, months and English units."""

from collections.abc import Callable

import regex

from backend.text.checks.numerals import Numeral

MONTHS = 12
_BUDDHIST_ERA = 543
_ROUNDING = 0.05
_METRIC: dict[str, Callable[[float], tuple[float, ...]]] = {
    "pounds?|lbs?": lambda pounds: (0.4536 * pounds,),
    "miles?|mph": lambda miles: (1.609 * miles,),
    "yards?": lambda yards: (0.9144 * yards,),
    "foot|feet|ft": lambda feet: (0.3048 * feet,),
    "inch(?:es)?": lambda inches: (2.54 * inches, 25.4 * inches),
    # A temperature, or a difference of two.
    "degrees?|° ?f": lambda degrees: ((degrees - 32) / 1.8, degrees / 1.8),
}
# The first number of a range has the unit of the second.
_UNIT = regex.compile(rf"(?: (?:to |and )?[\d.,]+)? ?(?:({')|('.join(_METRIC)}))\b")
_ENGLISH_MONTH = regex.compile(
    r"\b(?:(Jan)|(Feb)|(Mar)|(Apr)|(May)|(Jun)|(Jul)|(Aug)|(Sep)|(Oct)|(Nov)|(Dec))"
    r"(?:r?uary|ch|il|[ey]|ust|t|t?ember|ober)?\b"
)
# Chinese, Japanese, Korean, Mongolian and Vietnamese number their months.
_AFTER_MONTH = regex.compile(r" ?(?:[月월]|(?:р|дугаар|дүгээр) сар)")
_BEFORE_MONTH = regex.compile(r"(?r)thang $")


def are_equivalent(first: Numeral, second: Numeral) -> bool:
    return _are_one_time(first, second) or any(
        is_metric(one, other) or (is_century_of(one, other) and other.text.endswith("00"))
        for one, other in ((first, second), (second, first))
    )


def is_metric(numeral: Numeral, english: Numeral) -> bool:
    unit = _UNIT.match(english.after)
    if not (unit and numeral.value and english.value):
        return False
    exact = [*_METRIC.values()][unit.lastindex - 1](float(english.value))
    return any(abs(numeral.value - each) <= max(_ROUNDING * each, 0.6) for each in exact)


def is_century_of(numeral: Numeral, year: Numeral) -> bool:
    """The 1930s are "the 30s of the 20th century" in many languages."""
    is_round_year = len(year.text) == 4 and year.text.isdigit() and year.text.endswith("0")
    return is_round_year and numeral.text == str(int(year.text) // 100 + 1)


def is_month_named(numeral: Numeral, text: str, language: str) -> bool:
    """Only the English names are known. Other languages are trusted to have one."""
    if language == "en":
        return numeral.amount in {found.lastindex for found in _ENGLISH_MONTH.finditer(text)}
    return is_month(numeral)


def is_month(numeral: Numeral) -> bool:
    is_marked = _AFTER_MONTH.match(numeral.after) or _BEFORE_MONTH.search(numeral.before)
    return bool(is_marked or numeral.is_of_date) and 1 <= (numeral.amount or 0) <= MONTHS


def _are_one_time(first: Numeral, second: Numeral) -> bool:
    """3 p.m. is 15 h, the 1930s are the 30s, and Thailand counts its years from another."""
    if not (first.text.isdigit() and second.text.isdigit() and first.value and second.value):
        return False
    low, high = sorted((first.value, second.value))
    return (
        (high - low == 12 and high <= 24)
        or (1900 <= high < 2000 and high % 100 == low and low % 10 == 0)
        or (1000 <= low < 2200 and high - low == _BUDDHIST_ERA)
    )
