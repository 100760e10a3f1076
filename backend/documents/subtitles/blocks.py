"""Where a cue stands in its file, and its times as they are written there."""

import re
from dataclasses import dataclass

TIME = r"\d{1,9}(?:[:.,] ?\d{1,9}){1,3}"


@dataclass(frozen=True)
class Block:
    """`where` is the cue's text within the file's. Only cues of one `voice` share a sentence.

    The block begins at `head`, with its number or id if it has one, and its `times` follow. Cues
    of another `layer` are meant to be on screen with it. A `sign` is placed on the picture.
    """

    where: slice
    start: float
    end: float
    voice: str = ""
    head: int = 0
    times: tuple[slice, ...] = ()
    layer: str = ""
    sign: bool = False


def seconds(time: str) -> float:
    """A match of `TIME`, with or without hours and a fraction, whatever marks divide it."""
    fields = re.split(r"[:.,] ?", time)
    has_fraction = len(fields) == 4 or bool(re.search(r"[.,] ?\d+$", time))
    total = float(f"0.{fields.pop()}") if has_fraction else 0.0
    return total + sum(int(field) * 60**power for power, field in enumerate(reversed(fields)))
