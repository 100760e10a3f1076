"""Faults of the kinds that models make, planted in a sound translation."""

from collections.abc import Callable
from dataclasses import replace
from itertools import pairwise
from random import Random

import regex

from backend.typography.scripts import SOUTHEAST_ASIAN, WORD, weight
from benchmarks.checks.pairs import Pair

# The Burmese text is in Zawgyi, which uses some digits as letters and marks.
_DIGITS = regex.compile(r"(?![႐-႙၀]|၄င)[^\D႐-႙]+(?:[.,]\d+)*")
_ENDING = regex.compile(r"(?r)[\p{P}\s]*")
_STOP = regex.compile(r"\p{Sentence_Terminal}+")
# Thai and its neighbours part their clauses with a space.
_CLAUSE_END = regex.compile(
    rf"[,;:،؛፣፤၊՝]\s|[，；：、]|\s[–—-]\s|(?<={SOUTHEAST_ASIAN}) (?={SOUTHEAST_ASIAN})"
)
_SHORTEST_DROPPED = 15


def changed_number(pair: Pair, random: Random) -> Pair | None:
    """One number has a digit replaced, lost or doubled, or two swapped, or is left out."""
    numbers = list(_DIGITS.finditer(pair.output))
    if not numbers:
        return None
    found = random.choice(numbers)
    number = found[0]
    at = random.choice([at for at, sign in enumerate(number) if sign.isdigit()])
    before, digit, after = number[:at], number[at], number[at + 1 :]
    other = chr(ord(digit) - int(digit) + (int(digit) + random.randint(1, 9)) % 10)
    changes = [before + other + after, before + after, before + 2 * digit + after, ""]
    if after[:1].isdigit():
        changes.append(before + after[0] + digit + after[1:])
    # 7 for 07 is no fault.
    change = random.choice([each for each in changes if _bare(each) != _bare(number)])
    return replace(pair, output=pair.output[: found.start()] + change + pair.output[found.end() :])


def ending_cut_off(pair: Pair, random: Random) -> Pair | None:
    """The output stops after any word that leaves out 10% to 60% of it."""
    text = pair.output
    cuts = [
        word.end()
        for word in WORD.finditer(text)
        if 0.1 <= weight(text[word.end() :]) / weight(text) <= 0.6 and WORD.search(text, word.end())
    ]
    return replace(pair, output=text[: random.choice(cuts)]) if cuts else None


def ending_dropped(pair: Pair, random: Random) -> Pair | None:
    """The same, but the output ends with the sentence's own full stop, if it has one."""
    cut = ending_cut_off(pair, random)
    stop = _STOP.search(_ENDING.match(pair.output)[0])
    return cut and replace(cut, output=cut.output + (stop[0] if stop else ""))


def clause_dropped(pair: Pair, random: Random) -> Pair | None:
    """Any stretch between clause marks, from 15 letters to 60%, goes with its mark."""
    text = pair.output
    end = _ENDING.match(text).start()
    marks = list(_CLAUSE_END.finditer(text, 0, end))
    if not marks:
        return None
    clauses = [(0, marks[0].end()), *pairwise([*(mark.start() for mark in marks), end])]
    clauses = [
        (first, last)
        for first, last in clauses
        if _SHORTEST_DROPPED <= weight(text[first:last]) <= 0.6 * weight(text)
    ]
    if not clauses:
        return None
    first, last = random.choice(clauses)
    return replace(pair, output=text[:first] + text[last:])


def copy(pair: Pair, random: Random) -> Pair | None:
    """The source comes back: as it is, in capitals, in Title Case, or with a fifth translated."""
    form = random.choice([str, str.upper, _in_title_case, None])
    if form:
        return replace(pair, source=form(pair.source), output=form(pair.source))
    start, rest = pair.output[: _fifth(pair.output)], pair.source[_fifth(pair.source) :]
    return replace(pair, output=f"{start} {rest.strip()}")


FAULTS: dict[str, Callable[[Pair, Random], Pair | None]] = {
    "number": changed_number,
    "cut off": ending_cut_off,
    "ending": ending_dropped,
    "clause": clause_dropped,
    "copy": copy,
}


def _bare(number: str) -> str:
    digits = "".join(str(int(sign)) for sign in number if sign.isdigit())
    return digits.lstrip("0") or digits[:1]


def _in_title_case(text: str) -> str:
    return " ".join(word[:1].title() + word[1:] for word in text.split(" "))


def _fifth(text: str) -> int:
    return max(
        (word.end() for word in WORD.finditer(text) if word.end() <= len(text) / 5), default=0
    )
