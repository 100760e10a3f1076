"""Editing a glossary: its file, and its terms as the rows of a table."""

from collections.abc import Iterable
from pathlib import Path

from backend import languages
from backend.named_glossaries import NamedGlossaries
from backend.text.glossary.files import cell_text, glossary_notices, read_glossary
from backend.text.glossary.terms import ANY_LANGUAGE, Glossary, Term
from backend.text.glossary.writing import write_glossary
from models.errors import UsageError
from models.messages import Message

Row = tuple[str, str, str]  # term, translation, the translation's language


class Glossaries:
    named = NamedGlossaries()

    def read(self, path: Path) -> Glossary:
        """From CSV, TSV or XLSX. Raises `InputError` if the file cannot be used."""
        return read_glossary(path)

    def notices(self, path: Path) -> list[str]:
        """What to tell of how the file was read."""
        return glossary_notices(path)

    def save(self, path: Path, glossary: Glossary) -> None:
        """As XLSX if the name ends so, and else as CSV."""
        write_glossary(path, glossary)

    def add(self, path: Path, spelling: str) -> None:
        """Add a term that is kept as it is, unless the glossary has it already."""
        glossary = self.read(path) if path.exists() else Glossary()
        if all(term.text != spelling for term in glossary.terms):
            self.save(path, Glossary((*glossary.terms, Term(spelling)), glossary.language))

    def turned(self, glossary: Glossary, language: str | None) -> Glossary:
        """The same terms, fit to join a glossary whose terms are in `language`."""
        own = glossary.language
        if own in (None, language):
            return glossary
        terms = []
        for term in glossary.terms:
            forms = {own: term.text, **term.translations} if own and term.translations else {}
            text = forms.pop(language, term.text) if language else term.text
            terms.append(Term(text, forms))
        return Glossary(tuple(terms), language)

    def to_rows(self, glossary: Glossary) -> list[Row]:
        """A row for each translation, and one for each term that has none."""
        return [
            (term.text, translation, languages.english_name(language))
            for term in glossary.terms
            for language, translation in (term.translations or {ANY_LANGUAGE: ""}).items()
        ]

    def from_rows(self, rows: Iterable[Row], language: str | None = None) -> Glossary:
        """`language` is that of the terms. Raises `UsageError` for a row that makes no sense."""
        translations: dict[str, dict[str, str]] = {}
        for cells in rows:
            term, translation, into = map(cell_text, cells)
            if not term:
                raise UsageError(
                    Message("“{text}” stands in a row that has no term.", text=translation or into),
                    "Type the term, or remove the row.",
                )
            known = translations.setdefault(term, {})
            if translation or into:
                code = languages.resolve(into) if into else ANY_LANGUAGE
                wording = translation or term
                if known.setdefault(code, wording) != wording:
                    raise UsageError(
                        Message("“{term}” has two translations.", term=term),
                        "Remove one, or give each its language.",
                    )
        return Glossary(tuple(Term(*each) for each in translations.items()), language)
