"""What a memory holds, and when two sentences count as the same."""

import re
from collections.abc import Collection, Sequence
from dataclasses import dataclass, replace
from typing import Protocol
from unicodedata import normalize

import regex

from backend.languages import base_code
from backend.typography.scripts import CJK_OR_ITS_MARKS, weight

_SHORTEST_UNIQUE = 20
# What differs between a typed sentence and the same one in Word, in a PDF or in subtitles.
_TYPOGRAPHY = (
    dict.fromkeys("‘’‚‛ʼ", "'")
    | dict.fromkeys("“”„‟", '"')
    | dict.fromkeys("‐‑", "-")
    | dict.fromkeys("\u00ad\u200b\u200e\u200f\u202a\u202b\u202c\u2060\ufeff", "")
    | {"…": "...", "ﬀ": "ff", "ﬁ": "fi", "ﬂ": "fl", "ﬃ": "ffi", "ﬄ": "ffl"}
)
_TYPOGRAPHIC = re.compile(f"[{''.join(_TYPOGRAPHY)}]")
_MAYBE_CJK = re.compile("[^\0-\u2e7f]")
_WRAPPED_AT = regex.compile(f" (?:(?={CJK_OR_ITS_MARKS})|(?<={CJK_OR_ITS_MARKS} ))")
# Not no-break spaces, which a translator chose.
_BREAKING_SPACE = regex.compile(r"[ \t\n\r\v\f\x85\u2028\u2029]+")


@dataclass(frozen=True, slots=True)
class Entry:
    """Languages are codes from `backend.languages`, and `changed` is in seconds since 1970.

    The tags are the languages as a TMX file named them, such as `de-CH`.
    """

    source_language: str
    source: str
    target_language: str
    target: str
    changed: float = 0.0
    source_tag: str = ""
    target_tag: str = ""
    id: int = 0

    def reversed(self) -> "Entry":
        return replace(
            self,
            source_language=self.target_language,
            source=self.target,
            source_tag=self.target_tag,
            target_language=self.source_language,
            target=self.source,
            target_tag=self.source_tag,
        )


class Memory(Protocol):
    @property
    def fingerprint(self) -> str:
        """Changes with its content. Empty while it has none."""

    def find(self, keys: Collection[str], target: str) -> dict[str, list[Entry]]:
        """By `key_of` their source, the entries into this language, the one to use first."""


def key_of(text: str) -> str:
    """Letter case, words and punctuation count. Spacing and the shape of quotes do not."""
    if not text.isascii():
        text = _TYPOGRAPHIC.sub(lambda sign: _TYPOGRAPHY[sign[0]], normalize("NFC", text))
    text = text.strip() if _is_one_line(text) else " ".join(text.split())
    return text if text.isascii() or not _MAYBE_CJK.search(text) else _WRAPPED_AT.sub("", text)


def on_one_line(text: str) -> str:
    return (text if _is_one_line(text) else _BREAKING_SPACE.sub(" ", text)).strip()


def _is_one_line(text: str) -> bool:
    return text.isprintable() and "  " not in text


def written_as(language: str) -> str:
    """The code under which entries are kept: plain Chinese is the simplified script."""
    return "zh" if language == "zh-Hans" else language


def first_fitting(entries: Sequence[Entry], language: str) -> Entry | None:
    """For a sentence that seems to be in `language`, which may be misjudged.

    "Gift" is a word in several languages, but a longer text is the same only in one.
    """
    own = (e for e in entries if base_code(e.source_language) == base_code(language))
    others = (e for e in entries if weight(e.source) >= _SHORTEST_UNIQUE)
    return next(own, None) or next(others, None)
