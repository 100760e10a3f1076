"""Whether punctuation closes a sentence or a clause, in any script."""

import regex

from backend.typography.capitals import is_small

CONTEXT = 24  # characters on either side of a stop that decide what it is

# Unicode lists these as ending sentences: Burmese's comma and Armenian's semicolon.
NO_STOP = "၊\u2024"
# A stop that never marks an abbreviation. Amharic, Armenian and Greek type theirs with other signs.
OWN_STOP = (
    rf"[\p{{Sentence_Terminal}}--[.?!．{NO_STOP}]]|[៕\u037e]"
    r"|፡፡|(?<=\p{Ethiopic} ?)::|(?<=\p{Armenian}):|(?<=\p{Greek}{2});"
)

_CLOSERS = r"[\p{Pe}\p{Pf}\p{Pi}\p{Cf}\"']*"
_SENTENCE_END = regex.compile(rf"(?r)(?:[.?!．…]|{OWN_STOP})\s?{_CLOSERS}$", regex.V1)
_CLAUSE_END = regex.compile(rf"(?r)[\p{{Terminal_Punctuation}}…–—՝]\s?{_CLOSERS}$")
_TITLE = regex.compile(r"(?r)\b(?:Mrs?|Ms|Dr|Prof|St|Sra?|Mme|Hr|Fr|Nr|vs|e\.g|i\.e|z\.B)\.$")
# An initial, an ordinal, an abbreviation with dots, or an ellipsis.
_UNDECIDED = regex.compile(rf"(?r)(?:(?<!\S)(?:\p{{Lu}}|\d\d?)\.|\.\S*\.|…){_CLOSERS}$")
_FIRST_SIGN = regex.compile(r"[\p{P}\s]*(.?)")


def ends_sentence(text: str, after: str | None = None) -> bool:
    """Whether `text` closes a sentence. While what comes `after` is unknown, doubt means no."""
    text = text.rstrip()[-CONTEXT:]
    if not _SENTENCE_END.search(text) or ends_in_title(text):
        return False
    if after is None:
        return not _UNDECIDED.search(text)
    if text.endswith(("...", "…")) and after.startswith(("...", "…")):
        return False
    return not is_small(_FIRST_SIGN.match(after[:CONTEXT])[1])


def ends_clause(text: str) -> bool:
    """Whether `text` ends in a mark at which a reader pauses. A full stop is one."""
    return _CLAUSE_END.search(text[-CONTEXT:]) is not None


def ends_in_title(text: str) -> bool:
    return _TITLE.search(text) is not None
