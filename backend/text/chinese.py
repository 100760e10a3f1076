"""Simplified and traditional Chinese. The models know only `zh`, and mix the two scripts."""

from functools import cache
from typing import Any

import regex

_HAN = regex.compile(r"\p{Han}+")
_CONVERSIONS = {"zh-Hans": "t2s", "zh-Hant": "s2tw"}


def to_script(text: str, language: str) -> str:
    """`text` in the script that `language` names; unchanged unless that is zh-Hans or zh-Hant.

    The result has as many characters as `text`, so offsets into it stay valid.
    """
    if language not in _CONVERSIONS:
        return text
    convert = _converter(_CONVERSIONS[language]).convert
    # OpenCC reads C strings in UTF-8, so it is shown nothing but Han characters.
    return _HAN.sub(lambda run: _same_length(convert(run[0]), run[0]), text)


def _same_length(converted: str, original: str) -> str:
    return converted if len(converted) == len(original) else original


@cache
def _converter(conversion: str) -> Any:
    import opencc

    return opencc.OpenCC(conversion)
