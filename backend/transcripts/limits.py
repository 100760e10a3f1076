"""How much a subtitle cue may hold."""

from dataclasses import dataclass

from models.errors import UsageError


@dataclass(frozen=True)
class CueLimits:
    """A cue is lengthened to `min_seconds` only where the next one leaves room."""

    columns: int = 42
    lines: int = 2
    max_seconds: float = 7.0
    min_seconds: float = 1.0

    def __post_init__(self) -> None:
        if not (10 <= self.columns <= 1000 and 1 <= self.lines <= 10):
            raise UsageError(
                f"A cue cannot have {self.lines} line(s) of {self.columns} columns.",
                "Allow 1 to 10 lines of 10 to 1000 columns.",
            )
        if not (1 <= self.max_seconds <= 600 and 0 <= self.min_seconds <= self.max_seconds):
            raise UsageError(
                f"A cue cannot last from {self.min_seconds:g} to {self.max_seconds:g} seconds.",
                "Give a longest time of 1 to 600 seconds, and a shortest time below it.",
            )


DEFAULT_LIMITS = CueLimits()
