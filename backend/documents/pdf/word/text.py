"""A block's pieces as the runs of a Word paragraph."""

import re
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import replace

from docx.enum.text import WD_COLOR_INDEX
from docx.opc.constants import RELATIONSHIP_TYPE
from docx.oxml import OxmlElement
from docx.oxml.ns import qn
from docx.text.paragraph import Paragraph
from docx.text.run import Run

from backend.documents.containers.safe_xml import xml_text
from backend.documents.inline import Piece
from backend.documents.office.docx import language as docx_language
from backend.documents.pdf.page import Page, reads_right_to_left
from backend.documents.pdf.passages import Inset, Link, Look, base_look, look_of, styles_of
from backend.documents.pdf.structure.blocks import TextBlock
from backend.languages import is_right_to_left

_CODE_FONT = "Courier New"
_ADDRESS = re.compile(r"(?:https?://|mailto:)[^\x00-\x20]+", re.IGNORECASE)


def add_pieces(
    paragraph: Paragraph,
    block: TextBlock,
    pieces: Iterable[Piece],
    pages: Sequence[Page],
    language: str | None,
) -> None:
    """`language` is given where it is not the document's."""
    doubtful = sorted({word.text.strip(".,;:") for word in block.words if word.doubtful} - {""})
    finder = (
        re.compile(rf"(?<!\w)({'|'.join(map(re.escape, doubtful))})(?!\w)") if doubtful else None
    )
    for text, look, link in _texts(block, pieces):
        for at, part in enumerate(finder.split(text) if finder else [text]):
            if not part:
                continue
            run = paragraph.add_run(xml_text(part))
            _format(run, look, is_doubtful=at % 2 == 1)
            if language:
                docx_language.tag_run(run.element, language)
            if reads_right_to_left(part):
                docx_language.set_run_right_to_left(run.element)
            if link:
                _make_link(run, paragraph, pages[link.page - 1].addresses, link.annotation)


def set_direction(paragraph: Paragraph, language: str) -> None:
    if is_right_to_left(language) or reads_right_to_left(paragraph.text):
        docx_language.set_paragraph_right_to_left(paragraph._p)


def _texts(block: TextBlock, pieces: Iterable[Piece]) -> Iterator[tuple[str, Look, Link | None]]:
    base = base_look(block)
    for piece in pieces:
        link, look = styles_of(piece, base)
        if not isinstance(piece.kept, Inset):
            # A typewriter's font is the page's look, and no sign of code.
            yield (
                piece.kept or piece.text,
                replace(look, font=replace(look.font, kind="sans")),
                link,
            )
            continue
        for at, word in enumerate(piece.kept.words):
            look = look_of(word, block)
            if block.aside and block.aside.number:
                look = replace(look, font=replace(look.font, kind="sans"))
            yield " " * (word.spaced and at > 0) + word.text, look, link


def _format(run: Run, look: Look, is_doubtful: bool) -> None:
    settings = {
        "bold": look.bold,
        "italic": look.italic,
        "underline": look.underlined,
        "strike": look.struck,
        "superscript": look.raised,
        "subscript": look.lowered,
        "name": look.font.kind == "mono" and _CODE_FONT,
        "highlight_color": is_doubtful and WD_COLOR_INDEX.YELLOW,
    }
    for name, value in settings.items():
        if value:
            setattr(run.font, name, value)


def _make_link(run: Run, paragraph: Paragraph, addresses: Mapping[int, str], index: int) -> None:
    if _ADDRESS.fullmatch(address := addresses.get(index, "")):
        target = paragraph.part.relate_to(xml_text(address), RELATIONSHIP_TYPE.HYPERLINK, True)
        link = OxmlElement("w:hyperlink", {qn("r:id"): target})
        run.font.underline = True
        run.element.addprevious(link)
        link.append(run.element)
