"""What tells a line that was wrapped from one that was ended, in plain text and in PDF."""

import re

_SENTENCE_END = re.compile(r"[.!?:…。！？：؟।][\"'”’»)\]」』]*$")
_UNSPACED = re.compile("[\u0e00-\u0eff\u3000-\u30ff\u3400-\u9fff\uff00-\uffef]")


def ends_sentence(text: str) -> bool:
    return _SENTENCE_END.search(text[-8:]) is not None


def is_unspaced(text: str) -> bool:
    """Whether `text` begins in a script that puts no spaces between words."""
    return _UNSPACED.match(text) is not None
