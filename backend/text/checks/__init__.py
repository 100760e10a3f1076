"""Signs that a translated sentence is wrong, whatever model made it."""

from backend.text.checks.copies import Tokenizer, is_other_language, is_untranslated
from backend.text.checks.length import has_wrong_length
from backend.text.checks.numbers import numbers_differ
from backend.text.checks.numerals import NUMBER
from backend.text.checks.repetition import repeats_itself

__all__ = ["NUMBER", "find_doubts"]


def find_doubts(
    source: str,
    output: str,
    target: str,
    language: str | None = None,
    tokenize: Tokenizer | None = None,
) -> tuple[str, ...]:
    """The flags that `output` earns as a translation of `source`, from `language` into `target`.

    The model's `tokenize` helps to tell a heading from a name.
    """
    flags = []
    if numbers_differ(source, output, language, target):
        flags.append("numbers")
    if has_wrong_length(source, output, language, target):
        flags.append("length")
    if repeats_itself(source, output):
        flags.append("repetition")
    if is_untranslated(source, output, language, target, tokenize):
        flags.append("untranslated")
    elif is_other_language(output, target):
        flags.append("wrong-language")
    return tuple(flags)
