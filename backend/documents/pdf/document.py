"""A PDF, or pictures of pages. It is written as a Word document, or as itself in translation."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import cache

from backend.documents.containers.pdfium import opened
from backend.documents.pdf import notices
from backend.documents.pdf.page import Page
from backend.documents.pdf.passages import Passages
from backend.documents.pdf.reading.pages import read_pages
from backend.documents.pdf.reading.scanned import with_scan
from backend.documents.pdf.structure import asides
from backend.documents.pdf.structure.alignment import align
from backend.documents.pdf.structure.blocks import TextBlock, blocks_of, lone_block
from backend.documents.pdf.structure.flow import elements_of
from backend.documents.pdf.typesetting.typesetter import Typesetter
from backend.documents.pdf.typesetting.writer import PdfTranslation, Typeset
from backend.documents.pdf.word.writer import WordWriter
from backend.documents.protocol import Document, ReadOptions, WriteOptions
from backend.documents.scans.scan import Scan
from backend.events import Steps
from backend.pacing import Pause
from backend.typography.passage import Passage
from models.errors import InputError

_MARGIN_TEXTS = 3  # Left, centre and right.
_RUNNING = ("header", "footer", "page number")


def read(content: bytes, options: ReadOptions) -> Document:
    """Its text layer alone, for a Word file. A job also recognises the pages that have none."""
    document = PdfDocument(read_pages(content), lambda: content, for_layout=False)
    if not document.passages:
        raise InputError(
            "The PDF has no text layer: it is probably a scan.",
            "Give it to Tolka as a file, which recognises its text.",
        )
    return document


class PdfDocument:
    """`original` gives the PDF. `notices` hold for any output, and `omissions` for a Word file.

    Page numbers such as "3 of 10" are passages only `for_layout`.
    """

    def __init__(
        self,
        pages: Sequence[Page],
        original: Callable[[], bytes],
        bookmarks: Sequence[str] = (),
        *,
        for_layout: bool = True,
    ) -> None:
        self._for_layout = for_layout
        self._as_read, self.original, self._bookmarks = pages, original, bookmarks
        self.pages = [replace(p, fragments=[*p.fragments], asides=[*p.asides]) for p in pages]
        for page in self.pages:
            asides.take_watermarks(page)
            asides.take_line_numbers(page)
            asides.take_filled_blanks(page)
        texts = [asides.take_running_lines(self.pages, edge)[:_MARGIN_TEXTS] for edge in (0, -1)]
        self.elements = elements_of(self.pages)
        running = _running_blocks(self.pages, _RUNNING if for_layout else _RUNNING[:2])
        first = {(b.aside.reason, b.aside.fragment.text): b for b in reversed(running) if b.aside}
        self._headers = [first["header", text] for text in texts[0]]
        self._footers = [first["footer", text] for text in texts[1]]
        self.blocks = [*(b for element in self.elements for b in blocks_of(element)), *running]
        self._text = Passages(self.blocks, bookmarks)
        self.passages: Sequence[Passage] = self._text.all
        self.notices: Sequence[str] = list(notices.on_reading(self.pages))
        in_margins = (block.aside for block in (*self._headers, *self._footers) if block.aside)
        kept = {aside.pattern or aside.fragment.text for aside in in_margins}
        self.omissions = list(notices.on_word_file(self.pages, kept))

    @classmethod
    def of_file(cls, content: bytes) -> "PdfDocument":
        with opened(content) as document:
            titles = [bookmark.get_title().strip() for bookmark in document.get_toc()]
        return cls(read_pages(content), lambda: content, titles)

    @classmethod
    def of_pictures(cls, count: int, as_pdf: Callable[[], bytes]) -> "PdfDocument":
        pages = [Page(n + 1, [], True, needs_recognition=True) for n in range(count)]
        return cls(pages, cache(as_pdf))

    @property
    def unread(self) -> list[int]:
        """The pages whose text has yet to be recognised."""
        return [page.number for page in self.pages if page.needs_recognition]

    def with_scans(self, scans: Sequence[Scan]) -> "PdfDocument":
        found = {scan.page: scan for scan in scans}
        pages = [with_scan(p, found[p.number]) if p.number in found else p for p in self._as_read]
        return PdfDocument(pages, self.original, self._bookmarks)

    def block_of(self, passage: int) -> TextBlock | None:
        """None for a bookmark."""
        return self._text.blocks[passage]

    def pages_with(self, number: int) -> list[int]:
        """This page, and those that share a paragraph with it."""
        spans = ({row.column.page for row in block.rows} for block in self.blocks)
        return sorted({number}.union(*(span for span in spans if number in span)))

    def write(
        self,
        translations: Sequence[Passage],
        options: WriteOptions,
        originals: Sequence[Passage] | None = None,
    ) -> bytes:
        """`originals` are the passages with corrections, if they have any."""
        if not self._for_layout:  # A stored translation ends with those of the other passages.
            translations = translations[: len(self.passages)]
        before, after = map(self._text.translated, (originals or self.passages, translations))
        writer = WordWriter(self.pages, before, after, options, self.original)
        return writer.write(self.elements, self._headers, self._footers)

    def typeset(
        self,
        translations: Sequence[Passage],
        options: WriteOptions,
        typesetter: Typesetter,
        numbers: Sequence[int] | None = None,
        pause: Pause = lambda: None,
    ) -> Steps[Typeset]:
        """The PDF, or these pages of it. `pause` is called between small steps."""
        pages = self.pages if numbers is None else [self.pages[number - 1] for number in numbers]
        blocks = self._text.translated(translations).values()
        translation = PdfTranslation(self.original(), pages, blocks, options, typesetter)
        return translation.write(self._text.bookmarks(translations), pause)


def _running_blocks(pages: Sequence[Page], reasons: Sequence[str]) -> list[TextBlock]:
    blocks = []
    for page in pages:
        own = [
            replace(lone_block(aside.fragment, page.number), aside=aside)
            for aside in page.asides
            if aside.reason in reasons
        ]
        align(own, page)
        blocks += own
    return sorted(
        blocks, key=lambda block: _RUNNING.index(block.aside.reason) if block.aside else 0
    )
