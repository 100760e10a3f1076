"""Text to a model's pieces and back."""

import json
from collections.abc import Iterable, Iterator
from pathlib import Path

import regex
import sentencepiece

from backend.typography.scripts import WORD

_WORD_START = "▁"
_LONGEST_PIECE = 16
_OTHER_LETTER = regex.compile(r"(?!\p{Latin})\p{L}")


class Vocabulary:
    """A SentencePiece model, and the list of the pieces that have weights if some have none."""

    def __init__(
        self, pieces_file: Path, listed_file: Path | None = None, *, latin_only: bool = False
    ) -> None:
        # As bytes, because SentencePiece mishandles non-ASCII paths on Windows.
        processor = sentencepiece.SentencePieceProcessor(model_proto=pieces_file.read_bytes())
        ids = list(range(len(processor)))
        self._processor = processor
        self._known = set(processor.id_to_piece(ids)) - {"<unk>", "<s>", "</s>", "<pad>"}
        if listed_file is not None:
            self._known.intersection_update(json.loads(listed_file.read_bytes()))
        if latin_only:
            self._known = {piece for piece in self._known if not _OTHER_LETTER.search(piece)}

    def encode(self, text: str) -> list[str]:
        pieces: list[str] = self._processor.encode(text, out_type=str)
        if self._known.issuperset(pieces):
            return pieces
        return [piece for word in _words(pieces) for piece in self._resplit(word)]

    def decode(self, tokens: Iterable[str]) -> str:
        """Special, language and made-up tokens are left out."""
        text = "".join(self.known(tokens))
        # The tokenizer takes apart a Thai and a Lao vowel that people write as one sign.
        text = text.replace("\u0e4d\u0e32", "\u0e33").replace("\u0ecd\u0eb2", "\u0eb3")
        return " ".join(text.replace(_WORD_START, " ").split())

    def known(self, tokens: Iterable[str]) -> list[str]:
        return [token for token in tokens if token in self._known]

    def unwritable(self, text: str) -> Iterator[tuple[int, int]]:
        """The range of each word or sign in `text` that the model can neither read nor write."""
        lacking = {sign for sign in set(text) if sign not in self._known and not sign.isspace()}
        lacking = {sign for sign in lacking if not self.can_write(sign)}
        if not lacking:
            return
        for word in regex.finditer(rf"{WORD.pattern}|\S", text, regex.V1):
            if not lacking.isdisjoint(word[0]) and not self.can_write(word[0]):
                yield word.span()

    def can_write(self, text: str) -> bool:
        try:
            text.encode()
        except UnicodeEncodeError:
            return False
        return self._known.issuperset(self.encode(text))

    def _resplit(self, pieces: list[str]) -> list[str]:
        """A word in the fewest known pieces, or as it was if there is no such way."""
        if self._known.issuperset(pieces):
            return pieces
        word = "".join(pieces)
        best: dict[int, list[str]] = {0: []}
        for end in range(1, len(word) + 1):
            starts = range(max(0, end - _LONGEST_PIECE), end)
            usable = [start for start in starts if start in best and word[start:end] in self._known]
            if usable:
                start = min(usable, key=lambda start: (len(best[start]), -start))
                best[end] = [*best[start], word[start:end]]
        return best.get(len(word), pieces)


def _words(pieces: list[str]) -> list[list[str]]:
    words: list[list[str]] = []
    for piece in pieces:
        if not words or piece.startswith(_WORD_START):
            words.append([])
        words[-1].append(piece)
    return words
