"""Knowing a work's files again after they have been moved or renamed along with their input."""

from collections.abc import Iterator
from dataclasses import replace

from backend.job import Job, Output
from backend.jobs.ledger import Entry, Ledger, content_hash
from backend.library.schema import Work
from backend.library.versions import delivered, job_of, outputs_of
from backend.library.works import WorkFolder, delivery_of


def recognise_moved_files(folder: WorkFolder, work: Work, job: Job) -> Work:
    """Enter the work's files that now stand where this job's belong. Hold the job's ledger lock."""
    own = delivery_of(work, job)
    for delivery in reversed([each for each in work.deliveries if each is not own]):
        before = job_of(delivery)
        if found := {e.output.path: e for e in _moved_entries(before, job, work.input_hash)}:
            for entry in found.values():
                Ledger.of(job).enter(entry)
            outputs = (moved(output, before, job) for output in outputs_of(delivery))
            present = tuple(output for output in outputs if output.path in found)
            with folder.changing() as change:
                if change.work.versions:
                    change.work = delivered(change.work, job, delivery.version, present)
                    return change.work
    return work


def moved(output: Output, before: Job, job: Job) -> Output:
    """`talk.de.srt` under the name and in the folder that it has for the other job."""
    tail = output.path.name.removeprefix(before.output_stem)
    return replace(output, path=job.folder / f"{job.output_stem}{tail}")


def _moved_entries(before: Job, job: Job, input_hash: str) -> Iterator[Entry]:
    known = Ledger.of(job).entries()
    for entry in Ledger.of(before).entries().values():
        output = moved(entry.output, before, job)
        content = content_hash(output.path) if entry.provenance.input_hash == input_hash else ""
        here = known.get(output.path.name)
        if content in entry.hashes and not (here and content in here.hashes):
            yield replace(entry, output=output, input=job.input)
