"""What only programs written against an earlier release use. They reach it by their old imports."""

from collections.abc import Sequence
from dataclasses import replace
from typing import TYPE_CHECKING

from backend.library.result import Result
from backend.library.versions import store_version

if TYPE_CHECKING:
    from backend.documents.pdf.page import Page
    from backend.documents.pdf.structure.blocks import TextBlock

UNSPACED_SCRIPTS = ("CJK", "HIRAGANA", "KATAKANA", "THAI", "LAO", "KHMER", "MYANMAR", "TIBETAN")
SHORT_WINDOW = 750
SENTENCE_MARKS = tuple(".?!。？！؟।")
CLAUSE_MARKS = tuple(",;:，、；：،")
CLOSERS = "\"'”’»«“)」』"
TITLES = frozenset({"mr", "mrs", "ms", "dr", "prof", "st", "sr", "sra", "nr", "vs"})


def store_result(result: Result) -> None:
    store_version(result, correction=True)


def paragraphs(pages: Sequence["Page"]) -> list["TextBlock"]:
    """A table's row is one block, with tabs between its cells. A tab also follows a bullet."""
    from backend.documents.pdf.structure.blocks import Table, blocks_of
    from backend.documents.pdf.structure.flow import elements_of

    def joined(blocks: list["TextBlock"]) -> "TextBlock":
        words, *others = (part for block in blocks for part in (block.marker, block.words) if part)
        for first, *rest in others:
            words = [*words, replace(first, text=f"\t{first.text}", spaced=False), *rest]
        return replace(blocks[0], words=words)

    rows: list[list[TextBlock]] = []
    for element in elements_of(pages):
        if isinstance(element, Table):
            rows += ([block for cell in row for block in cell.blocks] for row in element.rows)
        else:
            rows += ([block] for block in blocks_of(element))
    return list(map(joined, rows))
