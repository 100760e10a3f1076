"""A page's links, the answers in its form, and what was typed onto it."""

import ctypes
import re
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import replace
from typing import Any

from pypdfium2 import PdfPage, raw

from backend.documents.pdf.geometry import Box, showing
from backend.documents.pdf.page import Answer, Word

_TICKS = {raw.FPDF_FORMFIELD_CHECKBOX: "☐☒", raw.FPDF_FORMFIELD_RADIOBUTTON: "○◉"}
_WRITTEN = (raw.FPDF_FORMFIELD_TEXTFIELD, raw.FPDF_FORMFIELD_COMBOBOX, raw.FPDF_FORMFIELD_LISTBOX)
_UNSEEN = raw.FPDF_ANNOT_FLAG_HIDDEN | raw.FPDF_ANNOT_FLAG_NOVIEW
_FONT_SIZE = re.compile(r"(\d+\.?\d*)\s+Tf")
_USUAL_SIZE = 11.0


def read_links(page: PdfPage) -> tuple[dict[int, Box], dict[int, str]]:
    """Where each link is shown, and the address of those that have one."""
    boxes, addresses = {}, {}
    for index in range(raw.FPDFPage_GetAnnotCount(page)):
        with _annotation(page, index) as annotation:
            if raw.FPDFAnnot_GetSubtype(annotation) != raw.FPDF_ANNOT_LINK:
                continue
            boxes[index] = _shown_box(page, annotation)
            action = raw.FPDFLink_GetAction(raw.FPDFAnnot_GetLink(annotation))
            buffer = ctypes.create_string_buffer(8192)
            if action and raw.FPDFAction_GetURIPath(page.pdf, action, buffer, len(buffer)):
                addresses[index] = buffer.value.decode("utf-8", "replace")
    return boxes, addresses


def read_answers(page: PdfPage, angle: float) -> Iterator[Word]:
    """The document's forms must have been initialised. Answers run at the page's `angle`."""
    for index in range(raw.FPDFPage_GetAnnotCount(page)):
        with _annotation(page, index) as annotation:
            kind = raw.FPDFAnnot_GetSubtype(annotation)
            if raw.FPDFAnnot_GetFlags(annotation) & _UNSEEN:
                continue
            box = _shown_box(page, annotation).turned(-angle)
            if kind == raw.FPDF_ANNOT_FREETEXT:
                text = _string(raw.FPDFAnnot_GetStringValue, annotation, b"Contents")
                found = _FONT_SIZE.search(_string(raw.FPDFAnnot_GetStringValue, annotation, b"DA"))
                answer = _answer(
                    Answer(index, box, is_multiline=True), text, float(found[1]) if found else 0
                )
            elif kind == raw.FPDF_ANNOT_WIDGET and page.formenv:
                answer = _field(page.formenv, annotation, index, box)
            else:
                continue
        if answer.text:
            yield replace(answer, angle=angle)


def _field(form: Any, widget: raw.FPDF_ANNOTATION, index: int, box: Box) -> Word:
    kind = raw.FPDFAnnot_GetFormFieldType(form, widget)
    flags = raw.FPDFAnnot_GetFormFieldFlags(form, widget)
    if kind in _TICKS:
        tick = _TICKS[kind][bool(raw.FPDFAnnot_IsChecked(form, widget))]
        return _answer(Answer(index, box, is_tick=True), tick, 0)
    text, size = "", ctypes.c_float()
    raw.FPDFAnnot_GetFontSize(form, widget, size)
    if kind in _WRITTEN and not flags & raw.FPDF_FORMFLAG_TEXT_PASSWORD:
        options = range(raw.FPDFAnnot_GetOptionCount(form, widget))
        chosen = (at for at in options if raw.FPDFAnnot_IsOptionSelected(form, widget, at))
        text = "\n".join(_string(raw.FPDFAnnot_GetOptionLabel, form, widget, at) for at in chosen)
        text = text or _string(raw.FPDFAnnot_GetFormFieldValue, form, widget)
    is_multiline = bool(flags & raw.FPDF_FORMFLAG_TEXT_MULTILINE) or "\n" in text
    return _answer(Answer(index, box, is_multiline=is_multiline), text, size.value)


def _answer(answer: Answer, text: str, size: float) -> Word:
    """A size of 0 leaves it to the viewer."""
    box = answer.box
    size = max(min(size or _USUAL_SIZE, box.height), 1.0)
    baseline = box.top + size + 1 if answer.is_multiline else box.centre[1] + 0.3 * size
    text = "\n".join(text.strip().splitlines())
    right = min(box.left + 0.5 * size * len(text), box.right)
    return Word(text, box.left, right, baseline, size, False, False, True, answer=answer)


@contextmanager
def _annotation(page: PdfPage, index: int) -> Iterator[raw.FPDF_ANNOTATION]:
    annotation = raw.FPDFPage_GetAnnot(page, index)
    try:
        yield annotation
    finally:
        raw.FPDFPage_CloseAnnot(annotation)


def _shown_box(page: PdfPage, annotation: raw.FPDF_ANNOTATION) -> Box:
    rect = raw.FS_RECTF()
    raw.FPDFAnnot_GetRect(annotation, rect)
    return Box(rect.left, rect.bottom, rect.right, rect.top).mapped(showing(page))


def _string(get: Callable[..., int], *of: object) -> str:
    length = get(*of, None, 0)
    buffer = (raw.FPDF_WCHAR * (length // 2 + 1))()
    get(*of, buffer, length)
    return bytes(buffer).decode("utf-16-le", "replace").rstrip("\0")
