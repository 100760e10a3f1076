"""The stored works, each in a folder that is found by its input's content.

library/<key>/work.json      its versions and deliveries; replaced whole, under the work's lock
library/<key>/<hash>.json    a version's text; written before work.json names it, removed after

A live session's folder lies beside its journal instead, where nothing expires.
"""

import os
import shutil
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from dataclasses import dataclass
from pathlib import Path

from msgspec.structs import replace

from backend.job import Job
from backend.library import recipes
from backend.library.schema import Delivery, Version, Work
from backend.live.journal import journal_of, work_folder
from backend.storage.locks import locked
from backend.storage.places import library_folder
from backend.storage.records import (
    fingerprint,
    hash_bytes,
    make_private_folder,
    real_path,
    write_private,
    write_record,
    writing,
)
from backend.storage.salvage import read_salvaged

HEADER = "work.json"
KEY_LENGTH = 32


def work_key(input_hash: str, recipe: str) -> str:
    values = recipes.values_of(recipe)
    return fingerprint(input_hash, {name: values[name] for name in recipes.IDENTITY & {*values}})


def stored_keys() -> list[str]:
    with suppress(FileNotFoundError):
        return [name for name in os.listdir(library_folder()) if len(name) == KEY_LENGTH]  # noqa: PTH208
    return []


def stored_work(key: str) -> Work:
    """An empty one if there is none."""
    return (WorkFolder(key).read() if key else None) or Work()


def remember(key: str, **choices: object) -> None:
    """Set fields of the work, if it is stored."""
    if key:
        with WorkFolder(key).changing() as change:
            change.work = replace(change.work, **choices)


def current_version(work: Work) -> Version:
    return version_of(work, work.deliveries[-1] if work.deliveries else None)


def version_of(work: Work, delivery: Delivery | None) -> Version:
    """If the delivery's own has been forgotten, the newest."""
    own = (each for each in work.versions if delivery and each.number == delivery.version)
    return next(own, work.versions[-1])


def delivery_of(work: Work, job: Job) -> Delivery | None:
    return next((each for each in work.deliveries if is_for(each, job)), None)


def is_for(delivery: Delivery, job: Job) -> bool:
    places = zip((delivery.input, delivery.folder), (job.input, job.folder), strict=True)
    same_name = delivery.input.name == job.input.name  # a link has outputs of its own
    return same_name and all(real_path(ours) == real_path(asked) for ours, asked in places)


@dataclass
class Change:
    """Set `work` to what is to be stored, and `then` to what follows under the same lock."""

    work: Work
    then: Callable[[], None] = lambda: None


class WorkFolder:
    def __init__(self, key: str) -> None:
        self.key = key
        self.journal = journal_of(key)
        self.path = work_folder(self.journal) if self.journal else library_folder() / key

    def read(self) -> Work | None:
        """None if there is no version."""
        work, notice = read_salvaged(self.path / HEADER, Work)
        if notice:
            work = self._with_unlisted_texts(work or Work(), notice)
        return work if work and work.versions else None

    @contextmanager
    def changing(self) -> Iterator[Change]:
        """Nothing else changes the work meanwhile. One that is left no version is deleted."""
        # A lock's file outlasts the history, and a session's key says when it took place.
        with locked(fingerprint(self.key, HEADER) if self.journal else self.key):
            before = self.read() or Work()
            change = Change(before)
            yield change
            if not change.work.versions:
                self.remove()
            elif change.work != before:
                write_record(self.path / HEADER, change.work)
                self._remove_unused_texts(change.work)
            change.then()

    def text_file(self, name: str) -> Path:
        return self.path / f"{name}.json"

    def write_text(self, content: bytes) -> str:
        """Call it while `changing`. Gives the name for the version's `text`."""
        name = hash_bytes(content)[:KEY_LENGTH]
        with writing(self.path.parent):
            make_private_folder(self.path.parent)
        write_private(self.text_file(name), content)
        return name

    def _texts(self) -> list[Path]:
        return [path for path in self.path.glob("*.json") if len(path.stem) == KEY_LENGTH]

    def _with_unlisted_texts(self, work: Work, notice: str) -> Work:
        """Nothing says any more whether these were corrected, so they count as if they were."""
        listed = {version.text for version in work.versions}
        lost = sorted((p.stat().st_mtime, p.stem) for p in self._texts() if p.stem not in listed)
        first = 1 + max((version.number for version in work.versions), default=0)
        found = (
            Version(number, name, name, made=saved, saved=saved)
            for number, (saved, name) in enumerate(lost, first)
        )
        versions = (replace(version, notice=notice) for version in (*work.versions, *found))
        return replace(work, versions=tuple(versions))

    def _remove_unused_texts(self, work: Work) -> None:
        used = {version.text for version in work.versions}
        with suppress(OSError):
            for path in (*self._texts(), *self.path.glob(".tolka-*")):
                if path.stem not in used:
                    path.unlink()

    def remove(self) -> None:
        """Call it under the work's lock."""
        if self.path.exists():
            with writing(self.path):
                # First, so that a crash cannot leave a work whose text is missing.
                (self.path / HEADER).unlink(missing_ok=True)
                shutil.rmtree(self.path)
