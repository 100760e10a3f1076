"""Where things lie in the app's folder. docs/privacy.md lists them for users."""

from pathlib import Path

from models.paths import home


def queue_file() -> Path:
    return home() / "queue" / "queue.json"


def ledger_folder() -> Path:
    return home() / "ledger"


def sessions_folder() -> Path:
    return home() / "live"


def library_folder() -> Path:
    return home() / "library"


def jobs_folder() -> Path:
    return home() / "jobs"


def memory_file() -> Path:
    return home() / "memory" / "memory.sqlite"
