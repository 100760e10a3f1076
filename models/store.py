"""The folder of installed models, which several processes may share.

<root>/<name>/               a whole model and its manifest; it only ever appears by renaming
<root>/.work/<name>/         the download, and drafts; touched only under the model's lock
<root>/.locks/<name>.lock
<root>/.refused/<name>.json  the hub's refusal, so that runs on the same day need not ask again
"""

import json
import secrets
import shutil
import time
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from dataclasses import asdict, dataclass
from pathlib import Path
from typing import cast

from filelock import BaseFileLock, FileLock, Timeout

from models.atomic import move, write_atomically
from models.cancellation import CancelToken
from models.catalog import is_model_name, load_catalog
from models.convert.registry import GraphConverter, converter_for
from models.errors import ModelError
from models.families import FAMILIES, Kind
from models.hashing import size_on_disk
from models.hub import HubRefusal, hub_address
from models.manifest import MANIFEST_FILE, Manifest, NewerModel, parse_manifest
from models.messages import Message
from models.paths import home
from models.records import parse_record
from models.verification import Verification, forget_verification

_REFUSAL_VERSION = 1
_REFUSAL_SECONDS = 24 * 60 * 60


@dataclass(frozen=True)
class _Refusal:
    hub: str
    cause: str
    remedy: str
    details: str = ""
    # Records without a time may hold a firewall's refusal, and so count as expired.
    time: float = 0


@dataclass(frozen=True)
class InstalledModel:
    folder: Path
    manifest: Manifest

    @property
    def name(self) -> str:
        return self.manifest.name

    @property
    def family(self) -> str:
        return self.manifest.family

    @property
    def kind(self) -> Kind:
        return FAMILIES[self.family].kind

    @property
    def size(self) -> int:
        """Bytes on disk, graphs included."""
        return sum(size_on_disk(path) for path in self.folder.rglob("*"))

    def damaged_files(self, *, thorough: bool) -> list[str]:
        """The files that differ from the manifest.

        By hash if `thorough`, else by size and by what the last hashing showed.
        """
        return self._verification.hash_all() if thorough else self._verification.without_hashing()

    def verify_changed(self) -> list[str]:
        """The damaged files, hashing only those that have changed since they were found sound."""
        return self._verification.hash_changed()

    @property
    def _verification(self) -> Verification:
        return Verification(self.name, self.folder, self.manifest.files)

    def restore_graphs(self) -> bool:
        """Rebuild the model's graphs from its weights if need be. Returns whether it did."""
        if not FAMILIES[self.family].has_graphs:
            return False
        converter = cast(GraphConverter, converter_for(self.family))
        if converter.graphs_are_sound(self.folder):
            return False
        converter.rebuild_graphs(self.folder)
        return True


class Store:
    """Looking at a store creates nothing, takes no lock and never connects."""

    def __init__(self, root: Path | None = None) -> None:
        self.root = (root or home() / "models").absolute()

    def names(self) -> list[str]:
        """Every model that has a folder here, usable or not."""
        folders = [*self.root.glob("*"), *(p.parent for p in self.root.glob(".work/*/replaced"))]
        return sorted({f.name for f in folders if f.is_dir() and is_model_name(f.name)})

    def installed(self) -> list[InstalledModel]:
        models = []
        for name in self.names():
            with suppress(NewerModel):
                if model := self.get(name):
                    models.append(model)
        return models

    def get(self, name: str) -> InstalledModel | None:
        """The model, or None if it is not installed or its manifest is unreadable."""
        if not is_model_name(name):
            return None
        for folder in (self.root / name, self._replaced(name)):
            with suppress(OSError, ValueError):
                manifest = parse_manifest((folder / MANIFEST_FILE).read_bytes(), name)
                return InstalledModel(folder, manifest)
        return None

    def require(self, name: str) -> InstalledModel:
        """The model, or a `ModelError` that says why there is none."""
        if model := self.get(name):
            return model
        raise damaged_model(name, [MANIFEST_FILE]) if name in self.names() else not_installed(name)

    def verify(self, name: str) -> list[str]:
        """Hash the model's files, and return the names of those that are missing or changed."""
        return self.require(name).damaged_files(thorough=True)

    def remove(self, name: str, cancel: CancelToken | None = None) -> None:
        """Delete the model and any unfinished download of it."""
        if not is_model_name(name) or not (name in self.names() or self._work(name).exists()):
            raise not_installed(name)
        with self.locked(name, cancel or CancelToken()):
            if (self.root / name).exists():
                # Out of sight first, so that an interruption cannot leave half a model.
                move(self.root / name, self.new_draft(name) / "removed")
            shutil.rmtree(self._work(name), ignore_errors=True)
            forget_verification(name)

    def refusal(self, name: str) -> HubRefusal | None:
        """The present hub's refusal of this model in the last day. `install` asks regardless."""
        with suppress(OSError, ValueError):
            record = parse_record(self._refusal_file(name).read_bytes(), _Refusal, _REFUSAL_VERSION)
            if record.hub == hub_address() and 0 <= time.time() - record.time < _REFUSAL_SECONDS:
                return HubRefusal(record.cause, record.remedy, record.details)
        return None

    def remember_refusal(self, name: str, refusal: HubRefusal) -> None:
        cause, remedy, details = map(str, (refusal.cause, refusal.remedy, refusal.details))
        stored = _Refusal(hub_address(), cause, remedy, details, time.time())
        record = {"version": _REFUSAL_VERSION} | asdict(stored)
        self._refusal_file(name).parent.mkdir(parents=True, exist_ok=True)
        write_atomically(self._refusal_file(name), json.dumps(record).encode())

    def forget_refusal(self, name: str) -> None:
        self._refusal_file(name).unlink(missing_ok=True)

    def is_busy(self, name: str) -> bool:
        """Whether `locked` would have to wait just now. Disk faults are left for it to report."""
        try:
            with self._lock(name).acquire(timeout=0):
                return False
        except OSError as error:
            return isinstance(error, Timeout)

    @contextmanager
    def locked(self, name: str, cancel: CancelToken) -> Iterator[None]:
        """Hold the model's lock, which the methods below need. Disk faults become `ModelError`."""
        try:
            lock = self._lock(name)
            while not lock.is_locked:
                cancel.check()
                with suppress(Timeout):
                    lock.acquire(timeout=0.2)
            try:
                self._tidy(name)
                yield
            finally:
                try:
                    self._tidy(name)
                finally:
                    lock.release()
        except OSError as error:
            raise ModelError(
                Message(
                    "The model {name} cannot be written to {root}: {reason}.",
                    name=name,
                    root=self.root,
                    reason=error.strerror or error,
                ),
                "Free some space, or close what is using it. What was downloaded is kept.",
                "TOLKA_HOME names another folder for the models.",
            ) from error

    def checkpoint_folder(self, name: str) -> Path:
        """Where the model is downloaded to. It outlives failures, and goes with `commit`."""
        folder = self._work(name) / "checkpoint"
        folder.mkdir(parents=True, exist_ok=True)
        return folder

    def new_draft(self, name: str) -> Path:
        """An empty folder that lasts while the lock is held."""
        # Never reused: the converter of a killed process may still be writing to an old one.
        folder = self._work(name) / f"draft-{secrets.token_hex(4)}"
        folder.mkdir(parents=True)
        return folder

    def commit(self, draft: InstalledModel) -> None:
        """Put a finished draft in place, and delete the download and the model it replaces."""
        write_atomically(draft.folder / MANIFEST_FILE, draft.manifest.to_json())
        if (self.root / draft.name).exists():
            move(self.root / draft.name, self._replaced(draft.name))
        move(draft.folder, self.root / draft.name)
        self.forget_refusal(draft.name)
        self.discard_download(draft.name)

    def discard_download(self, name: str) -> None:
        shutil.rmtree(self._work(name) / "checkpoint", ignore_errors=True)

    def _tidy(self, name: str) -> None:
        """Finish or undo what an interrupted process left."""
        if self._replaced(name).exists():
            installed = self.root / name
            destination = self.new_draft(name) / "old" if installed.exists() else installed
            move(self._replaced(name), destination)
        for draft in self._work(name).glob("draft-*"):
            shutil.rmtree(draft, ignore_errors=True)
        with suppress(OSError):
            self._work(name).rmdir()

    def _lock(self, name: str) -> BaseFileLock:
        (self.root / ".locks").mkdir(parents=True, exist_ok=True)
        return FileLock(self.root / ".locks" / f"{name}.lock", thread_local=False)

    def _work(self, name: str) -> Path:
        return self.root / ".work" / name

    def _replaced(self, name: str) -> Path:
        return self._work(name) / "replaced"

    def _refusal_file(self, name: str) -> Path:
        return self.root / ".refused" / f"{name}.json"


def not_installed(name: str) -> ModelError:
    return ModelError(
        Message("The model {name} is not installed.", name=name),
        "`app models list` shows which are.",
    )


def damaged_model(name: str, files: list[str]) -> ModelError:
    return ModelError(
        Message(
            "The model {name} is damaged: {files} changed or went missing.",
            name=name,
            files=", ".join(files),
        ),
        Message("Run `app models install {name}`.", name=name)
        if name in load_catalog()
        else "Import it again, with `app models import --overwrite`.",
    )


def already_installed(name: str) -> ModelError:
    return ModelError(
        Message("A model called {name} is already installed.", name=name),
        "Add --overwrite to replace it.",
    )
