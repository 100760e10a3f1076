"""Where running text may be broken, and how much each break hinders a reader."""

import unicodedata
from functools import cache
from itertools import accumulate, pairwise

import budoux
import regex
import wcwidth

from backend.typography.scripts import CJK_OR_ITS_MARKS, SOUTHEAST_ASIAN, is_unspaced
from backend.typography.sentence_ends import CONTEXT, ends_clause, ends_in_title, ends_sentence

# The costs of breaks, best first.
SENTENCE = 0.0
CLAUSE = 1.0
PHRASE = 2.5
WORD = 4.0
INSIDE_PHRASE = 7.0
INSIDE_WORD = 20.0

_UNSPACED_PAIR = regex.compile(rf"{CJK_OR_ITS_MARKS}.|.{CJK_OR_ITS_MARKS}|{SOUTHEAST_ASIAN}{{2}}")
_KANA = regex.compile(r"[\p{Hiragana}\p{Katakana}]")
_HAN = regex.compile(r"\p{Han}")
_THAI = regex.compile(r"\p{Thai}")

_LAST_WORD = regex.compile(r"(?r)\w+$")
_FIRST_WORD = regex.compile(r"\w+")

# Words that lean on what follows: a line is better begun than ended with one.
_LINKING_WORDS = regex.compile(
    r"(?i)and|but|or|because|that|which|who|when|while|if|to|in|on|at|for|with|from|by|into"
    r"|und|aber|oder|weil|dass|wenn|mit|für|auf|von|zu|im|nach|bei|aus"
    r"|et|mais|ou|que|qui|dans|pour|avec|sur|à|y|pero|porque|con|para|por|en|che|per|com|și"
)
_LEANING_WORDS = regex.compile(
    r"(?i)the|a|an|of|my|your|our|their|its|i|we|they|he|she|very"
    r"|der|die|das|den|dem|des|eine?[mnrs]?|le|la|les|une?|du|de|el|los|las|una|del|il|um|uma"
)


def break_costs(text: str, columns: int | None = None) -> dict[int, float]:
    """The offsets at which a new line may start, in order, each with its cost.

    A word is broken only if it is wider than `columns`.
    """
    phrases = _phrase_starts(text)
    allowed = {chance.index for chance in wcwidth.iter_line_breaks(text)}
    if phrases and _THAI.search(text):
        # Unicode's rules leave Thai words to a dictionary.
        allowed.update(i for i in phrases & set(_grapheme_starts(text)) if _is_thai_pair(text, i))
    costs = {}
    for offset in sorted(allowed - {len(text)}):
        if text[offset - 1].isspace():
            costs[offset] = _cost_at_space(text, offset)
        elif not separator(text[offset - 1], text[offset]):
            costs[offset] = _punctuation_cost(text, offset, offset in phrases)
    if columns is not None:
        for start, end in pairwise([0, *costs, len(text)]):
            word = text[start:end].rstrip()
            if display_width(word) > columns:
                for offset in (start + i for i in _grapheme_starts(word)):
                    if not text[offset].isspace():
                        costs[offset] = INSIDE_WORD if offset in allowed else 2 * INSIDE_WORD
    return dict(sorted(costs.items()))


def display_width(text: str) -> int:
    """Columns on a screen: two for a Chinese character, none for a combining mark."""
    return len(text) if text.isascii() else wcwidth.width(text, control_codes="ignore")


def separator(before: str, after: str) -> str:
    """What joins two lines of a sentence: a space, unless their script writes none."""
    if not before or not after or _UNSPACED_PAIR.match(before[-1] + after[0]):
        return ""
    return " "


def sentence_separator(before: str, after: str) -> str:
    """What joins two sentences. Thai has no full stop, and writes a space instead."""
    return " " if before and after and not any(map(_is_wide, before[-1] + after[0])) else ""


def _cost_at_space(text: str, offset: int) -> float:
    before = text[max(0, offset - CONTEXT) : offset].rstrip()
    if ends_in_title(before):
        return INSIDE_PHRASE
    cost = _punctuation_cost(text, offset, between_words=True)
    if cost < WORD:
        return cost
    if is_unspaced(before[-1:]) and is_unspaced(text[offset : offset + 1]):
        return CLAUSE
    last, first = _LAST_WORD.search(before), _FIRST_WORD.match(text, offset, offset + CONTEXT)
    if last and (_LINKING_WORDS.fullmatch(last[0]) or _LEANING_WORDS.fullmatch(last[0])):
        return INSIDE_PHRASE
    return PHRASE if first and _LINKING_WORDS.fullmatch(first[0]) else WORD


def _punctuation_cost(text: str, offset: int, between_words: bool) -> float:
    before = text[max(0, offset - CONTEXT) : offset].rstrip()
    if not before[-1:].isalnum():
        if ends_sentence(before, text[offset : offset + CONTEXT]):
            return SENTENCE
        if ends_clause(before):
            return CLAUSE
    return WORD if between_words else INSIDE_PHRASE


def _phrase_starts(text: str) -> set[int]:
    for language, script in (("ja", _KANA), ("zh", _HAN), ("th", _THAI)):
        if script.search(text):
            return set(accumulate(map(len, _phrase_model(language).parse(text)[:-1])))
    return set()


@cache
def _phrase_model(language: str) -> budoux.Parser:
    return {
        "ja": budoux.load_default_japanese_parser,
        "zh": budoux.load_default_simplified_chinese_parser,
        "th": budoux.load_default_thai_parser,
    }[language]()


def _grapheme_starts(text: str) -> list[int]:
    return list(accumulate(map(len, wcwidth.iter_graphemes(text))))[:-1]


def _is_thai_pair(text: str, offset: int) -> bool:
    # The marks of repetition and abbreviation belong to the word before them.
    return all(map(_THAI.match, text[offset - 1 : offset + 1])) and text[offset] not in "ๆฯ"


def _is_wide(character: str) -> bool:
    return is_unspaced(character) and unicodedata.east_asian_width(character) in "WF"
