"""Which sentences of an original and of its translation belong together."""

from difflib import SequenceMatcher
from typing import NamedTuple

import regex

from backend.languages import base_code
from backend.text.segmentation.fragments import Fragment
from backend.text.segmentation.sentences import split_sentences
from backend.typography.scripts import weight

# A clause's number, as in "2.1 The tenant" and "§ 3 Rent". It changes from version to version.
CLAUSE_NUMBER = regex.compile(r"(?:§+\s*\d+[a-z]?|\d{1,3}(?:\.\d{1,3})+)\.?\s+(?=[\p{Lu}\p{Lo}])")
_NOTES = str.maketrans("♪♫", "  ")
_NEXT_SPEAKER = regex.compile(r"(?<=[\p{Sentence_Terminal}…\])]) (?=[-–—] ?[^\s\d-])")
_CLEARLY_CLOSER = 0.15


class Pair(NamedTuple):
    source: slice
    target: slice


def pairs(source: str, target: str, languages: tuple[str, str]) -> list[Pair]:
    """Sentence by sentence, where the two sides plainly pair up. Otherwise the whole.

    Bullets, dashes and clause numbers are left out, as they are when a text is translated.
    """
    sources, targets = _sentences(source, languages[0]), _sentences(target, languages[1])
    if not (sources and targets):
        return []
    found = [Pair(*both) for both in zip(sources, targets, strict=False)]
    if len(sources) != len(targets) or not all(_is_in_proportion(source, target, p) for p in found):
        found = [Pair(*(slice(each[0].start, each[-1].stop) for each in (sources, targets)))]
    return [_without_number(source, target, pair) for pair in found]


def whole(found: list[Pair]) -> Pair:
    return Pair(*(slice(a.start, b.stop) for a, b in zip(found[0], found[-1], strict=True)))


def keeps_order(old: list[str], new: list[str]) -> bool:
    """Whether each new sentence stands for the old one in its place, and not for another."""
    for number, text in enumerate(new):
        likeness = [SequenceMatcher(None, each, text, autojunk=False).ratio() for each in old]
        if max(likeness) > likeness[number] + _CLEARLY_CLOSER:
            return False
    return True


def _sentences(text: str, language: str) -> list[slice]:
    plain = Fragment(_NEXT_SPEAKER.sub("\t", text.translate(_NOTES)))
    return [slice(*extent) for extent in split_sentences(plain, base_code(language))]


def _is_in_proportion(source: str, target: str, pair: Pair) -> bool:
    expected = weight(source[pair.source]) * weight(target) / weight(source)
    return expected / 2 - 8 <= weight(target[pair.target]) <= 2 * expected + 8


def _without_number(source: str, target: str, pair: Pair) -> Pair:
    ours, theirs = (
        CLAUSE_NUMBER.match(text, side.start)
        for text, side in zip((source, target), pair, strict=True)
    )
    if ours and theirs and regex.findall(r"\d+", ours[0]) == regex.findall(r"\d+", theirs[0]):
        return Pair(slice(ours.end(), pair.source.stop), slice(theirs.end(), pair.target.stop))
    return pair
