"""An archive of XML parts, which is what every office document is."""

import posixpath
from collections.abc import Iterator, Mapping
from functools import partial

from backend.documents.containers.archive import Archive, damaged, resolve
from backend.documents.containers.safe_xml import (
    Element,
    local_name,
    parse_xml,
    serialize_xml,
    xml_text,
)
from backend.documents.draft import Slot, string_slot
from models.messages import Message


class Package:
    """Parts fetched with `edit` are saved as they then stand; all others byte for byte."""

    def __init__(self, content: bytes, kind: str) -> None:
        self.archive = Archive(content, kind)
        self._edited: dict[str, Element] = {}

    def view(self, name: str) -> Element:
        """A part that is only looked at, and so need not stay in memory."""
        if name in self._edited:
            return self._edited[name]
        return parse_xml(self.archive.read(name), name)

    def edit(self, name: str) -> Element:
        self._edited[name] = self.view(name)
        return self._edited[name]

    def save(self, replaced: Mapping[str, bytes] | None = None) -> bytes:
        """The file with its edits, and with new content for the `replaced` parts."""
        edited = {name: serialize_xml(root) for name, root in self._edited.items()}
        return self.archive.rewritten({**edited, **(replaced or {})})


class OfficePackage(Package):
    """A DOCX, PPTX or XLSX file. Parts are found by relationship, as their names are not fixed."""

    def main_part(self, root_name: str) -> str:
        for name in self.related("", "officeDocument"):
            if local_name(self.edit(name)) == root_name:
                return name
        raise damaged(self.archive.kind, Message("it holds a document of another type"))

    def relationships(self, part: str) -> dict[str, tuple[str, str]]:
        """The kind and name of each part that `part` refers to, by relationship id."""
        folder, file = posixpath.split(part)
        listing = posixpath.join(folder, "_rels", f"{file}.rels")
        found = {}
        for link in self.view(listing).iter("{*}Relationship") if listing in self.archive else ():
            name = resolve(part, link.get("Target", ""))
            if link.get("TargetMode") != "External" and name in self.archive:
                found[link.get("Id", "")] = (link.get("Type", "").rpartition("/")[2], name)
        return found

    def related(self, part: str, *kinds: str) -> list[str]:
        """The parts of these kinds that `part` refers to, in the order of `kinds`."""
        links = dict.fromkeys(self.relationships(part).values())
        return [name for wanted in kinds for kind, name in links if kind == wanted]

    def listed(self, part: str, entry_name: str) -> Iterator[tuple[Element, str]]:
        """The entries of a list of slides or sheets, each with the part it stands for."""
        links = self.relationships(part)
        for entry in self.view(part).iter("{*}" + entry_name):
            for attribute, value in entry.items():
                if attribute.endswith("}id") and value in links:
                    yield entry, links[value][1]


def attribute_slots(element: Element, names: tuple[str, ...], place: str) -> Iterator[Slot]:
    def put(name: str, text: str) -> None:
        element.set(name, xml_text(text))

    for name in names:
        if text := element.get(name):
            yield string_slot(text, place, partial(put, name))


def text_slot(element: Element, place: str) -> Slot:
    """A slot for an element that holds only text."""
    return string_slot(element.text or "", place, lambda t: setattr(element, "text", xml_text(t)))
