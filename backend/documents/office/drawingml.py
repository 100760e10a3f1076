"""Text in slides, shapes, charts and SmartArt, which all Office formats write the same way."""

from collections.abc import Callable, Iterable, Iterator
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

# Gives the list styles that a text body inherits, nearest first.
Inherited = Callable[[Element], Iterable[Element]]


def drawing_slots(root: Element, place: str, inherited: Inherited = lambda _: ()) -> Iterator[Slot]:
    """The paragraphs, chart labels and picture descriptions under `root`."""
    for body in dict.fromkeys(paragraph.getparent() for paragraph in root.iter(*_PARAGRAPHS)):
        yield from _body_slots(body, place, inherited)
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


def _body_slots(body: Element, place: str, inherited: Inherited) -> list[Slot]:
    slots = []
    figures: list[Element] = []  # Lines with nothing to translate turn with their neighbours.

    def put(element: Element, base: RunFormat, pieces: list[Piece], options: WriteOptions) -> None:
        _write(element, base, pieces, options)
        list_styles = [*body.iterfind("{*}lstStyle"), *inherited(body)]
        for turned in (element, *figures):
            _set_direction(turned, is_right_to_left(options.language), list_styles)
        figures.clear()

    for element in body.iterchildren(*_PARAGRAPHS):
        base, pieces = split_base_format(_pieces(element))
        paragraph = Paragraph(pieces, place)
        slots.append(Slot(paragraph, partial(put, element, base)))
        if pieces and not paragraph.passages:
            figures.append(element)
    return slots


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


def _set_direction(paragraph: Element, right_to_left: bool, list_styles: list[Element]) -> None:
    own = paragraph.findall("{*}pPr")
    level = next((each.get("lvl", "") for each in own), "")
    name = f"lvl{int(level) + 1 if level.isdecimal() else 1}pPr"
    levels = [e for s in list_styles for n in (name, "defPPr") for e in s.iterfind("{*}" + n)]

    def setting(key: str, default: str) -> str:
        return next((each.get(key) for each in (*own, *levels) if key in each.attrib), default)

    if right_to_left == (setting("rtl", "0") in ("1", "true")):
        return
    # Alignment names a side of the slide here, not the start of the line. Unstated, it is left,
    # but for the text of charts and diagrams, which is placed by their layout.
    side = setting("algn", "l" if local_name(paragraph.getparent()) == "txBody" else "")
    properties = ensure_child(paragraph, "pPr")
    properties.set("rtl", str(int(right_to_left)))
    if side in _OTHER_SIDE:
        properties.set("algn", _OTHER_SIDE[side])
