"""The numbers that a text has in digits, and what each may be worth."""

from dataclasses import dataclass, replace
from fractions import Fraction
from functools import cache
from unicodedata import decimal

import regex

from backend.text.checks.number_words import fold, has_rules, scale_words, word_pattern

NUMBER = regex.compile(r"\d+(?:[.,:'’٫٬．]\d+|[ \u00a0\u2009\u202f،，]\d{3}(?!\d))*")

# Burmese is often typed with 0 and 4 for the letters that look like them, and, in the older
# encoding Zawgyi, with Shan's digits for marks.
_NO_DIGIT = regex.compile(r"[႐-႙]|(?<!\d)(?:၀(?![\d.:])|၄(?=င[်္]))")
_LONGEST = 30
_DIGIT = regex.compile(r"\d")
_SIGNS = str.maketrans("’٬،，٫．\u00a0\u2009\u202f", "',,,..   ")
# Thousands come in threes or, in India, in twos before the last three.
_AMOUNT = regex.compile(
    r"(?P<whole>[1-9]\d{0,2}(?P<mark>[.,' ])(?:(?:\d{3}(?P=mark))*|(?:\d\d(?P=mark))+)\d{3}|\d+)"
    r"(?:(?!(?P=mark))[.,](?P<fraction>\d+))?"
)
_WORD_END = r"(?:(?![\p{L}\p{M}])|(?<=[^\p{Latin}\p{Cyrillic}\p{Greek}\p{Arabic}\p{Hebrew}]))"
_SHORT_WORD = regex.compile(r" ?(\p{L}{1,4})\b")
_CONTEXT = 30
_OF_DATE = regex.compile(r"(?<=\d[/-])\d+[/-]\d|\d+[/-]\d+[/-]\d")
_ANY_POWER = (3, 6, 9)
_SCALE_FIRST = ("si", "sw")


@dataclass(frozen=True)
class Numeral:
    """`text` is in ASCII. A date has no `amount`, and neither has a garbled number.

    `scaled` is the amount times the word beside it, as in 1.5 million. `guesses` are what it
    would be if a word that cannot be read for sure is one of those. `before` and `after` are the
    words around it, folded.
    """

    text: str
    amount: Fraction | None
    scaled: Fraction | None = None
    guesses: frozenset[Fraction] = frozenset()
    before: str = ""
    after: str = ""
    is_of_date: bool = False

    @property
    def value(self) -> Fraction | None:
        return self.scaled or self.amount


def read_numerals(text: str, language: str | None) -> list[Numeral]:
    numerals: list[Numeral] = []
    open_until, last_power = -1, 0
    text = _NO_DIGIT.sub("ဝ", text)
    for found in NUMBER.finditer(text):
        digits = _DIGIT.sub(lambda digit: str(decimal(digit[0], 0)), found[0]).translate(_SIGNS)
        amount = _amount(digits)
        before = fold(text[max(found.start() - _CONTEXT, 0) : found.start()])
        after = fold(text[found.end() : found.end() + _CONTEXT])
        is_of_date = _OF_DATE.match(text, found.start()) is not None
        numeral = Numeral(digits, amount, before=before, after=after, is_of_date=is_of_date)
        if not amount:
            numerals.append(numeral)
            continue
        power, length = _scale(before, after, language)
        if found.start() <= open_until and amount * 10**power < 10**last_power:
            # One number in several steps: 1億2500万.
            total = (numerals.pop().value or 0) + amount * 10**power
            numeral = Numeral(digits, total, total)
        elif power:
            numeral = replace(numeral, scaled=amount * 10**power)
        elif not regex.search(r"[.,]0\d?$", digits):
            powers = _guessed_powers(after, language)
            numeral = replace(numeral, guesses=frozenset(amount * 10**each for each in powers))
        numerals.append(numeral)
        open_until, last_power = found.end() + length + 1, power
    return numerals


def _amount(digits: str) -> Fraction | None:
    """Three digits after the only separator are taken for thousands, in either language."""
    if len(digits) > _LONGEST or not (found := _AMOUNT.fullmatch(digits)):
        return None
    return Fraction(f"{regex.sub('[^0-9]', '', found['whole'])}.{found['fraction'] or 0}")


def _scale(before: str, after: str, language: str | None) -> tuple[int, int]:
    """The power of ten that a word gives the number, and the room that it takes after it."""
    pattern, powers = _scale_pattern(language)
    if found := pattern.match(after):
        return powers[found.lastindex - 1], found.end()
    if language in _SCALE_FIRST and (words := before.split()):
        return scale_words(language).get(words[-1], 0), 0
    return 0, 0


@cache
def _scale_pattern(language: str | None) -> tuple[regex.Pattern, list[int]]:
    """The longest word comes first. A short one takes no ending, or mil would be in miles."""
    words = sorted(scale_words(language).items(), key=lambda each: (-len(each[0]), each[0]))
    patterns = (f"({word_pattern(word)}){_WORD_END * (len(word) <= 5)}" for word, _ in words)
    return regex.compile(f" ?(?:{'|'.join(patterns) or '(?!)'})"), [power for _, power in words]


def _guessed_powers(after: str, language: str | None) -> set[int]:
    """Of the words that the next one may be short for: bn, Mio., тыс."""
    if not has_rules(language):
        return set(_ANY_POWER)
    if not (short := _SHORT_WORD.match(after)):
        return set()
    letters = regex.compile(".*".join(short[1]))
    powers = {power for word, power in scale_words(language).items() if letters.match(word)}
    return {3} if short[1] == "k" else powers
