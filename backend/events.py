"""What long operations yield. The window and the command line only render these."""

from collections.abc import Callable, Generator
from dataclasses import dataclass
from typing import Literal, TypeVar

from backend.transcripts.transcript import Segment

Stage = Literal["wait", "download", "convert", "self-test", "transcribe", "translate", "summarise"]


@dataclass(frozen=True)
class Progress:
    """How far a stage has come: bytes for a download, seconds for speech, characters for text."""

    stage: Stage
    done: float
    total: float | None
    subject: str = ""


@dataclass(frozen=True)
class Notice:
    """Something the user should know that does not stop the work."""

    message: str


@dataclass(frozen=True)
class SegmentReady:
    """A finished piece of a transcript. They arrive in order of time."""

    segment: Segment


T = TypeVar("T")
Event = Progress | Notice | SegmentReady
Steps = Generator[Event, None, T]


def finish(steps: Steps[T], listen: Callable[[Event], object] = lambda event: None) -> T:
    """Run the steps to their end, and return what they made."""
    while True:
        try:
            event = next(steps)
        except StopIteration as stop:
            return stop.value
        listen(event)
