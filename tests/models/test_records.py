import json
import zipfile

import pytest

from models.cancellation import CancelToken
from models.catalog import PinnedFile
from models.errors import ModelError
from models.hub import HubRefusal
from models.manifest import Manifest, NewerModel, parse_manifest
from models.pack import import_pack
from tests.support.installing import passes

FILES = (PinnedFile("model.bin", 3, "a" * 64),)
MANIFEST = Manifest("tiny", "t5", "MIT", "", "", FILES, FILES, 1, {}, {"numpy": "2"}, ())


def manifest_with(**changes):
    return json.dumps(json.loads(MANIFEST.to_json()) | changes).encode()


def test_a_manifest_takes_its_folders_name():
    assert parse_manifest(manifest_with(name="renamed"), "tiny") == MANIFEST


@pytest.mark.parametrize(
    "content",
    [
        manifest_with(licence=None),
        manifest_with(revision=7),
        manifest_with(version="1"),
        manifest_with(tested_with={"numpy": []}),
        manifest_with(files=[{"name": "../model.bin", "size": 3, "sha256": "a" * 64}]),
        b"[]",
        b"[" * 100_000,
    ],
    ids=range(7),
)
def test_a_manifest_of_another_shape_is_damaged(content):
    with pytest.raises(ValueError, match=r"Expected|plain file name|recursion"):
        parse_manifest(content, "tiny")


@pytest.mark.parametrize("change", [{"version": 2, "family": {}}, {"family": "novel"}])
def test_a_newer_manifest_is_known_whatever_its_shape(change):
    with pytest.raises(NewerModel):
        parse_manifest(manifest_with(files="elsewhere", **change), "tiny")


@pytest.mark.parametrize("change", [{"cause": 403}, {"remedy": None}, {"version": 2}])
def test_an_unreadable_refusal_is_none(store, change):
    store.remember_refusal("tiny", HubRefusal("Refused \udcff.", "Ask."))
    assert store.refusal("tiny").cause == "Refused \udcff."
    (path,) = store.root.glob(".refused/*")
    path.write_text(json.dumps(json.loads(path.read_bytes()) | change))
    assert store.refusal("tiny") is None


@pytest.mark.parametrize(
    ("index", "cause"),
    [({"version": 1, "models": {}}, "unreadable"), ({"version": 2}, "newer version")],
)
def test_a_packs_index_is_checked(store, tmp_path, index, cause):
    with zipfile.ZipFile(tmp_path / "pack.zip", "w") as pack:
        pack.writestr("pack.json", json.dumps(index))
    with pytest.raises(ModelError, match=cause):
        list(import_pack(store, tmp_path / "pack.zip", passes, CancelToken()))
