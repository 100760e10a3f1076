"""What long operations yield. The window and the command line only render these."""

from collections.abc import Callable, Generator
from dataclasses import dataclass, field
from typing import Literal, TypeVar

from backend.transcripts.transcript import Segment
from models.errors import ModelError, UsageError
from models.messages import Message

Stage = Literal[
    "wait",
    "download",
    "pause",
    "convert",
    "self-test",
    "transcribe",
    "diarize",
    "recognise",
    "translate",
    "summarise",
    "typeset",
    "embed",
    "fit",
]


@dataclass(frozen=True)
class Progress:
    """How far a stage has come: bytes for a download, seconds for speech, characters for text.

    `begun` is an estimate of the work that has gone into what follows `done`, and `draft` the
    words that are being made of it, which may still change.
    """

    stage: Stage
    done: float
    total: float | None
    subject: str = ""
    begun: float = 0.0
    draft: str = ""


@dataclass(frozen=True)
class Notice:
    """Something the user should know that does not stop the work.

    Only the command line prints its `details`.
    """

    message: str
    details: str = ""


@dataclass(frozen=True)
class SegmentReady:
    """A finished piece of a transcript. They arrive in order of time."""

    segment: Segment


T = TypeVar("T")
Event = Progress | Notice | SegmentReady
Steps = Generator[Event, None, T]


@dataclass(frozen=True)
class Download:
    """A model that has to be fetched first. `size` is in bytes. A stand-in has a `reason`."""

    name: str
    size: int
    licence: str
    kind: str = field(default="", compare=False)
    reason: str = field(default="", compare=False)


class DownloadNotAgreed(ModelError):
    """The work has stopped, having found that it needs a model that nobody has agreed to."""

    def __init__(self, downloads: tuple[Download, ...]) -> None:
        names = ", ".join(download.name for download in downloads)
        super().__init__(
            "A model that this needs has not been downloaded.",
            "Try again, and agree to the download.",
            Message("Not downloaded: {names}.", names=names),
        )
        self.downloads = downloads


class StandInUnfit(UsageError):
    """The default translation model cannot be had, and its stand-in lacks a language."""


def finish(steps: Steps[T], listen: Callable[[Event], object] = lambda event: None) -> T:
    """Run the steps to their end, and return what they made."""
    while True:
        try:
            event = next(steps)
        except StopIteration as stop:
            return stop.value
        listen(event)
