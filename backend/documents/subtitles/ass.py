"""Advanced SubStation Alpha and SubStation Alpha subtitles. Only dialogue text changes."""

import re
from collections.abc import Iterator

from backend.documents.encoding import decode_text
from backend.documents.protocol import Document, ReadOptions
from backend.documents.subtitles.document import TIME, Cue, Subtitles, no_cues, seconds
from backend.documents.subtitles.parsing import Syntax
from backend.typography.subtitle_text import escape_ass
from models.messages import Message

_BLOCK = r"\{[^{}]*\}"
# After \p1 the text is a drawing's outline, up to \p0.
_DRAWING = r"\{(?=[^{}]*\\p0*[1-9])[^{}]*\}(?:[^{]+|\{(?![^{}]*\\p0)[^{}]*\})*+" rf"(?:{_BLOCK})?"
_ESCAPES = {r"\h": "\u00a0", r"\{": "{", r"\}": "}"}
_ESCAPE = re.compile(r"\\[h{}]")

SYNTAX = Syntax(
    tag=re.compile(rf"(?<!\\)(?:{_DRAWING}|{_BLOCK})"),
    opening=re.compile(r"\{\\([ibus])1\}"),
    closing=re.compile(r"\{\\([ibus])0?\}"),
    line_break=re.compile(r"(?P<kind>\\[Nn])"),
    newline=r"\N",
    unescape=lambda text: _ESCAPE.sub(lambda escape: _ESCAPES[escape[0]], text),
    escape=escape_ass,
    columns=None,
)

_USUAL_FIELDS = "layer start end style name marginl marginr marginv effect text"
_LINE = re.compile(r"^[ \t]*(?:\[([^\]\n]*)\][ \t]*$|(Format|Dialogue):(.*))", re.M | re.I)
_EVENTS = re.compile(r"^[ \t]*\[Events\]", re.M | re.I)
_PLACED = re.compile(r"\\(?:pos|move)\(")


def read(content: bytes, options: ReadOptions) -> Document:
    file = decode_text(content, options)
    cues = list(_dialogue(file.text))
    if not cues and not _EVENTS.search(file.text):
        raise no_cues("SubStation Alpha")
    notices = []
    if broken := [line for line in cues if isinstance(line, int)]:
        number = file.text.count("\n", 0, broken[0]) + 1
        notices.append(
            Message(
                "{count} dialogue line(s) lack fields, first line {number}. They were copied "
                "untranslated.",
                count=len(broken),
                number=number,
            )
        )
    return Subtitles(file, [cue for cue in cues if isinstance(cue, Cue)], SYNTAX, notices)


def _dialogue(text: str) -> Iterator[Cue | int]:
    """Each dialogue line's cue, or its offset if it cannot be read."""
    names, section = _USUAL_FIELDS.split(), "events"
    for line in _LINE.finditer(text):
        if line[1] is not None:
            section = line[1].lower()
        elif line[2].lower() == "dialogue":
            values = line[3].split(",", len(names) - 1)
            if len(values) == len(names):
                yield _cue(dict(zip(names, values, strict=True)), values[-1], line.end())
            else:
                yield line.start()
        elif section == "events":
            names = [name.strip().lower() for name in line[3].split(",")]


def _cue(fields: dict[str, str], text: str, line_end: int) -> Cue:
    times = [re.search(TIME, fields.get(name, "")) for name in ("start", "end")]
    start, end = (seconds(time[0]) if time else 0.0 for time in times)
    speaker = ",".join(fields.get(name, "") for name in ("style", "name", "actor"))
    # A sign placed on the picture is no part of its neighbours' sentence.
    voice = f"sign at {line_end}" if _PLACED.search(text) else speaker
    return Cue(slice(line_end - len(text), line_end), start, end, voice)
