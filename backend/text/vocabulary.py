"""Text to a model's pieces and back."""

import json
import unicodedata
from collections.abc import Iterable, Iterator
from pathlib import Path

import regex
import sentencepiece

from backend.typography.chinese import variants
from backend.typography.scripts import INVISIBLE, WORD_OR_MARK

UNKNOWN = "<unk>"
_WORD_START = "▁"
_LONGEST_PIECE = 16
_OTHER_LETTER = regex.compile(r"(?!\p{Latin})\p{L}")


class Vocabulary:
    """A SentencePiece model, and the list of the pieces that have weights if the two differ.

    `letters` have no piece, but may stand among the tokens of an output.
    """

    def __init__(
        self,
        pieces_file: Path,
        listed_file: Path | None = None,
        *,
        latin_only: bool = False,
        letters: str = "",
    ) -> None:
        # As bytes, because SentencePiece mishandles non-ASCII paths on Windows.
        processor = sentencepiece.SentencePieceProcessor(model_proto=pieces_file.read_bytes())
        ids = list(range(len(processor)))
        self._processor = processor
        self._known = set(processor.id_to_piece(ids)) - {UNKNOWN, "<s>", "</s>", "<pad>"}
        if listed_file is not None:
            # Python code is run for each piece, so that other threads get their turn.
            listed = json.loads(listed_file.read_bytes(), parse_int=lambda _: 0)
            self._known = {piece for piece in self._known if piece in listed}
            # Some hundreds of rare signs have weights though SentencePiece calls them unknown.
            self._known.update(each for each in listed if not each.isascii() and each.isprintable())
        if latin_only:
            self._known = {piece for piece in self._known if not _OTHER_LETTER.search(piece)}
        self._printed = self._known.union(letters) if letters else self._known

    def encode(self, text: str) -> list[str]:
        pieces: list[str] = self._processor.encode(text, out_type=str)
        if self._known.issuperset(pieces):
            return pieces
        return [piece for word in _words(pieces) for piece in self._resplit(word)]

    def decode(self, tokens: Iterable[str]) -> str:
        """Special, language and made-up tokens are left out."""
        text = "".join(self.printed(tokens))
        # The tokenizer takes apart a Thai and a Lao vowel that people write as one sign.
        text = text.replace("\u0e4d\u0e32", "\u0e33").replace("\u0ecd\u0eb2", "\u0eb3")
        return " ".join(text.replace(_WORD_START, " ").split())

    def printed(self, tokens: Iterable[str]) -> list[str]:
        return [token for token in tokens if token in self._printed]

    def respelt(self, text: str) -> str:
        """`text` with another form of each sign that the model lacks, if it knows one."""
        if text.isascii():
            return text
        # The tokenizer would make a space and an accent of this stand-in for an apostrophe.
        text = unicodedata.normalize("NFC", text).replace("´", "'")
        for sign in self._lacking(text):
            text = text.replace(sign, next(filter(self.can_write, variants(sign)), sign))
        return text

    def unwritable(self, text: str) -> Iterator[tuple[int, int]]:
        """The range of each word or sign in `text` that the model cannot read, even respelt."""
        if lacking := self._lacking(unicodedata.normalize("NFC", text)):
            for word in WORD_OR_MARK.finditer(text):
                signs = unicodedata.normalize("NFC", word[0])
                if not lacking.isdisjoint(signs) and not self.can_write(self.respelt(signs)):
                    yield word.span()

    def can_write(self, text: str) -> bool:
        try:
            text.encode()
        except UnicodeEncodeError:
            return False
        return self._known.issuperset(self.encode(text))

    def _lacking(self, text: str) -> set[str]:
        rare = (sign for sign in set(text) - self._known if not sign.isspace())
        return {sign for sign in rare if not self.can_write(sign) and not INVISIBLE.match(sign)}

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
