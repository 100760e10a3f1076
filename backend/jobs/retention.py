"""Forgetting the text that nobody has corrected, when its outputs have gone or it has grown old."""

import random
from collections.abc import Iterable
from contextlib import ExitStack, suppress

from msgspec.structs import replace

from backend.documents.formats import SUBTITLE_SUFFIXES
from backend.jobs.ledger import Ledger
from backend.library.migration import take_in_released_results
from backend.library.schema import Delivery, Version, Work
from backend.library.works import WorkFolder, stored_keys
from backend.storage import search_index
from backend.storage.job_folder import KEEP_DAYS, JobFolder, age_in_days
from backend.storage.locks import Busy, locked, outputs_key
from backend.storage.places import jobs_folder
from models.errors import OutputError

# Bounded, so that a run over one file of a large archive does not pay for all the others.
JOBS_TIDIED_PER_RUN = 200


def tidy_storage() -> None:
    with suppress(OSError, OutputError):
        take_in_released_results()
        tidy_works(_some(stored_keys()))
    with suppress(OSError):
        for name in _some([folder.name for folder in jobs_folder().iterdir()]):
            with suppress(Busy, OSError, OutputError):
                JobFolder(jobs_folder() / name).tidy()


def tidy_works(keys: Iterable[str]) -> None:
    forgotten = []
    for key in keys:
        with suppress(Busy, OSError, OutputError):
            if _tidy(WorkFolder(key)):
                forgotten.append(key)
    search_index.forget(forgotten)


def has_outputs(work: Work, version: Version) -> bool:
    """A version that a restored one has displaced has no files, and goes with the work's."""
    own = [delivery for delivery in work.deliveries if delivery.version == version.number]
    return any(_stands(delivery, work.input_hash) for delivery in own or work.deliveries)


def _stands(delivery: Delivery, input_hash: str) -> bool:
    if not delivery.outputs:  # a subtitle file that was only opened
        return delivery.input.suffix.lower() in SUBTITLE_SUFFIXES and delivery.input.exists()
    present = [output.path.name for output in delivery.outputs if output.path.exists()]
    entries = Ledger(delivery.folder, delivery.input.stem).entries() if present else {}
    return any(
        name not in entries or entries[name].provenance.input_hash == input_hash for name in present
    )


def _tidy(folder: WorkFolder) -> bool:
    work = folder.read() or Work()
    if work.versions and _kept(folder, work) == work:
        return False
    with ExitStack() as held:
        # A job stores its text before it writes its files, so a running one is left alone.
        for key in {outputs_key(each.folder, each.input.stem) for each in work.deliveries}:
            held.enter_context(locked(key, wait=False))
        with folder.changing() as change:
            if change.work == work:
                change.work = _kept(folder, work)
    return True


def _kept(folder: WorkFolder, work: Work) -> Work:
    def is_kept(version: Version) -> bool:
        if version.corrected:
            return True
        text = folder.text_file(version.text)
        is_recent = text.exists() and (version.reviewable or age_in_days(text) < KEEP_DAYS)
        return is_recent and has_outputs(work, version)

    versions = tuple(filter(is_kept, work.versions))
    numbers = {version.number for version in versions}
    # Files whose text is forgotten are no longer written again from another.
    deliveries = (d if d.version in numbers else replace(d, outputs=()) for d in work.deliveries)
    in_use_last = sorted(deliveries, key=lambda delivery: delivery.version in numbers)
    return replace(work, versions=versions, deliveries=tuple(in_use_last))


def _some(names: list[str]) -> list[str]:
    return random.sample(names, min(len(names), JOBS_TIDIED_PER_RUN))
