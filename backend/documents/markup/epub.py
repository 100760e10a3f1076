"""E-books, EPUB 2 and 3: chapters, tables of contents and the book's description."""

from collections.abc import Iterator
from html import unescape

from lxml import etree

from backend.documents.containers.archive import damaged, resolve
from backend.documents.containers.package import Package, attribute_slots, text_slot
from backend.documents.containers.safe_xml import XML_LANG, Element, local_name
from backend.documents.draft import Draft, DraftDocument, Slot
from backend.documents.language_tags import web_tag
from backend.documents.markup.html.document import decode_page, parse_page
from backend.documents.markup.html.text import HtmlText
from backend.documents.protocol import Document, ReadOptions, WriteOptions
from backend.languages import base_code, is_right_to_left
from models.errors import InputError
from models.messages import Message

_DUBLIN_CORE = "{http://purl.org/dc/elements/1.1/}"
_PAGE_TYPES = ("application/xhtml+xml", "text/html")
_CONTENTS_TYPE = "application/x-dtbncx+xml"
_ENCRYPTION = "META-INF/encryption.xml"


def read(content: bytes, options: ReadOptions) -> Document:
    return DraftDocument(lambda: _parse(content, options))


def _parse(content: bytes, options: ReadOptions) -> Draft:
    package = Package(content, "EPUB")
    entry = package.view("META-INF/container.xml").find("*/{*}rootfile")
    if entry is None:
        raise damaged("EPUB", Message("it names no book"))
    path = resolve("", entry.get("full-path", ""))
    book = package.edit(path)
    parts = _parts_in_reading_order(book, path)
    _refuse_drm(package, [name for name, kind in parts.items() if kind in _PAGE_TYPES])
    parts = {name: kind for name, kind in parts.items() if name in package.archive}
    sheets = (package.archive.read(name) for name, kind in parts.items() if kind == "text/css")
    css = b"".join(sheets).decode("utf-8", "replace")
    pages = {
        name: parse_page(
            decode_page(package.archive.read(name), options),
            name.rpartition("/")[2].replace("{", "{{").replace("}", "}}") + ", line {}",
            is_xml=True,
            css=css,
        )
        for name, kind in parts.items()
        if kind in _PAGE_TYPES
    }
    contents = [package.edit(name) for name, kind in parts.items() if kind == _CONTENTS_TYPE]
    blurbs = {
        e: HtmlText(e.text or "", "description") for e in book.iter(_DUBLIN_CORE + "description")
    }

    def save(options: WriteOptions) -> bytes:
        for element, blurb in blurbs.items():
            element.text = blurb.render()
        _set_language(book, contents, options.language)
        return package.save({name: page.save(options) for name, page in pages.items()})

    slots = [
        *(text_slot(title, "title") for title in book.iter(_DUBLIN_CORE + "title")),
        *(slot for blurb in blurbs.values() for slot in blurb.slots),
        *(slot for page in pages.values() for slot in page.slots),
        *_contents_slots(book, contents),
    ]
    return Draft(slots, save, list(dict.fromkeys(n for p in pages.values() for n in p.notices)))


def _parts_in_reading_order(book: Element, path: str) -> dict[str, str]:
    """The media type of each part."""
    order = {ref.get("idref"): at for at, ref in enumerate(book.iter("{*}itemref"))}
    items = sorted(book.iter("{*}item"), key=lambda item: order.get(item.get("id"), len(order)))
    return {resolve(path, item.get("href", "")): item.get("media-type", "") for item in items}


def _refuse_drm(package: Package, pages: list[str]) -> None:
    """Books without DRM list their obfuscated fonts in the same file."""
    if _ENCRYPTION in package.archive:
        references = package.view(_ENCRYPTION).iter("{*}CipherReference")
        if {resolve("", reference.get("URI", "")) for reference in references} & set(pages):
            raise InputError(
                "The book is protected by DRM, so its text cannot be read.",
                "Use a copy that was published without DRM.",
            )


def _contents_slots(book: Element, contents: list[Element]) -> Iterator[Slot]:
    for root in contents:
        for label in root.iter("{*}text"):
            if local_name(label.getparent()) != "docAuthor":
                # Entities such as &nbsp; are left unexpanded by the parser.
                entities = (unescape(e.text) + (e.tail or "") for e in label.iter(etree.Entity))
                label.text = (label.text or "") + "".join(entities)
                del label[:]
                yield text_slot(label, "table of contents")
    for reference in book.iterfind("{*}guide/{*}reference"):
        yield from attribute_slots(reference, ("title",), "table of contents")


def _set_language(book: Element, contents: list[Element], language: str) -> None:
    for element in book.findall(f".//{_DUBLIN_CORE}language")[:1]:
        element.text = web_tag(language)
    for element in (
        book,
        *book.iter(_DUBLIN_CORE + "title", _DUBLIN_CORE + "description"),
        *contents,
    ):
        if XML_LANG in element.attrib:
            element.set(XML_LANG, web_tag(language))
    for spine in book.iter("{*}spine"):
        if is_right_to_left(language) and book.get("version", "").startswith("3"):
            spine.set("page-progression-direction", "rtl")
        elif base_code(language) not in ("ja", "zh"):  # These may be set vertically.
            spine.attrib.pop("page-progression-direction", None)
