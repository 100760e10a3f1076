"""Packs: installed models in one file, for a machine that has never been online.

A pack is a zip file: `pack.json` lists its models, each a folder with its manifest and files.
"""

import json
import shutil
import zipfile
import zlib
from collections.abc import Generator, Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass, replace
from pathlib import Path

from models.atomic import atomic_writer
from models.cancellation import CancelToken
from models.catalog import PinnedFile
from models.errors import ModelError, OutputError
from models.families import FAMILIES
from models.hashing import matches
from models.install import (
    SelfTest,
    announce_wait,
    check_converter_version,
    prove_and_commit,
    require_space,
)
from models.manifest import MANIFEST_FILE, Manifest, parse_manifest
from models.messages import Message
from models.pins import check_libraries, library_versions
from models.progress import InstallProgress
from models.records import NewerRecord, parse_record
from models.store import InstalledModel, Store, already_installed, damaged_model

FORMAT_VERSION = 1
_INDEX_FILE = "pack.json"
_LONGEST_RECORD_BYTES = 1024 * 1024
_COPY_AGAIN = "Copy it again, or make a new one with `app models pack`."


@dataclass(frozen=True)
class _Index:
    models: list[str]


def write_pack(models: Sequence[InstalledModel], path: Path) -> None:
    """Verify the models and write them to `path`. Graphs are left out: import rebuilds them."""
    for model in models:
        if damaged := model.damaged_files(thorough=True):
            raise damaged_model(model.name, damaged)
    index = {"version": FORMAT_VERSION, "models": [model.name for model in models]}
    try:
        with (
            atomic_writer(path) as file,
            zipfile.ZipFile(file, "w", strict_timestamps=False) as pack,
        ):
            pack.writestr(_INDEX_FILE, json.dumps(index))
            for model in models:
                pack.writestr(f"{model.name}/{MANIFEST_FILE}", model.manifest.to_json())
                for pinned in model.manifest.files:
                    pack.write(model.folder / pinned.name, f"{model.name}/{pinned.name}")
    except OSError as error:
        raise OutputError(
            Message(
                "{path} cannot be written: {reason}.", path=path, reason=error.strerror or error
            ),
            "Choose a folder that exists and has room.",
        ) from error


def import_pack(
    store: Store, path: Path, self_test: SelfTest, cancel: CancelToken, *, overwrite: bool = False
) -> Generator[InstallProgress, None, list[str]]:
    """Verify and install every model in the pack, without connecting. Returns their names."""
    with _reading(path), zipfile.ZipFile(path) as pack:
        manifests = _read_manifests(pack)
        for manifest in manifests:
            check_libraries(manifest.family)
            check_converter_version(manifest)
        for manifest in manifests:
            yield from announce_wait(store, manifest.name)
            with store.locked(manifest.name, cancel):
                present = store.get(manifest.name)
                same = present is not None and present.manifest.files == manifest.files
                if present and not same and not overwrite:
                    raise already_installed(manifest.name)
                if not same or store.verify(manifest.name):
                    yield from _unpack(store, pack, manifest, self_test, cancel)
    return [manifest.name for manifest in manifests]


@contextmanager
def _reading(path: Path) -> Iterator[None]:
    try:
        yield
    except OSError as error:
        raise ModelError(
            Message("{path} cannot be read: {reason}.", path=path, reason=error.strerror),
            _COPY_AGAIN,
        ) from error
    except (zipfile.BadZipFile, zlib.error, EOFError, NotImplementedError) as error:
        raise ModelError(
            Message("{path} is not a file of models, or is damaged or cut short.", path=path),
            Message(
                "{copy_again} To import any other model, give its folder.", copy_again=_COPY_AGAIN
            ),
            str(error),
        ) from error


def _read_manifests(pack: zipfile.ZipFile) -> list[Manifest]:
    def record(name: str) -> bytes:
        with pack.open(name) as file:
            return file.read(_LONGEST_RECORD_BYTES)

    try:
        index = parse_record(record(_INDEX_FILE), _Index, FORMAT_VERSION)
        return [parse_manifest(record(f"{name}/{MANIFEST_FILE}"), name) for name in index.models]
    except NewerRecord as error:
        raise ModelError(
            "This file of models was made by a newer version of Tolka.", "Update Tolka."
        ) from error
    except (KeyError, RuntimeError, ValueError) as error:  # zipfile's for missing and encrypted
        raise zipfile.BadZipFile("its list of models is missing or unreadable") from error


def _unpack(
    store: Store,
    pack: zipfile.ZipFile,
    manifest: Manifest,
    self_test: SelfTest,
    cancel: CancelToken,
) -> Iterator[InstallProgress]:
    tested = replace(manifest, tested_with=library_versions(manifest.family))
    draft = InstalledModel(store.new_draft(manifest.name), tested)
    size = sum(pinned.size for pinned in manifest.files)
    require_space(draft.folder, draft.name, size * 2 if FAMILIES[draft.family].has_graphs else size)
    yield InstallProgress("convert", 0, None, draft.name)
    for pinned in manifest.files:
        cancel.check()
        _extract(pack, f"{draft.name}/{pinned.name}", pinned, draft.folder / pinned.name)
    draft.restore_graphs()
    yield from prove_and_commit(store, draft, self_test, cancel)


def _extract(pack: zipfile.ZipFile, member: str, pinned: PinnedFile, target: Path) -> None:
    if member not in pack.namelist() or pack.getinfo(member).file_size != pinned.size:
        raise zipfile.BadZipFile(f"{member} is missing or has the wrong size")
    with pack.open(member) as source, target.open("wb") as file:
        shutil.copyfileobj(source, file)
    if not matches(target, pinned):
        raise zipfile.BadZipFile(f"{member} has the wrong hash")
