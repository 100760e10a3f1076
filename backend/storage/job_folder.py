"""What is kept of an unfinished job: its checkpoints, and how often the app died during it."""

import time
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from dataclasses import dataclass
from pathlib import Path

from backend.job import Job
from backend.storage.locks import locked, outputs_key
from backend.storage.places import jobs_folder
from backend.storage.records import fingerprint, read_record, real_path, write_record

KEEP_DAYS = 30


@dataclass(frozen=True)
class _Label:
    """Enough to decide whether a job's folder is still needed, without reading its text."""

    input: Path
    folder: Path
    outputs: tuple[Path, ...] = ()
    reviewable: bool = False


@dataclass(frozen=True)
class _Deaths:
    input_hash: str
    count: int


class JobFolder:
    """Change it only under the job's ledger lock.

    `result_file` is where the first release kept a job's text. The library takes it from there,
    so one that stays could not be read.
    """

    def __init__(self, path: Path) -> None:
        self.path = path
        self.result_file = path / "result.json"
        self._label_file = path / "label.json"
        self._deaths_file = path / "deaths.json"

    @classmethod
    def of(cls, job: Job) -> "JobFolder":
        key = (real_path(job.input), real_path(job.folder))
        by_task = jobs_folder() / fingerprint(*key, job.options.task)  # as the first release had it
        return cls(by_task if by_task.exists() else jobs_folder() / fingerprint(*key))

    def checkpoint_file(self, stage: str) -> Path:
        return self.path / f"{stage}.checkpoint"

    def open(self, job: Job) -> None:
        """Call before storing anything: an unlabelled folder counts as abandoned."""
        if read_record(self._label_file, _Label) is None:
            self.label(job, ())

    def label(self, job: Job, outputs: tuple[Path, ...]) -> None:
        label = _Label(job.input, job.folder, outputs, job.options.reviewable)
        write_record(self._label_file, label)

    def deaths(self, input_hash: str) -> int:
        """How often a process has ended in the middle of the work on this input."""
        deaths = read_record(self._deaths_file, _Deaths)
        return deaths.count if deaths and deaths.input_hash == input_hash else 0

    @contextmanager
    def counting_deaths(self, job: Job, input_hash: str) -> Iterator[None]:
        """A death is entered beforehand, and taken back if the process lives to end the block."""
        before = self.deaths(input_hash)
        self.open(job)
        write_record(self._deaths_file, _Deaths(input_hash, before + 1))
        try:
            yield
        finally:
            with suppress(OSError):
                self._deaths_file.unlink()
            if before:
                write_record(self._deaths_file, _Deaths(input_hash, before))

    def discard_checkpoints(self) -> None:
        self._keep_only([self.result_file] if self.result_file.exists() else [])

    def tidy(self) -> None:
        """Delete the text whose input or outputs the user has deleted, or that has grown old."""
        label = read_record(self._label_file, _Label)
        if label is None:
            if age_in_days(self.path) > 1:
                self.discard_checkpoints()
        elif not self._holds_only(self._needed(label)):
            with locked(outputs_key(label.folder, label.input.stem), wait=False):
                self._keep_only(self._needed(read_record(self._label_file, _Label) or label))

    def _needed(self, label: _Label) -> list[Path]:
        progress = (*self.path.glob("*.checkpoint"), self._deaths_file)
        needed = [
            path
            for path in (progress if label.input.exists() else ())
            if path.exists() and age_in_days(path) < KEEP_DAYS
        ]
        if self.result_file.exists() and (
            label.reviewable or age_in_days(self.result_file) < KEEP_DAYS
        ):
            needed.append(self.result_file)
        return needed

    def _holds_only(self, needed: list[Path]) -> bool:
        return bool(needed) and set(self.path.iterdir()) == {*needed, self._label_file}

    def _keep_only(self, needed: list[Path]) -> None:
        with suppress(OSError):
            for path in set(self.path.iterdir()) - {*needed, self._label_file}:
                path.unlink()
            if not needed:
                self._label_file.unlink(missing_ok=True)
                self.path.rmdir()


def age_in_days(path: Path) -> float:
    return (time.time() - path.stat().st_mtime) / (24 * 60 * 60)
