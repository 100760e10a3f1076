"""Entries for sentences that are nearly the same, and where they differ."""

from collections.abc import Iterable
from dataclasses import dataclass
from difflib import SequenceMatcher
from typing import Literal

import regex

from backend.text.memory.entries import Entry, key_of
from backend.typography.scripts import WORD_OR_MARK

LEAST_SIMILAR = 0.65

Difference = tuple[Literal["same", "removed", "added"], str]
"""A stretch of both sentences, of the entry's alone, or of the new one alone."""

_TOKEN = regex.compile(rf"\s*(?:{WORD_OR_MARK.pattern})", regex.V1)


@dataclass(frozen=True)
class Match:
    """`percent` is 100 only for the same sentence."""

    entry: Entry
    percent: int
    differences: tuple[Difference, ...]


def best_matches(text: str, candidates: Iterable[Entry], limit: int) -> list[Match]:
    """Of several translations of one sentence, only the newest."""
    key = key_of(text)
    words = _words(key)
    matcher = SequenceMatcher(None, (), words, autojunk=False)
    least = LEAST_SIMILAR if len(words) > 2 else 0.5  # of two words, one may differ
    newest = {key_of(e.source): e for e in sorted(candidates, key=lambda e: (e.changed, e.id))}
    scored = []
    for source, entry in newest.items():
        matcher.set_seq1(_words(source))
        if source == key:
            scored.append((100, entry))
        elif matcher.quick_ratio() >= least and matcher.ratio() >= least:
            scored.append((min(round(100 * matcher.ratio()), 99), entry))
    scored.sort(key=lambda each: (each[0], each[1].changed), reverse=True)
    return [Match(e, percent, differences(key_of(e.source), key)) for percent, e in scored[:limit]]


def differences(old: str, new: str) -> tuple[Difference, ...]:
    was, now = _TOKEN.findall(old), _TOKEN.findall(new)
    matcher = SequenceMatcher(None, [*map(str.strip, was)], [*map(str.strip, now)], False)
    parts: list[Difference] = []
    for change, old_from, old_to, new_from, new_to in matcher.get_opcodes():
        if change != "equal":
            parts.append(("removed", "".join(was[old_from:old_to])))
        parts.append(("same" if change == "equal" else "added", "".join(now[new_from:new_to])))
    return tuple(part for part in parts if part[1])


def _words(key: str) -> list[str]:
    return WORD_OR_MARK.findall(key.casefold())
