"""A model's way into the store: download, convert, self-test, commit."""

import os
import shutil
from collections.abc import Callable, Iterator
from contextlib import suppress
from dataclasses import replace
from pathlib import Path

from models.atomic import write_atomically
from models.cancellation import CancelToken
from models.catalog import Entry
from models.convert.child import convert_in_child
from models.convert.registry import converter_for
from models.download import Pause, download_with_pauses
from models.errors import ModelError
from models.families import FAMILIES
from models.hashing import pin_file, size_on_disk
from models.hub import HostRefusal, HubRefusal
from models.manifest import MANIFEST_FILE, Manifest, NewerModel
from models.messages import Message
from models.pins import check_libraries, library_versions
from models.progress import InstallProgress, readable_size
from models.store import InstalledModel, Store, damaged_model

SelfTest = Callable[[InstalledModel], None]
"""Runs a model and closes it again. Raises `ModelError` if its output is wrong."""


def install(
    store: Store, entry: Entry, self_test: SelfTest, cancel: CancelToken
) -> Iterator[InstallProgress]:
    """Install the entry, unless it is there and whole. Afterwards `store.get` finds it.

    Raises `HubRefusal`, `HubUnreachable` or another `ModelError`. The hub's refusal is remembered.
    """
    check_libraries(entry.family)
    yield from announce_wait(store, entry.name)
    with store.locked(entry.name, cancel):
        if (model := store.get(entry.name)) and _is_current(model, entry):
            model.restore_graphs()
            store.discard_download(entry.name)
            return
        checkpoint = store.checkpoint_folder(entry.name)
        try:
            yield from fetch_checkpoint(entry, checkpoint, cancel)
        except HubRefusal as refusal:
            if not isinstance(refusal, HostRefusal):
                store.remember_refusal(entry.name, refusal)
            raise
        store.forget_refusal(entry.name)
        yield from convert_and_commit(store, entry, checkpoint, self_test, cancel)


def announce_wait(store: Store, name: str) -> Iterator[InstallProgress]:
    """For just before taking the model's lock, which a download can hold for many minutes."""
    if store.is_busy(name):
        yield InstallProgress("wait", 0, None, name)


def check_before_use(
    store: Store, model: InstalledModel, self_test: SelfTest, cancel: CancelToken
) -> Iterator[InstallProgress]:
    """Refuse a damaged model or a bad library, and self-test again if a library has changed.

    Takes milliseconds when nothing has changed, and never connects.
    """
    check_libraries(model.family)
    if damaged := model.verify_changed():
        raise damaged_model(model.name, damaged)
    libraries = library_versions(model.family)
    if model.manifest.tested_with == libraries:
        return
    yield InstallProgress("self-test", 0, None, model.name)
    check_converter_version(model.manifest)
    self_test(model)
    # A store that this user may only read still works: the test just runs each time.
    with suppress(ModelError), store.locked(model.name, cancel):
        if store.get(model.name) == model:
            tested = replace(model.manifest, tested_with=libraries)
            write_atomically(model.folder / MANIFEST_FILE, tested.to_json())


def fetch_checkpoint(entry: Entry, folder: Path, cancel: CancelToken) -> Iterator[InstallProgress]:
    """Bring `folder` to hold exactly the entry's files, continuing an earlier download."""
    names = {file.name for file in entry.files}
    for stale in [path for path in folder.iterdir() if path.name not in names]:
        stale.unlink()
    held = {file.name: min(size_on_disk(folder / file.name), file.size) for file in entry.files}
    missing = entry.download_size - sum(held.values())
    require_space(folder, entry.name, missing + _room_to_convert(entry))
    yield InstallProgress("download", sum(held.values()), entry.download_size, entry.name)
    for file in entry.files:
        target = folder / file.name
        source = (entry.repository, entry.revision)
        for step in download_with_pauses(*source, file, target, cancel, entry.url):
            if isinstance(step, Pause):
                yield paused(step, entry.name)
                continue
            held[file.name] = step
            yield InstallProgress("download", sum(held.values()), entry.download_size, entry.name)


def paused(pause: Pause, name: str) -> InstallProgress:
    return InstallProgress("pause", pause.done, pause.seconds, name)


def convert_and_commit(
    store: Store, entry: Entry, checkpoint: Path, self_test: SelfTest, cancel: CancelToken
) -> Iterator[InstallProgress]:
    """The caller holds the model's lock."""
    draft = store.new_draft(entry.name)
    require_space(draft, entry.name, _room_to_convert(entry))
    yield InstallProgress("convert", 0, None, entry.name)
    convert_in_child(entry.family, checkpoint, draft, cancel)
    libraries = library_versions(entry.family)
    manifest = Manifest(
        name=entry.name,
        family=entry.family,
        licence=entry.licence,
        repository=entry.repository or entry.url,
        revision=entry.revision,
        checkpoint=entry.files,
        files=tuple(pin_file(path) for path in sorted(draft.iterdir()) if path.is_file()),
        converter_version=converter_for(entry.family).VERSION,
        converted_with=libraries,
        tested_with=libraries,
        self_test=entry.self_test,
    )
    yield from prove_and_commit(store, InstalledModel(draft, manifest), self_test, cancel)


def prove_and_commit(
    store: Store, draft: InstalledModel, self_test: SelfTest, cancel: CancelToken
) -> Iterator[InstallProgress]:
    """The caller holds the model's lock."""
    cancel.check()
    yield InstallProgress("self-test", 0, None, draft.name)
    self_test(draft)
    # Or a power cut could leave the rename on disk without the bytes.
    for path in filter(Path.is_file, draft.folder.rglob("*")):
        with path.open("r+b") as file:
            os.fsync(file.fileno())
    store.commit(draft)


def require_space(folder: Path, name: str, needed: int) -> None:
    free = shutil.disk_usage(folder).free
    if free < needed:
        raise ModelError(
            Message(
                "The model {name} needs {needed} of free space, and the disk that holds {folder} "
                "has {free}.",
                name=name,
                needed=readable_size(needed),
                folder=folder,
                free=readable_size(free),
            ),
            "Free some space, or choose a smaller model.",
            "TOLKA_HOME names another folder for the models.",
        )


def check_converter_version(manifest: Manifest) -> None:
    if manifest.converter_version > converter_for(manifest.family).VERSION:
        raise NewerModel(manifest.name)


def _is_current(model: InstalledModel, entry: Entry) -> bool:
    check_converter_version(model.manifest)
    return (
        (model.family, set(model.manifest.checkpoint)) == (entry.family, set(entry.files))
        and model.manifest.converter_version == converter_for(entry.family).VERSION
        and not model.damaged_files(thorough=True)
    )


def _room_to_convert(entry: Entry) -> int:
    """int8 weights are at most half a checkpoint, and graphs hold the weights again."""
    weights = entry.download_size // (1 if FAMILIES[entry.family].is_one_file else 2)
    return 2 * weights if FAMILIES[entry.family].has_graphs else weights
