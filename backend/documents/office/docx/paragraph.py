"""A Word paragraph to pieces and back: runs, links, fields, content controls, tracked changes."""

import re
from collections.abc import Collection, Iterable, Iterator, Sequence
from copy import deepcopy
from dataclasses import dataclass, replace
from typing import Any

from lxml import etree

from backend.documents.containers.safe_xml import (
    XML_SPACE,
    Element,
    local_name,
    namespace,
    xml_text,
)
from backend.documents.inline import Break, Group, Piece, has_letters, has_words, nest
from backend.documents.office.docx.language import set_run_direction
from backend.documents.office.runs import RunFormat

_WRAPPERS = frozenset({"hyperlink", "ins", "moveTo", "smartTag", "customXml", "sdt", "dir", "bdo"})
_PROPERTIES = frozenset({"pPr", "rPr", "smartTagPr", "customXmlPr", "sdtPr", "sdtEndPr"})
_STALE = frozenset({"proofErr", "lastRenderedPageBreak", "softHyphen"})
# Content controls whose text is chosen, computed or bound to data, rather than written.
_FIXED_CONTROLS = frozenset({"date", "checkbox", "dropDownList", "citation", "equation", "picture"})
_SYMBOL_FONT = re.compile(r"Symbol|Wingdings|Webdings")
_RANGE_END = re.compile(r"(.+?)(?:Start|End)$")
_FIELD = "field"
_ENDS_LABEL = re.compile(r"(?:[:：?？]\s*|\w)$")


@dataclass(frozen=True, eq=False)
class RunContent:
    """Something in a run that is not text to translate, such as a picture or a tab."""

    element: Element
    format: RunFormat


@dataclass(frozen=True, eq=False)
class LinkField:
    """A hyperlink written as a field: its code comes before the text and its end after."""

    opening: list[Piece]
    closing: Piece


@dataclass(frozen=True, eq=False)
class _FormField:
    """A text form field around its answer. Unlike a link, it may stand only once."""

    opening: list[Piece]
    closing: Piece


def read_pieces(paragraph: Element, code_styles: Collection[str]) -> list[Piece]:
    """The innermost style of each piece of text is its RunFormat."""
    return _resolve_fields(_children(paragraph, (), code_styles))


def is_fixed_control(control: Element) -> bool:
    if any(local_name(setting) in _FIXED_CONTROLS for setting in control.iterfind("{*}sdtPr/*")):
        return True
    # A combo box holds one of its entries, or else what somebody typed.
    entries = control.findall("{*}sdtPr/{*}comboBox/{*}listItem")
    return bool(entries) and "".join(t.text or "" for t in control.iter("{*}t")) in (
        entry.get(namespace(entry) + "displayText") for entry in entries
    )


def is_index(style: Any) -> bool:
    """Whether this is the style of a subscript or superscript."""
    return isinstance(style, RunFormat) and "script" in value(style.properties, "vertAlign")


def value(parent: Element | None, path: str, attribute: str = "val") -> str:
    """A setting such as `rPr/rStyle`; empty if it is absent."""
    element = None if parent is None else parent.find("{*}" + path.replace("/", "/{*}"))
    return "" if element is None else element.get(namespace(element) + attribute, "")


def _children(parent: Element, styles: tuple[Any, ...], code: Collection[str]) -> Iterator[Piece]:
    for child in parent:
        name = local_name(child)
        if name == "r":
            yield from _run(child, styles, code)
        elif name == "sdtContent":
            yield from _children(child, styles, code)
        elif _wraps_text(child):
            inner = list(_children(child, (*styles, child), code))
            yield from inner or [Piece("", styles, child)]
        elif name in ("sdt", "fldSimple"):
            yield Piece("".join(t.text or "" for t in child.iter("{*}t")), styles, child)
        elif name and name not in _STALE and name not in _PROPERTIES:
            ends = _RANGE_END.match(name)
            sequence = ends and (ends[1], child.get(namespace(child) + "id"))
            yield Piece("", styles, child, sequence=sequence)


def _wraps_text(element: Element) -> bool:
    if local_name(element) == "fldSimple":
        return _is_link(element.get(namespace(element) + "instr", ""))
    return local_name(element) in _WRAPPERS and not is_fixed_control(element)


def _is_link(instruction: str) -> bool:
    return instruction.lstrip().upper().startswith("HYPERLINK")


def _run(run: Element, styles: tuple[Any, ...], code: Collection[str]) -> Iterator[Piece]:
    look = RunFormat.of(run)
    settings = look.properties
    literal = value(settings, "rStyle") in code or _SYMBOL_FONT.match(
        value(settings, "rFonts", "ascii")
    )
    raised = value(settings, "vertAlign") == "superscript"
    for child in run:
        name = local_name(child)
        content = RunContent(child, look)
        if name in ("t", "delText"):
            text = child.text or ""
            if literal:
                yield Piece(text, styles, content)
            elif raised and text.strip() and not has_letters(text):
                yield Piece("", styles, content)  # A note's number is no part of its word.
            elif text:
                yield Piece(text.replace("\n", " "), (*styles, look))
        elif name == "ruby":  # The reading aid above a word goes with the word.
            for base in child.iterfind("{*}rubyBase"):
                yield from _children(base, styles, code)
        elif name == "noBreakHyphen":
            yield Piece("\u2011", (*styles, look))
        elif name in ("br", "cr", "tab", "ptab"):
            soft = name in ("br", "cr") and child.get(namespace(child) + "type") != "page"
            yield Piece("", styles, content, Break.LINE if soft else Break.HARD)
        elif name in ("fldChar", "instrText", "delInstrText"):
            yield Piece("", styles, content, Break.HARD, _FIELD)
        elif name and name not in _STALE and name != "rPr":
            yield Piece("", styles, content)


def _field_mark(piece: Piece) -> str:
    if piece.sequence != _FIELD:
        return ""
    return piece.kept.element.get(namespace(piece.kept.element) + "fldCharType", "")


def _resolve_fields(pieces: Iterable[Piece]) -> list[Piece]:
    """Fold each field into one unit. Those that leave the paragraph keep their marks as breaks."""
    resolved: list[Piece] = []
    beginnings: list[int] = []
    for piece in pieces:
        mark = _field_mark(piece)
        if mark == "begin":
            beginnings.append(len(resolved))
        resolved.append(piece)
        if mark == "end" and beginnings:
            start = beginnings.pop()
            before = "".join(each.text for each in resolved[max(start - 3, 0) : start])
            resolved[start:] = _fold_field(resolved[start:], bool(_ENDS_LABEL.search(before)))
    return resolved


def _fold_field(field: list[Piece], follows_label: bool) -> list[Piece]:
    styles = field[0].styles
    if any(piece.styles[: len(styles)] != styles for piece in field):
        return field
    depth = len(styles)
    inner = [replace(piece, styles=piece.styles[depth:]) for piece in field]
    result = next(
        (at + 1 for at, p in enumerate(field) if _field_mark(p) == "separate"), len(field)
    )
    code = "".join(p.kept.element.text or "" for p in field[:result] if p.sequence == _FIELD)
    if _is_link(code) and inner[result:-1]:
        around: LinkField | _FormField = LinkField(inner[:result], inner[-1])
    elif _takes_prose(code, field[0].kept.element) and has_words(field[result:]):
        if follows_label or any(piece.breaks is not Break.NONE for piece in field[result:-1]):
            return field  # Its marks set the answer apart, as a passage of its own.
        around = _FormField(inner[:result], inner[-1])
    else:
        return [Piece("".join(piece.text for piece in field[result:]), styles, inner)]
    return [replace(p, styles=(*styles, around, *p.styles)) for p in inner[result:-1]]


def _takes_prose(code: str, beginning: Element) -> bool:
    """Whether a field is a form's blank for text, rather than for a number or a date."""
    kind = value(beginning, "ffData/textInput/type")
    return code.strip().upper() == "FORMTEXT" and kind in ("", "regular")


def show_text(elements: Sequence[Element], text: str, language: str) -> None:
    """Replace the text of something that is kept whole, in the format of its first letter."""
    first, *others = sorted(elements, key=lambda element: local_name(element) != "t")
    first.text = xml_text(text)
    first.set(XML_SPACE, "preserve")
    for element in others:
        element.tag, element.text = first.tag, ""
    set_run_direction(first.getparent(), language)


def write_pieces(parent: Element, pieces: Iterable[Piece], base: RunFormat) -> None:
    """Replace the content of a paragraph, or of a tracked deletion."""
    parent[:] = parent.findall("{*}pPr")
    deleted = local_name(parent) == "del"
    _Writer(namespace(parent), "delText" if deleted else "t").write(parent, nest(pieces), base)


class _Writer:
    def __init__(self, prefix: str, text_name: str) -> None:
        self._prefix = prefix
        self._text_tag = prefix + text_name

    def write(self, parent: Element, nodes: Iterable[Piece | Group], look: RunFormat) -> None:
        for node in nodes:
            if isinstance(node, Piece):
                self._write_piece(parent, node, look)
            elif isinstance(node.style, RunFormat):
                self.write(parent, node.children, node.style)
            elif isinstance(node.style, LinkField):
                self.write(parent, nest(map(_copied, node.style.opening)), look)
                self.write(parent, node.children, look)
                self.write(parent, nest([_copied(node.style.closing)]), look)
            elif isinstance(node.style, _FormField):
                marks = node.style
                self.write(parent, [*nest(marks.opening), *node.children, marks.closing], look)
            else:
                self.write(self._wrapper(parent, node.style), node.children, look)

    def _write_piece(self, parent: Element, piece: Piece, look: RunFormat) -> None:
        # Kept elements are moved, not copied: a text box in one has slots of its own.
        if isinstance(piece.kept, RunContent):
            self._run(parent, piece.kept.format).append(piece.kept.element)
        elif isinstance(piece.kept, list):
            self.write(parent, nest(piece.kept), look)
        elif piece.kept is not None:
            parent.append(piece.kept)
        elif piece.text:
            run = self._run(parent, look)
            for index, text in enumerate(xml_text(piece.text).split("\u2011")):
                if index:
                    etree.SubElement(run, self._prefix + "noBreakHyphen")
                etree.SubElement(run, self._text_tag, {XML_SPACE: "preserve"}).text = text

    def _run(self, parent: Element, look: RunFormat) -> Element:
        run = etree.SubElement(parent, self._prefix + "r")
        look.apply(run)
        return run

    def _wrapper(self, parent: Element, original: Element) -> Element:
        wrapper = etree.SubElement(parent, original.tag, dict(original.attrib))
        wrapper.extend(deepcopy(child) for child in original if local_name(child) in _PROPERTIES)
        if local_name(original) == "sdt":
            return etree.SubElement(wrapper, self._prefix + "sdtContent")
        return wrapper


def _copied(piece: Piece) -> Piece:
    """A link that holds a break may be written in two parts, each with the field's code."""
    if not isinstance(piece.kept, RunContent):
        return piece
    return replace(piece, kept=RunContent(deepcopy(piece.kept.element), piece.kept.format))


def repeatable(pieces: Iterable[Piece]) -> Iterator[Piece]:
    """The words, links and breaks, for a second copy: no picture, note or bookmark comes twice."""
    for piece in pieces:
        styles = tuple(
            style
            for style in piece.styles
            if isinstance(style, RunFormat | LinkField)
            or (etree.iselement(style) and local_name(style) in ("hyperlink", "fldSimple"))
        )
        if isinstance(piece.kept, RunContent):
            name = local_name(piece.kept.element)
            if name in ("t", "tab", "ptab", "sym") or piece.breaks is Break.LINE:
                yield replace(_copied(piece), styles=styles)
        elif piece.text:
            yield Piece(piece.text, styles)
