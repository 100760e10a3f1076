"""Putting any exception to the user."""

import logging
import os

from backend.logs import log_file
from models.errors import TolkaError
from models.messages import Message

_log = logging.getLogger(__name__)


def explain(error: Exception) -> str:
    """The cause and the remedy. A bug is logged, and its message left out: it may quote text."""
    if isinstance(error, TolkaError):
        return error.message
    _log.error("Unexpected failure", exc_info=error)
    if isinstance(error, MemoryError):
        return Message(
            "There is not enough memory. Close other programs, or choose a smaller model."
        )
    if isinstance(error, OSError) and error.strerror:
        return Message(
            "{file} cannot be used: {reason}. Check that the disk has room and that you may "
            "write there, then try again.",
            file=error.filename or Message("A file"),
            reason=error.strerror,
        )
    return Message(
        "Tolka ran into a fault of its own ({fault}). Please report it, with the log file {log}.",
        fault=type(error).__name__,
        log=log_file(),
    )


def readable(text: str) -> str:
    """Restore the letters that an ASCII locale hid in file names and arguments."""
    return text.encode("utf-8", "surrogateescape" if os.name == "posix" else "replace").decode(
        "utf-8", "replace"
    )
