import json
import zipfile

import pytest

from models.cancellation import CancelToken
from models.errors import ModelError, OutputError
from models.importing import ImportOptions, import_folder
from models.pack import import_pack, write_pack
from models.store import Store
from tests.support.checkpoints import write_m2m100
from tests.support.installing import fails, flip_a_byte, leftovers, passes


def make_model(folder, seed):
    store, options = Store(folder / "store"), ImportOptions("tiny", "small100")
    checkpoint = write_m2m100(folder / "checkpoint", seed)
    list(import_folder(store, checkpoint, options, passes, CancelToken()))
    return store.get("tiny")


def unpack(store, pack, self_test=passes, **options):
    return list(import_pack(store, pack, self_test, CancelToken(), **options))


def rewrite(pack, change):
    with zipfile.ZipFile(pack) as archive:
        members = {name: archive.read(name) for name in archive.namelist()}
    with zipfile.ZipFile(pack, "w") as archive:
        for name, content in members.items():
            archive.writestr(name, change(name, content))


@pytest.fixture(scope="module")
def model(tmp_path_factory):
    return make_model(tmp_path_factory.mktemp("model"), seed=0)


@pytest.fixture
def pack(model, tmp_path):
    write_pack([model], tmp_path / "models.zip")
    return tmp_path / "models.zip"


def test_a_pack_installs_the_same_model_without_connecting(hub, store, model, pack):
    unpack(store, pack)
    assert store.get("tiny").manifest == model.manifest
    assert store.verify("tiny") == []
    assert unpack(store, pack) == []
    assert hub.requests == []


def test_a_speech_model_travels_without_graphs_and_gets_them_back(store, installed_model, tmp_path):
    original = installed_model("whisper-tiny")
    write_pack([original], tmp_path / "speech.zip")
    assert (tmp_path / "speech.zip").stat().st_size < 0.6 * original.size
    unpack(store, tmp_path / "speech.zip")
    assert not store.get("whisper-tiny").restore_graphs()


def test_a_damaged_model_is_not_packed_and_importing_repairs_it(store, pack, tmp_path):
    unpack(store, pack)
    flip_a_byte(store.get("tiny").folder / "model.bin")
    with pytest.raises(ModelError, match=r"damaged: model\.bin"):
        write_pack(store.installed(), tmp_path / "bad.zip")
    assert not (tmp_path / "bad.zip").exists()
    unpack(store, pack)
    assert store.verify("tiny") == []


def test_a_different_model_of_the_same_name_needs_overwrite(model, pack, tmp_path):
    other = make_model(tmp_path, seed=1)
    store = Store(other.folder.parent)
    with pytest.raises(ModelError, match="--overwrite"):
        unpack(store, pack)
    assert store.get("tiny") == other
    unpack(store, pack, overwrite=True)
    assert store.get("tiny").manifest.files == model.manifest.files


@pytest.mark.parametrize(
    "damage",
    [
        flip_a_byte,
        lambda pack: pack.write_bytes(pack.read_bytes()[:-500]),
        lambda pack: pack.write_bytes(b""),
        lambda pack: rewrite(pack, lambda name, old: old[::-1] if "model.bin" in name else old),
        lambda pack: rewrite(pack, lambda name, old: old * 2 if "model.bin" in name else old),
        lambda pack: rewrite(pack, lambda name, old: old.replace(b'"model.bin"', b'"../out"')),
        lambda pack: rewrite(pack, lambda name, old: b"[]" if name == "pack.json" else old),
    ],
    ids=["bit", "cut", "empty", "hash", "size", "path", "index"],
)
def test_a_damaged_pack_installs_nothing(store, pack, damage):
    damage(pack)
    with pytest.raises(ModelError, match="damaged or cut short"):
        unpack(store, pack)
    assert store.names() == leftovers(store) == []


@pytest.mark.parametrize(
    ("record", "key"), [("pack.json", "version"), ("tiny/manifest.json", "converter_version")]
)
def test_a_pack_from_a_newer_release_says_so(store, pack, record, key):
    rewrite(pack, lambda n, old: json.dumps(json.loads(old) | {key: 99}) if n == record else old)
    with pytest.raises(ModelError, match="newer version"):
        unpack(store, pack)


def test_a_packed_model_is_self_tested_on_arrival(store, pack):
    with pytest.raises(ModelError, match="gibberish"):
        unpack(store, pack, fails)
    assert store.names() == []


def test_an_unwritable_pack_is_explained(model, tmp_path):
    with pytest.raises(OutputError, match="cannot be written"):
        write_pack([model], tmp_path / "absent" / "models.zip")
