"""XML parsing that loads nothing from outside the document, and the edits all formats share."""

import re
from collections.abc import Generator, Iterable, Iterator, Sequence
from contextlib import contextmanager
from typing import TypeAlias

from lxml import etree

from backend.documents.limits import nested_too_deeply
from models.errors import InputError
from models.messages import Message

Element: TypeAlias = etree._Element

XML_SPACE = "{http://www.w3.org/XML/1998/namespace}space"
XML_LANG = "{http://www.w3.org/XML/1998/namespace}lang"

_FORBIDDEN = re.compile("[\x00-\x08\x0b\x0c\x0e-\x1f\ud800-\udfff\ufffe\uffff]")
_REMEDY = "Save the document again from the program that made it."
_SAFE = {"resolve_entities": False, "no_network": True, "load_dtd": False}


def parse_xml(content: bytes, name: str) -> Element:
    """The root of the XML file `name`. Entities are never expanded, and no DTD is fetched."""
    with _reporting_damage(name):
        root = etree.fromstring(content, etree.XMLParser(**_SAFE))
    _refuse_entities(root, name)
    return root


def parse_in_batches(
    blocks: Iterable[bytes], name: str, list_name: str
) -> Generator[Element, None, Element]:
    """Like `parse_xml`, for a file with a long list, whose tree would take 20 times its size.

    The children of the first element called `list_name` are yielded some at a time, in copies of
    that element. The root is returned without them.
    """
    parser = etree.XMLPullParser(("start",), tag="{*}" + list_name, **_SAFE)
    lists: list[Element] = []

    def take(end: int | None) -> Iterator[Element]:
        lists.extend(element for _, element in parser.read_events())
        for source in lists[:1]:
            _refuse_entities(source, name)
            if children := source[:end]:
                batch = source.makeelement(source.tag, nsmap=source.nsmap)
                batch.extend(children)
                yield batch

    with _reporting_damage(name):
        for block in blocks:
            parser.feed(block)
            yield from take(-1)  # The parser may be inside the last.
        root = parser.close()
    _refuse_entities(root, name)
    yield from take(None)
    return root


@contextmanager
def _reporting_damage(name: str) -> Iterator[None]:
    try:
        yield
    except etree.XMLSyntaxError as error:
        if "excessive depth" in str(error).lower():
            raise nested_too_deeply() from None
        raise InputError(
            Message("The part {name} is damaged at line {lineno}.", name=name, lineno=error.lineno),
            _REMEDY,
        ) from None


def _refuse_entities(element: Element, name: str) -> None:
    declarations = element.getroottree().docinfo.internalDTD
    if declarations is not None and declarations.entities():
        raise InputError(
            Message("The part {name} declares XML entities, which are not loaded.", name=name),
            _REMEDY,
        )


def serialize_xml(root: Element) -> bytes:
    tree = root.getroottree()
    standalone = tree.docinfo.standalone or None
    return etree.tostring(tree, encoding="UTF-8", xml_declaration=True, standalone=standalone)


def xml_text(text: str) -> str:
    """`text` without the characters that XML cannot hold."""
    return _FORBIDDEN.sub(lambda match: " " if match[0].isspace() else "", text)


def local_name(element: Element) -> str:
    """The tag without its namespace; empty for a comment or an instruction."""
    return element.tag.rpartition("}")[2] if isinstance(element.tag, str) else ""


def namespace(element: Element) -> str:
    """The element's namespace in braces, ready to be put before a name."""
    return element.tag[: element.tag.find("}") + 1]


def ensure_child(parent: Element, name: str, successors: Sequence[str] | None = None) -> Element:
    """The child called `name`, made if need be: before its `successors`, or else first."""
    tag = namespace(parent) + name
    child = parent.find(tag)
    if child is None:
        position = 0
        if successors is not None:
            later = (at for at, other in enumerate(parent) if local_name(other) in successors)
            position = next(later, len(parent))
        child = etree.SubElement(parent, tag)
        parent.insert(position, child)
    return child
