"""SubRip subtitles, as loosely as people write them."""

import re
from functools import partial

from backend.documents.encoding import decode_text
from backend.documents.protocol import Document, ReadOptions
from backend.documents.subtitles.document import no_cues
from backend.documents.subtitles.parsing import Syntax
from backend.documents.subtitles.timed_blocks import has_times, read_blocks
from backend.transcripts.clock import timestamp
from backend.typography.subtitle_text import escape_srt

SYNTAX = Syntax(
    tag=re.compile(r"</?[A-Za-z][^<>\n]*>|\{(?: *\\|[A-Za-z]:)[^{}\n]*\}|\\h"),
    opening=re.compile(r"<([ibus]|font)(?:\s[^<>]*)?>", re.IGNORECASE),
    closing=re.compile(r"</([ibus]|font)\s*>", re.IGNORECASE),
    line_break=re.compile(r"(?P<kind>\n|\\N|<br ?/?>)"),
    newline="\n",
    unescape=str,
    escape=escape_srt,
    columns=42,
    time=partial(timestamp, decimal_mark=","),
    numbered=True,
)


def read(content: bytes, options: ReadOptions) -> Document:
    file = decode_text(content, options)
    if file.text.strip() and not has_times(file.text):
        raise no_cues("SubRip")
    return read_blocks(file, SYNTAX, _text_length)


def _text_length(block: str, followed: bool) -> int:
    """The block without the next cue's number, if it has one."""
    before, _, last = block.rstrip().rpartition("\n")
    if not followed or not last.strip().removeprefix("\ufeff").isdecimal():
        return len(block)
    # A number is spoken text if it stands with this cue and an empty line parts it from the next.
    set_off_above = not before.rpartition("\n")[2].strip() and bool(before)
    set_off_below = block[len(block.rstrip()) :].count("\n") > 1
    return len(block) if set_off_below and not set_off_above else len(before)
