"""The user's text in the app's folder: where it lies, and when it goes."""

import time
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path

from backend.job import Job
from backend.jobs.inputs import is_document
from backend.jobs.ledger import Ledger
from backend.storage.places import jobs_folder
from backend.storage.records import fingerprint, read_record, real_path, write_record
from models.cancellation import CancelToken

KEEP_DAYS = 30


@dataclass(frozen=True)
class _Label:
    """Enough to decide whether a job's folder is still needed, without reading its text."""

    input: Path
    folder: Path
    outputs: tuple[Path, ...] = ()
    reviewable: bool = False


class JobFolder:
    """A job's checkpoints and its result. Change it only under the job's ledger lock."""

    def __init__(self, path: Path) -> None:
        self.path = path
        self.result_file = path / "result.json"
        self._label_file = path / "label.json"

    @classmethod
    def of(cls, job: Job) -> "JobFolder":
        key: list[object] = [real_path(job.input), real_path(job.folder)]
        if job.options.task == "translate" and not is_document(job.input):
            key.append(job.options.task)  # talk.en.srt stands beside talk.srt, and so does its text
        return cls(jobs_folder() / fingerprint(*key))

    def checkpoint_file(self, stage: str) -> Path:
        return self.path / f"{stage}.checkpoint"

    def open(self, job: Job) -> None:
        """Call before storing anything: an unlabelled folder counts as abandoned."""
        if read_record(self._label_file, _Label) is None:
            self.label(job, ())

    def label(self, job: Job, outputs: tuple[Path, ...]) -> None:
        label = _Label(job.input, job.folder, outputs, job.options.reviewable)
        write_record(self._label_file, label)

    def discard_checkpoints(self) -> None:
        self._keep_only([self.result_file] if self.result_file.exists() else [])

    def tidy(self) -> None:
        """Delete the text whose input or outputs the user has deleted, or that has grown old."""
        label = read_record(self._label_file, _Label)
        if label is None:
            if _age_in_days(self.path) > 1:
                self._keep_only([])
        elif not self._holds_only(self._needed(label)):
            with Ledger(label.folder, label.input.stem).locked(CancelToken(), wait=False):
                self._keep_only(self._needed(read_record(self._label_file, _Label) or label))

    def _needed(self, label: _Label) -> list[Path]:
        checkpoints = self.path.glob("*.checkpoint") if label.input.exists() else ()
        needed = [path for path in checkpoints if _age_in_days(path) < KEEP_DAYS]
        wanted = self.result_file.exists() and any(path.exists() for path in label.outputs)
        if wanted and (label.reviewable or _age_in_days(self.result_file) < KEEP_DAYS):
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


def _age_in_days(path: Path) -> float:
    return (time.time() - path.stat().st_mtime) / (24 * 60 * 60)
