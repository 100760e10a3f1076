"""Advanced SubStation Alpha and SubStation Alpha subtitles. Only dialogue text changes."""

import re
from collections.abc import Iterator, Sequence
from itertools import accumulate

from backend.documents.encoding import decode_text
from backend.documents.protocol import Document, ReadOptions
from backend.documents.subtitles.blocks import TIME, Block, seconds
from backend.documents.subtitles.document import Subtitles, no_cues
from backend.documents.subtitles.parsing import Syntax
from backend.transcripts.clock import hundredths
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
    columns=42,
    time=hundredths,
    between_cues="\n",
    in_order=False,
)

_USUAL_FIELDS = "layer start end style name marginl marginr marginv effect text"
_LINE = re.compile(r"^[ \t]*(?:\[([^\]\n]*)\][ \t]*$|(Format|Dialogue):(.*))", re.M | re.I)
_TIME = re.compile(TIME)
_EVENTS = re.compile(r"^[ \t]*\[Events\]", re.M | re.I)
_PLACED = re.compile(r"\\(?:pos|move)\(")
_ALIGNMENT = re.compile(r"\\an?\d+")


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
    return Subtitles(file, [cue for cue in cues if isinstance(cue, Block)], SYNTAX, notices)


def _dialogue(text: str) -> Iterator[Block | int]:
    """Each dialogue line's cue, or its offset if it cannot be read."""
    names, section = _USUAL_FIELDS.split(), "events"
    for line in _LINE.finditer(text):
        if line[1] is not None:
            section = line[1].lower()
        elif line[2].lower() == "dialogue":
            values = line[3].split(",", len(names) - 1)
            if len(values) == len(names):
                yield _block(line, names, values)
            else:
                yield line.start()
        elif section == "events":
            names = [name.strip().lower() for name in line[3].split(",")]


def _block(line: re.Match[str], names: Sequence[str], values: Sequence[str]) -> Block:
    fields, text = dict(zip(names, values, strict=True)), values[-1]
    starts = accumulate((len(value) + 1 for value in values), initial=line.start(3))
    found = {
        name: _TIME.search(line.string, start, start + len(value))
        for name, value, start in zip(names, values, starts, strict=False)
        if name in ("start", "end")
    }
    times = [found.get("start"), found.get("end")]
    start, end = (seconds(time[0]) if time else 0.0 for time in times)
    speaker = ",".join(fields.get(name, "") for name in ("style", "name", "actor"))
    layer = [fields.get("layer", "").strip(), fields.get("style", ""), *_ALIGNMENT.findall(text)]
    # A sign placed on the picture is no part of its neighbours' sentence.
    sign = f"sign at {line.end()}" if _PLACED.search(text) else ""
    return Block(
        slice(line.end() - len(text), line.end()),
        start,
        end,
        sign or speaker,
        line.start(),
        tuple(slice(*time.span()) for time in times if time) if all(times) else (),
        sign or ",".join(layer),
        bool(sign),
    )
