"""TMX, the format in which translation tools exchange their memories."""

import html
import io
import re
import time
from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from datetime import UTC, datetime
from functools import lru_cache
from importlib.metadata import version
from typing import BinaryIO
from xml.etree import ElementTree
from xml.etree.ElementTree import Element

import regex
from msgspec import Struct

from backend import languages
from backend.documents.containers.safe_xml import XML_LANG, xml_text
from backend.text.memory.entries import Entry, on_one_line, written_as
from backend.typography.scripts import WORD_LETTER
from models.errors import InputError
from models.messages import Message

REMEDY = "Export it again as TMX from the program that made it."

_DATE = "%Y%m%dT%H%M%SZ"
# Word's hyphens and breaks, which its translators' tools write although XML forbids them.
_FORBIDDEN_REFERENCES = {"&#x1E;": "&#x2011;", "&#x1F;": "&#xAD;", "&#xB;": " ", "&#xC;": " "}
_OMEGAT_TAG = re.compile(r"</?[a-z]{1,2}\d+/?>")
_OMEGAT_BREAK = re.compile(r"<br\d+/>")
_MEMOQ_CHARACTERS = re.compile(r'<mq:(?:rxt|ch)\b[^>]*?\bval="([^"]*)"')
_BREAK = re.compile(r"<(?:\w+:)?(?:br|tab|line-break)\d*\b|\\(?:line|tab|par)\b")
_WORDS_MEET = regex.compile(rf"[{WORD_LETTER}.,;:!?]{WORD_LETTER}", regex.V1)
_MARKUP = re.compile(r"<|\{?\\|\{\}$")


# Kept from the garbage collector, which took a third of the time of reading a large file.
class Variant(Struct, frozen=True, gc=False):
    language: str
    tag: str
    text: str


class Unit(Struct, frozen=True, gc=False):
    """One text in several languages, the original first."""

    variants: tuple[Variant, ...]
    changed: float

    def entry(self, source: Variant, target: Variant) -> Entry:
        tags = source.tag, target.tag
        return Entry(
            source.language, source.text, target.language, target.text, self.changed, *tags
        )


@dataclass
class Tmx:
    """`units` are ordered so that a later one overrules an earlier one.

    `unknown_languages` counts texts by their tag, and `unpaired` the units without two languages.
    """

    units: list[Unit] = field(default_factory=list)
    unknown_languages: Counter[str] = field(default_factory=Counter)
    unpaired: int = 0

    def entries(self) -> Iterator[Entry]:
        for unit in self.units:
            source, *targets = unit.variants
            yield from (unit.entry(source, target) for target in targets)

    def notices(self) -> Iterator[str]:
        if self.unknown_languages:
            yield Message(
                "Texts in languages that Tolka does not know are left out: {tags}.",
                tags=", ".join(f"{tag or '?'} ({n})" for tag, n in self.unknown_languages.items()),
            )
        if self.unpaired:
            yield Message(
                "Entries that have no text in two languages are left out: {count}.",
                count=self.unpaired,
            )


def read_tmx(content: bytes) -> Tmx:
    """Inline codes are left out, since the text that is translated has its own formatting."""
    for encoding in ("utf-8", "utf-16-le", "utf-16-be"):
        if "&#x".encode(encoding) in content:
            for forbidden, meant in _FORBIDDEN_REFERENCES.items():
                content = content.replace(forbidden.encode(encoding), meant.encode(encoding))
    tmx, name = Tmx(), ""
    header: dict[str, str] = {}
    try:
        # Python's parser loads nothing from outside, and its elements are quicker than lxml's.
        for _, element in ElementTree.iterparse(io.BytesIO(content.lstrip())):
            if (name := _name(element.tag)) == "tu":
                _add_unit(tmx, element, header)
                element.clear()
            elif name == "header":
                header = element.attrib
    except (ElementTree.ParseError, ValueError, LookupError) as error:
        cause = Message("It is damaged, or is no TMX file ({reason}).", reason=str(error))
        raise InputError(cause, REMEDY) from None
    if name != "tmx":
        raise InputError("It is XML, but not TMX.", REMEDY)
    tmx.units.sort(key=lambda unit: unit.changed)
    return tmx


def write_tmx(file: BinaryIO, entries: Sequence[Entry]) -> None:
    """TMX 1.4 in UTF-8."""
    originals = {entry.source_tag or entry.source_language for entry in entries}
    header = {
        "creationtool": "Tolka",
        "creationtoolversion": version("tolka"),
        "segtype": "sentence",
        "o-tmf": "Tolka",
        "adminlang": "en",
        "srclang": originals.pop() if len(originals) == 1 else "*all*",
        "datatype": "plaintext",
    }
    file.write(b'<?xml version="1.0" encoding="UTF-8"?>\n<tmx version="1.4">\n')
    file.write(_line(Element("header", header)) + b"<body>\n")
    file.writelines(_line(_unit_of(entry)) for entry in entries)
    file.write(b"</body>\n</tmx>\n")


def _line(element: Element) -> bytes:
    return f"{ElementTree.tostring(element, 'unicode')}\n".encode()


def _unit_of(entry: Entry) -> Element:
    source_tag = entry.source_tag or entry.source_language
    unit = Element("tu", srclang=source_tag)
    if entry.changed > 0:
        unit.set("changedate", datetime.fromtimestamp(entry.changed, UTC).strftime(_DATE))
    target_tag = entry.target_tag or entry.target_language
    for tag, text in ((source_tag, entry.source), (target_tag, entry.target)):
        variant = ElementTree.SubElement(unit, "tuv", {XML_LANG: tag})
        ElementTree.SubElement(variant, "seg").text = xml_text(text)
    return unit


def _add_unit(tmx: Tmx, element: Element, header: dict[str, str]) -> None:
    is_omegat = header.get("creationtool", "").startswith("OmegaT")
    original = (element.get("srclang") or header.get("srclang", "")).casefold()
    dates = [element.get("changedate") or element.get("creationdate") or ""]
    variants, is_exception = [], False
    segment_tag = element.tag.removesuffix("tu") + "seg"
    for child in element:
        if (segment := child.find(segment_tag)) is None:
            is_exception |= is_omegat and child.get("type") == "file"
            continue
        tag = child.get(XML_LANG) or child.get("lang") or ""
        text = _text_of(segment)
        if is_omegat:
            text = _OMEGAT_TAG.sub("", _OMEGAT_BREAK.sub(" ", text))
        if not (language := _language(tag)):
            tmx.unknown_languages[tag] += 1
        elif text := on_one_line(text):
            variants.append(Variant(language, tag, text))
            dates.append(child.get("changedate") or child.get("creationdate") or "")
    if variants and variants[0].tag.casefold() != original:
        variants.sort(
            key=lambda v: (v.tag.casefold() != original, v.language != _language(original))
        )
    variants[1:] = (each for each in variants[1:] if each.language != variants[0].language)
    if len(variants) > 1:
        # OmegaT's translation for one place alone gives way to the usual one.
        tmx.units.append(Unit(tuple(variants), -1.0 if is_exception else _seconds(max(dates))))
    else:
        tmx.unpaired += 1


def _text_of(element: Element) -> str:
    text = element.text or ""
    for child in element:
        name = _name(child.tag)
        if name in ("hi", "g"):
            text += _text_of(child)
        elif name in ("ph", "ut", "x"):
            # Trados does not say what a code is. Between two words, it has parted them.
            is_between = not child.text and _WORDS_MEET.fullmatch(
                text[-1:] + (child.tail or "")[:1]
            )
            text += " " if is_between else _shown_by(child)
        text += child.tail or ""
    return text


def _shown_by(code: Element) -> str:
    """What a reader sees of a lone code: a break, a placeholder such as {0}, or nothing."""
    native = code.text or ""
    if characters := _MEMOQ_CHARACTERS.match(native):
        native = html.unescape(characters[1])
    if code.get("type") in ("lb", "x-tab") or _BREAK.search(native):
        return " "
    if native.startswith("&"):
        return html.unescape(native)
    return "" if _MARKUP.match(native) else native


@lru_cache(maxsize=256)
def _name(tag: str) -> str:
    return tag.rpartition("}")[2]


@lru_cache(maxsize=256)
def _language(tag: str) -> str:
    return written_as(languages.find(tag) or "")


@lru_cache(maxsize=256)
def _seconds(date: str) -> float:
    """0 for a date that is missing or makes no sense. None is later than a correction made now."""
    try:
        return min(datetime.fromisoformat(date).replace(tzinfo=UTC).timestamp(), time.time())
    except (ValueError, OverflowError):
        return 0.0
