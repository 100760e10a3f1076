"""The log file. It says what happened and where in the code, never what a user wrote or said."""

import logging
import traceback
from contextlib import suppress
from pathlib import Path

from models.paths import home

MAX_LOG_BYTES = 1_000_000


def log_file() -> Path:
    return home() / "logs" / "tolka.log"


class _TextFreeFormatter(logging.Formatter):
    """Leaves out exceptions' messages and libraries' arguments, which may quote their input."""

    def format(self, record: logging.LogRecord) -> str:
        ours = record.name.partition(".")[0] in ("app", "backend", "models")
        message = record.getMessage() if ours else f"{record.module}, line {record.lineno}"
        heading = f"{self.formatTime(record)} {record.levelname} {record.name}: {message}"
        error = record.exc_info[1] if record.exc_info else None
        return "\n".join([heading, *_describe(error)])


def _describe(error: BaseException | None) -> list[str]:
    lines = []
    seen = set()
    while error is not None and id(error) not in seen:
        seen.add(id(error))
        lines += [f"{type(error).__qualname__} at", *traceback.format_tb(error.__traceback__)]
        error = error.__cause__ or error.__context__
    return [line.rstrip() for line in lines]


class _LogFile(logging.Handler):
    """Is created on first use, and never lets a full or read-only disk stop the work.

    `logging.handlers` is avoided because importing it delays the window.
    """

    def __init__(self, path: Path) -> None:
        super().__init__()
        self._path = path
        self.setFormatter(_TextFreeFormatter())

    def emit(self, record: logging.LogRecord) -> None:
        # Not `handleError`, which would print the record's arguments.
        with suppress(OSError, TypeError, ValueError):
            self._path.parent.mkdir(parents=True, exist_ok=True)
            line = f"{self.format(record)}\n".encode(errors="replace")
            if self._path.exists() and self._path.stat().st_size + len(line) > MAX_LOG_BYTES:
                self._path.replace(f"{self._path}.1")
            # Closed between records, so that the log can be cleared and rotated on Windows too.
            with self._path.open("ab") as file:
                file.write(line)


def start_logging() -> None:
    """Send this process's log records and warnings to the log file. Calling it again is safe."""
    root = logging.getLogger()
    for handler in [h for h in root.handlers if isinstance(h, _LogFile)]:
        root.removeHandler(handler)
    root.addHandler(_LogFile(log_file()))
    for package in ("app", "backend", "models"):
        logging.getLogger(package).setLevel(logging.INFO)
