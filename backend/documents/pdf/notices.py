"""What the user is told about a PDF: above all, what is not translated or not carried over."""

from collections.abc import Container, Iterable, Iterator, Sequence

from backend.documents.pdf.page import Page, Reason
from models.messages import Message

_MOST_LISTED = 10


def on_reading(pages: Sequence[Page]) -> Iterator[str]:
    if unread := [page.number for page in pages if page.needs_recognition]:
        yield Message(
            "These pages have no text layer, perhaps being scans, and were left out: {listed}.",
            listed=listed(unread),
        )
    if hidden := _pages_with("hidden", pages):
        yield Message(
            "Text that is blacked out, invisible or off the page is not translated. It is on these "
            "pages: {listed}. A translated PDF still holds it, as the original does.",
            listed=listed(hidden),
        )
    if marked := _pages_with("watermark", pages):
        yield Message(
            "A watermark is not translated, and a Word file leaves it out. It is on these pages: "
            "{listed}.",
            listed=listed(marked),
        )


def on_word_file(pages: Sequence[Page], in_margins: Container[str]) -> Iterator[str]:
    """`in_margins` are the running lines that it has, by their patterns or texts."""
    if _pages_with("page number", pages):
        yield "The PDF's page numbers are left out, as the Word file has pages of its own."
    if _pages_with("line number", pages):
        yield "The PDF's line numbers are left out, as the Word file has lines of its own."
    running = (a for page in pages for a in page.asides if a.reason in ("header", "footer"))
    if any((aside.pattern or aside.fragment.text) not in in_margins for aside in running):
        yield "Of the PDF's changing headers and footers, the most frequent were kept."


def listed(numbers: Iterable[int]) -> str:
    all_numbers = list(map(str, dict.fromkeys(numbers)))
    return ", ".join(all_numbers[:_MOST_LISTED]) + (
        ", …" if len(all_numbers) > _MOST_LISTED else ""
    )


def _pages_with(reason: Reason, pages: Sequence[Page]) -> list[int]:
    return [page.number for page in pages if any(a.reason == reason for a in page.asides)]
