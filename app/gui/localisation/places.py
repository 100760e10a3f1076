"""Where a passage is in its document, in the interface's language."""

from PySide6.QtCore import QCoreApplication

from app.gui.localisation.names import comma

translate = QCoreApplication.translate


def place_text(place: str) -> str:
    """A place is stored in English, as in "slide 2, notes". Sheets and files keep their names."""
    return comma().join(map(_part, place.split(", ")))


def _part(part: str) -> str:
    kind, _, number = part.rpartition(" ")
    numbered = {
        "line": translate("Place", "line {number}"),
        "page": translate("Place", "page {number}"),
        "paragraph": translate("Place", "paragraph {number}"),
        "slide": translate("Place", "slide {number}"),
    }
    if kind in numbered and number.isdigit():
        return numbered[kind].format(number=number)
    return {
        "body": translate("Place", "body"),
        "bookmark": translate("Place", "bookmark"),
        "chart": translate("Place", "chart"),
        "comment": translate("Place", "comment"),
        "comments": translate("Place", "comments"),
        "cross-reference": translate("Place", "cross-reference"),
        "diagram": translate("Place", "diagram"),
        "drawing": translate("Place", "drawing"),
        "embedded object": translate("Place", "embedded object"),
        "endnotes": translate("Place", "endnotes"),
        "footer": translate("Place", "footer"),
        "footnotes": translate("Place", "footnotes"),
        "form": translate("Place", "form"),
        "header": translate("Place", "header"),
        "header or footer": translate("Place", "header or footer"),
        "input hint": translate("Place", "input hint"),
        "notes": translate("Place", "notes"),
        "picture": translate("Place", "picture"),
        "picture description": translate("Place", "picture description"),
        "print header": translate("Place", "print header"),
        "section name": translate("Place", "section name"),
        "slide layout": translate("Place", "slide layout"),
        "table of contents": translate("Place", "table of contents"),
        "title": translate("Place", "title"),
    }.get(part, part)
