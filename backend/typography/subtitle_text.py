"""Writing text into subtitle files so that players show it as it is."""

import html
import re

RIGHT_TO_LEFT_EMBEDDING = "\u202b"
END_OF_EMBEDDING = "\u202c"
_WORD_JOINER = "\u2060"

# SubRip has no escapes. An invisible character keeps text from being read as a tag or a time.
_SRT_SYNTAX = re.compile(r"<(?=\s*/?\s*[A-Za-z][^<>]*>)|\{(?=\\|[A-Za-z]:)|\\(?=[Nnh])|-(?=->)")
_ASS_ESCAPE = re.compile(r"\\(?=[Nnh{}\u00a0]|$)")
_CONTROL = re.compile(r"[\x00-\x08\x0b-\x1f\x7f-\x9f\ud800-\udfff\ufffe\uffff]")


def escape_srt(text: str) -> str:
    return _SRT_SYNTAX.sub(rf"\g<0>{_WORD_JOINER}", printable(text))


def escape_vtt(text: str) -> str:
    return html.escape(printable(text), quote=False).replace("{\\", f"{{{_WORD_JOINER}\\")


def escape_ass(text: str) -> str:
    text = _ASS_ESCAPE.sub(rf"\g<0>{_WORD_JOINER}", printable(text))
    return text.replace("{", r"\{").replace("}", r"\}").replace("\u00a0", r"\h")


def embed_right_to_left(line: str) -> str:
    """Without this, most players put a right-to-left line's punctuation at its wrong end."""
    return f"{RIGHT_TO_LEFT_EMBEDDING}{line}{END_OF_EMBEDDING}"


def printable(text: str) -> str:
    """`text` without the control characters that players and XML reject."""
    return _CONTROL.sub("", text)
