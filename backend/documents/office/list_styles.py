"""Where a paragraph on a slide takes the settings from that it does not state itself."""

from collections.abc import Iterator

from backend.documents.containers.package import OfficePackage
from backend.documents.containers.safe_xml import Element, local_name

_PLACEHOLDER = "../{*}nvSpPr/{*}nvPr/{*}ph"
# A master has only these placeholders. Its body stands for every other type.
_ON_MASTER = {"ctrTitle": "title"} | {n: n for n in ("title", "dt", "ftr", "hdr", "sldNum")}
_TEXT_STYLES = {"title": ("titleStyle",), "body": ("bodyStyle", "notesStyle")}


class ListStyles:
    """The list styles behind the text of one slide, notes page, layout or master."""

    def __init__(self, package: OfficePackage, presentation: str, part: str) -> None:
        layouts = package.related(part, "slideLayout")[:1]
        if local_name(package.edit(part)) == "sldMaster":
            layouts, masters = [], [part]
        else:
            masters = package.related((*layouts, part)[0], "slideMaster", "notesMaster")[:1]
        self._layouts = [package.edit(name) for name in layouts]
        self._masters = [package.edit(name) for name in masters]
        self._defaults = package.edit(presentation).findall("{*}defaultTextStyle")

    def of(self, body: Element) -> Iterator[Element]:
        """Those that a text body inherits, nearest first."""
        placeholder = body.find(_PLACEHOLDER)
        if placeholder is not None:
            for layout in self._layouts:
                if (model := _on_layout(layout, placeholder)) is not None:
                    yield from _list_style(model)
                    placeholder = model
            kind = _kind(placeholder)
            for master in self._masters:
                for model in [each for each in master.iter("{*}ph") if _kind(each) == kind][:1]:
                    yield from _list_style(model)
                for name in _TEXT_STYLES.get(kind, ("otherStyle",)):
                    yield from master.iter("{*}" + name)
        yield from self._defaults


def _kind(placeholder: Element) -> str:
    return _ON_MASTER.get(placeholder.get("type", ""), "body")


def _on_layout(layout: Element, placeholder: Element) -> Element | None:
    """The placeholder with the same index, or failing that of the same type."""
    alike = [each for each in layout.iter("{*}ph") if _kind(each) == _kind(placeholder)]
    return min(
        alike,
        key=lambda each: [each.get(key) != placeholder.get(key) for key in ("idx", "type")],
        default=None,
    )


def _list_style(placeholder: Element) -> list[Element]:
    return [
        style
        for shape in placeholder.iterancestors("{*}sp")
        for style in shape.iterfind("{*}txBody/{*}lstStyle")
    ]
