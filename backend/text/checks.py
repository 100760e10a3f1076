"""Signs that a translated sentence is wrong, whatever model made it."""

import unicodedata
from itertools import pairwise

import regex

from backend.text.detection import is_certainly_not
from backend.typography.scripts import WORD, weight

NUMBER = regex.compile(r"\d+(?:[.,:'’٫٬]\d+|[ \u00a0\u202f]\d{3}(?!\d))*")

# Languages that count in ten thousands move the decimal point: 1.5 million is 150万.
_MYRIADS = regex.compile(r"[万萬亿億千만억]|लाख|करोड़|ล้าน")
_HIGHEST_SPELLED_OUT = 20
_STUTTER = regex.compile(r"(\p{L}{1,6})\1{4}")
_SHORTEST_PHRASE = 20
_SHORTEST_WITH_A_LANGUAGE = 30


def find_doubts(
    source: str, output: str, target: str, language: str | None = None
) -> tuple[str, ...]:
    """The flags that `output` earns as a translation of `source`, from `language` into `target`."""
    flags = []
    if _numbers_differ(source, output):
        flags.append("numbers")
    if not 0.55 * weight(source) - 10 <= weight(output) <= 2 * weight(source) + 20:
        flags.append("length")
    if _loops(output) and not (_loops(source) or _doubles_a_word(source)):
        flags.append("repetition")
    if _is_untranslated(source, output):
        flags.append("untranslated")
    elif weight(output) >= _SHORTEST_WITH_A_LANGUAGE and _is_other_language(output, target):
        flags.append("wrong-language")
    return tuple(flags)


def _numbers_differ(source: str, output: str) -> bool:
    """Separators, dates and the clock may be localised, and small numbers may be spelled out."""
    ignore_scale = _MYRIADS.search(source + output) is not None
    before, after = _numbers(source), _numbers(output)
    lost = [number for number in before if not _is_among(number, after, ignore_scale)]
    new = [number for number in after if not _is_among(number, before, ignore_scale)]
    if lost and new:
        return True
    if lost:
        return not all(_may_be_spelled_out(number) for number in lost)
    # The source may have spelled out a small or round number.
    return any(len("".join(number).strip("0")) > 2 for number in new)


def _may_be_spelled_out(number: list[str]) -> bool:
    return len(number) == 1 and (int(number[0]) <= _HIGHEST_SPELLED_OUT or number == ["100"])


def _numbers(text: str) -> list[list[str]]:
    """Each number's groups of digits, in ASCII."""
    return [
        [
            "".join(str(unicodedata.decimal(d, 0)) for d in group)
            for group in regex.findall(r"\d{1,30}", n)
        ]
        for n in NUMBER.findall(text)
    ]


def _is_among(number: list[str], others: list[list[str]], ignore_scale: bool) -> bool:
    if _value(number, ignore_scale) in {_value(other, ignore_scale) for other in others}:
        return True
    if _has_thousands(number):
        return False
    # A date or a time may come apart, change its order, or count the hours to 24.
    parts = {int(group) for other in others if not _has_thousands(other) for group in other}
    first, *rest = (int(group) for group in number)
    same_hours = {first, (first + 12) % 24} if first <= 24 else {first}
    return not parts.isdisjoint(same_hours) and all(each in parts or each == 0 for each in rest)


def _value(number: list[str], ignore_scale: bool) -> str:
    if ignore_scale:
        return "".join(number).strip("0")
    later = (group if len(group) == 3 else f".{group}" for group in number[1:])
    return (number[0] + "".join(later)).lstrip("0").removesuffix(".00")


def _has_thousands(number: list[str]) -> bool:
    return any(len(group) == 3 for group in number[1:])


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


def _is_untranslated(source: str, output: str) -> bool:
    """Names stay as they are, so only words in lower case count."""
    words, output_words = WORD.findall(source), WORD.findall(output)
    common = [word for word in words if word.isalpha() and not word[0].isupper()]
    if words == output_words:
        return len(words) >= 2 and len(common) >= 1
    return len(common) >= 4 and sum(word in output_words for word in common) >= 0.8 * len(common)


def _is_other_language(output: str, target: str) -> bool:
    """A row of names has no language."""
    words = WORD.findall(output)
    common = sum(word.isalpha() and not word[0].isupper() for word in words)
    return common >= 3 and is_certainly_not(output, target)
