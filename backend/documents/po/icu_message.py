"""An ICU message to translate: a paragraph for each branch, and the syntax around them."""

from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass
from itertools import groupby

from backend.documents.draft import Slot
from backend.documents.inline import Paragraph, Piece, join_text
from backend.documents.po import icu
from backend.documents.protocol import WriteOptions

# Divides text into pieces, setting tags and other placeholders apart.
Split = Callable[[str], Iterable[Piece]]


class IcuMessage:
    def __init__(self, source: str, split: Split) -> None:
        # Gettext wants a translation to begin and end with a line end where its source does.
        core = source.strip()
        self._before, _, self._after = source.partition(core)
        self._doubles_apostrophes = "''" in source
        self._whole = _Branch(icu.parse(core) or (), split, counted=False)

    def slots(self, place: str) -> Iterator[Slot]:
        return self._whole.slots(place)

    def render(self) -> str:
        return self._before + self._whole.render(self._doubles_apostrophes) + self._after


@dataclass(frozen=True, eq=False)
class _Choice:
    selection: icu.Selection
    branches: list["_Branch"]

    def render(self, doubles_apostrophes: bool) -> str:
        branches = (
            f"{selector}{branch.render(doubles_apostrophes)}}}"
            for (selector, _), branch in zip(self.selection.branches, self.branches, strict=True)
        )
        return self.selection.opening + "".join(branches) + self.selection.closing


class _Branch:
    """`counted` says that `#` stands for a number here."""

    def __init__(self, pattern: icu.Pattern, split: Split, counted: bool) -> None:
        self._counted = counted
        self._pieces: list[Piece] = []
        for part in icu.with_whole_sentences(pattern):
            if isinstance(part, str):
                self._pieces += split(part)
            elif isinstance(part, icu.Argument):
                self._pieces.append(Piece(part.source, kept=part))
            else:
                inner = [_Branch(each, split, counted or part.counts) for _, each in part.branches]
                self._pieces.append(Piece(f"{{{part.name}}}", kept=_Choice(part, inner)))

    def slots(self, place: str) -> Iterator[Slot]:
        yield Slot(Paragraph(self._pieces, place), self._put)
        for choice in [piece.kept for piece in self._pieces if isinstance(piece.kept, _Choice)]:
            for branch in choice.branches:
                yield from branch.slots(place)

    def render(self, doubles_apostrophes: bool) -> str:
        output = []
        for is_text, run in groupby(self._pieces, lambda p: isinstance(p.kept, str | None)):
            if is_text:
                output.append(icu.quoted(join_text(run), self._counted, doubles_apostrophes))
                continue
            for kept in (piece.kept for piece in run):
                is_choice = isinstance(kept, _Choice)
                output.append(kept.render(doubles_apostrophes) if is_choice else kept.source)
        return "".join(output)

    def _put(self, pieces: list[Piece], _: WriteOptions) -> None:
        self._pieces = pieces
