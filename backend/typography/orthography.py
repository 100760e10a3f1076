"""Spellings that a tokenizer levels, and so a model never writes, put back for each language."""

from collections.abc import Callable
from functools import partial

import regex

from backend.typography.chinese import to_script

_NON_JOINER, _JOINER = "\u200c", "\u200d"

_CJK = r"[\p{Han}\p{Hiragana}\p{Katakana}ー。、」』》]"
_WIDE = str.maketrans(",?!:;()", "，？！：；（）")
_BRACKETED = regex.compile(rf"(?<={_CJK}|^)\([^()]*\)(?={_CJK}|[,?!:;]|$)")
_HAS_CJK = regex.compile(_CJK).search

# The verb prefix, unless it is the month of May; plurals and comparatives; endings after a mute h.
_PERSIAN_JOINT = regex.compile(
    r"(?<=(?<!ماه |\d )\bن?می) (?=\p{Arabic}{2})"
    r"|(?<=\p{Arabic}{2}) (?=(?:ها(?:ی(?:ی|[متش](?:ان)?)?)?|تر(?:ین?)?)\b)"
    r"|(?<=\p{Arabic}{2}ه) (?=(?:ا(?:ی[مد]?|م|ند|ش|ت)|ی)\b)"
)
_JOINS_NOTHING = regex.compile(r"\p{Joining_Type=Right_Joining}")
# A consonant without its vowel, before ra or ya. That is one word if the consonant stands alone,
# if words hardly end in it, or if what follows is only an ending.
_SINHALA_JOINT = regex.compile(
    r"(?<=(?:\b\p{L}|[ඛගඝජඨණථදධපබභවශෂ])\u0dca) (?=[රය])"
    r"|(?<=[කටඩතනමස]\u0dca) (?=[රය](?:\b|ය))"
)


def as_written(text: str, language: str) -> str:
    """A model's output as people write `language`."""
    for mend in _MENDS.get(language, ()):
        text = mend(text)
    return text


def _widened(marks: str, text: str) -> str:
    """Marks beside Chinese or Japanese, or at its end. Those in 2,500 and 4:40 stay narrow."""
    if not _HAS_CJK(text):
        return text
    text = _BRACKETED.sub(lambda inside: f"（{inside[0][1:-1]}）", text)
    beside = rf"(?<={_CJK}[\"”’）]?)[{marks}]+ ?|[{marks}]+(?: ?(?=[\"“‘「]?{_CJK})|(?=[\"”’]?$))"
    return regex.sub(beside, lambda found: found[0].rstrip().translate(_WIDE), text)


def _persian_joint(space: regex.Match[str]) -> str:
    return "" if _JOINS_NOTHING.match(space.string, space.start() - 1) else _NON_JOINER


def _replacing(pattern: str, wording: str) -> Callable[[str], str]:
    return partial(regex.compile(pattern).sub, wording)


_EYELASH_RA = _replacing(r"(?<=र\u094d) (?=[यह]\p{M})", _JOINER)
_ORDINALS = (
    _replacing(r"(?<=\b\d+\.?)o\b|(?<=\d ?)o(?=[CF]\b)", "º"),
    _replacing(r"(?<=\b\d+\.?)a\b", "ª"),
)
_MENDS: dict[str, tuple[Callable[[str], str], ...]] = {
    "bn": (_replacing(r"(?<=র) (?=\u09cdয)", _JOINER),),
    "fa": (partial(_PERSIAN_JOINT.sub, _persian_joint),),
    "hy": (_replacing("եւ", "և"),),
    "ja": (partial(_widened, "?!:"),),
    "lo": (_replacing("ຫນ", "ໜ"), _replacing("ຫມ", "ໝ")),
    "mr": (_EYELASH_RA,),
    "ne": (_EYELASH_RA,),
    "si": (partial(_SINHALA_JOINT.sub, _JOINER),),
    "zh": (partial(to_script, language="zh-Hans"), partial(_widened, ",?!:;")),
    **dict.fromkeys(("es", "gl", "it", "pt"), _ORDINALS),
}
