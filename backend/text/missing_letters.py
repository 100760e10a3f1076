"""Letters of the target language that a model has no piece for, such as T5's Ö.

The model learnt to write `<unk>` for them. Of the letters that it could mean, the right one is
nearly always the one whose small form it likes best there.
"""

import unicodedata
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass

from backend.text.runtime import Hypothesis, Request, Runtime, Tokens
from backend.text.vocabulary import UNKNOWN, Vocabulary
from models.cancellation import CancelToken

# In log probability, over two ways of dividing the word into pieces.
_CLEAR_LEAD = 2.0
# Letters that are a word by themselves.
_WORDS = "À"


@dataclass(frozen=True)
class Guess(Hypothesis):
    """An output with a letter that may be the wrong one."""


def flags_of(output: Hypothesis) -> tuple[str, ...]:
    return ("unknown-word",) if isinstance(output, Guess) else ()


@dataclass(frozen=True)
class LetterFinder:
    runtime: Runtime
    vocabulary: Vocabulary

    def filled(
        self, request: Request, hypotheses: Iterable[Hypothesis], letters: str, cancel: CancelToken
    ) -> Iterator[Hypothesis]:
        """The finished outputs, with one of `letters` for each `<unk>` if that is what it is."""
        for each in (each for each in hypotheses if each.finished):
            if UNKNOWN not in each.tokens:
                yield each
            elif whole := self._filled(request, each, letters, cancel):
                yield whole

    def _filled(
        self, request: Request, hypothesis: Hypothesis, letters: str, cancel: CancelToken
    ) -> Hypothesis | None:
        tokens, kind = list(hypothesis.tokens), Hypothesis
        for at in (at for at, token in enumerate(tokens) if token == UNKNOWN):
            fitting = _fitting(letters, [*request.prefix, *tokens[:at]], tokens[at + 1 :])
            if not fitting:
                return None
            ways = [way for letter in fitting for way in self._ways(tokens, at, letter)]
            scores = list(map(sum, self.runtime.score([(request, way) for way in ways], cancel)))
            totals = [sum(pair) for pair in zip(scores[::2], scores[1::2], strict=True)]
            (best, tokens[at]), *others = sorted(zip(totals, fitting, strict=True), reverse=True)
            if others and best - others[0][0] < _CLEAR_LEAD:
                kind = Guess
        return kind(tokens, hypothesis.finished)

    def _ways(self, tokens: Tokens, at: int, letter: str) -> tuple[Tokens, Tokens]:
        """The output up to the word's end: with the letter as a piece, and as it is usually cut."""
        end = next((n for n in range(at + 1, len(tokens)) if tokens[n][0] == "▁"), len(tokens))
        small = letter.lower()
        if not self.vocabulary.can_write(small):
            small = unicodedata.normalize("NFD", small)[0].replace("œ", "oe")
        spelt = [*tokens[:at], *small, *tokens[at + 1 : end]]
        recut = self.vocabulary.encode(self.vocabulary.decode(spelt))
        return [*spelt, *tokens[end : end + 1]], [*recut, *tokens[end : end + 1]]


def _fitting(letters: str, before: Sequence[str], after: Sequence[str]) -> list[str]:
    """Capitals begin a word, and small letters go on with one."""
    is_inside = "".join(before)[-1:].isalpha()
    if not is_inside and not "".join(after)[:1].isalpha():
        return [each for each in letters if each in _WORDS]
    return [each for each in letters if each.islower() == is_inside and each not in _WORDS]
