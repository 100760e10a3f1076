"""Taking files from folders as they arrive."""

import time
from collections.abc import Iterator, Sequence
from contextlib import suppress
from dataclasses import replace
from pathlib import Path

from backend.job import Job
from backend.jobs.planning import expand_wildcards, plan_jobs, walk
from backend.options import JobOptions
from backend.storage.records import hash_bytes
from models.cancellation import CancelToken

POLL_SECONDS = 1.0
SETTLE_SECONDS = 3.0

COMPARED_BYTES = 4096

_State = tuple[int, int]


class Watcher:
    """Looks at the folders again and again: change notices do not cross network file systems."""

    def __init__(self, paths: Sequence[Path], options: JobOptions) -> None:
        self._paths = paths
        self._options = options
        self._since: dict[tuple[Path, _State], float] = {}
        self._handled: dict[Path, _State] = {}
        self._endings: dict[Path, tuple[int, str]] = {}

    def batches(self, cancel: CancelToken) -> Iterator[list[Job]]:
        """Ends only by raising `Cancelled`."""
        while True:
            if jobs := self.poll(time.monotonic()):
                yield jobs
            cancel.sleep(POLL_SECONDS)

    def poll(self, now: float) -> list[Job]:
        """Jobs for the files that have stopped changing and have not been handed out like this."""
        states = dict(self._states())
        self._since = {seen: self._since.get(seen, now) for seen in states.items()}
        self._handled = {path: state for path, state in self._handled.items() if path in states}
        settled = {
            path: state
            for (path, state), since in self._since.items()
            if now - since >= SETTLE_SECONDS and self._handled.get(path) != state
        }
        if not settled:
            return []
        jobs = [
            replace(job, refresh=self._has_grown(job.input))
            for job in plan_jobs(self._paths, self._options)
            if job.input in settled
        ]
        self._handled |= settled
        self._endings = {path: end for path, end in self._endings.items() if path in states}
        for job in jobs:
            size, _ = settled[job.input]
            self._endings[job.input] = size, _hash_before(job.input, size)
        return jobs

    def _has_grown(self, path: Path) -> bool:
        """Whether the file was taken too early, as opposed to being another of the same name."""
        size, ending = self._endings.get(path, (0, ""))
        return bool(ending) and _hash_before(path, size) == ending

    def _states(self) -> Iterator[tuple[Path, _State]]:
        for given in expand_wildcards(self._paths):
            for path in walk(given, self._options) if given.is_dir() else [given]:
                with suppress(OSError):
                    status = path.stat()
                    if status.st_size:  # Many programs make the file long before they fill it.
                        yield path, (status.st_size, status.st_mtime_ns)


def _hash_before(path: Path, end: int) -> str:
    """Not of the whole, because a recorder rewrites the header when it finishes."""
    start = max(end - COMPARED_BYTES, 0)
    with suppress(OSError), path.open("rb") as file:
        file.seek(start)
        return hash_bytes(file.read(end - start))
    return ""
