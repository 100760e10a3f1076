"""Words of an original that a model's vocabulary cannot spell.

Such a word is respelt if it can be. One in a script without capitals that the model otherwise reads
is left in its sentence, with a gap for the sign, as the model met it in training. Any other is
carried through, which is right for a name or a quotation. All but those earn a flag.
"""

from collections.abc import Iterator
from typing import TYPE_CHECKING

import regex

from backend.typography.scripts import script_of

if TYPE_CHECKING:
    from backend.text.vocabulary import Vocabulary

_CASELESS = regex.compile(r"\p{Lo}")
_LETTER = regex.compile(r"\p{L}")
_REACH = 12


def carried(text: str, vocabulary: "Vocabulary") -> Iterator[tuple[int, int]]:
    """The range of each word or sign that must be kept from the model."""
    for start, end in vocabulary.unwritable(text):
        letter = _CASELESS.search(text, start, end)
        if not letter or not _is_among_readable(text, letter, vocabulary):
            yield start, end


def has_unread_word(sentence: str, vocabulary: "Vocabulary") -> bool:
    """Whether a word that needs translating is lost on the model."""
    for start, end in vocabulary.unwritable(sentence):
        if letter := _CASELESS.search(sentence, start, end):
            if _is_among_readable(sentence, letter, vocabulary):
                return True
        elif _needs_translating(sentence[start:end], sentence[:start] + sentence[end:]):
            return True
    return False


def _is_among_readable(text: str, letter: regex.Match[str], vocabulary: "Vocabulary") -> bool:
    """Whether the model knows most of the letters of that script around it."""
    near = _LETTER.findall(text, max(letter.start() - _REACH, 0), letter.end() + _REACH)
    same = [each for each in near if script_of(each) == script_of(letter[0])]
    return 2 * sum(vocabulary.can_write(vocabulary.respelt(each)) for each in same) >= len(same)


def _needs_translating(word: str, rest: str) -> bool:
    """Unlike a name in Latin letters, or a quotation in another script than the `rest`."""
    own = {script_of(letter) for letter in _LETTER.findall(word)}
    if not own or (own == {"LATIN"} and word[0].isupper()):
        return False
    others = _LETTER.findall(rest)
    return 2 * sum(script_of(letter) in own for letter in others) > len(others)
