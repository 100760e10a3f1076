"""Finding the templates of a message that was stored, or came from a child, as English text."""

import json
import re
from collections.abc import Iterator
from functools import cache, lru_cache
from string import Formatter
from typing import NamedTuple

from app.gui.localisation.catalogues import FOLDER
from app.gui.localisation.names import is_language_name
from models.messages import Message, joined

TEMPLATES = FOLDER / "engine.json"
MOST_SENTENCES = 12

_SENTENCE_GAP = re.compile(r"(?<=[.?!]) ")
_LANGUAGE_FIELDS = {"source", "target", "language", "other"}


class _Form(NamedTuple):
    template: str
    longest_part: str
    fixed_letters: int


class _Reading(NamedTuple):
    explained: int  # letters that a template accounts for
    message: Message


def recognise(text: str) -> Message:
    """With the templates of all its parts. What no template explains stays as it is."""
    if not isinstance(text, Message) or not text.values:
        return _best(str(text)).message
    values = {k: recognise(v) if isinstance(v, Message) else v for k, v in text.values.items()}
    return Message(text.template, **values)


@lru_cache(maxsize=256)
def _best(text: str) -> _Reading:
    readings = [_whole(text)]
    gaps = list(_SENTENCE_GAP.finditer(text))
    for gap in reversed(gaps) if len(gaps) < MOST_SENTENCES else ():
        first, rest = _whole(text[: gap.start()]), _best(text[gap.end() :])
        explained = first.explained + rest.explained
        readings.append(_Reading(explained, joined(first.message, rest.message)))
    # A tie goes to the longest first part, which keeps "Dr. Lee.mp3" in one piece.
    return max(readings, key=lambda reading: reading.explained)


def _whole(text: str) -> _Reading:
    return max(_matches(text), key=lambda r: r.explained, default=_Reading(0, Message(text)))


def _matches(text: str) -> Iterator[_Reading]:
    for form in (each for each in _forms() if each.longest_part in text):
        parts = list(Formatter().parse(form.template))
        pattern = "".join(
            re.escape(fixed) + ("" if not field else "['\"](.*)['\"]" if quoted else "(.+?)")
            for fixed, field, _, quoted in parts
        )
        if found := re.fullmatch(pattern, text):
            fields = [field for _, field, _, _ in parts if field]
            message = Message(text)
            message.template = form.template
            message.values = {f: _value(f, v) for f, v in zip(fields, found.groups(), strict=True)}
            yield _Reading(form.fixed_letters, message)


def _value(field: str, text: str) -> str:
    if is_language_name(text):
        return Message(text) if field in _LANGUAGE_FIELDS else text
    reading = _best(text)
    return reading.message if reading.explained and field not in ("name", "path") else text


@cache
def _forms() -> list[_Form]:
    forms = []
    for template in json.loads(TEMPLATES.read_bytes()):
        fixed = [part for part, _, _, _ in Formatter().parse(template)]
        # One that only joins its values would match anything.
        if any(map(str.isalpha, "".join(fixed))) and "[" not in template:
            forms.append(_Form(template, max(fixed, key=len), sum(map(len, fixed))))
    return forms
