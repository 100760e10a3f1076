"""Finding a stored work again: for a job, by its key, or for a file that has moved."""

from dataclasses import replace
from pathlib import Path

from backend.job import Job
from backend.jobs.inputs import check_readable
from backend.jobs.kinds import source_of
from backend.jobs.ledger import Ledger
from backend.jobs.moves import moved, recognise_moved_files
from backend.library.migration import take_in_released_results
from backend.library.result import Result
from backend.library.schema import Work
from backend.library.versions import delivered, job_of, open_version, outputs_of
from backend.library.works import WorkFolder, current_version, delivery_of, version_of, work_key
from backend.options import JobOptions
from backend.storage.records import real_path
from backend.text.glossary.terms import Glossary
from models.cancellation import CancelToken
from models.errors import InputError
from models.messages import Message


def load_result(job: Job) -> Result | None:
    """None if the job's text was not kept, or has been cleared."""
    if (found := find_work(job)) is None:
        return None
    folder, work = found
    if delivery := delivery_of(work, job):
        return open_version(folder, work, version_of(work, delivery), job_of(delivery))
    return open_version(folder, work, current_version(work), _plain(job))


def find_work(job: Job) -> tuple[WorkFolder, Work] | None:
    take_in_released_results()
    source = source_of(job)
    # The ledger spares reading a whole film, and knows a recording that is not there any more.
    entries = Ledger.of(job).entries().values()
    ours = (each for each in entries if real_path(each.input) == real_path(job.input))
    hashes = list(dict.fromkeys(entry.provenance.input_hash for entry in ours))

    def stored(input_hash: str) -> tuple[WorkFolder, Work] | None:
        folder = WorkFolder(work_key(input_hash, source.recipe(Glossary())))
        work = folder.read()
        return (folder, work) if work else None

    known = [found for found in map(stored, hashes) if found]
    if len(hashes) == len(known) == 1:
        return known[0]
    try:
        check_readable(job.input)
        return stored(source.content_hash(CancelToken())) or next(iter(known), None)
    except (InputError, OSError):
        return next(iter(known), None)


def open_work(key: str, number: int | None = None) -> Result:
    """The version with this number, or else the one in use."""
    folder = WorkFolder(key)
    work = _require(folder)
    asked = (version for version in work.versions if version.number == number)
    version = current_version(work) if number is None else next(asked, None)
    if version is None:
        raise InputError("That version is no longer stored.", "Choose another.")
    return open_version(folder, work, version, _job_in_use(folder, work))


def relocate(key: str, path: Path, cancel: CancelToken) -> None:
    """Note that the work's input is now at `path`. Its files stay where they are found."""
    folder = WorkFolder(key)
    work = _require(folder)
    before = _job_in_use(folder, work)
    job = replace(before, input=path.absolute())
    check_readable(job.input)
    source = source_of(job)
    if work_key(source.content_hash(cancel), source.recipe(Glossary())) != key:
        raise InputError(
            Message("{name} is not the file that this text was made from.", name=path.name),
            "Choose the same file, unchanged, under whatever name it has now.",
        )
    outputs = outputs_of(delivery_of(work, before))
    stay = any(output.path.exists() for output in outputs)
    if not stay:
        job = replace(job, folder=before.options.output_folder or job.input.parent)
    ledger, number = Ledger.of(job), current_version(work).number
    with ledger.locked(cancel):
        if stay:
            for entry in Ledger.of(before).entries().values():
                if entry.provenance.input_hash == work.input_hash:
                    ledger.enter(replace(entry, input=job.input))
        else:
            recognise_moved_files(folder, work, job)
            outputs = tuple(moved(output, before, job) for output in outputs)
        with folder.changing() as change:
            if change.work.versions:
                change.work = delivered(change.work, job, number, outputs)


def _require(folder: WorkFolder) -> Work:
    if (work := folder.read()) is None:
        raise InputError("This work is no longer stored.", "Add its file to do it again.")
    return work


def _job_in_use(folder: WorkFolder, work: Work) -> Job:
    if work.deliveries:
        return job_of(work.deliveries[-1])
    return Job(folder.path / "unknown", Path.home(), JobOptions(reviewable=True))


def _plain(job: Job) -> Job:
    return Job(job.input, job.folder, replace(job.options, overwrite=False), job.keep_suffix)
