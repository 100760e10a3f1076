import json
import os
import shutil

import pytest

from models import hashing
from models.cancellation import CancelToken
from models.errors import ModelError
from models.install import check_before_use
from models.manifest import MANIFEST_FILE, Manifest
from models.pins import library_versions
from models.store import Store
from tests.support.installing import flip_a_byte, passes

NAMES = ["model.bin", "spiece.model"]


@pytest.fixture
def folder(store):
    """A model that nothing has verified, as an earlier release or a copy leaves it."""
    folder = store.root / "tiny"
    folder.mkdir(parents=True)
    for name in NAMES:
        (folder / name).write_text(name)
    files, versions = tuple(hashing.pin_file(folder / n) for n in NAMES), library_versions("t5")
    manifest = Manifest("tiny", "t5", "MIT", "", "", (), files, 1, versions, versions, ())
    (folder / MANIFEST_FILE).write_bytes(manifest.to_json())
    return folder


@pytest.fixture
def use(folder, monkeypatch):
    """Readies the model in a store, and gives the names of the files that this hashed."""
    hashed, sha256 = [], hashing._sha256
    monkeypatch.setattr(hashing, "_sha256", lambda p: hashed.append(p.name) or sha256(p))

    def use(store):
        hashed.clear()
        list(check_before_use(store, store.get("tiny"), passes, CancelToken()))
        return list(hashed)

    return use


def test_a_file_is_hashed_once_and_again_only_when_it_has_changed(store, folder, use, tmp_path):
    assert (use(store), use(store)) == (NAMES, [])
    (folder / "model.bin").write_text("model.bin")
    assert (use(store), use(store)) == (["model.bin"], [])
    copy = Store(shutil.copytree(store.root, tmp_path / "copy"))
    assert (use(copy), use(copy)) == (NAMES, [])


@pytest.mark.parametrize("verified", [False, True])
def test_damage_at_the_same_size_is_refused_and_then_listed(store, folder, use, verified):
    if verified:
        use(store)
    before = (folder / "model.bin").stat()
    flip_a_byte(folder / "model.bin")
    if os.name == "posix":
        os.utime(folder / "model.bin", ns=(before.st_atime_ns, before.st_mtime_ns))
    for _ in range(2):
        with pytest.raises(ModelError, match=r"damaged: model\.bin changed"):
            use(store)
    assert store.get("tiny").damaged_files(thorough=False) == ["model.bin"]
    flip_a_byte(folder / "model.bin")
    assert store.get("tiny").damaged_files(thorough=False) == []
    assert use(store) == ["model.bin"]


def test_nothing_is_written_to_the_store(store, use):
    before = sorted(store.root.rglob("*"))
    use(store)
    assert sorted(store.root.rglob("*")) == before


def test_with_nowhere_to_write_a_process_hashes_once(store, use, tolka_home):
    (tolka_home / "verified").write_text("A file where the folder should be.")
    assert (use(store), use(store)) == (NAMES, [])


@pytest.mark.parametrize("change", [{"version": 2}, {"sound": 1}])
def test_an_unreadable_record_costs_one_hashing(store, use, tolka_home, change):
    use(store)
    record = tolka_home / "verified" / "tiny.json"
    record.write_text(json.dumps(json.loads(record.read_bytes()) | change))
    assert (use(store), use(store)) == (NAMES, [])
    store.remove("tiny")
    assert not record.exists()
