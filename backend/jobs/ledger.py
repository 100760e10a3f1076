"""Which files Tolka wrote, from what and how. It holds names and hashes, and no text."""

import os
from collections.abc import Iterable, Iterator
from contextlib import contextmanager, suppress
from dataclasses import dataclass, replace
from pathlib import Path

from filelock import FileLock, Timeout

from backend.job import Job, Output, OutputExists, Provenance
from backend.storage.locks import LOCK_POLL_SECONDS, Busy
from backend.storage.places import ledger_folder
from backend.storage.records import (
    fingerprint,
    hash_bytes,
    hash_file,
    read_record,
    real_path,
    write_record,
    writing,
)
from models.atomic import atomic_writer
from models.cancellation import CancelToken
from models.errors import OutputError
from models.messages import Message
from models.paths import home


@dataclass(frozen=True)
class Entry:
    """An entry is made before its file, so `hashes` has the new content and the one it replaces."""

    output: Output
    input: Path
    hashes: tuple[str, ...]
    provenance: Provenance


class Ledger:
    """The ledger's page for one output folder and one stem.

    `a.mp3` and `a.wav` compete for names, so they share a page and its lock. Pages are separate
    files, so that processes on one large folder neither wait for each other nor read all of it.
    """

    def __init__(self, folder: Path, stem: str) -> None:
        key = fingerprint(Path(os.path.normcase(real_path(folder))), Path(stem.lower()))
        self._page = ledger_folder() / key[:2] / f"{key}.json"
        self._lock = home() / "locks" / f"{key}.lock"

    @classmethod
    def of(cls, job: Job) -> "Ledger":
        return cls(job.folder, job.input.stem)

    @contextmanager
    def locked(self, cancel: CancelToken, *, wait: bool = True) -> Iterator[None]:
        """The system drops the lock when its holder dies, so a killed job blocks nothing."""
        lock = FileLock(self._lock, thread_local=False)
        with writing(self._lock):
            self._lock.parent.mkdir(parents=True, exist_ok=True)
            while not lock.is_locked:
                try:
                    lock.acquire(timeout=0)
                except Timeout:
                    if not wait:
                        raise Busy from None
                    cancel.sleep(LOCK_POLL_SECONDS)
        try:
            yield
        finally:
            lock.release()

    def entries(self) -> dict[str, Entry]:
        """By the output's file name."""
        entries = read_record(self._page, list[Entry]) or []
        return {entry.output.path.name: entry for entry in entries}

    def pending(self, job: Job, outputs: Iterable[Output], input_hash: str) -> list[Output]:
        """The outputs that have to be written. Raises `OutputExists` if a file is in the way."""
        entries = self.entries()
        pending = []
        for output in outputs:
            if real_path(output.path) == real_path(job.input):
                raise OutputError(
                    Message("{path} is the input itself.", path=output.path),
                    "Choose another output folder.",
                )
            if os.path.lexists(output.path) and not job.options.overwrite:
                entry = entries.get(output.path.name)
                mismatch = _mismatch(entry, output, input_hash)
                if mismatch is None:
                    continue
                if not (job.refresh and entry and _is_untouched(entry, output.path)):
                    raise OutputExists(
                        Message(
                            "{path} already exists and {mismatch}.",
                            path=output.path,
                            mismatch=mismatch,
                        ),
                        "Use --overwrite to replace it, or choose another output folder.",
                    )
            pending.append(output)
        return pending

    def write(self, job: Job, output: Output, content: bytes, provenance: Provenance) -> None:
        """Enter the output, then write it: a crash in between leaves no file we cannot explain."""
        entries = self.entries()
        hashes: tuple[str, ...] = (hash_bytes(content),)
        if not _mismatch(entries.get(output.path.name), output, provenance.input_hash):
            hashes += (hash_file(output.path),)
        entries[output.path.name] = Entry(output, job.input, hashes, provenance)
        write_record(self._page, list(entries.values()))
        with writing(output.path):
            output.path.parent.mkdir(parents=True, exist_ok=True)
            with atomic_writer(output.path, fingerprint(Path(output.path.name))) as file:
                file.write(content)

    def settle_names(self, job: Job, plain_outputs: Iterable[Output]) -> Job:
        """Keep the names that an earlier run gave this input, and leave other inputs theirs."""
        entries = {name: e for name, e in self.entries().items() if (job.folder / name).exists()}
        own = {name for name, entry in entries.items() if entry.input.name == job.input.name}
        taken = {o.path.name for o in plain_outputs if o.path.exists()} - own
        if any(name.startswith(f"{job.input.name}.") for name in own):
            return replace(job, keep_suffix=True)
        if own and not taken:
            return replace(job, keep_suffix=False)
        rivals = {real_path(entries[name].input) for name in taken if name in entries}
        # Its own transcript is no rival: new names would hide that the user has corrected it.
        rivals -= {real_path(job.folder / name) for name in own}
        # Translating a corrected talk.srt is meant to give talk.de.srt, whoever wrote it last.
        if any(rival.exists() for rival in rivals) and job.input.name not in entries:
            return replace(job, keep_suffix=True)
        return job


def maker_of(path: Path) -> Path | None:
    """The input that Tolka made this file from, if it did."""
    stem = path.name
    while stem := stem.rpartition(".")[0]:
        if entry := Ledger(path.parent, stem).entries().get(path.name):
            return entry.input
    return None


def _mismatch(entry: Entry | None, output: Output, input_hash: str) -> str | None:
    if entry is None:
        return "Tolka has no record of writing it"
    if not _is_untouched(entry, output.path):
        return "has been changed since Tolka wrote it"
    if entry.provenance.input_hash != input_hash:
        return "was made from another input, or from an earlier state of this one"
    if entry.output.recipe != output.recipe:
        return "was made with other options"
    return None


def _is_untouched(entry: Entry, path: Path) -> bool:
    with suppress(OSError):
        return path.is_file() and hash_file(path) in entry.hashes
    return False
