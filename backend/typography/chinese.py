"""Simplified and traditional Chinese. The models know only `zh`, and mix the two scripts."""

from dataclasses import replace
from functools import cache
from typing import Any

import regex

from backend.typography.passage import Passage

# Not in a web address, which would then lead nowhere.
_HAN = regex.compile(r"(?=\p{Han})(?<!\p{Han}|://[!-~]{1,200}[/=#])\p{Han}+")
_CONVERSIONS = {"zh-Hans": "t2s", "zh-Hant": "s2tw"}


def to_script(text: str, language: str) -> str:
    """`text` in the script that `language` names; unchanged unless that is zh-Hans or zh-Hant.

    The result has as many characters as `text`, so offsets into it stay valid.
    """
    if language not in _CONVERSIONS:
        return text
    convert = _converter(_CONVERSIONS[language]).convert
    return _HAN.sub(lambda run: _same_length(convert(run[0]), run[0]), text)


def passage_in_script(passage: Passage, language: str) -> Passage:
    """Like `to_script`, but verbatim spans stay as they are."""
    if language not in _CONVERSIONS:
        return passage
    signs = list(to_script(passage.text, language))
    for span in (span for span in passage.spans if span.verbatim):
        signs[span.start : span.end] = passage.text[span.start : span.end]
    return replace(passage, text="".join(signs))


def _same_length(converted: str, original: str) -> str:
    return converted if len(converted) == len(original) else original


@cache
def _converter(conversion: str) -> Any:
    import opencc

    return opencc.OpenCC(conversion)
