"""Which files Tolka wrote, from what and how. It holds names and hashes, and no text."""

import os
from collections.abc import Iterable, Iterator
from contextlib import AbstractContextManager, contextmanager, suppress
from dataclasses import dataclass, replace
from pathlib import Path
from typing import BinaryIO

from backend.job import Job, Output, OutputExists, Provenance
from backend.library import recipes
from backend.library.works import work_key
from backend.storage.locks import locked, outputs_key
from backend.storage.places import ledger_folder
from backend.storage.records import (
    fingerprint,
    hash_file,
    real_path,
    unwrap,
    write_record,
    writing,
)
from backend.storage.salvage import salvage
from models.atomic import atomic_writer
from models.cancellation import CancelToken
from models.errors import OutputError
from models.messages import Message

_NOT_OURS = "{path} already exists and Tolka has no record of writing it."
_EDITED = "{path} already exists and has been changed since Tolka wrote it."
_OTHER_INPUT = (
    "{path} already exists and was made from another input, or from an earlier state of this one."
)
_OTHER_OPTIONS = "{path} already exists and was made with other options."
_OTHER_MODEL = "{path} already exists and was made with other options: the model was {model}."


@dataclass(frozen=True)
class Entry:
    """An entry is made before its file, so `hashes` has the new content and the one it replaces."""

    output: Output
    input: Path
    hashes: tuple[str, ...]
    provenance: Provenance

    @property
    def work_key(self) -> str:
        return work_key(self.provenance.input_hash, self.output.recipe)


class Ledger:
    """The ledger's page for one output folder and one stem.

    `a.mp3` and `a.wav` compete for names, so they share a page and its lock. Pages are separate
    files, so that processes on one large folder neither wait for each other nor read all of it.
    """

    def __init__(self, folder: Path, stem: str) -> None:
        self.key = outputs_key(folder, stem)
        self._page = ledger_folder() / self.key[:2] / f"{self.key}.json"

    @classmethod
    def of(cls, job: Job) -> "Ledger":
        return cls(job.folder, job.input.stem)

    def locked(self, cancel: CancelToken, *, wait: bool = True) -> AbstractContextManager[None]:
        return locked(self.key, cancel, wait=wait)

    def entries(self) -> dict[str, Entry]:
        """By the output's file name. A file whose entry is damaged counts as someone else's."""
        try:
            entries = salvage(unwrap(self._page.read_bytes(), self._page), list[Entry], [])
        except (OSError, ValueError):
            return {}
        return {entry.output.path.name: entry for entry in entries}

    def standing(self, job: Job, outputs: Iterable[Output], input_hash: str) -> dict[Output, Entry]:
        """Those that are as Tolka wrote them from this input, with whatever options.

        Raises `OutputExists` for any other file in their place that the job may not replace.
        """
        entries, standing = self.entries(), {}
        for output in outputs:
            if real_path(output.path) == real_path(job.input):
                raise OutputError(
                    Message("{path} is the input itself.", path=output.path),
                    "Choose another output folder.",
                )
            if not os.path.lexists(output.path) or job.options.overwrite:
                continue
            entry, content = entries.get(output.path.name), content_hash(output.path)
            if entry is None or content not in entry.hashes:
                if not job.replace_files:
                    raise _in_the_way(_EDITED if entry else _NOT_OURS, output)
            elif entry.provenance.input_hash != input_hash:
                if not may_replace_own(job):
                    raise _in_the_way(_OTHER_INPUT, output)
            elif content == entry.hashes[0]:  # or else a crash came between entry and file
                standing[output] = entry
        return standing

    def pending(self, job: Job, outputs: Iterable[Output], input_hash: str) -> list[Output]:
        """The outputs that have to be written. Raises `OutputExists` if a file is in the way."""
        outputs = list(outputs)
        standing = self.standing(job, outputs, input_hash)
        for output, entry in list(standing.items()):
            if recipes.binding(recipes.differences(entry.output.recipe, output.recipe)):
                if not may_replace_own(job):
                    raise other_options(output, entry.output.recipe)
                del standing[output]
        return [output for output in outputs if output not in standing]

    def write(self, job: Job, output: Output, content: bytes, provenance: Provenance) -> None:
        with self.writer(job, output, provenance) as file:
            file.write(content)

    @contextmanager
    def writer(self, job: Job, output: Output, provenance: Provenance) -> Iterator[BinaryIO]:
        """The output is entered before it is in place: a crash leaves no file we cannot explain."""
        with writing(output.path):
            output.path.parent.mkdir(parents=True, exist_ok=True)
            draft = fingerprint(Path(output.path.name))
            with atomic_writer(output.path, draft, source=job.input) as file:
                yield file
                file.flush()
                hashes: tuple[str, ...] = (hash_file(Path(file.name)),)
                before = self.entries().get(output.path.name)
                if before and (present := content_hash(output.path)) in before.hashes:
                    hashes += (present,)
                self.enter(Entry(output, job.input, hashes, provenance))

    def enter(self, entry: Entry) -> None:
        entries = self.entries() | {entry.output.path.name: entry}
        write_record(self._page, list(entries.values()))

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


def may_replace_own(job: Job) -> bool:
    """Whether untouched outputs give way, whatever they were made from."""
    return job.refresh or job.redo or job.replace_files


def other_options(output: Output, made: str) -> OutputExists:
    for name in recipes.MODELS & recipes.differences(made, output.recipe):
        return _in_the_way(_OTHER_MODEL, output, model=recipes.model_in(made, name))
    return _in_the_way(_OTHER_OPTIONS, output)


def content_hash(path: Path) -> str:
    """Empty for anything but a file that can be read."""
    with suppress(OSError):
        return hash_file(path) if path.is_file() else ""
    return ""


def _in_the_way(cause: str, output: Output, **values: str) -> OutputExists:
    return OutputExists(
        Message(cause, path=output.path, **values),
        "Use --overwrite to replace it, or choose another output folder.",
    )
