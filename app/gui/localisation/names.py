"""Languages' names in the interface's language."""

from collections.abc import Iterable
from functools import cache

from PySide6.QtCore import QCollator, QCoreApplication

from backend.languages import all_codes, english_name

CONTEXT = "Language"


def language_name(code: str) -> str:
    """As it is written within a sentence, which in French or Russian is without a capital."""
    return translated_name(english_name(code))


def language_label(code: str) -> str:
    """As it is written alone."""
    name = language_name(code)
    return name[:1].upper() + name[1:] if code in all_codes() else name


def language_labels(codes: Iterable[str]) -> str:
    return comma().join(map(language_label, codes))


def comma() -> str:
    return QCoreApplication.translate("Language", ", ", "between languages")


def in_order_of_name(codes: Iterable[str]) -> list[str]:
    collator = QCollator()
    return sorted(codes, key=lambda code: collator.sortKey(language_name(code)))


def translated_name(english: str) -> str:
    return QCoreApplication.translate(CONTEXT, english)


def is_language_name(text: str) -> bool:
    return text in _english_names()


@cache
def _english_names() -> frozenset[str]:
    return frozenset(map(english_name, all_codes()))
