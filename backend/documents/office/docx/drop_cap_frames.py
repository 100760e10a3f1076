"""Word's drop caps: the letter is a paragraph of its own, in a frame before the rest."""

from collections.abc import Collection, Iterator, Sequence
from dataclasses import dataclass

from backend.documents.containers.safe_xml import Element, local_name
from backend.documents.drop_caps import cut, cut_initial, opening_text
from backend.documents.inline import Piece, has_letters
from backend.documents.office.docx.paragraph import read_pieces, value, write_pieces
from backend.documents.office.runs import RunFormat


@dataclass(frozen=True)
class DropCapFrame:
    element: Element
    pieces: list[Piece]

    @classmethod
    def all_in(
        cls, story: Element, code_styles: Collection[str]
    ) -> Iterator[tuple[Element, "DropCapFrame"]]:
        """Each paragraph that has a drop cap, with its frame."""
        for element in filter(_is_frame, story.iterfind(".//{*}framePr/../..")):
            rest = next(element.itersiblings("{*}p", "{*}tbl", "{*}sdt"), None)
            if rest is None or local_name(rest) != "p" or _is_frame(rest):
                continue
            frame = cls(element, read_pieces(element, code_styles))
            if frame._holds_only_letters() and has_letters(
                opening_text(read_pieces(rest, code_styles))
            ):
                yield rest, frame

    def joined(self, rest: Sequence[Piece]) -> list[Piece]:
        """The whole paragraph, with the frame's letters in the style of their word."""
        word = next(piece for piece in rest if piece.text)
        at = rest.index(word)
        letters = "".join(piece.text for piece in self._letters())
        return [*rest[:at], Piece(letters, word.styles), *rest[at:]]

    def take_initial(self, translation: Sequence[Piece]) -> list[Piece]:
        """Put the translation's first letter into the frame, and give back the rest."""
        before, taken, rest = cut_initial(translation)
        marks = [piece for piece in self.pieces if piece.kept is not None]
        if not taken:
            self.element.getparent().remove(self.element)
            return [*marks, *translation]
        letter = Piece("".join(piece.text for piece in taken), self._letters()[-1].styles)
        opening, _, others = cut(self.pieces, 0)
        closing = (piece for piece in others if piece.kept is not None)
        write_pieces(self.element, [*opening, letter, *closing], RunFormat((), None))
        return [*before, *rest]

    def _holds_only_letters(self) -> bool:
        """Besides marks, such as a bookmark's."""
        is_plain = all(piece.kept is None and len(piece.styles) == 1 for piece in self._letters())
        text = "".join(piece.text for piece in self.pieces)
        return is_plain and bool(text) and text == opening_text(self.pieces)

    def _letters(self) -> list[Piece]:
        return [piece for piece in self.pieces if piece.text]


def _is_frame(paragraph: Element) -> bool:
    return value(paragraph, "pPr/framePr", "dropCap") in ("drop", "margin")
