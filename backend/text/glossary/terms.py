"""Terms that must be kept as they are, or always translated the same way."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field
from functools import lru_cache

import regex

from backend.languages import base_code
from backend.typography.scripts import WORD_LETTER

ANY_LANGUAGE = ""

_TOKEN = regex.compile(rf"{WORD_LETTER}+|\S", regex.V1)


@dataclass(frozen=True)
class Term:
    """`translations` is keyed by language code or `ANY_LANGUAGE`. With none, the term is kept."""

    text: str
    translations: Mapping[str, str] = field(default_factory=dict)


@dataclass(frozen=True)
class Glossary:
    """`language` is that of the terms, if the file named it."""

    terms: tuple[Term, ...] = ()
    language: str | None = None

    def __hash__(self) -> int:
        # Quick, as it is asked for with every sentence of live speech. Equality settles the rest.
        return hash((len(self.terms), self.language))

    def prompt(self) -> str:
        """The terms as spellings for the speech model to expect."""
        return ", ".join(self.spellings())

    def spellings(self) -> tuple[str, ...]:
        return tuple(dict.fromkeys(term.text for term in self.terms))


class TermFinder:
    """Finds a glossary's terms in text, in a time that does not depend on the glossary's size."""

    def __init__(self, glossary: Glossary, source: str | None, target: str) -> None:
        self._entries: dict[tuple[str, ...], list[tuple[str, str]]] = {}
        for term in glossary.terms:
            forms = {glossary.language: term.text} | dict(term.translations)
            wording = _form_in(forms, source) or term.text
            fixed = _form_in(forms, target) or term.translations.get(ANY_LANGUAGE)
            if not term.translations:
                fixed = wording
            if fixed and wording.strip():
                key = tuple(token.casefold() for token in _TOKEN.findall(wording))
                self._entries.setdefault(key, []).append((wording, fixed))
        self._lengths = sorted({len(key) for key in self._entries}, reverse=True)

    def find(self, text: str) -> Iterator[tuple[int, int, str]]:
        """Start, end and wording in the target language of each term; the longest term wins."""
        if not self._entries:
            return
        tokens = list(_TOKEN.finditer(text))
        folded = [token[0].casefold() for token in tokens]
        free_from = 0
        for first, token in enumerate(tokens):
            for length in self._lengths:
                if first < free_from or first + length > len(tokens):
                    continue
                start, end = token.start(), tokens[first + length - 1].end()
                entries = self._entries.get(tuple(folded[first : first + length]))
                if entries and (fixed := _fixed_wording(text[start:end], entries)):
                    yield start, end, fixed
                    free_from = first + length


@lru_cache(maxsize=8)
def term_finder(glossary: Glossary, source: str | None, target: str) -> TermFinder:
    """One finder serves every file of a batch, as a large glossary's takes a while to build."""
    return TermFinder(glossary, source, target)


def _form_in(forms: Mapping[str | None, str], language: str | None) -> str | None:
    if language is None:
        return None
    related = (form for code, form in forms.items() if base_code(code or "") == base_code(language))
    return forms.get(language) or next(related, None)


def _fixed_wording(found: str, entries: list[tuple[str, str]]) -> str | None:
    """Letter case tells Stone from stone and IT from it, but not Invoice from invoice."""
    if "\n\n" in found or "\t" in found:
        return None
    spelling = found.split()
    for wording, fixed in entries:
        if wording.split() == spelling:
            return found if fixed == wording else fixed
    for wording, fixed in entries:
        if fixed == wording:
            if wording.islower() or found.isupper():
                return found
        elif not wording.isupper():
            return fixed[0].upper() + fixed[1:] if found[0].isupper() else fixed
    return None
