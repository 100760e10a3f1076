"""How wide a table's columns are in the Word file."""

from collections.abc import Mapping
from itertools import pairwise

from backend.documents.pdf.passages import Translated
from backend.documents.pdf.structure.blocks import Table, TextBlock

_PADDING = 12.0  # Points.
_LETTER_WIDTH = 0.56  # In font sizes: a digit's.
_LONGEST_WORD = 16  # Letters. A longer one may break.


def column_widths(
    table: Table, translated: Mapping[TextBlock, Translated], total: float, largest_size: float
) -> list[float]:
    """Each has room for its longest word, so that no amount breaks. The rest is as it was."""
    least = [_PADDING] * (len(table.edges) - 1)
    for cell in (cell for row in table.rows for cell in row if cell.span == 1):
        for block in cell.blocks:
            words = "".join(piece.text for piece in translated[block].pieces).split()
            letters = min(max(map(len, words), default=0), _LONGEST_WORD)
            width = _PADDING + letters * _LETTER_WIDTH * min(block.size, largest_size)
            least[cell.column] = max(least[cell.column], width)
    if sum(least) >= total:
        return [width * total / sum(least) for width in least]
    wanted = [right - left for left, right in pairwise(table.edges)]
    more = [max(width - own, 1.0) for width, own in zip(wanted, least, strict=True)]
    return [
        own + extra * (total - sum(least)) / sum(more)
        for own, extra in zip(least, more, strict=True)
    ]
