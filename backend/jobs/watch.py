"""Taking files from folders as they arrive."""

import time
from collections.abc import Iterator, Sequence
from contextlib import suppress
from dataclasses import replace
from pathlib import Path

from backend.job import Job
from backend.jobs.arrivals import Arrivals
from backend.jobs.inputs import is_document
from backend.jobs.ledger import Ledger
from backend.jobs.planning import plan_jobs
from backend.jobs.snapshot import Snapshot
from backend.options import JobOptions
from models.cancellation import CancelToken

POLL_SECONDS = 1.0
SETTLE_SECONDS = 3.0

COMPARED_BYTES = 4096  # Comparison starts here: a recorder rewrites its header when it finishes.
# Nobody is still writing such a file, and an archive of them is slow to read.
ARCHIVED_BYTES = 10_000_000
ARCHIVED_SECONDS = 24 * 3600


class Watcher:
    """Gives a job for each file that arrives, and another if the file then changes."""

    def __init__(self, paths: Sequence[Path], options: JobOptions) -> None:
        self._paths = paths
        self._options = options
        self._arrivals = Arrivals(paths, options, SETTLE_SECONDS)
        self._taken: dict[Path, Snapshot] = {}

    def batches(self, cancel: CancelToken) -> Iterator[list[Job]]:
        """Ends only by raising `Cancelled`."""
        while True:
            if jobs := self.poll(time.monotonic()):
                yield jobs
            cancel.sleep(POLL_SECONDS)

    def poll(self, now: float) -> list[Job]:
        """Jobs for the files that have stopped changing and have not been handed out like this."""
        settled = self._arrivals.settled(now)
        if not settled:
            return []
        present = self._arrivals.files
        self._taken = {path: taken for path, taken in self._taken.items() if path in present}
        jobs = plan_jobs(self._paths, self._options)
        return [self._take(job) for job in jobs if job.input in settled]

    def _take(self, job: Job) -> Job:
        """Only a file that was taken too early may replace outputs, and not its namesake."""
        earlier = self._taken.get(job.input)
        with suppress(OSError):  # The job will fail with the cause.
            job = replace(job, refresh=earlier is not None and earlier.is_kept_in(job.input))
            status = job.input.stat()
            age = time.time() - max(status.st_mtime, status.st_ctime)
            if status.st_size < ARCHIVED_BYTES or age < ARCHIVED_SECONDS:
                header = 0 if is_document(job.input) else min(COMPARED_BYTES, status.st_size // 2)
                snapshot = Snapshot.take(job.input, header)
                # A file that is about to be refused must not win the outputs by growing.
                if job.refresh or not _has_outputs_of_another(job, snapshot.file_hash):
                    self._taken[job.input] = snapshot
        return job


def _has_outputs_of_another(job: Job, input_hash: str) -> bool:
    return any(
        entry.input.name == job.input.name
        and entry.provenance.input_hash != input_hash
        and entry.output.path.exists()
        for entry in Ledger.of(job).entries().values()
    )
