"""Web pages, in HTML or XHTML."""

import re

from backend.documents.draft import Draft, DraftDocument
from backend.documents.encoding import DecodedText, decode_text
from backend.documents.language_tags import web_tag
from backend.documents.markup.html.text import HtmlText
from backend.documents.markup.html.tokens import Token
from backend.documents.protocol import Document, ReadOptions, WriteOptions
from backend.languages import is_right_to_left

_DECLARED = re.compile(
    rb"<(?:meta\b[^>]*?charset|\?xml\b[^>]*?encoding)\s*=\s*[\"']?([\w.:-]+)", re.I
)
_XML_ENCODING = re.compile(r"(?<=encoding=[\"'])[\w.:-]+")
_DECLARATION_BYTES = 4096
# What carries the direction in a fragment, which has no <html> tag.
_FRAGMENT_BLOCKS = re.compile(r"body|div|p|h[1-6]|[oud]l|table|blockquote")


def read(content: bytes, options: ReadOptions) -> Document:
    decoded = decode_page(content, options)
    return DraftDocument(lambda: parse_page(decoded))


def decode_page(content: bytes, options: ReadOptions) -> DecodedText:
    declared = _DECLARED.search(content[:_DECLARATION_BYTES])
    return decode_text(content, options, declared[1].decode("ascii") if declared else None)


def parse_page(
    decoded: DecodedText, place: str = "line {}", is_xml: bool = False, css: str = ""
) -> Draft:
    page = HtmlText(decoded.text, place, css=css)

    def save(options: WriteOptions) -> bytes:
        tags = [token for token in page.tokens if token.is_start]
        _set_language(tags, options.language, is_xml)
        declared = _update_declarations(page.tokens)
        text = page.render()
        return decoded.encode(text if declared or is_xml or text.isascii() else _declare(text))

    return Draft(page.slots, save, [*decoded.notices, *page.notices])


def _set_language(tags: list[Token], language: str, is_xml: bool) -> None:
    direction = "rtl" if is_right_to_left(language) else "ltr"
    whole_page = any(tag.name == "html" for tag in tags)
    for tag in tags:
        if tag.literal and tag.name != "html":
            continue
        attributes = tag.attributes()
        names = {"lang", "xml:lang"} & attributes.keys()
        if tag.name == "html":
            names.add("xml:lang" if is_xml else "lang")
        for name in sorted(names):
            tag.set(name, web_tag(language))
        is_root = tag.name == "html" if whole_page else _FRAGMENT_BLOCKS.fullmatch(tag.name)
        if attributes.get("dir", "").lower() in ("ltr", "rtl") or (is_root and direction == "rtl"):
            tag.set("dir", direction)
        if attributes.get("http-equiv", "").lower() == "content-language":
            tag.set("content", web_tag(language))


def _update_declarations(tokens: list[Token]) -> bool:
    """Make every declaration say UTF-8. False if there is none."""
    declared = False
    for token in tokens:
        attributes = token.attributes() if token.name == "meta" else {}
        if token.source.startswith("<?xml "):
            token.source = _XML_ENCODING.sub("utf-8", token.source)
        elif "charset" in attributes:
            token.set("charset", "utf-8")
        elif attributes.get("http-equiv", "").lower() == "content-type":
            media_type = attributes.get("content", "text/html").partition(";")[0]
            token.set("content", f"{media_type}; charset=utf-8")
        else:
            continue
        declared = True
    return declared


def _declare(page: str) -> str:
    """Without a declaration, browsers read a local file in a legacy encoding."""
    openings = (re.search(rf"<{name}\b[^>]*>", page, re.I) for name in ("head", "html", "!doctype"))
    position = next((opening.end() for opening in openings if opening), 0)
    return f'{page[:position]}<meta charset="utf-8"/>{page[position:]}'
