"""Bytes to text, for every format that is a text file."""

import codecs
import re
from collections import Counter
from dataclasses import dataclass

from backend.documents.limits import MAX_TEXT_BYTES, check_size
from backend.documents.protocol import ReadOptions
from models.errors import InputError, UsageError
from models.messages import Message

# UTF-32's little-endian mark begins with UTF-16's, so it comes first.
_BYTE_ORDER_MARKS = (
    (codecs.BOM_UTF8, "utf-8"),
    (codecs.BOM_UTF32_LE, "utf-32-le"),
    (codecs.BOM_UTF32_BE, "utf-32-be"),
    (codecs.BOM_UTF16_LE, "utf-16-le"),
    (codecs.BOM_UTF16_BE, "utf-16-be"),
)
_LEGACY = (
    *("cp1250", "cp1251", "cp1252", "cp1253", "cp1254", "cp1255", "cp1256", "cp1257", "cp874"),
    *("iso8859-2", "koi8-r", "mac-roman", "cp932", "euc_jis_2004", "gb18030", "big5hkscs", "cp949"),
    *("utf-16-le", "utf-16-be"),
)
_CLOSE_CALL = 0.02  # In chardet's confidence.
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

    A byte order mark is believed first, then the user, then valid UTF-8, then the declaration.
    Anything else is a guess, and says so in a notice.
    """
    check_size(len(content), MAX_TEXT_BYTES, "The text")
    notices: tuple[str, ...] = ()
    encoding = _marked(content) or options.encoding or _evident(content, declared)
    if encoding is None:
        encoding = _guess(content)
        notices = (
            Message(
                "The text is not UTF-8 and was read as {encoding}. If letters look wrong, name "
                "the right encoding with --encoding.",
                encoding=encoding,
            ),
        )
    check_encoding(encoding)
    try:
        text = content.decode(encoding).removeprefix("\ufeff").rstrip("\0\x1a")
    except UnicodeError:
        raise InputError(
            Message("The file is not valid {encoding} text.", encoding=encoding),
            "Name its encoding with --encoding.",
        ) from None
    if len(_BINARY.findall(text)) > 2 + len(text) / 20:
        raise _not_text()
    text = text.replace("\0", "")
    newlines = Counter(_NEWLINE.findall(text)).most_common(1)
    newline = newlines[0][0][-2:] if newlines else "\n"
    return DecodedText(_NEWLINE.sub("\n", text), encoding, newline, notices)


def _marked(content: bytes) -> str | None:
    return next((name for mark, name in _BYTE_ORDER_MARKS if content.startswith(mark)), None)


def _evident(content: bytes, declared: str | None) -> str | None:
    if 20 * content.rstrip(b"\0").count(0) > len(content):
        return None  # UTF-16 without a mark can pass for UTF-8.
    for name in filter(None, ("utf-8", declared)):
        try:
            # Files that declare Latin-1 use Windows' quotes and dashes, as browsers allow.
            encoding = "cp1252" if codecs.lookup(name).name == "iso8859-1" else name
            content.decode(encoding)
        except (LookupError, ValueError):
            continue
        return encoding
    return None


def _guess(content: bytes) -> str:
    import chardet

    guesses = chardet.detect_all(
        content, ignore_threshold=True, prefer_superset=True, include_encodings=_LEGACY
    )
    best = guesses[0]
    if best["encoding"] is None:
        raise _not_text()
    # A few accents fit many code pages about equally well. Most such files are Western.
    western = next((g["confidence"] for g in guesses if g["encoding"] == "Windows-1252"), 0.0)
    if western > max(best["confidence"] - _CLOSE_CALL, best["confidence"] / 2):
        return "cp1252"
    return codecs.lookup(best["encoding"]).name


def _not_text() -> InputError:
    return InputError(
        "The file does not hold text in any encoding that could be recognised.",
        "Check that its extension is right, or name its encoding with --encoding.",
    )
