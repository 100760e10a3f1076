"""Making a model go on from text that a person typed."""

from collections.abc import Iterator
from dataclasses import dataclass

import regex

from backend.text.runtime import Tokens
from backend.text.vocabulary import Vocabulary
from backend.typography.scripts import WORD_LETTER

_LAST_WORD = regex.compile(rf"(?r){WORD_LETTER}+$", regex.V1)


@dataclass(frozen=True)
class Prefix:
    """`tokens` are forced. What the model then writes must begin with `owed`."""

    tokens: Tokens
    owed: str

    def continuation(self, written: Tokens, vocabulary: Vocabulary) -> str | None:
        """What `written` adds to the typed text, or None if it departs from that."""
        typed = vocabulary.decode(self.tokens) + self.owed
        whole = vocabulary.decode([*self.tokens, *written])
        if whole == typed.rstrip():
            return ""
        # Text that was typed in capitals does not say which of them the model would write.
        return whole[len(typed) :] if whole[: len(typed)].lower() == typed.lower() else None


def prefixes(typed: str, vocabulary: Vocabulary) -> Iterator[Prefix]:
    """The ways to force `typed`, the most natural first."""
    tokens = vocabulary.printed(vocabulary.encode(typed))
    if typed[-1:].isspace():
        yield Prefix(tokens, " " if tokens else "")
        return
    # Half a word is in other pieces than the whole, so the model is first left to choose it.
    if word := _LAST_WORD.search(typed):
        before = vocabulary.printed(vocabulary.encode(typed[: word.start()]))
        yield Prefix(before, vocabulary.decode(tokens).removeprefix(vocabulary.decode(before)))
    yield Prefix(tokens, "")
