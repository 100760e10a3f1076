"""PowerPoint presentations: slides, notes, comments, charts and SmartArt."""

from collections.abc import Iterator

from backend.documents.containers.package import OfficePackage, attribute_slots, text_slot
from backend.documents.containers.safe_xml import Element
from backend.documents.draft import Draft, DraftDocument, Slot, with_words
from backend.documents.office.drawingml import Inherited, drawing_slots, graphic_slots
from backend.documents.office.list_styles import ListStyles
from backend.documents.protocol import Document, ReadOptions

# Other placeholders of a layout only prompt the author: "Click to add title".
_SHOWN_PLACEHOLDERS = frozenset({"ftr", "hdr"})


def read(content: bytes, options: ReadOptions) -> Document:
    def parse() -> Draft:
        package = OfficePackage(content, "PPTX")
        return Draft(with_words(_slots(package)), lambda _: package.save())

    return DraftDocument(parse)


def _slots(package: OfficePackage) -> Iterator[Slot]:
    presentation = package.main_part("presentation")
    seen: set[str] = set()

    def inherited(part: str) -> Inherited:
        return ListStyles(package, presentation, part).of

    slides = dict.fromkeys(name for _, name in package.listed(presentation, "sldId"))
    for number, slide in enumerate(slides, 1):
        place = f"slide {number}"
        yield from drawing_slots(package.edit(slide), place, inherited(slide))
        yield from graphic_slots(package, slide, place, seen)
        for name in package.related(slide, "notesSlide", "comments"):
            if name not in seen:
                seen.add(name)
                yield from _remark_slots(package.edit(name), place, inherited(name))
    for master in package.related(presentation, "slideMaster"):
        for name in (master, *package.related(master, "slideLayout")):
            yield from _layout_slots(package.edit(name), inherited(name))
    for section in package.edit(presentation).iter("{*}section"):
        yield from attribute_slots(section, ("name",), "section name")


def _remark_slots(root: Element, slide: str, inherited: Inherited) -> Iterator[Slot]:
    place = f"{slide}, {'notes' if root.tag.endswith('}notes') else 'comment'}"
    yield from drawing_slots(root, place, inherited)
    yield from (text_slot(text, place) for text in root.iterfind("{*}cm/{*}text"))


def _layout_slots(layout: Element, inherited: Inherited) -> Iterator[Slot]:
    for shape in layout.iter("{*}sp", "{*}graphicFrame"):
        placeholder = shape.find("*/{*}nvPr/{*}ph")
        if placeholder is None or placeholder.get("type") in _SHOWN_PLACEHOLDERS:
            yield from drawing_slots(shape, "slide layout", inherited)
