"""Keeping the files of `--save` up to date while captions come."""

import threading
import time
from collections.abc import Sequence
from pathlib import Path

from app.console import Console
from backend.live.export import export, export_paths, translated_languages
from backend.live.journal import Journal
from backend.options import JobOptions
from backend.storage.records import check_writable
from backend.transcripts.transcript import Transcript
from models.errors import OutputError, UsageError

REST_PER_SECOND_OF_WRITING = 30  # long transcripts are rewritten less often, to spare the captions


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
                self._console.warn(f"{error} It will be tried again when the captions end.")
                return
            if self._closing.wait((time.thread_time() - began) * REST_PER_SECOND_OF_WRITING):
                return

    def _write(self) -> None:
        write_all(self._journal.transcript(), self._paths, self._options)


def write_all(transcript: Transcript, paths: Sequence[Path], options: JobOptions) -> None:
    """Each file, and beside it one for each translation."""
    for path in paths:
        for language, file in export_paths(path, translated_languages(transcript)).items():
            export(transcript, file, language, options)


def check_destinations(files: Sequence[Path], overwrite: bool) -> None:
    for file in files:
        if file.is_dir():
            raise UsageError(f"{file} is a folder.", "Name a file.")
        if file.exists() and not overwrite:
            raise UsageError(f"{file} exists already.", "Choose another name, or add --overwrite.")
        try:
            check_writable(file.parent)
        except OutputError as error:
            raise UsageError(error.cause, error.remedy) from error
