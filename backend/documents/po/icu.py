"""ICU MessageFormat: `{count, plural, one {# file} other {# files}}`."""

import re
from collections.abc import Sequence
from dataclasses import dataclass, replace
from math import prod

_MOST_VARIANTS = 36
_DEEPEST = 20
_SELECTION = re.compile(
    r"\{\s*([\w.-]+)\s*,\s*(plural|selectordinal|select)\s*,(?:\s*offset:\s*\d+)?"
)
_SELECTOR = re.compile(r"\s*(?:=-?[\d.]+|[\w-]+)\s*\{")
_END = re.compile(r"\s*\}")
_ARGUMENT = re.compile(r"\{\s*[\w.-]+\s*(?:,\s*\w+\s*(?:,(?:[^{}]|\{[^{}]*\})*)?)?\}")
# By whether `#` stands for the number.
_SYNTAX = {False: "{}", True: "{}#"}
_TEXT = {
    counted: re.compile(rf"''|'(?P<quoted>[{signs}](?:[^']|'')*)'?|'|[^'{signs}]+")
    for counted, signs in _SYNTAX.items()
}


@dataclass(frozen=True)
class Argument:
    """`{name}`, `{price, number, ::currency/EUR}` or `#`."""

    source: str


@dataclass(frozen=True)
class Selection:
    """Its opening, selectors and closing are source text. It `counts` unless it is a `select`."""

    name: str
    counts: bool
    opening: str
    branches: tuple[tuple[str, "Pattern"], ...]
    closing: str


# Text is without its quoting.
Pattern = tuple[str | Argument | Selection, ...]
_NUMBER = Argument("#")


def parse(message: str) -> Pattern | None:
    """None if the message is not in this format."""
    try:
        pattern, end = _pattern(message, 0, counted=False, depth=0)
    except ValueError:
        return None
    return pattern if end == len(message) else None


def has_own_syntax(pattern: Pattern) -> bool:
    """Whether it has more than `{name}`, which many formats share."""
    return any(
        isinstance(part, Selection) or (isinstance(part, Argument) and "," in part.source)
        for part in pattern
    )


def with_whole_sentences(pattern: Pattern) -> Pattern:
    """The words around a selection move into its branches, as their grammar depends on it."""
    selections = [(at, part) for at, part in enumerate(pattern) if isinstance(part, Selection)]
    # In another selection, `#` would be another number or none.
    if not selections or _NUMBER in pattern or _variants(pattern) > _MOST_VARIANTS:
        return pattern
    at, chosen = min(selections, key=lambda each: each[1].counts)
    branches = tuple(
        (selector, _merged((*pattern[:at], *branch, *pattern[at + 1 :])))
        for selector, branch in chosen.branches
    )
    return (replace(chosen, branches=branches),)


def quoted(text: str, counted: bool, doubles_apostrophes: bool) -> str:
    """Source for a stretch of text. An apostrophe before a brace would begin a quotation."""
    signs = _SYNTAX[counted]
    apostrophes = "'" if doubles_apostrophes else rf"'(?=['<>{signs}]|$)|(?<=')'"

    def escaped(match: re.Match[str]) -> str:
        doubled = match[0].replace("'", "''")
        return f"'{doubled}'" if match["signs"] else doubled

    return re.sub(rf"(?P<signs>[{signs}]['{signs}]*)|{apostrophes}", escaped, text)


def _pattern(message: str, at: int, counted: bool, depth: int) -> tuple[Pattern, int]:
    """What stands from `at` up to a closing brace or the end, and where that is."""
    parts: list[str | Argument | Selection] = []
    while at < len(message) and message[at] != "}":
        if found := _TEXT[counted].match(message, at):
            parts.append((found["quoted"] or found[0]).replace("''", "'"))
            at = found.end()
        elif message[at] == "#":
            parts.append(_NUMBER)
            at += 1
        elif found := _SELECTION.match(message, at):
            selection, at = _selection(found, counted, depth + 1)
            parts.append(selection)
        elif found := _ARGUMENT.match(message, at):
            parts.append(Argument(found[0]))
            at = found.end()
        else:
            raise ValueError("no argument")
    return _merged(parts), at


def _selection(opening: re.Match[str], counted: bool, depth: int) -> tuple[Selection, int]:
    message, at = opening.string, opening.end()
    counts = opening[2] != "select"
    branches = []
    while depth <= _DEEPEST and (selector := _SELECTOR.match(message, at)):
        # Some libraries let `#` reach into a select, and to the others it is harmless there.
        branch, end = _pattern(message, selector.end(), counted or counts, depth)
        branches.append((selector[0], branch))
        at = end + 1
    closing = _END.match(message, at)
    if not (branches and closing):
        raise ValueError("no selection")
    return Selection(opening[1], counts, opening[0], tuple(branches), closing[0]), closing.end()


def _merged(parts: Sequence[str | Argument | Selection]) -> Pattern:
    merged: list[str | Argument | Selection] = []
    for part in parts:
        if isinstance(part, str) and merged and isinstance(merged[-1], str):
            merged[-1] += part
        else:
            merged.append(part)
    return tuple(merged)


def _variants(pattern: Pattern) -> int:
    selections = (part for part in pattern if isinstance(part, Selection))
    return prod(sum(_variants(branch) for _, branch in each.branches) for each in selections)
