"""A PDF with a text layer. Its paragraphs are set as a Word document, which is then translated."""

import io
from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import groupby

from docx import Document as new_word_document
from docx.shared import Pt

from backend.documents.containers.safe_xml import xml_text
from backend.documents.draft import DraftDocument
from backend.documents.inline import has_letters
from backend.documents.office.docx import document as docx
from backend.documents.pdf.layout import take_running_lines
from backend.documents.pdf.paragraphs import TextBlock, paragraphs
from backend.documents.pdf.text import Page, read_pages
from backend.documents.protocol import Document, ReadOptions
from models.errors import InputError
from models.messages import Message

_HEADING_SCALE = 1.15
_LONGEST_HEADING = 30  # Words.
_MARGIN_TEXTS = 3  # Left, centre and right.
_OCR_REMEDY = "Run it through a text recognition (OCR) program first."


def read(content: bytes, options: ReadOptions) -> Document:
    pages = read_pages(content)
    _check_text_layer(pages)
    notices = list(_notices(pages))
    headers, footers = take_running_lines(pages, 0), take_running_lines(pages, -1)
    if max(len(headers), len(footers)) > _MARGIN_TEXTS:
        notices.append("Of the PDF's changing headers and footers, the most frequent were kept.")
    blocks = paragraphs(pages)
    converted = _word_document(blocks, headers, footers)
    places = [f"page {block.page}" for block in blocks]
    return DraftDocument(
        lambda: replace(docx.parse(converted, lambda number: places[number - 1]), notices=notices)
    )


def _check_text_layer(pages: Sequence[Page]) -> None:
    text = "".join(fragment.text for page in pages for fragment in page.fragments)
    unreadable = sum(not letter.isprintable() or letter == "\ufffd" for letter in text)
    if 3 * unreadable > len(text):
        raise InputError("The PDF's fonts do not say which letters they show.", _OCR_REMEDY)
    if not has_letters(text):
        raise InputError("The PDF has no text layer: it is probably a scan.", _OCR_REMEDY)


def _notices(pages: Sequence[Page]) -> Iterator[str]:
    scans = [str(page.number) for page in pages if page.has_pictures and not page.fragments]
    if scans:
        listed = ", ".join(scans[:10]) + (" and more" if len(scans) > 10 else "")
        yield Message(
            "These pages have no text layer, perhaps being scans, and were left out: {listed}.",
            listed=listed,
        )
    if any(page.has_pictures and page.fragments for page in pages):
        yield "The PDF's pictures are not carried over into the Word document."


def _word_document(blocks: Sequence[TextBlock], headers: list[str], footers: list[str]) -> bytes:
    document = new_word_document()
    properties = document.core_properties
    properties.author = properties.last_modified_by = properties.comments = ""
    section = document.sections[0]
    for margin, texts in ((section.header, headers), (section.footer, footers)):
        if texts:
            margin.paragraphs[0].text = xml_text("\t".join(texts[:_MARGIN_TEXTS]))
    body_size, levels = _sizes(blocks)
    document.styles["Normal"].font.size = Pt(min(max(body_size, 10), 12))
    # Appending would search the whole body each time.
    end = document.add_paragraph()
    for block in blocks:
        paragraph = end.insert_paragraph_before()
        level = levels.get(round(block.size)) if _is_short(block) else None
        if level:
            paragraph._p.style = f"Heading{level}"
        for (bold, italic, raised), words in groupby(
            block.words, lambda w: (w.bold, w.italic, w.raised)
        ):
            text = xml_text("".join(" " * word.spaced + word.text for word in words))
            if text.startswith(" ") and (bold or italic or raised):
                paragraph.add_run(" ")
                text = text[1:]
            font = paragraph.add_run(text).font
            if bold or italic or raised:
                font.bold, font.italic, font.superscript = (
                    bold or None,
                    italic or None,
                    raised or None,
                )
    document.element.body.remove(end._p)
    output = io.BytesIO()
    document.save(output)
    return output.getvalue()


def _is_short(block: TextBlock) -> bool:
    return sum(word.spaced for word in block.words) < _LONGEST_HEADING


def _sizes(blocks: Sequence[TextBlock]) -> tuple[int, dict[int, int]]:
    """The font size of the body, and the heading level of each larger size."""
    letters: Counter[int] = Counter()
    for block in blocks:
        letters[round(block.size)] += sum(len(word.text) for word in block.words)
    body = max(letters, key=letters.__getitem__, default=0)
    larger = sorted((size for size in letters if size >= _HEADING_SCALE * body), reverse=True)
    return body, {size: min(level, 3) for level, size in enumerate(larger, 1)}
