"""A subtitle cue's text taken apart: who speaks, the words, and the tags among them."""

import re
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, replace
from functools import partial

import regex

from backend.transcripts.clock import timestamp
from backend.typography.breaks import separator
from backend.typography.passage import Passage, Span
from backend.typography.sentence_ends import ends_sentence
from backend.typography.wrapping import single_line

_VTT_TIME = partial(timestamp, decimal_mark=".")


@dataclass(frozen=True)
class Syntax:
    """How a format writes a cue.

    Group 1 of `opening` and `closing` names a tag that comes in pairs. `columns` is None for text
    that is not to be wrapped. Cues may have to be `in_order` of time, and `numbered`.
    """

    tag: re.Pattern[str]
    opening: re.Pattern[str]
    closing: re.Pattern[str]
    line_break: re.Pattern[str]
    newline: str
    unescape: Callable[[str], str]
    escape: Callable[[str], str]
    columns: int | None
    time: Callable[[float], str] = _VTT_TIME
    between_cues: str = "\n\n"
    in_order: bool = True
    numbered: bool = False


@dataclass(frozen=True)
class Tag:
    """Markup as the file has it, at an offset in the plain text."""

    offset: int
    raw: str
    paired: bool = False


@dataclass(frozen=True)
class Tagged:
    text: str
    tags: tuple[Tag, ...] = ()


@dataclass(frozen=True)
class Turn:
    """What one speaker says in one cue, between the dash and tags that frame it.

    A line that begins a sentence, or has a style of its own, is a turn too, and so stays a line.
    `gap` is the markup between this turn and the one before, and `line_breaks` that between its
    own lines. `markup` gives each span's opening and closing tag; an anchor has no closing one.
    """

    raw: str
    gap: str
    line_breaks: tuple[str, ...]
    prefix: Tagged
    passage: Passage
    suffix: Tagged
    markup: dict[int, tuple[str, str]]
    opens: bool
    closes: bool
    voice: str | None


_DASH = r"(?:[-‐–—]+(?!\d)|>>+)"
_PREFIX = regex.compile(rf"(?:\s|{_DASH}|[♪♫])*")
_SUFFIX = regex.compile(r"(?r)[\s♪♫]*$")
_NEW_SPEAKER = regex.compile(rf"\s*(?:{_DASH}|[♪♫]|\p{{Lu}}[\p{{Lu}}\d .']{{1,24}}:\s)")
_SOUND = regex.compile(r"[-\s]*(?:\([^()]*\)|\[[^\[\]]*\]|（[^（）]*）)\s*")
_VOICE = re.compile(r"<v(?:\.[^\s<>]*)?\s([^<>]*)>")
# A second speaker within one line: "- Yes. - No.", or a voice tag.
_CHANGE_IN_LINE = re.compile(r"(?<=[.!?…]) +(?=[-–—] ?[^\s\d-])|(?<=</v>) +|(?<=.)(?=<v[\s.])")
_DIRECTION_MARKS = dict.fromkeys(map(ord, "\u200e\u200f\u202a\u202b\u202c\u202d\u202e"))


@dataclass(frozen=True)
class _Line:
    gap: str
    raw: str
    content: Tagged
    speaker_changes: bool


def read_turns(raw: str, syntax: Syntax, keys: Iterator[int], place: str) -> list[Turn]:
    """The cue's turns. Their gaps and raw texts, joined, give `raw` again."""
    groups: list[list[_Line]] = []
    for line in _lines(raw, syntax):
        if groups and not _starts_turn(groups[-1][-1], line, syntax):
            groups[-1].append(line)
        else:
            groups.append([line])
    return [_turn(lines, syntax, keys, place) for lines in groups]


def split_tags(raw: str, syntax: Syntax) -> Iterator[tuple[str, str]]:
    """Pairs of text and the tag after it. The last pair has no tag."""
    position = 0
    for tag in syntax.tag.finditer(raw):
        yield raw[position : tag.start()], tag[0]
        position = tag.end()
    yield raw[position:], ""


def tagged_lines(raw: str, syntax: Syntax) -> Tagged:
    """The cue's text with a line feed for each break, and its tags."""
    text, tags = "", []
    for before, tag in split_tags(raw, syntax):
        lines = syntax.line_break.split(before)[::2]
        text += "\n".join(map(syntax.unescape, lines)).translate(_DIRECTION_MARKS)
        if syntax.line_break.fullmatch(tag):
            text += "\n"
        elif tag:
            tags.append(Tag(len(text), tag))
    paired = {index for pair in paired_tags(tags, syntax).items() for index in pair}
    return Tagged(text, tuple(replace(tag, paired=n in paired) for n, tag in enumerate(tags)))


def plain_text(raw: str, syntax: Syntax) -> str:
    """The lines that a player shows."""
    lines = tagged_lines(raw, syntax).text.replace("\u2060", "").split("\n")
    return "\n".join(filter(None, map(single_line, lines)))


def _lines(raw: str, syntax: Syntax) -> Iterator[_Line]:
    in_tag = bytearray(len(raw) + 1)
    for tag in syntax.tag.finditer(raw):
        in_tag[tag.start() + 1 : tag.end()] = b"\1" * (len(tag[0]) - 1)
    gaps = [*syntax.line_break.finditer(raw), *_CHANGE_IN_LINE.finditer(raw)]
    position, gap, changes = 0, "", False
    for match in sorted(gaps, key=lambda match: match.start()):
        in_line = match.re is _CHANGE_IN_LINE
        text = raw[position : match.start()]
        if in_tag[match.start()] or match.start() < position or (in_line and not text):
            continue
        yield _Line(gap, text, _content(text, syntax), changes)
        position, gap, changes = match.end(), match[0], in_line
    yield _Line(gap, raw[position:], _content(raw[position:], syntax), changes)


def _content(raw: str, syntax: Syntax) -> Tagged:
    text, tags = "", []
    for before, tag in split_tags(raw, syntax):
        # Direction is set anew for the target language.
        text += syntax.unescape(before).translate(_DIRECTION_MARKS)
        if tag:
            tags.append(Tag(len(text), tag))
    return Tagged(text, tuple(tags))


def _starts_turn(previous: _Line, line: _Line, syntax: Syntax) -> bool:
    texts = previous.content.text, line.content.text
    return (
        line.speaker_changes
        or bool(_NEW_SPEAKER.match(texts[1]) or _VOICE.search(line.raw))
        or any(_SOUND.fullmatch(text) or not text.strip() for text in texts)
        or ends_sentence(*texts)
        or _styled_apart(previous.content, line.content, syntax)
    )


def _styled_apart(previous: Tagged, line: Tagged, syntax: Syntax) -> bool:
    """Whether tags frame each line, so that they must stay with the line, not with its words."""
    if not line.tags or line.tags[0].offset:
        return False
    closed = bool(previous.tags) and previous.tags[-1].offset >= len(previous.text.rstrip())
    return closed or not syntax.opening.fullmatch(line.tags[0].raw)


def _joined(lines: Sequence[_Line]) -> Tagged:
    """The lines as one. Only the spaces at the two outer ends are kept."""
    text, tags = "", []
    for line in lines:
        padded = line.content.text
        indent = 0 if line is lines[0] else len(padded) - len(padded.lstrip())
        words = padded[indent:] if line is lines[-1] else padded[indent:].rstrip()
        text += separator(text, words)
        tags += [
            replace(tag, offset=len(text) + min(max(tag.offset - indent, 0), len(words)))
            for tag in line.content.tags
        ]
        text += words
    return Tagged(text, tuple(tags))


def paired_tags(tags: Sequence[Tag], syntax: Syntax) -> dict[int, int]:
    """The index of each opening tag's closing tag, for the pairs that nest properly."""
    pairs = {}
    opened: list[tuple[str, int]] = []
    for index, tag in enumerate(tags):
        if opening := syntax.opening.fullmatch(tag.raw):
            opened.append((opening[1].lower(), index))
        elif (closing := syntax.closing.fullmatch(tag.raw)) and opened:
            name, first = opened.pop()
            if name == closing[1].lower():
                pairs[first] = index
            else:
                opened.clear()
    return pairs


def _turn(lines: Sequence[_Line], syntax: Syntax, keys: Iterator[int], place: str) -> Turn:
    content = _joined(lines)
    text, tags = content.text, content.tags
    start = _PREFIX.match(text).end()
    end = max(start, _SUFFIX.search(text).start())
    pairs = paired_tags(tags, syntax)
    framing = {index for index, tag in enumerate(tags) if not start < tag.offset < end}
    for first, last in pairs.items():
        if not {first, last} <= framing:
            framing -= {first, last}

    def inner(index: int) -> int:
        return min(max(tags[index].offset, start), end) - start

    spans, markup = [], {}
    for index in sorted(set(range(len(tags))) - framing - set(pairs.values())):
        span = Span(inner(index), inner(pairs.get(index, index)), next(keys))
        spans.append(span)
        markup[span.key] = tags[index].raw, tags[pairs[index]].raw if index in pairs else ""
    frame = [tags[index] for index in sorted(framing)]
    raw = lines[0].raw + "".join(line.gap + line.raw for line in lines[1:])
    voice = _VOICE.search(raw)
    sound = bool(_SOUND.fullmatch(text))
    return Turn(
        raw=raw,
        gap=lines[0].gap,
        line_breaks=tuple(line.gap for line in lines[1:]),
        prefix=Tagged(text[:start], tuple(tag for tag in frame if tag.offset <= start)),
        passage=Passage(text[start:end], tuple(spans), place),
        suffix=Tagged(
            text[end:],
            tuple(replace(tag, offset=tag.offset - end) for tag in frame if tag.offset > start),
        ),
        markup=markup,
        opens=sound or lines[0].speaker_changes or bool(_NEW_SPEAKER.match(text)),
        closes=sound,
        voice=voice[1].strip() if voice else None,
    )
