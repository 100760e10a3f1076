"""Whether a model went round in circles."""

from itertools import pairwise

import regex

from backend.typography.scripts import WORD, weight

_STUTTER = regex.compile(r"(\p{L}{1,6})\1{4}")
_SHORTEST_PHRASE = 20


def repeats_itself(source: str, output: str) -> bool:
    return _loops(output) and not (_loops(source) or _doubles_a_word(source))


def _loops(text: str) -> bool:
    """Whether words come three times running, or a phrase or the whole text twice."""
    words = [word for word in WORD.findall(text.casefold()) if not word.isdigit()]
    seen: dict[str, list[int]] = {}
    for at, word in enumerate(words):
        if len(word) > 20 and _STUTTER.search(word):
            return True
        for earlier in seen.setdefault(word, [])[-4:]:
            phrase = words[earlier:at]
            is_long = weight(" ".join(phrase)) >= _SHORTEST_PHRASE and len(phrase) > 2
            is_whole = 2 * len(phrase) == len(words) and len(word) > 1
            repeats = phrase if is_long or is_whole else 2 * phrase
            if words[at : at + len(repeats)] == repeats:
                return True
        seen[word].append(at)
    return False


def _doubles_a_word(text: str) -> bool:
    return any(first == second for first, second in pairwise(WORD.findall(text.casefold())))
