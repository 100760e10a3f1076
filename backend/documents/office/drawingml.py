"""Text in slides, shapes, charts and SmartArt, which all Office formats write the same way."""

from collections.abc import Iterator
from copy import deepcopy
from functools import partial

from lxml import etree

from backend.documents.containers.package import OfficePackage, attribute_slots, text_slot
from backend.documents.containers.safe_xml import (
    Element,
    ensure_child,
    local_name,
    namespace,
    xml_text,
)
from backend.documents.draft import Slot
from backend.documents.inline import Break, Paragraph, Piece, has_letters, split_lines
from backend.documents.language_tags import office_tag
from backend.documents.office.runs import RunFormat, split_base_format
from backend.documents.protocol import WriteOptions
from backend.languages import is_right_to_left

_PARAGRAPHS = (
    "{http://schemas.openxmlformats.org/drawingml/2006/main}p",
    "{http://purl.oclc.org/ooxml/drawingml/main}p",
)
_GRAPHICS = {
    "drawing": "drawing",
    "chart": "chart",
    "chartEx": "chart",
    "chartUserShapes": "chart",
    "diagramData": "diagram",
    "diagramDrawing": "diagram",
}
_OTHER_SIDE = {"l": "r", "r": "l"}


def drawing_slots(root: Element, place: str) -> Iterator[Slot]:
    """The paragraphs, chart labels and picture descriptions under `root`."""
    for paragraph in root.iter(*_PARAGRAPHS):
        base, pieces = split_base_format(_pieces(paragraph))
        yield Slot(Paragraph(pieces, place), partial(_write, paragraph, base))
    for labels in root.iter("{*}strCache", "{*}multiLvlStrCache", "{*}strLit"):
        yield from (text_slot(label, place) for label in labels.iter("{*}v"))
    for shape in root.iter("{*}docPr", "{*}cNvPr"):
        yield from attribute_slots(shape, ("title", "descr"), f"{place}, picture description")


def graphic_slots(package: OfficePackage, part: str, place: str, seen: set[str]) -> Iterator[Slot]:
    """The text of the charts, diagrams and drawings shown in `part`, but for those `seen`."""
    for kind, name in package.relationships(part).values():
        if kind in _GRAPHICS and name not in seen:
            seen.add(name)
            yield from drawing_slots(package.edit(name), f"{place}, {_GRAPHICS[kind]}")
            yield from graphic_slots(package, name, place, seen)


def _pieces(paragraph: Element) -> Iterator[Piece]:
    for child in paragraph:
        match local_name(child):
            case "r":
                text = child.findtext("{*}t", "")
                properties = child.find("{*}rPr")
                raised = properties is not None and properties.get("baseline", "0")[:1] not in "-0"
                if raised and text.strip() and not has_letters(text):
                    yield Piece(kept=child)
                else:
                    yield from split_lines(text, (RunFormat.of(child),))
            case "br":
                yield Piece(kept=child, breaks=Break.LINE)
            case "pPr" | "endParaRPr":
                pass
            case _:
                yield Piece(child.findtext("{*}t") or "", kept=child)


def _write(paragraph: Element, base: RunFormat, pieces: list[Piece], options: WriteOptions) -> None:
    prefix = namespace(paragraph)
    ending = paragraph.findall(prefix + "endParaRPr")
    paragraph[:] = paragraph.findall(prefix + "pPr")
    for piece in pieces:
        if etree.iselement(piece.kept):
            paragraph.append(deepcopy(piece.kept))
        elif text := piece.kept or piece.text:
            run = etree.SubElement(paragraph, prefix + "r")
            (piece.styles[-1] if piece.styles else base).apply(run)
            properties = ensure_child(run, "rPr")
            properties.set("lang", office_tag(options.language))
            properties.attrib.pop("err", None)
            etree.SubElement(run, prefix + "t").text = xml_text(text)
    paragraph.extend(ending)
    _set_direction(paragraph, is_right_to_left(options.language))


def _set_direction(paragraph: Element, right_to_left: bool) -> None:
    if right_to_left == (paragraph.find("{*}pPr[@rtl='1']") is not None):
        return
    properties = ensure_child(paragraph, "pPr")
    properties.set("rtl", str(int(right_to_left)))
    # Alignment names a side of the slide here, not the start of the line.
    if properties.get("algn") in _OTHER_SIDE:
        properties.set("algn", _OTHER_SIDE[properties.get("algn")])
