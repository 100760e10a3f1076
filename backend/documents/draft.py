"""The Document protocol, for formats that parse a file, fill in its text and save it."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from itertools import islice

from backend.documents.inline import Paragraph, Piece, join_text, split_lines
from backend.documents.protocol import WriteOptions
from backend.typography.passage import Passage


@dataclass(frozen=True)
class Slot:
    """A paragraph of the file, and the way to put its translated pieces in its place."""

    paragraph: Paragraph
    put: Callable[[list[Piece], WriteOptions], None]


@dataclass(frozen=True)
class Draft:
    """A freshly parsed file. Filling its slots changes what `save` gives.

    `slots` are gone through once, each filled before the next is asked for, and `notices` are
    read afterwards. So a format can make them as it reads, and need not hold them all.
    """

    slots: Iterable[Slot]
    save: Callable[[WriteOptions], bytes]
    notices: Sequence[str] = ()


def string_slot(text: str, place: str, put: Callable[[str], None]) -> Slot:
    """A slot for a string without formatting, such as a picture's description."""

    def put_if_changed(pieces: list[Piece], _: WriteOptions) -> None:
        if (translation := join_text(pieces)) != text:
            put(translation)

    return Slot(Paragraph(split_lines(text), place), put_if_changed)


def with_words(slots: Iterable[Slot]) -> list[Slot]:
    return [slot for slot in slots if slot.paragraph.passages]


class DraftDocument:
    """Parses anew for each output, so that no translation leaves a trace in the next."""

    def __init__(self, parse: Callable[[], Draft]) -> None:
        self._parse = parse
        draft = parse()
        self.passages = tuple(p for slot in draft.slots for p in slot.paragraph.passages)
        self.notices = tuple(draft.notices)

    def write(self, translations: Sequence[Passage], options: WriteOptions) -> bytes:
        if len(translations) != len(self.passages):
            raise ValueError(f"{len(translations)} translations of {len(self.passages)} passages")
        draft = self._parse()
        remaining = iter(translations)
        for slot in draft.slots:
            if own := list(islice(remaining, len(slot.paragraph.passages))):
                slot.put(slot.paragraph.translated(own), options)
        return draft.save(options)
