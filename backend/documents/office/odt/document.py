"""OpenDocument text: body, frames, notes, comments, headers and embedded charts."""

import re
from collections.abc import Iterable, Iterator
from functools import partial
from typing import Any

from lxml import etree

from backend.documents.containers.archive import damaged, password_protected
from backend.documents.containers.package import Package, text_slot
from backend.documents.containers.safe_xml import Element, local_name, xml_text
from backend.documents.draft import Draft, DraftDocument, Slot, with_words
from backend.documents.drop_caps import InitialParagraph
from backend.documents.inline import Break, Group, Piece, nest
from backend.documents.office.odt.styles import OFFICE, TEXT, TextStyles, set_language
from backend.documents.protocol import Document, ReadOptions, WriteOptions
from models.messages import Message

_MANIFEST = "META-INF/manifest.xml"
_DESCRIPTIONS = tuple(
    f"{{urn:oasis:names:tc:opendocument:xmlns:svg-compatible:1.0}}{name}"
    for name in ("title", "desc")
)
_WRAPPERS = frozenset({TEXT + "span", TEXT + "a", TEXT + "meta"})
_BREAKS = {TEXT + "line-break": Break.LINE, TEXT + "tab": Break.HARD}
_RANGE_END = re.compile(r"(.+)-(?:start|end)$|(annotation)$")
_WHITESPACE = re.compile(r"[ \t\r\n]+")
_LONG_GAP = 3


def read(content: bytes, options: ReadOptions) -> Document:
    return DraftDocument(lambda: _parse(content))


def _parse(content: bytes) -> Draft:
    package = Package(content, "ODT")
    archive = package.archive
    if _MANIFEST in archive and package.view(_MANIFEST).find("*/{*}encryption-data") is not None:
        raise password_protected()
    if package.edit("content.xml").find(f"{OFFICE}body/{OFFICE}text") is None:
        raise damaged("ODT", Message("it holds a document of another type"))
    places = {"content.xml": "paragraph {}", "styles.xml": "header or footer, paragraph {}"}
    for name in archive.names:
        if name.endswith("/content.xml") and archive.read(name):
            places[name] = "embedded object, paragraph {}"
    parts = {package.edit(name): place for name, place in places.items() if name in archive}

    def save(options: WriteOptions) -> bytes:
        for root in parts:
            set_language(root, options.language)
        return package.save()

    return Draft(with_words(s for root, place in parts.items() for s in _slots(root, place)), save)


def _slots(root: Element, place: str) -> Iterator[Slot]:
    styles = TextStyles(root)
    for number, paragraph in enumerate(root.iter(TEXT + "p", TEXT + "h"), 1):
        holds_value = paragraph.getparent().get(OFFICE + "value-type", "string") != "string"
        if not holds_value and not styles.is_code(paragraph):
            pieces = _pieces(paragraph, (), styles)
            text = InitialParagraph(pieces, place.format(number), styles.is_index)
            yield Slot(text, partial(_put, paragraph))
    for description in root.iter(*_DESCRIPTIONS):
        yield text_slot(description, "picture description")


def _pieces(parent: Element, around: tuple[Any, ...], styles: TextStyles) -> Iterator[Piece]:
    if parent.text:
        yield Piece(_WHITESPACE.sub(" ", parent.text), around)
    for child in parent:
        if child.tag in _WRAPPERS and (child.text or len(child)):
            if styles.is_code(child):
                yield Piece("".join(child.itertext()), around, child)
            elif styles.is_note_number(child):
                yield Piece("", around, child)
            else:
                yield from _pieces(child, around + styles.of(child), styles)
        elif child.tag == TEXT + "ruby":  # The reading aid above a word goes with the word.
            for base in child.iterfind(TEXT + "ruby-base"):
                yield from _pieces(base, around, styles)
        elif child.tag == TEXT + "s":
            count = child.get(TEXT + "c", "1")
            if count.isdecimal() and int(count) < _LONG_GAP:
                yield Piece(" " * int(count), around)
            else:
                yield Piece("", around, child, Break.HARD)
        elif name := local_name(child):
            ends = _RANGE_END.match(name)
            label = (child.get(key) for key in (TEXT + "name", OFFICE + "name", TEXT + "change-id"))
            sequence = ends and (ends[1] or ends[2], *label)
            field = "" if len(child) else child.text or ""
            yield Piece(field, around, child, _BREAKS.get(child.tag, Break.NONE), sequence)
        if child.tail:
            yield Piece(_WHITESPACE.sub(" ", child.tail), around)


def _put(paragraph: Element, pieces: list[Piece], _: WriteOptions) -> None:
    paragraph.text = None
    del paragraph[:]
    _write(paragraph, nest(pieces))


def _write(parent: Element, nodes: Iterable[Piece | Group]) -> None:
    last: Element | None = None
    for node in nodes:
        if isinstance(node, Group):
            last = etree.SubElement(parent, node.style.tag, dict(node.style.attrib))
            _write(last, node.children)
        elif node.kept is not None:
            # Moved, not copied: a note or a frame has slots of its own.
            last = node.kept
            last.tail = None
            parent.append(last)
        else:
            opens = last is None and parent.tag not in _WRAPPERS
            # Readers drop a space that follows another, or that opens a paragraph.
            first, *rest = re.split("(?<= ) |^ " if opens else "(?<= ) ", xml_text(node.text))
            if last is None:
                parent.text = first
            else:
                last.tail = first
            for text in rest:
                last = etree.SubElement(parent, TEXT + "s")
                last.tail = text
