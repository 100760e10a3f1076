"""Word documents: body, tables, text boxes, headers, notes, comments, charts and SmartArt."""

import re
from collections.abc import Callable, Iterator
from copy import deepcopy
from functools import partial
from itertools import filterfalse

from lxml import etree

from backend.documents.containers.package import OfficePackage
from backend.documents.containers.safe_xml import Element, local_name, namespace
from backend.documents.draft import Draft, DraftDocument, Slot, with_words
from backend.documents.drop_caps import InitialParagraph
from backend.documents.inline import Paragraph, Piece
from backend.documents.office.docx import language as docx_language
from backend.documents.office.docx.choices import choice_slots
from backend.documents.office.docx.drop_cap_frames import DropCapFrame
from backend.documents.office.docx.fields import Fields
from backend.documents.office.docx.paragraph import (
    is_fixed_control,
    is_index,
    read_pieces,
    repeatable,
    value,
    write_pieces,
)
from backend.documents.office.drawingml import drawing_slots, graphic_slots
from backend.documents.office.runs import RunFormat, split_base_format
from backend.documents.protocol import Document, ReadOptions, WriteOptions
from backend.languages import is_right_to_left

_STORIES = ("footnotes", "endnotes", "comments", "header", "footer")
_CODE_STYLE = re.compile(
    r"(html |source |inline )?code( char| block)?|verbatim char|source text", re.I
)

# Names the place of a paragraph of the body, given its number from 1.
Locate = Callable[[int], str]


def read(content: bytes, options: ReadOptions) -> Document:
    return DraftDocument(lambda: parse(content))


def parse(content: bytes, locate: Locate = "paragraph {}".format) -> Draft:
    file = _WordFile(content)
    return Draft(with_words(file.slots(locate)), file.save, file.notices())


class _WordFile:
    def __init__(self, content: bytes) -> None:
        self._package = package = OfficePackage(content, "DOCX")
        self._main = package.main_part("document")
        self._stories = {n: kind for kind in _STORIES for n in package.related(self._main, kind)}
        self._styles = next(map(package.edit, package.related(self._main, "styles")), None)
        self._prefix = namespace(package.edit(self._main))
        styles = () if self._styles is None else self._styles.iter(self._prefix + "style")
        self._style_by_id = {style.get(self._prefix + "styleId"): style for style in styles}
        self._code_styles = {
            name for name, s in self._style_by_id.items() if _CODE_STYLE.fullmatch(value(s, "name"))
        }
        self._fields = Fields([package.edit(name) for name in (self._main, *self._stories)])

    def slots(self, locate: Locate) -> Iterator[Slot]:
        seen: set[str] = set()
        for name, story in {self._main: "body", **self._stories}.items():
            root = self._package.edit(name)
            in_story = locate if name == self._main else f"{story}, paragraph {{}}".format
            yield from self._paragraph_slots(root, in_story)
            yield from choice_slots(root, f"{story}, form")
            yield from drawing_slots(root, story)
            yield from graphic_slots(self._package, name, story, seen)
        yield from self._fields.slots()

    def notices(self) -> list[str]:
        notices = self._fields.notices()
        if self._package.related(self._main, "aFChunk"):
            notices.append(
                "Part of the document is an imported file that stays untranslated until Word"
                " saves it."
            )
        return notices

    def save(self, options: WriteOptions) -> bytes:
        if not options.bilingual:
            self._fields.update(options.language)
            for name in (self._main, *self._stories):
                root = self._package.edit(name)
                docx_language.retag(root, options.language)
                if is_right_to_left(options.language):
                    for paragraph in filterfalse(
                        self._is_code, list(root.iter(self._prefix + "p"))
                    ):
                        docx_language.set_paragraph_right_to_left(paragraph)
            if self._styles is not None:
                docx_language.set_default_language(self._styles, options.language)
                docx_language.retag(self._styles, options.language)
        return self._package.save()

    def _paragraph_slots(self, root: Element, locate: Locate) -> Iterator[Slot]:
        number = 0
        frames = {
            paragraph: frame
            for paragraph, frame in DropCapFrame.all_in(root, self._code_styles)
            if not self._is_code(paragraph)
        }
        in_frames = {frame.element for frame in frames.values()}
        # Deleted text is translated apart, so that it reads well if the change is rejected.
        for element in root.iter(*(self._prefix + name for name in ("p", "del", "moveFrom"))):
            number += local_name(element) == "p"
            if self._is_code(element) or element in in_frames:
                continue
            if any(map(is_fixed_control, element.iterancestors(self._prefix + "sdt"))):
                continue
            pieces, frame = read_pieces(element, self._code_styles), frames.get(element)
            base, pieces = split_base_format(frame.joined(pieces) if frame else pieces)
            paragraph = InitialParagraph(pieces, locate(number), is_index)
            yield Slot(paragraph, partial(self._put, element, frame, base, paragraph))

    def _put(
        self,
        element: Element,
        frame: DropCapFrame | None,
        base: RunFormat,
        source: Paragraph,
        pieces: list[Piece],
        options: WriteOptions,
    ) -> None:
        if not options.bilingual:
            if frame:
                pieces = frame.take_initial(pieces)
                self._mark_runs(frame.element, options, each_run=self._styles is None)
            write_pieces(element, pieces, base)
            self._mark_runs(element, options, each_run=self._styles is None)
            # Word would fill a bound control with the original text again.
            for control in element.iterancestors(self._prefix + "sdt"):
                _unbind(control.find("{*}sdtPr"))
            for settings in element.iter(self._prefix + "sdtPr"):
                if not is_fixed_control(settings.getparent()):
                    _unbind(settings)
        elif local_name(element) == "p" and _words(pieces) != _words(source.pieces):
            self._add_translation(element, base, pieces, options)

    def _add_translation(
        self, original: Element, base: RunFormat, pieces: list[Piece], options: WriteOptions
    ) -> None:
        translation = original.makeelement(original.tag)
        original.addnext(translation)
        translation.extend(map(deepcopy, original.findall("{*}pPr")))
        write_pieces(translation, repeatable(pieces), base)
        self._mark_runs(translation, options, each_run=True)
        if self._is_numbered(original):
            # A paragraph of its own would take the next number.
            etree.SubElement(etree.SubElement(original, self._prefix + "r"), self._prefix + "br")
            original.extend([child for child in translation if local_name(child) != "pPr"])
            original.getparent().remove(translation)
        else:
            if is_right_to_left(options.language):
                docx_language.set_paragraph_right_to_left(translation)
            ends_section = original.findall("{*}pPr/{*}sectPr")
            for setting in ends_section + translation.findall("{*}pPr/{*}pageBreakBefore"):
                setting.getparent().remove(setting)

    def _mark_runs(self, element: Element, options: WriteOptions, each_run: bool) -> None:
        right_to_left = is_right_to_left(options.language)
        for run in list(element.iter(self._prefix + "r")) if right_to_left or each_run else ():
            if each_run:
                docx_language.tag_run(run, options.language)
            docx_language.set_run_direction(run, options.language)

    def _is_code(self, paragraph: Element) -> bool:
        return value(paragraph, "pPr/pStyle") in self._code_styles

    def _is_numbered(self, paragraph: Element) -> bool:
        number, style = value(paragraph, "pPr/numPr/numId"), value(paragraph, "pPr/pStyle")
        visited = set()
        while not number and style in self._style_by_id and style not in visited:
            visited.add(style)
            definition = self._style_by_id[style]
            number, style = value(definition, "pPr/numPr/numId"), value(definition, "basedOn")
        return number not in ("", "0")


def _unbind(settings: Element | None) -> None:
    for binding in [] if settings is None else settings.findall("{*}dataBinding"):
        binding.getparent().remove(binding)


def _words(pieces: list[Piece]) -> str:
    return "".join(piece.text for piece in pieces)
