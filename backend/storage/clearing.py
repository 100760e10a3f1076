"""Measuring and deleting all that is stored about past work."""

import os
import shutil
from contextlib import suppress
from pathlib import Path

from backend.logs import log_file
from backend.storage.places import (
    jobs_folder,
    ledger_folder,
    library_folder,
    queue_file,
    sessions_folder,
)
from backend.storage.records import writing


def stored_size() -> int:
    """The bytes that `clear_stored` would free."""
    size = 0
    for stored in _stored_folders():
        for folder, _, names in os.walk(stored):
            with suppress(OSError):
                size += sum(Path(folder, name).stat().st_size for name in names)
    return size


def clear_stored() -> None:
    """Delete the library, checkpoints, the ledger, the queue, live sessions and the log."""
    for folder in _stored_folders():
        with writing(folder), suppress(FileNotFoundError):
            shutil.rmtree(folder)


def _stored_folders() -> tuple[Path, ...]:
    queue, logs = queue_file().parent, log_file().parent
    return (library_folder(), jobs_folder(), ledger_folder(), queue, sessions_folder(), logs)
