"""WebVTT subtitles. Ids, settings, voices, notes, styles and regions are kept."""

import html
import re

from backend.documents.encoding import decode_text
from backend.documents.protocol import Document, ReadOptions
from backend.documents.subtitles.document import no_cues
from backend.documents.subtitles.parsing import Syntax
from backend.documents.subtitles.timed_blocks import has_times, read_blocks
from backend.typography.subtitle_text import escape_vtt

SYNTAX = Syntax(
    # A reading aid in <rt> belongs to the source's letters, and is not a word of the sentence.
    tag=re.compile(r"<rt>[^<>\n]*</rt>|</?[A-Za-z\d][^<>\n]*>|\{\\[^{}\n]*\}"),
    opening=re.compile(r"<([ibucv]|lang|ruby)(?:[\s.][^<>]*)?>"),
    closing=re.compile(r"</([ibucv]|lang|ruby)(?:\.[^<>]*)?>"),
    line_break=re.compile(r"(?P<kind>\n)"),
    newline="\n",
    unescape=html.unescape,
    escape=escape_vtt,
    columns=42,
)

_OTHER_BLOCK = re.compile(r"\n[ \t]*\n(?:NOTE|STYLE|REGION)\b")
_EMPTY_LINE_THEN_ID = re.compile(r"\n[ \t]*\n[^\n]+\n\Z|\n\d+\n\Z")


def read(content: bytes, options: ReadOptions) -> Document:
    file = decode_text(content, options)
    if not file.text.lstrip().startswith("WEBVTT") and not has_times(file.text):
        raise no_cues("WebVTT")
    return read_blocks(file, SYNTAX, _text_length)


def _text_length(block: str, followed: bool) -> int:
    """The block up to a note, a style or the next cue's id."""
    end = _OTHER_BLOCK.search(block) or (followed and _EMPTY_LINE_THEN_ID.search(block))
    return end.start() if end else len(block)
