"""Sentences and their human translations, as the checks would be given them."""

from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path
from typing import Literal

import polib
import regex

from backend.text.families import get_family, read_as
from backend.text.glossary.terms import Glossary, term_finder
from backend.text.segmentation.fragments import Fragment
from backend.text.segmentation.protection import protect
from backend.text.segmentation.sentences import split_sentences
from backend.typography.passage import Passage
from backend.typography.scripts import has_letters

# The usual lengths were derived from the "fitted" documents, so figures come from the others.
Half = Literal["fitted", "held-out"]

_SCRIPTS = {
    name: regex.compile(rf"\p{{{name}}}")
    for name in (
        *("Latin", "Cyrillic", "Greek", "Armenian", "Georgian", "Hebrew", "Arabic", "Ethiopic"),
        *("Devanagari", "Bengali", "Gurmukhi", "Gujarati", "Oriya", "Tamil", "Kannada"),
        *("Malayalam", "Sinhala", "Thai", "Lao", "Khmer", "Myanmar", "Han", "Hangul"),
    )
} | {"Japanese": regex.compile(r"[\p{Han}\p{Hiragana}\p{Katakana}]")}
_LOCALES = {"zh": "zh_CN", "no": "nb", "ns": "nso"}
_ACCELERATOR = regex.compile(r"\([_&]\w\)|(?<!\w\w)[_&](?=\p{L})")


@dataclass(frozen=True)
class Pair:
    source: str
    output: str
    language: str
    target: str


def script_of(texts: list[str]) -> str:
    text = " ".join(texts[:100])
    return max(_SCRIPTS, key=lambda name: len(_SCRIPTS[name].findall(text)))


def news(data: Path, half: Half) -> Iterator[tuple[str, list[tuple[str, str]]]]:
    """Each language, with the English and its own lines of every second NTREX document."""
    english = _lines(data / "text" / "eng.txt")
    documents = _lines(data / "text" / "document_ids.tsv")
    chosen = list(dict.fromkeys(documents))[half == "held-out" :: 2]
    for path in sorted((data / "text" / "languages").glob("*.txt")):
        rows = zip(documents, english, _lines(path), strict=True)
        yield path.stem, [(first, second) for name, first, second in rows if name in chosen]


def messages(locales: Path, language: str) -> list[tuple[str, str]]:
    """The one-line messages of a language's gettext catalogues, but for ISO's lists of names."""
    found = {}
    for path in sorted((locales / _LOCALES.get(language, language)).glob("LC_MESSAGES/*.mo")):
        if not path.name.startswith("iso_"):
            for entry in polib.mofile(str(path)):
                pair = [_ACCELERATOR.sub("", text).strip() for text in (entry.msgid, entry.msgstr)]
                if all(pair) and "\n" not in "".join(pair):
                    found[pair[0]] = pair[1]
    return list(found.items())


class Pairing:
    """Divides lines into sentences and takes out what is protected, with the product's code."""

    def __init__(self, data: Path) -> None:
        self.vocabulary = get_family("small100").load_vocabulary(data / "small100")
        self._terms = term_finder(Glossary(), None, "en")

    def both_ways(self, lines: list[tuple[str, str]], language: str) -> list[Pair]:
        """A line stays whole if its translator did not keep the number of sentences."""
        language = read_as(language)
        pairs = []
        for line in lines:
            wholes = [protect(Passage(text), self._terms, self.vocabulary) for text in line]
            sides = [
                [whole.cut(*span) for span in split_sentences(whole, code)]
                for whole, code in zip(wholes, ("en", language), strict=True)
            ]
            is_even = len(sides[0]) == len(sides[1])
            for english, other in zip(*sides, strict=True) if is_even else [wholes]:
                pairs.append(Pair(*_free_texts(english, other), "en", language))
                pairs.append(Pair(*_free_texts(other, english), language, "en"))
        return [pair for pair in pairs if has_letters(pair.source)]


def _free_texts(source: Fragment, output: Fragment) -> tuple[str, str]:
    """A model must bring every protected range along. One that the translator changed is text."""
    text, kept = output.text, []
    for each in source.protected:
        if each.text in text:
            text = text.replace(each.text, " ", 1)
            kept.append(each)
    return Fragment(source.text, tuple(kept)).free_text(), text


def _lines(path: Path) -> list[str]:
    return path.read_text(encoding="utf-8").rstrip("\n").split("\n")
