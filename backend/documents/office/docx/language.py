"""The language and direction of text in a Word document."""

from backend.documents.containers.safe_xml import Element, ensure_child, namespace
from backend.documents.language_tags import office_tag, script_class
from backend.languages import is_right_to_left

_LANGUAGE_ATTRIBUTES = {"western": "val", "asian": "eastAsia", "complex": "bidi"}
# Word insists on the order of properties. These follow the ones that are set here.
_AFTER_LANGUAGE = ("eastAsianLayout", "specVanish", "oMath", "rPrChange")
_AFTER_RUN_DIRECTION = ("cs", "em", "lang", *_AFTER_LANGUAGE)
_AFTER_PARAGRAPH_DIRECTION = (
    *("adjustRightInd", "snapToGrid", "spacing", "ind", "contextualSpacing", "mirrorIndents"),
    *("suppressOverlap", "jc", "textDirection", "textAlignment", "textboxTightWrap"),
    *("outlineLvl", "divId", "cnfStyle", "rPr", "sectPr", "pPrChange"),
)


def set_default_language(styles: Element, language: str) -> None:
    defaults = ensure_child(ensure_child(ensure_child(styles, "docDefaults"), "rPrDefault"), "rPr")
    _name_language(ensure_child(defaults, "lang", _AFTER_LANGUAGE), language)


def retag(root: Element, language: str) -> None:
    """Change the language and direction wherever a part states them."""
    prefix = namespace(root)
    for tag in root.iter(prefix + "lang"):
        _name_language(tag, language)
    if script_class(language) == "complex":
        for properties in root.iter(prefix + "rPr"):
            _extend_to_complex_script(properties)
    if not is_right_to_left(language):
        for direction in root.iter(prefix + "bidi", prefix + "rtl"):
            direction.set(prefix + "val", "0")


def tag_run(run: Element, language: str) -> None:
    """Mark one run, in a document whose other text keeps its language."""
    _name_language(ensure_child(ensure_child(run, "rPr"), "lang", _AFTER_LANGUAGE), language)
    retag(run, language)


def set_run_right_to_left(run: Element) -> None:
    ensure_child(ensure_child(run, "rPr"), "rtl", _AFTER_RUN_DIRECTION).attrib.clear()


def set_run_direction(run: Element, language: str) -> None:
    """A run of Latin letters alone, such as an address, reads left to right in any language."""
    text = run.findtext("{*}t", "")
    if is_right_to_left(language) and text and not (text.isascii() and any(map(str.isalpha, text))):
        set_run_right_to_left(run)


def set_paragraph_right_to_left(paragraph: Element) -> None:
    ensure_child(ensure_child(paragraph, "pPr"), "bidi", _AFTER_PARAGRAPH_DIRECTION).attrib.clear()


def _name_language(tag: Element, language: str) -> None:
    for attribute in ("val", _LANGUAGE_ATTRIBUTES[script_class(language)]):
        tag.set(namespace(tag) + attribute, office_tag(language))


def _extend_to_complex_script(properties: Element) -> None:
    """Arabic, Hindi and the like take bold, italic and size from settings of their own."""
    prefix = namespace(properties)
    for name in ("b", "i", "sz"):
        setting = properties.find(prefix + name)
        if setting is not None and properties.find(f"{prefix}{name}Cs") is None:
            setting.addnext(properties.makeelement(f"{prefix}{name}Cs", dict(setting.attrib)))
