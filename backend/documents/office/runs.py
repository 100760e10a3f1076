"""Runs: how Word, PowerPoint and Excel all format text."""

import re
from collections.abc import Hashable, Iterable, Iterator
from copy import deepcopy
from dataclasses import dataclass, field, replace

from backend.documents.containers.safe_xml import Element, local_name
from backend.documents.inline import Piece, has_letters

# Proofing state, which splits words into several runs without changing their look.
_INVISIBLE = frozenset(
    {"lang", "altLang", "noProof", "dirty", "err", "smtClean", "smtId", "hint", "rPr", "rFonts"}
)


@dataclass(frozen=True)
class RunFormat:
    """A run's properties. Formats that look the same are equal."""

    look: tuple[Hashable, ...]
    properties: Element | None = field(compare=False)

    @classmethod
    def of(cls, run: Element) -> "RunFormat":
        properties = run.find("{*}rPr")
        return cls(() if properties is None else tuple(_look(properties)), properties)

    def apply(self, run: Element) -> None:
        """Format a new, empty run."""
        if self.properties is not None:
            run.append(deepcopy(self.properties))


def _look(properties: Element) -> Iterator[Hashable]:
    for element in properties.iter("{*}*"):
        name = local_name(element)
        settings = [(k, v) for k, v in element.items() if k.rpartition("}")[2] not in _INVISIBLE]
        if name in ("lang", "kern") or (name == "spacing" and _is_slight(settings)):
            continue
        if settings or name not in _INVISIBLE:
            yield name, *sorted(settings)


def _is_slight(settings: list[tuple[str, str]]) -> bool:
    """Converted and scanned documents adjust the letter spacing of every word, by under a point."""
    return all(re.fullmatch(r"-?1?\d", amount) for _, amount in settings)


def split_base_format(pieces: Iterable[Piece]) -> tuple[RunFormat, list[Piece]]:
    """Take the paragraph's ordinary format off its pieces, so that only emphasis makes spans.

    It is the plainest format outside links and the like, and of those the most used.
    """
    pieces = list(pieces)
    # Between words that are each formatted, only the spaces show the ordinary format.
    mixed = len({p.styles for p in pieces if p.kept is None and has_letters(p.text)}) > 1
    usage: dict[tuple[int, RunFormat], int] = {}
    for piece in pieces:
        if piece.kept is None and (has_letters(piece.text) or (mixed and piece.text)):
            key = (len(piece.styles), piece.styles[-1])
            usage[key] = usage.get(key, 0) + len(piece.text)
    if not usage:
        return RunFormat((), None), pieces
    _, base = min(usage, key=lambda key: (key[0], len(key[1].look), -usage[key]))
    return base, [
        replace(p, styles=p.styles[:-1]) if p.styles[-1:] == (base,) else p for p in pieces
    ]
