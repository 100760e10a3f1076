"""The log file. It says what happened and where in the code, never what a user wrote or said."""

import logging
import traceback
from contextlib import closing, suppress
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
    """Opens the file for each record, so that it can be cleared and rotated on Windows too."""

    def __init__(self, path: Path) -> None:
        super().__init__()
        self._path = path
        self.setFormatter(_TextFreeFormatter())

    def emit(self, record: logging.LogRecord) -> None:
        # Importing it at the top would delay the window.
        from logging.handlers import RotatingFileHandler

        class Quiet(RotatingFileHandler):
            def handleError(self, record: logging.LogRecord) -> None:
                """The default prints the record's arguments and the exception's message."""

        with suppress(OSError):  # A full or read-only disk must not stop the work.
            self._path.parent.mkdir(parents=True, exist_ok=True)
            file = Quiet(
                self._path,
                maxBytes=MAX_LOG_BYTES,
                backupCount=1,
                encoding="utf-8",
                errors="replace",
            )
            with closing(file):
                file.setFormatter(self.formatter)
                file.emit(record)


def start_logging() -> None:
    """Send this process's log records and warnings to the log file. Calling it again is safe."""
    root = logging.getLogger()
    for handler in [h for h in root.handlers if isinstance(h, _LogFile)]:
        root.removeHandler(handler)
    root.addHandler(_LogFile(log_file()))
    for package in ("app", "backend", "models"):
        logging.getLogger(package).setLevel(logging.INFO)
