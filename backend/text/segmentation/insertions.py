"""Putting a sentence's protected ranges into its translation."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass

import regex

from backend.text.segmentation.fragments import Fragment, Kept, Protected, Rendering
from backend.typography.breaks import break_costs

_COMMAS = ",;，、،؛፣၊"


@dataclass(frozen=True)
class Insertion:
    """`protected` replaces this range of the translation."""

    start: int
    end: int
    protected: Protected


def with_insertions(
    sentence: Fragment,
    output: str,
    found: Sequence[Insertion],
    cased: Callable[[str], str] = str,
    fixed: int = 0,
) -> Rendering:
    """Breaks that were not `found` are given places too. `cased` is applied to all other text.

    Neither touches the first `fixed` characters of `output`.
    """

    def free(start: int, end: int) -> str:
        middle = min(max(start, fixed), end)
        return output[start:middle] + cased(output[middle:end])

    insertions = list(found)
    placed = {each.protected for each in found}
    for each in sentence.protected:
        if each.kind == "break" and each not in placed:
            insertions.append(_place_break(sentence.text, each, output, insertions, fixed))
    text, kept, position = "", [], 0
    for insertion in sorted(insertions, key=lambda each: (each.start, each.end)):
        source = insertion.protected
        text += free(position, insertion.start)
        kept.append(Kept(source.start, source.end, len(text), len(text) + len(source.text)))
        text += source.text
        position = insertion.end
    return Rendering(text + free(position, len(output)), tuple(kept))


def _place_break(
    source: str, space: Protected, output: str, taken: list[Insertion], fixed: int
) -> Insertion:
    """Between words, about as far into the sentence as before, and after earlier breaks."""
    ideal = len(output) * space.start / len(source)
    after_comma = source[space.start - 1] in _COMMAS
    earliest = max((each.end for each in taken if each.protected.kind == "break"), default=0)
    spaces = [space.span() for space in regex.finditer(" ", output)]
    # Where a script has no spaces, a line still ends only where its rules allow.
    allowed = () if output.isascii() else break_costs(output)
    seams = [(at, at) for at in allowed if not output[at - 1].isspace()]
    places = [
        (start, end)
        for start, end in spaces + seams
        if start >= max(earliest, fixed)
        and not any(each.start < end and start < each.end for each in taken)
    ]

    def distance(place: tuple[int, int]) -> float:
        at_comma = after_comma and output[place[0] - 1] in _COMMAS
        return abs(place[0] - ideal) - (len(output) / 5 if at_comma else 0)

    start, end = min(places, key=distance, default=(len(output), len(output)))
    return Insertion(start, end, space)
