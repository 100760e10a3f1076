"""Signs that a translated sentence is wrong, whatever model made it."""

import unicodedata

import regex

from backend.text.detection import is_certainly_not
from backend.text.words import WORD, weight

NUMBER = regex.compile(r"\d+(?:[.,:'’٫٬]\d+|[ \u00a0\u202f]\d{3}(?!\d))*")

# Languages that count in ten thousands move the decimal point: 1.5 million is 150万.
_MYRIADS = regex.compile(r"[万萬亿億千만억]|लाख|करोड़|ล้าน")
_HIGHEST_SPELLED_OUT = 20
_LOOP = regex.compile(r"(\p{L}.{1,40}?)(?:\W*+\1){2}|(\p{L}.{15,120}?)\W*+\2|^(\p{L}.+?)\W+\3\W*$")
_SHORTEST_WITH_A_LANGUAGE = 30


def find_doubts(source: str, output: str, target: str) -> tuple[str, ...]:
    """The flags that `output` earns as a translation of `source` into the language `target`."""
    flags = []
    if _numbers_differ(source, output):
        flags.append("numbers")
    if not 0.55 * weight(source) - 10 <= weight(output) <= 2 * weight(source) + 20:
        flags.append("length")
    if _LOOP.search(output.casefold()) and not _repeats_a_word(source):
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
        return any(len(number) > 1 or int(number[0]) > _HIGHEST_SPELLED_OUT for number in lost)
    # The source may have spelled out a small or round number.
    return any(len("".join(number).strip("0")) > 2 for number in new)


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
    def plain(digits: str) -> str:
        return digits.strip("0") if ignore_scale else digits.lstrip("0")

    if plain("".join(number)) in {plain("".join(other)) for other in others}:
        return True
    groups = {int(group) for other in others for group in other}
    hour, *rest = (int(group) for group in number)
    same_hours = {hour, (hour + 12) % 24} if hour <= 24 else {hour}
    is_thousands = any(len(group) == 3 for group in number[1:])
    in_thousands = {int(other[0]) for other in others if any(len(g) == 3 for g in other[1:])}
    if is_thousands or hour in in_thousands:
        return False
    return not groups.isdisjoint(same_hours) and all(each in groups or each == 0 for each in rest)


def _repeats_a_word(source: str) -> bool:
    text = source.casefold()
    return bool(_LOOP.search(text) or regex.search(r"\b(\w+)\W+\1\b", text))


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
