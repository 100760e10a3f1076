"""Whether a translation has the numbers of its original, however either writes them."""

from collections.abc import Callable
from dataclasses import dataclass
from fractions import Fraction

import regex

from backend.text.checks.equivalents import (
    MONTHS,
    are_equivalent,
    is_century_of,
    is_metric,
    is_month,
    is_month_named,
)
from backend.text.checks.number_words import has_rules, is_spelled_in
from backend.text.checks.numerals import Numeral, read_numerals

_HIGHEST_SPELLED_OUT = 10
_SHORTEST_TELEPHONE_NUMBER = 7
_WITH_A_DUAL = ("ar", "he")
# Neither a date nor a time has thousands, or tenths.
_INDIVISIBLE = regex.compile(r"\d+[.,]\d|.*\D\d{3}(\D.*)?|.{31,}")
_COUNTS_SOMETHING = regex.compile(r" (?![ap]\.?m\b)\p{L}|(?!\p{Cased})\p{L}")


@dataclass(frozen=True)
class _Side:
    text: str
    language: str
    numerals: list[Numeral]

    def spells(self, number: Fraction | int | None) -> bool:
        if number is None or number.denominator > 1:
            return False
        return is_spelled_in(self.text, int(number), self.language)

    def explains(self, numeral: Numeral) -> bool:
        """Whether this side says in another way what the other says with `numeral`."""
        return (
            self.spells(numeral.amount)
            or self.spells(numeral.scaled)
            or (numeral.text[:2] == "19" and numeral.text[3:] == "0" and self._has_decade(numeral))
            or is_month_named(numeral, self.text, self.language)
            or any(is_century_of(numeral, own) for own in self.numerals)
        )

    def converts(self, numeral: Numeral) -> bool:
        return any(is_metric(numeral, own) or is_metric(own, numeral) for own in self.numerals)

    def _has_decade(self, year: Numeral) -> bool:
        return year.text.isdigit() and self.spells(int(year.text) % 100)


def numbers_differ(source: str, output: str, language: str | None, target: str) -> bool:
    before, after = (
        _Side(text, code, read_numerals(text, code))
        for text, code in ((source, language or "en"), (output, target))
    )
    lost, new = _unmatched(before.numerals, after.numerals, _are_equal)
    if not (lost or new) or _is_regrouped(lost, new):
        return False
    lost, new = _unmatched(_in_parts(lost), _in_parts(new), _are_equal)
    lost, new = _unmatched(lost, new, are_equivalent)
    # Of a measure that is given in two units, one will do.
    lost = [each for each in lost if not (after.explains(each) or after.converts(each))]
    new = [each for each in new if not (before.explains(each) or before.converts(each))]
    if lost:
        return bool(new) or not all(_may_be_a_word(each, target) for each in lost)
    # A number that the source says once, the translation may say twice.
    new = [each for each in new if not any(_are_equal(each, own) for own in before.numerals)]
    if not all(_may_have_been_a_word(each, language) for each in new):
        return True
    return bool(new) and _lost_a_word(before, after)


def _unmatched(
    before: list[Numeral], after: list[Numeral], match: Callable[[Numeral, Numeral], bool]
) -> tuple[list[Numeral], list[Numeral]]:
    lost, new = [], list(after)
    for numeral in before:
        if partner := next((other for other in new if match(numeral, other)), None):
            new.remove(partner)
        else:
            lost.append(numeral)
    return lost, new


def _are_equal(first: Numeral, second: Numeral) -> bool:
    if first.scaled and second.scaled:
        return first.scaled == second.scaled
    if first.amount is None or second.amount is None:
        return first.text == second.text
    return (
        first.amount == second.amount
        or first.value in {second.value, *second.guesses}
        or second.value in first.guesses
        or not first.guesses.isdisjoint(second.guesses)
    )


def _is_regrouped(lost: list[Numeral], new: list[Numeral]) -> bool:
    """As a telephone number may be."""
    before, after = ("".join(each.text for each in side).replace(" ", "") for side in (lost, new))
    return before == after and len(before) >= _SHORTEST_TELEPHONE_NUMBER


def _in_parts(numerals: list[Numeral]) -> list[Numeral]:
    """A date or a time may come apart, change its order, and do without its 00 minutes."""
    parts: list[Numeral] = []
    for numeral in numerals:
        groups = regex.findall(r"\d+", numeral.text)
        if len(groups) > 1 and not numeral.scaled and not _INDIVISIBLE.fullmatch(numeral.text):
            parts += (Numeral(each, Fraction(each), is_of_date=len(groups) == 3) for each in groups)
        else:
            parts.append(numeral)
    return [part for part in parts if part.text != "00"]


def _may_be_a_word(lost: Numeral, target: str) -> bool:
    """One that the rules do not give, as in "an hour". A label, as in Class1, keeps its digits."""
    if lost.before[-1:].islower() or not _COUNTS_SOMETHING.match(lost.after):
        return False
    if has_rules(target):
        return lost.amount == 1 or (lost.amount == 2 and target in _WITH_A_DUAL)
    return lost.amount in range(1, _HIGHEST_SPELLED_OUT + 1)


def _may_have_been_a_word(new: Numeral, language: str | None) -> bool:
    """A month, a dozen or a century, or any short number where there are no rules."""
    if new.amount is None or is_month(new):
        return False
    digits = regex.sub(r"\D", "", new.text).strip("0")
    if has_rules(language):
        return new.amount <= MONTHS or digits == "1"
    return len(digits) <= 2


def _lost_a_word(before: _Side, after: _Side) -> bool:
    """Then a new small number is a wrong one: "three" became 4."""
    amounts = {numeral.amount for numeral in after.numerals}
    missing = (number for number in range(2, MONTHS + 1) if number not in amounts)
    return any(before.spells(number) and not after.spells(number) for number in missing)
