"""Keeping transcript files up to date while captions come."""

import threading
import time
from collections.abc import Sequence
from pathlib import Path
from typing import Protocol

from backend.live.export import write_all
from backend.live.journal import Journal
from backend.options import JobOptions
from models.errors import OutputError
from models.messages import joined

REST_PER_SECOND_OF_WRITING = 30  # long transcripts are rewritten less often, to spare the captions


class Console(Protocol):
    """Where warnings go. It is called from any thread."""

    def warn(self, message: str) -> None: ...


class Saver:
    """Rewrites the files on a thread of its own, and once more in `close`."""

    def __init__(
        self, journal: Journal, paths: Sequence[Path], options: JobOptions, console: Console
    ) -> None:
        self._journal, self._paths, self._options, self._console = journal, paths, options, console
        self._wanted, self._closing = threading.Event(), threading.Event()
        self._thread = threading.Thread(target=self._keep_writing, name="saver", daemon=True)
        self._thread.start()

    def request(self) -> None:
        self._wanted.set()

    def close(self) -> None:
        self._closing.set()
        self._wanted.set()
        self._thread.join()
        if len(self._journal):
            self._write()
        elif self._paths:
            self._console.warn("No speech was heard, so no transcript was written.")

    def _keep_writing(self) -> None:
        while self._wanted.wait() and not self._closing.is_set():
            self._wanted.clear()
            began = time.thread_time()
            try:
                self._write()
            except OutputError as error:
                again = "It will be tried again when the captions end."
                self._console.warn(joined(error.message, again))
                return
            if self._closing.wait((time.thread_time() - began) * REST_PER_SECOND_OF_WRITING):
                return

    def _write(self) -> None:
        write_all(self._journal.transcript(), self._paths, self._options)
