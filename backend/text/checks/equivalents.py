"""Numbers that a translator rightly changes: hours, years, months and English units."""

import regex

from backend.text.checks.numerals import Numeral

MONTHS = 12
_BUDDHIST_ERA = 543
_ROUNDING = 0.05
_METRIC = (
    (regex.compile(r" ?(?:pounds?|lbs?)\b"), 0.4536),
    (regex.compile(r" ?(?:miles?|mph)\b"), 1.609),
    (regex.compile(r" ?yards?\b"), 0.9144),
    (regex.compile(r" ?(?:foot|feet|ft)\b"), 0.3048),
    (regex.compile(r" ?inch"), 2.54),
)
_ENGLISH_MONTH = regex.compile(
    r"\b(?:(Jan)|(Feb)|(Mar)|(Apr)|(May)|(Jun)|(Jul)|(Aug)|(Sep)|(Oct)|(Nov)|(Dec))"
    r"(?:r?uary|ch|il|[ey]|ust|t|t?ember|ober)?\b"
)
# Chinese, Japanese, Korean, Mongolian and Vietnamese number their months.
_AFTER_MONTH = regex.compile(r" ?(?:[月월]|(?:р|дугаар|дүгээр) сар)")
_BEFORE_MONTH = regex.compile(r"(?r)thang $")


def are_equivalent(first: Numeral, second: Numeral) -> bool:
    return _are_one_time(first, second) or is_metric(first, second) or is_metric(second, first)


def is_metric(numeral: Numeral, english: Numeral) -> bool:
    return any(
        abs(numeral.value / english.value / factor - 1) <= _ROUNDING
        for unit, factor in _METRIC
        if numeral.value and english.value and unit.match(english.after)
    )


def is_century_of(numeral: Numeral, year: Numeral) -> bool:
    """The 1930s are "the 30s of the 20th century" in many languages."""
    return (
        _is_year(year)
        and year.text.endswith("0")
        and numeral.text == str(int(year.text) // 100 + 1)
    )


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


def _is_year(numeral: Numeral) -> bool:
    return len(numeral.text) == 4 and numeral.text.isdigit()
