"""Gettext's plural rules, by language."""

import gettext
import re
from dataclasses import dataclass

from backend.languages import base_code

_SLAVIC_FEW = "n%10>=2 && n%10<=4 && (n%100<10 || n%100>=20)"
_FORMULAS = {
    "0": "bo id ig ja jv km ko lo ms my su th vi wo yo yue zh",
    "(n > 1)": "am br fa fr hy ln mg mi oc tg tl",
    "(n%10!=1 || n%100==11)": "is mk",
    f"(n%10==1 && n%100!=11 ? 0 : {_SLAVIC_FEW} ? 1 : 2)": "be bs hr ru sr uk",
    f"(n==1 ? 0 : {_SLAVIC_FEW} ? 1 : 2)": "pl",
    "(n==1 ? 0 : n>=2 && n<=4 ? 1 : 2)": "cs sk",
    "(n%10==1 && n%100!=11 ? 0 : n%10>=2 && (n%100<10 || n%100>=20) ? 1 : 2)": "lt",
    "(n%10==1 && n%100!=11 ? 0 : n!=0 ? 1 : 2)": "lv",
    "(n==1 ? 0 : n==0 || (n%100>0 && n%100<20) ? 1 : 2)": "ro",
    "(n%100==1 ? 0 : n%100==2 ? 1 : n%100==3 || n%100==4 ? 2 : 3)": "sl",
    "(n==1 ? 0 : n==2 ? 1 : n!=8 && n!=11 ? 2 : 3)": "cy",
    "(n==1 || n==11 ? 0 : n==2 || n==12 ? 1 : n>2 && n<20 ? 2 : 3)": "gd",
    "(n==1 ? 0 : n==0 || (n%100>1 && n%100<11) ? 1 : n%100>10 && n%100<20 ? 2 : 3)": "mt",
    "(n==1 ? 0 : n==2 ? 1 : n>2 && n<7 ? 2 : n>6 && n<11 ? 3 : 4)": "ga",
    "(n==0 ? 0 : n==1 ? 1 : n==2 ? 2 : n%100>=3 && n%100<=10 ? 3 : n%100>=11 ? 4 : 5)": "ar",
}
_BY_LANGUAGE = {code: formula for formula, codes in _FORMULAS.items() for code in codes.split()}
_HEADER = re.compile(r"nplurals\s*=\s*([1-9])\s*;\s*plural\s*=([^;]+)")
_COUNTS = range(200)


@dataclass(frozen=True)
class PluralRule:
    """`counts` lists, for each form, the numbers below 200 that take it."""

    header: str
    counts: tuple[tuple[int, ...], ...]


def rule_for(language: str) -> PluralRule:
    formula = _BY_LANGUAGE.get(base_code(language), "(n != 1)")
    forms = max(map(gettext.c2py(formula), _COUNTS)) + 1
    return _rule(f"nplurals={forms}; plural={formula};", forms, formula)


def stated_rule(header: str) -> PluralRule | None:
    """The rule of a Plural-Forms header, unless that is blank or wrong."""
    match = _HEADER.search(header)
    try:
        return _rule(header, int(match[1]), match[2]) if match else None
    except (ValueError, ZeroDivisionError):
        return None


def _rule(header: str, forms: int, formula: str) -> PluralRule:
    form_of = gettext.c2py(formula)
    counts = (tuple(n for n in _COUNTS if form_of(n) == form) for form in range(forms))
    return PluralRule(header, tuple(counts))
