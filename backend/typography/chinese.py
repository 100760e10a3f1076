"""Simplified and traditional Chinese. The models know only `zh`, and mix the two scripts."""

from dataclasses import replace
from functools import cache
from typing import Any

import regex

from backend.typography.passage import Passage

# Not in a web address, which would then lead nowhere.
_HAN = regex.compile(r"(?=\p{Han})(?<!\p{Han}|://[!-~]{1,200}[/=#])\p{Han}+")
_CONVERSIONS = {"zh-Hans": "t2s", "zh-Hant": "s2tw"}
# Cantonese's own characters for its commonest words, each followed by Mandarin's word.
_CANTONESE = {
    word[0]: word[1:]
    for word in regex.findall(
        r"\S+",
        "喺在 咗了 哋们 啲些 嗰那 冇没有 嚟来 嘢东西 俾给 諗想 靚漂亮 攞拿 搵找 啱对 瞓睡 噉这样",
    )
}


def to_script(text: str, language: str) -> str:
    """`text` in the script that `language` names; unchanged unless that is zh-Hans or zh-Hant.

    The result has as many characters as `text`, so offsets into it stay valid.
    """
    if language not in _CONVERSIONS:
        return text
    convert = _converter(_CONVERSIONS[language]).convert
    return _HAN.sub(lambda run: _same_length(convert(run[0]), run[0]), text)


def passage_in_script(passage: Passage, language: str) -> Passage:
    """Like `to_script`, for a translation: verbatim spans stay, and `zh` is simplified."""
    language = "zh-Hans" if language == "zh" else language
    if language not in _CONVERSIONS:
        return passage
    signs = list(to_script(passage.text, language))
    for span in (span for span in passage.spans if span.verbatim):
        signs[span.start : span.end] = passage.text[span.start : span.end]
    return replace(passage, text="".join(signs))


def variants(character: str) -> list[str]:
    """Other ways to write a Chinese character, or what a Cantonese one says."""
    if not _HAN.match(character):
        return []
    traditional = _converter("jp2t").convert(character)
    forms = [_converter(each).convert(traditional) for each in ("t2s", "s2t", "s2tw", "t2jp")]
    return [_CANTONESE[character]] if character in _CANTONESE else [traditional, *forms]


def _same_length(converted: str, original: str) -> str:
    return converted if len(converted) == len(original) else original


@cache
def _converter(conversion: str) -> Any:
    import opencc

    return opencc.OpenCC(conversion)
