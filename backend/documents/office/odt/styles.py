"""Styles in an OpenDocument part: which look alike, and their language and direction."""

from collections.abc import Hashable

from backend.documents.containers.safe_xml import Element, ensure_child
from backend.documents.inline import has_letters
from backend.documents.language_tags import office_tag, script_class
from backend.languages import is_right_to_left

OFFICE = "{urn:oasis:names:tc:opendocument:xmlns:office:1.0}"
TEXT = "{urn:oasis:names:tc:opendocument:xmlns:text:1.0}"
_STYLE = "{urn:oasis:names:tc:opendocument:xmlns:style:1.0}"
_FO = "{urn:oasis:names:tc:opendocument:xmlns:xsl-fo-compatible:1.0}"

_CODE_STYLES = frozenset({"Source_20_Text", "Source_Text", "Teletype"})
_INVISIBLE = ("rsid", "language", "country", "rfc-language-tag")
_LANGUAGE_ATTRIBUTES = {
    "western": (_FO + "language", _FO + "country"),
    "asian": (_STYLE + "language-asian", _STYLE + "country-asian"),
    "complex": (_STYLE + "language-complex", _STYLE + "country-complex"),
}
_OTHER_SIDE = {"start": "right", "end": "left", "left": "right", "right": "left"}


class TextStyles:
    """LibreOffice starts a span at every edit. Spans that look the same count as one style."""

    def __init__(self, root: Element) -> None:
        automatic = root.iterfind(f"{OFFICE}automatic-styles/{_STYLE}style")
        self._automatic = {style.get(_STYLE + "name"): style for style in automatic}
        self._first_with_look: dict[Hashable, Element] = {}

    def of(self, wrapper: Element) -> tuple[Element, ...]:
        """The styles that a span or link adds: none, or an element to model others on."""
        if wrapper.tag != TEXT + "span":
            return (wrapper,)
        look = self._look(wrapper.get(TEXT + "style-name", ""))
        return (self._first_with_look.setdefault(look, wrapper),) if look else ()

    def is_code(self, element: Element) -> bool:
        return element.get(TEXT + "style-name") in _CODE_STYLES

    def is_note_number(self, span: Element) -> bool:
        """Whether this is a raised figure, which is no part of the word before it."""
        if self._position(span).startswith(("0", "-", "sub")):
            return False
        return bool((span.text or "").strip()) and not has_letters("".join(span.itertext()))

    def is_index(self, span: Element) -> bool:
        """Whether this is a subscript or superscript."""
        return not self._position(span).startswith("0")

    def _position(self, span: Element) -> str:
        style = self._automatic.get(span.get(TEXT + "style-name"))
        settings = None if style is None else style.find(_STYLE + "text-properties")
        return "0" if settings is None else settings.get(_STYLE + "text-position", "0")

    def _look(self, name: str) -> Hashable:
        if name not in self._automatic:
            return name
        return frozenset(
            (key, value)
            for element in self._automatic[name].iter(_STYLE + "*")
            for key, value in element.items()
            if key not in (_STYLE + "name", _STYLE + "family")
            and not key.rpartition("}")[2].startswith(_INVISIBLE)
        )


def set_language(root: Element, language: str) -> None:
    """Change the default language and direction, and every style that overrides them."""
    defaults = []
    for styles in root.iterfind(OFFICE + "styles"):
        default = styles.find(f"{_STYLE}default-style[@{_STYLE}family='paragraph']")
        if default is None:
            default = styles.makeelement(_STYLE + "default-style", {_STYLE + "family": "paragraph"})
            styles.insert(0, default)
        defaults.append(ensure_child(default, "text-properties", ()))
        if is_right_to_left(language):
            paragraphs = ensure_child(default, "paragraph-properties")
            if not paragraphs.get(_STYLE + "writing-mode", "").startswith("rl"):
                paragraphs.set(_STYLE + "writing-mode", "lr-tb")  # To be turned with the rest.
                paragraphs.set(_FO + "text-align", paragraphs.get(_FO + "text-align", "start"))
    code, _, country = office_tag(language).partition("-")
    language_key, country_key = _LANGUAGE_ATTRIBUTES[script_class(language)]
    for settings in root.iter(_STYLE + "text-properties"):
        if settings in defaults or settings.get(language_key, "zxx") != "zxx":
            settings.set(language_key, code)
            settings.set(country_key, country or "none")
    _set_direction(root, is_right_to_left(language))


def _set_direction(root: Element, right_to_left: bool) -> None:
    old, new = ("lr", "rl-tb") if right_to_left else ("rl", "lr-tb")
    for settings in root.iter(_STYLE + "paragraph-properties", _STYLE + "page-layout-properties"):
        mode = settings.get(_STYLE + "writing-mode", "page")
        if mode.startswith(old):
            settings.set(_STYLE + "writing-mode", new)
        # LibreOffice takes "start" for the left side, whatever the direction.
        side = settings.get(_FO + "text-align")
        if side in _OTHER_SIDE and (mode.startswith(old) or (right_to_left and mode == "page")):
            settings.set(_FO + "text-align", _OTHER_SIDE[side])
