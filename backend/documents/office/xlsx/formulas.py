"""The texts that a workbook's formulas depend on. Translating them would change results."""

import re
from fnmatch import translate
from functools import cached_property

from backend.documents.containers.safe_xml import Element, local_name

_FORMULAS = ("f", "formula", "formula1", "formula2", "definedName", "calculatedColumnFormula")
_STRING = re.compile(r'"((?:[^"]|"")*+)"')
_COLUMN = re.compile(r"\[@?((?:'.|[^\[\]'])++)\]")
_COMPARISON = re.compile(r"^(?:<>|[<>]?=?)")
_SEARCHES = re.compile(r"\b(?:SEARCH|FIND)\(\s*\"([^\"]{3,})\"", re.IGNORECASE)


class FormulaTerms:
    """Once all is collected, supports `text in terms`. Like Excel, it ignores letter case."""

    def __init__(self) -> None:
        self._exact: set[str] = set()
        self._patterns: set[str] = set()
        self.builds_references = False

    def __contains__(self, text: str) -> bool:
        text = text.strip().casefold()
        return text in self._exact or self._wildcards.match(text) is not None

    @cached_property
    def _wildcards(self) -> re.Pattern[str]:
        return re.compile("|".join(map(translate, self._patterns)) or "(?!)")

    def add(self, text: str) -> None:
        self._exact.add(text.strip().casefold())

    def collect(self, part: Element) -> None:
        """Note what the formulas, validation lists, filters and pivot fields of a part name."""
        for formula in part.iter(*("{*}" + name for name in _FORMULAS)):
            self._collect_formula(formula.text or "", local_name(formula) == "formula1")
        for element in part.iter("{*}filter", "{*}customFilter", "{*}cacheField"):
            self._add_criterion(element.get("val") or element.get("name") or "")

    def _collect_formula(self, formula: str, is_list: bool) -> None:
        self.builds_references |= "INDIRECT(" in formula
        for literal in _STRING.findall(formula):
            literal = literal.replace('""', '"')
            for text in literal.split(",") if is_list else [literal]:
                self._add_criterion(text)
        for fragment in _SEARCHES.findall(formula):
            self._add_criterion(f"*{fragment}*")
        for column in _COLUMN.findall(formula):
            self.add(re.sub("'(.)", r"\1", column))

    def _add_criterion(self, text: str) -> None:
        self.add(text)
        text = _COMPARISON.sub("", text)
        self.add(text)
        if "*" in text and any(map(str.isalpha, text)):
            self._patterns.add(text.casefold().replace("[", "[[]"))
