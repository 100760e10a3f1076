"""Whether punctuation closes a sentence or a clause, in any script."""

import regex

CONTEXT = 24  # characters on either side of a stop that decide what it is

_CLOSERS = r"[\p{Pe}\p{Pf}\p{Pi}\"']*"
_SENTENCE_END = regex.compile(rf"(?r)[\p{{Sentence_Terminal}}…]\s?{_CLOSERS}$")
_CLAUSE_END = regex.compile(rf"(?r)[\p{{Terminal_Punctuation}}…–—]\s?{_CLOSERS}$")
_TITLE = regex.compile(r"(?r)\b(?:Mrs?|Ms|Dr|Prof|St|Sra?|Mme|Hr|Fr|Nr|vs|e\.g|i\.e|z\.B)\.$")
# An initial, an ordinal, an abbreviation with dots, or an ellipsis.
_UNDECIDED = regex.compile(rf"(?r)(?:(?<!\S)(?:\p{{Lu}}|\d\d?)\.|\.\S*\.|…){_CLOSERS}$")
_LOWER_START = regex.compile(r"[\p{P}\s]*\p{Ll}")


def ends_sentence(text: str, after: str | None = None) -> bool:
    """Whether `text` closes a sentence. While what comes `after` is unknown, doubt means no."""
    text = text.rstrip()[-CONTEXT:]
    if not _SENTENCE_END.search(text) or ends_in_title(text):
        return False
    if after is None:
        return not _UNDECIDED.search(text)
    if text.endswith(("...", "…")) and after.startswith(("...", "…")):
        return False
    return not _LOWER_START.match(after[:CONTEXT])


def ends_clause(text: str) -> bool:
    """Whether `text` ends in a mark at which a reader pauses. A full stop is one."""
    return _CLAUSE_END.search(text[-CONTEXT:]) is not None


def ends_in_title(text: str) -> bool:
    return _TITLE.search(text) is not None
