"""The window's queue, kept across restarts."""

from collections.abc import Iterable
from dataclasses import dataclass

from backend.job import Job, Outcome
from backend.storage.places import queue_file
from backend.storage.records import read_record, write_record


@dataclass(frozen=True)
class QueueEntry:
    """A job, with its outcome once it has one. Running it again continues where it stopped."""

    job: Job
    outcome: Outcome | None = None


def save_queue(entries: Iterable[QueueEntry]) -> None:
    write_record(queue_file(), list(entries))


def load_queue() -> list[QueueEntry]:
    return read_record(queue_file(), list[QueueEntry]) or []
