"""Putting any exception to the user."""

import logging

from backend.logs import log_file
from models.errors import TolkaError

_log = logging.getLogger(__name__)


def explain(error: Exception) -> str:
    """The cause and the remedy. A bug is logged, and its message left out: it may quote text."""
    if isinstance(error, TolkaError):
        return str(error)
    _log.error("Unexpected failure", exc_info=error)
    if isinstance(error, MemoryError):
        return "There is not enough memory. Close other programs, or choose a smaller model."
    if isinstance(error, OSError) and error.strerror:
        return (
            f"{error.filename or 'A file'} cannot be used: {error.strerror}. "
            "Check that the disk has room and that you may write there, then try again."
        )
    return (
        f"Tolka ran into a fault of its own ({type(error).__name__}). "
        f"Please report it, with the log file {log_file()}."
    )
