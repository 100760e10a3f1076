"""Terms that must be kept as they are, or always translated the same way."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from functools import cached_property, lru_cache
from typing import NamedTuple

import regex

from backend.languages import base_code
from backend.text.glossary.inflection import inflection_of
from backend.text.glossary.spelling import TOKEN, capitalized, fold, plain
from backend.typography.scripts import is_unspaced, weight

ANY_LANGUAGE = ""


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


class _Entry(NamedTuple):
    wording: str  # as the source has it
    fixed: str  # as the translation must have it


_Tokens = Sequence["regex.Match[str]"]
_Words = tuple[str, ...]  # folded


class TermFinder:
    """Finds a glossary's terms in text, in a time that does not depend on the glossary's size."""

    def __init__(self, glossary: Glossary, source: str | None, target: str) -> None:
        self._source = source or glossary.language or "en"
        self._target = target
        self._entries: dict[_Words, list[_Entry]] = {}
        for term in glossary.terms:
            forms = {glossary.language: term.text} | dict(term.translations)
            wording = _form_in(forms, source) or term.text
            fixed = _form_in(forms, target) or term.translations.get(ANY_LANGUAGE)
            if not term.translations:
                fixed = wording
            # In Turkish a foreign name has other capitals than a word: LINUX, not LİNUX.
            for spelt in {wording, wording.upper()} if fixed == wording else {wording}:
                if fixed and (key := self._words(TOKEN.findall(spelt))):
                    self._entries.setdefault(key, []).append(_Entry(wording, fixed))
        self._lengths = sorted({len(key) for key in self._entries}, reverse=True)

    def find(self, text: str) -> Iterator[tuple[int, int, str]]:
        """Start, end and wording in the target language of each term; the longest term wins."""
        if not self._entries:
            return
        tokens = list(TOKEN.finditer(text))
        words = self._words(token[0] for token in tokens)
        free_from = 0
        for first, token in enumerate(tokens):
            for length in self._lengths:
                if first < free_from or first + length > len(tokens):
                    continue
                start, end = token.start(), tokens[first + length - 1].end()
                entries = self._entries.get(words[first : first + length])
                if entries and (fixed := self._fixed_wording(text[start:end], entries)):
                    free_from = first + length
                    if not self._is_in_longer_term(tokens, words, first, free_from):
                        yield start, end, fixed

    def misses(self, source: str, translation: str) -> bool:
        """Whether `source` has a form of a term, and `translation` no form of its wording."""
        if not self._entries:
            return False
        tokens = list(TOKEN.finditer(source))
        words = self._words(token[0] for token in tokens)
        first = 0
        while first < len(tokens):
            end, entries = self._inflected(tokens, words, first)
            if entries and not any(self._has(translation, entry.fixed) for entry in entries):
                return True
            first = max(end, first + 1)
        return False

    def _words(self, tokens: Iterable[str]) -> _Words:
        return tuple(fold(token, self._source) for token in tokens)

    @cached_property
    def _by_stems(self) -> dict[_Words, list[_Words]]:
        """The terms by their words' stems. Each beginning of a term is a key too."""
        stem = inflection_of(self._source).stem
        index: dict[_Words, list[_Words]] = {}
        for words in self._entries:
            stems = tuple(map(stem, words))
            for length in range(1, len(stems)):
                index.setdefault(stems[:length], [])
            index.setdefault(stems, []).append(words)
        return index

    def _inflected(self, tokens: _Tokens, words: _Words, first: int) -> tuple[int, list[_Entry]]:
        """The longest terms that begin at a token, in any form, and the token after them."""
        inflection = inflection_of(self._source)
        longest: tuple[int, list[_Entry]] = first, []
        begun: list[_Words] = [()]
        for last in range(first, len(words)):
            stems = inflection.stems(words[last])
            begun = [key for each in begun for s in stems if (key := (*each, s)) in self._by_stems]
            if not begun:
                break
            found = tokens[first].string[tokens[first].start() : tokens[last].end()]
            entries = [
                entry
                for key in begun
                for term in self._by_stems[key]
                if all(map(inflection.is_form, words[first : last + 1], term))
                for entry in self._entries[term]
                if not _is_broken(found) and _agrees_in_case(found, entry)
            ]
            if entries:
                longest = last + 1, entries
        return longest

    def _is_in_longer_term(self, tokens: _Tokens, words: _Words, start: int, end: int) -> bool:
        """The "door" of "door handles" is left to the model if there is a term "door handle"."""
        if end - start == self._lengths[0]:
            return False
        for first in range(max(end - self._lengths[0], 0), start + 1):
            after, _ = self._inflected(tokens, words, first)
            if after >= end and after - first > end - start:
                return words[first:after] not in self._entries
        return False

    def _has(self, translation: str, wording: str) -> bool:
        inflection = inflection_of(self._target)
        words = [fold(token, self._target) for token in TOKEN.findall(translation)]
        wanted = [fold(token, self._target) for token in TOKEN.findall(wording)]
        if is_unspaced(wording):
            return "".join(wanted) in "".join(words)
        # Articles and prepositions change with the sentence.
        telling = [word for word in wanted if weight(word) > 3] or filter(str.isalnum, wanted)
        return all(inflection.occurs(word, " ".join(words)) for word in telling)

    def _fixed_wording(self, found: str, entries: list[_Entry]) -> str | None:
        """Letter case tells Stone from stone and IT from it, but not Invoice from invoice."""
        if _is_broken(found):
            return None
        spelling = TOKEN.findall(plain(found))
        for wording, fixed in entries:
            if TOKEN.findall(plain(wording)) == spelling:
                return found if fixed == wording else fixed
        for wording, fixed in entries:
            if fixed == wording:
                if wording == wording.lower() or found.isupper():
                    return found
            elif not wording.isupper():
                return capitalized(fixed, self._target) if found[0].isupper() else fixed
        return None


@lru_cache(maxsize=8)
def term_finder(glossary: Glossary, source: str | None, target: str) -> TermFinder:
    """One finder serves every file of a batch, as a large glossary's takes a while to build."""
    return TermFinder(glossary, source, target)


def _form_in(forms: Mapping[str | None, str], language: str | None) -> str | None:
    if language is None:
        return None
    related = (form for code, form in forms.items() if base_code(code or "") == base_code(language))
    return forms.get(language) or next(related, None)


def _is_broken(found: str) -> bool:
    return "\n\n" in found or "\t" in found


def _agrees_in_case(found: str, entry: _Entry) -> bool:
    """A name's forms have its capitals, and an acronym's all its letters: PDFs, but not ITS."""
    found, wording = plain(found), plain(entry.wording)
    if wording.isupper():
        return found == wording or (found.startswith(wording) and not found.isupper())
    if entry.fixed != entry.wording:
        return True
    return sum(map(str.isupper, found)) >= sum(map(str.isupper, wording))
