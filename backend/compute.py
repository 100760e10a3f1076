"""Where models are to run, and what the user is told when the GPU that they named fails."""

from collections import deque
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass, field

from backend.events import Notice
from backend.options import Compute
from models.messages import Message


@dataclass(frozen=True)
class GpuPolicy:
    compute: Compute = "cpu"
    notices: deque[str] = field(default_factory=deque)

    def take_notices(self) -> Iterator[Notice]:
        with suppress(IndexError):
            while True:
                yield Notice(self.notices.popleft())


def gpu_unusable(reason: str) -> Message:
    return Message("The GPU cannot be used ({error}). Using the CPU instead.", error=reason)
