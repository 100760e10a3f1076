"""The window's queue, kept across restarts."""

from collections.abc import Iterable

from backend.job import QueueEntry
from backend.storage.places import queue_file
from backend.storage.records import write_record
from backend.storage.salvage import read_salvaged


def save_queue(entries: Iterable[QueueEntry]) -> None:
    write_record(queue_file(), list(entries))


def load_queue() -> list[QueueEntry]:
    return restore_queue()[0]


def restore_queue() -> tuple[list[QueueEntry], str | None]:
    """The entries, and what to tell the user if some part could not be read."""
    entries, notice = read_salvaged(queue_file(), list[QueueEntry])
    return entries or [], notice
