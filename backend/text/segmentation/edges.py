"""Punctuation that a model adds at the ends of a translation, though its original has none."""

import regex
import sentencex

from backend.languages import is_right_to_left

_OPENING_DASH = regex.compile(r"^[-–—] ?(?=\p{L})")
_BEGINS_WITH_WORD = regex.compile(r"[\p{L}\d]").match
# A Thai sentence ends so too.
_ENDS_IN_WORD = regex.compile(r"(?r)[[\p{L}\p{M}\d]--\p{Thai}]$", regex.V1).search
_COMMAS = (",", "，", "、", "،", "፣", "၊")
_OWN_COMMAS = {"zh": "，", "ja": "、", "am": "፣", "my": "၊", "he": ",", "yi": ","}
_FULL_STOP = regex.compile(r"(?r)(?:[。।۔።։។။]|፡፡|(?<=\p{Armenian}):|(?<=\w{4}|X\d+)\.)$")
_SHORT_WORD = regex.compile(r"(?r) [\p{L}\p{M}]{2,3}\.$")


def with_opening_of(source: str, output: str) -> str:
    """Models that learnt from subtitles and lists put a dash before plain words."""
    return _OPENING_DASH.sub("", output) if _BEGINS_WITH_WORD(source) else output


def with_ending_of(source: str, output: str, target: str, language: str) -> str:
    """A heading or half a sentence gains no full stop."""
    has_comma = source.endswith(_COMMAS)
    if not has_comma and (language == "th" or not _ENDS_IN_WORD(source)):
        return output
    stop = _full_stop(output, target)
    comma = _OWN_COMMAS.get(target, "،" if is_right_to_left(target) else ",")
    return output.removesuffix(stop).rstrip() + comma * has_comma if stop else output


def _full_stop(text: str, language: str) -> str:
    """Not an abbreviation's dot, which only a short word is suspected of."""
    if stop := _FULL_STOP.search(text):
        return stop[0]
    word = _SHORT_WORD.search(text)
    return "." if word and len(sentencex.segment(language, f"Word{word[0]} Word")) > 1 else ""
