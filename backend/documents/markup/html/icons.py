"""Icon fonts that draw a picture for a word: `<span class="material-icons">home</span>`."""

import re

from backend.documents.markup.html.stylesheet import Stylesheet, class_names
from backend.documents.markup.html.tokens import Token

_LIGATURE = re.compile(r"\s*[a-z0-9][a-z0-9_-]*\s*")
_FONT_CLASS = re.compile(r"(material|google|google-material)-(icons?|symbols?)(-.+)?")
# Not `icon-label` or `has-icon`, which stand on the words beside an icon.
_ICON_CLASS = re.compile(r"(?!(.+-)?(has|with|no)-)(.+-)?(icons?|symbols|iconfont)")
_FONT_FAMILY = re.compile(r"(?<!lex)icon|material symbols|google symbols|font ?awesome|icomoon")


def is_icon(tag: Token, text: str, stylesheet: Stylesheet) -> bool:
    """Whether an element's whole `text` is the name of an icon."""
    classes = class_names(tag)
    if any(map(_FONT_CLASS.fullmatch, classes)):
        return len(text.split()) == 1
    return _LIGATURE.fullmatch(text) is not None and (
        tag.name.endswith("-icon")
        or (tag.name in ("i", "span") and any(map(_ICON_CLASS.fullmatch, classes)))
        or _FONT_FAMILY.search(stylesheet.value(tag, "font-family")) is not None
    )
