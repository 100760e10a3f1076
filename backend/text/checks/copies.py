"""Whether a translation is still in the language of its original, or in a third."""

import unicodedata
from collections import Counter
from collections.abc import Callable, Sized
from itertools import pairwise

import regex

from backend.languages import native_name
from backend.text.detection import is_certainly_not, probabilities
from backend.typography.scripts import WORD, is_unspaced, weight

Tokenizer = Callable[[str], Sized]

_LETTERS = regex.compile(r"\p{L}[\p{L}\p{M}]*")
_ROW_MARK = regex.compile(r"[,;/|·&]|\s\p{Pd}\s")
# Chinese and Japanese write many words and names alike.
_SHARED_WORD = regex.compile(r"\p{Han}{1,6}")
_EXCLAIMED = regex.compile(r"[?!]\W*$")
_SHORTEST_WITH_A_LANGUAGE = 30
_MOSTLY = 0.7
_LONGEST_NAME = 5


def is_untranslated(
    source: str, output: str, language: str | None, target: str, tokenize: Tokenizer | None
) -> bool:
    words, output_words = WORD.findall(source), WORD.findall(output.casefold())
    is_copy = [word.casefold() for word in words] == output_words
    words = [word for word in words if _LETTERS.fullmatch(word)]
    if is_copy and any(_is_foreign(word, target) for word in words):
        return True
    if target in ("ja", "zh") and _SHARED_WORD.fullmatch("".join(words)):
        return False
    # Names stay as they are, so words with a capital count only where all have one.
    common = [word for word in words if not word[0].isupper()]
    if is_copy and common:
        return len(words) >= 2
    if is_copy:
        return len(words) >= 2 and _is_phrase(source, words, language, target, tokenize)
    return _is_mostly_kept(common, output_words)


def is_other_language(output: str, target: str) -> bool:
    """A row of names has no language."""
    if weight(output) < _SHORTEST_WITH_A_LANGUAGE:
        return False
    text = output.capitalize() if output.isupper() else output
    common = sum(not word[0].isupper() for word in WORD.findall(text) if _LETTERS.fullmatch(word))
    return common >= 3 and is_certainly_not(text, target)


def _is_mostly_kept(words: list[str], output_words: list[str]) -> bool:
    """Chinese and Japanese share characters, so these count only in pairs."""
    folded = [word.casefold() for word in words]
    units = [(a, b) if is_unspaced(a) else a for a, b in pairwise([*folded, ""])]
    kept = Counter(units) & Counter([*output_words, *pairwise(output_words)])
    return len(units) >= 4 and kept.total() >= _MOSTLY * len(units)


def _is_phrase(
    text: str, words: list[str], language: str | None, target: str, tokenize: Tokenizer | None
) -> bool:
    """Whether words that all have capitals are a heading or a line of speech, and not names."""
    run = len(words) / (len(_ROW_MARK.findall(text)) + 1)
    if run > _LONGEST_NAME:
        return True
    odds = probabilities(text.lower())[language or "en"]
    signs = (odds >= 0.5) + (odds >= 0.85 and run > 3) + bool(_EXCLAIMED.search(text))
    # Into another script, even a name is usually respelt.
    signs += _script(words[0]) != _script(native_name(target))
    if tokenize is not None:
        # A tokenizer has the shorter spelling for the form that it saw more often.
        savings = [len(tokenize(word.title())) - len(tokenize(word.lower())) for word in words]
        signs += sum(each > 0 for each in savings) - 2 * sum(each < 0 for each in savings)
    return signs >= 2


def _is_foreign(word: str, target: str) -> bool:
    """Latin letters turn up in any language, and a lone Greek one is a symbol."""
    script = _script(word)
    if script == "LATIN" or (script == "GREEK" and len(word) == 1):
        return False
    return _script(native_name(target)) == "LATIN"


def _script(word: str) -> str:
    return unicodedata.name(unicodedata.normalize("NFKC", word)[0], "").partition(" ")[0]
