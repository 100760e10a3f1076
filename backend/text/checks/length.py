"""Whether a translation has lost a part of its original, or is far too long for it."""

import csv
import math
from functools import cache
from importlib.resources import files
from typing import NamedTuple

import regex

from backend.typography.scripts import SOUTHEAST_ASIAN, weight

# Thai and its neighbours part their clauses with a space.
CLAUSE_END = regex.compile(
    r"[,;:،؛፣፤၊՝]\W?\s|[，；：、]|\s[–—-]\s|\p{Sentence_Terminal}\W*\s(?=\w)|[。！？](?=\w)"
    rf"|(?<={SOUTHEAST_ASIAN}) (?={SOUTHEAST_ASIAN})"
)
# Inside a word, such a sign is an apostrophe, or marks a Hebrew abbreviation.
_QUOTE = regex.compile(r"(?!(?<=\w)['‘’]\w|(?<=\p{Hebrew}).\p{Hebrew})\p{Quotation_Mark}")
_BRACKET = regex.compile(r"(?!\p{Quotation_Mark})[\p{Ps}\p{Pe}]")
_NAME = regex.compile(r"(?<=[\w,] )\p{Lu}\p{Ll}{2,}|\p{Lu}{2,}")
_CAPITAL = regex.compile(r"^\W*\p{Lu}")
_STOP = regex.compile(r"(?r)(?:\p{Sentence_Terminal}|[፡…]|(?<=\p{Armenian}):)\W*$")
_OPEN_END = regex.compile(r"(?r)[\w,，、،][\s\p{Quotation_Mark}]*$")
_INNER_DOT = regex.compile(r"\p{L}\.\W*\s\W*\w")
_SHORT_LAST_WORD = regex.compile(r"(?r)\b\p{L}{1,6}\.\s*$")
_WITHOUT_STOPS = ("th", "lo")
_CAPITAL_NOUNS = ("de", "lb")

# In standard deviations of sound translations' lengths. The other signs are weighed in the same.
_DOUBTFUL = 3.0
# "Thank you very much" may well become "Danke".
_FEWEST_LETTERS_LOST = 15


class Usual(NamedTuple):
    """For a letter of English: a language's letters, and its clause marks beyond English's.

    `spread` is how much more than most its translations vary in length.
    """

    length: float = 1.1
    marks: float = 0.0
    spread: float = 1.1


def has_wrong_length(source: str, output: str, language: str | None, target: str) -> bool:
    theirs, ours = (_usual().get(code or "", Usual()) for code in (language, target))
    expected = max(weight(source.strip()), 1) / theirs.length
    found = max(weight(output.strip()), 1) / ours.length
    if found > 2 * expected + 20:
        return True
    broken = _signs_of_a_break(source, output, target, found / expected)
    if expected - found < _FEWEST_LETTERS_LOST and (not broken or expected < _FEWEST_LETTERS_LOST):
        return False
    clauses = _clauses_lost(source, output, (ours.marks - theirs.marks) * expected)
    names = 0 if {language, target} & {*_CAPITAL_NOUNS} else _names_lost(source, output)
    missing = shortfall(expected, found) / max(theirs.spread, ours.spread)
    return missing + broken + 0.3 * clauses + 0.4 * names > _DOUBTFUL


def shortfall(expected: float, found: float) -> float:
    """In standard deviations. The shorter a text, the more its translations vary."""
    return math.log(expected / found) / math.sqrt(0.01 + 0.9 / expected)


def _signs_of_a_break(source: str, output: str, target: str, share: float) -> float:
    signs = 0.0
    if target not in _WITHOUT_STOPS and _STOP.search(source) and _OPEN_END.search(output):
        signs += 3.0
    if _stops_at_abbreviation(source, output, share):
        signs += 1.5
    for marks in (_QUOTE, _BRACKET):
        if len(marks.findall(source)) % 2 < len(marks.findall(output)) % 2:
            signs += 1.5
    return signs


def _stops_at_abbreviation(source: str, output: str, share: float) -> bool:
    """Whether an output of this `share` of the expected length took such a dot for the end."""
    places = [dot.start() / len(source) for dot in _INNER_DOT.finditer(source)]
    if len(_INNER_DOT.findall(output)) >= len(places) or not _SHORT_LAST_WORD.search(output):
        return False
    return any(abs(share - place) < min(1 - share, 0.2) for place in places)


def _clauses_lost(source: str, output: str, usually_added: float) -> float:
    before, after = (len(CLAUSE_END.findall(text)) for text in (source, output))
    return (before + usually_added - after) / math.sqrt(1 + before + 2 * abs(usually_added))


def _names_lost(source: str, output: str) -> int:
    """A name may be respelt, but keeps its capital. Those of a heading say nothing."""
    if not (_CAPITAL.match(source) and _CAPITAL.match(output)):
        return 0
    before, after = len(_NAME.findall(source)), len(_NAME.findall(output))
    return max(-2, min(before - after, 2)) if 2 * before < len(source.split()) else 0


@cache
def _usual() -> dict[str, Usual]:
    lines = (files("resources") / "lengths.tsv").read_text(encoding="utf-8").splitlines()
    rows = csv.DictReader(lines, delimiter="\t")
    return {row["code"]: Usual(*(float(row[name]) for name in Usual._fields)) for row in rows}
