"""Bytes to text, for every format that is a text file."""

import re
from collections import Counter
from dataclasses import dataclass

from backend.documents.limits import MAX_TEXT_BYTES, check_size
from backend.documents.protocol import ReadOptions
from models.errors import InputError, UsageError
from models.messages import Message

# chardet names the last three only for a file with a byte order mark.
_CERTAIN = ("ascii", "utf-8", "utf-8-sig", "utf-16", "utf-32")
# With all of chardet's code pages to choose from, a few accents are often misread.
_GUESSED = (
    *("cp1252", "cp1250", "cp1251", "cp1253", "cp1254", "cp1255", "cp1256", "cp1257", "cp874"),
    *("iso8859-2", "iso8859-5", "koi8-r", "cp866", "mac-roman", "utf-16-le", "utf-16-be"),
    *("cp932", "euc_jis_2004", "gb18030", "big5hkscs", "cp949"),
)
# Files that declare these use Windows' additions to them, as browsers allow.
_WINDOWS_FORMS = {"iso8859-1": "cp1252", "shift_jis_2004": "cp932", "euc_kr": "cp949"}
_NEWLINE = re.compile(r"\r*\n|\r")
_BINARY = re.compile(r"[\x00-\x08]")


@dataclass(frozen=True)
class DecodedText:
    """`text` has no byte order mark and ends its lines with LF; `newline` is what the file used."""

    text: str
    encoding: str
    newline: str = "\n"
    notices: tuple[str, ...] = ()

    def encode(self, text: str) -> bytes:
        """An output for this input: UTF-8, with the input's line ends."""
        return text.replace("\n", self.newline).encode("utf-8", "replace")


def check_encoding(name: str) -> None:
    """Raise UsageError unless `name` is a text encoding."""
    try:
        "a".encode(name)
    except (LookupError, ValueError):
        raise UsageError(
            Message('"{name}" is not a known text encoding.', name=name),
            "Give --encoding a name such as utf-8, cp1252, cp1251 or shift_jis.",
        ) from None


def decode_text(content: bytes, options: ReadOptions, declared: str | None = None) -> DecodedText:
    """Decode a text file. `declared` is the encoding that the file claims for itself, if any.

    Unless the user named the encoding, chardet does. A guess says so in a notice.
    """
    check_size(len(content), MAX_TEXT_BYTES, Message("The text"))
    stated = _stated(declared)
    named = options.encoding or _detect(content, (stated,) if stated else _GUESSED)
    # chardet names nothing for text that begins as a binary format does: "BMW", "ID3 tags".
    encoding = named or "utf-8"
    check_encoding(encoding)
    try:
        text = content.decode(encoding)
    except UnicodeError:
        if not named:
            raise _not_text() from None
        raise InputError(
            Message("The file is not valid {encoding} text.", encoding=encoding),
            "Name its encoding with --encoding.",
        ) from None
    notices: tuple[str, ...] = ()
    if encoding not in (options.encoding, stated, *_CERTAIN) and text.encode() != content:
        notices = (
            Message(
                "The text is not UTF-8 and was read as {encoding}. If letters look wrong, name "
                "the right encoding with --encoding.",
                encoding=encoding,
            ),
        )
    text = text.removeprefix("\ufeff").rstrip("\0\x1a")
    if len(_BINARY.findall(text)) > 2 + len(text) / 20:
        raise _not_text()
    text = text.replace("\0", "")
    newlines = Counter(_NEWLINE.findall(text)).most_common(1)
    newline = newlines[0][0][-2:] if newlines else "\n"
    return DecodedText(_NEWLINE.sub("\n", text), encoding, newline, notices)


def _stated(declared: str | None) -> str | None:
    """The code page that a declaration names. Editors and templates claim UTF-8 of any file."""
    from chardet.registry import lookup_encoding

    name = lookup_encoding(declared or "")
    if name is None or name.startswith(("utf", "ascii")):
        return None
    return _WINDOWS_FORMS.get(name, name)


def _detect(content: bytes, candidates: tuple[str, ...]) -> str | None:
    import chardet

    # Padding with zeros would pass for UTF-16. The cut leaves a character of UTF-32 whole.
    end = len(content.rstrip(b"\0"))
    # prefer_superset stays off: it reads ISO 8859-2 as cp1250, which has other letters.
    return chardet.detect(
        content[: end + -end % 4],
        max_bytes=MAX_TEXT_BYTES,
        compat_names=False,
        include_encodings=(*_CERTAIN, *candidates),
        no_match_encoding=candidates[0],
    )["encoding"]


def _not_text() -> InputError:
    return InputError(
        "The file does not hold text in any encoding that could be recognised.",
        "Check that its extension is right, or name its encoding with --encoding.",
    )
