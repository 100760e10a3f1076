import errno
import json
import shutil
from pathlib import Path

import pytest

from models import pins
from models.cancellation import Cancelled, CancelToken
from models.errors import ModelError
from models.hub import HubRefusal, HubUnreachable
from models.install import check_before_use, install
from models.manifest import NewerModel
from tests.support.checkpoints import write_m2m100
from tests.support.hub import REVISION, Hub
from tests.support.installing import fails, flip_a_byte, leftovers, passes, run_install

WEIGHTS = "model.safetensors"


@pytest.fixture
def entry(publish, checkpoint):
    return publish(checkpoint, self_test=[{"target": "de", "text": "one", "expected": "eins"}])


@pytest.fixture
def model(store, entry):
    run_install(store, entry)
    return store.get("tiny")


def test_a_model_is_tested_before_it_appears_and_its_download_then_goes(store, entry):
    seen = []
    events = run_install(store, entry, lambda draft: seen.append((draft.name, store.get("tiny"))))
    assert seen == [("tiny", None)]
    assert [event.stage for event in events[-3:]] == ["download", "convert", "self-test"]
    assert events[-3].done == events[-3].total == entry.download_size
    manifest = store.get("tiny").manifest
    assert (manifest.revision, manifest.checkpoint) == (REVISION, entry.files)
    assert manifest.self_test == entry.self_test
    assert manifest.converted_with["ctranslate2"] == pins.installed_version("ctranslate2")
    assert store.verify("tiny") == []
    assert leftovers(store) == []


def test_installing_again_does_nothing_unless_the_model_is_damaged(hub, store, entry, model):
    hub.requests.clear()
    assert run_install(store, entry) == []
    assert hub.requests == []
    flip_a_byte(model.folder / "model.bin")
    assert store.verify("tiny") == ["model.bin"]
    run_install(store, entry)
    assert store.verify("tiny") == []


def test_a_failed_self_test_installs_nothing_and_keeps_the_download(hub, store, entry):
    with pytest.raises(ModelError, match="gibberish"):
        run_install(store, entry, fails)
    assert store.names() == []
    assert leftovers(store) == sorted(file.name for file in entry.files)
    run_install(store, entry)
    assert hub.asked_for(WEIGHTS) == [0]


def test_a_failed_update_leaves_the_old_model(store, model, publish, tmp_path):
    newer = publish(write_m2m100(tmp_path / "newer", seed=1))
    with pytest.raises(ModelError):
        run_install(store, newer, fails)
    assert store.get("tiny") == model
    run_install(store, newer)
    assert store.get("tiny").manifest.checkpoint == newer.files
    assert leftovers(store) == []


def test_the_converters_error_reaches_the_caller(store, publish, checkpoint):
    config = json.loads((checkpoint / "config.json").read_text())
    (checkpoint / "config.json").write_text(json.dumps(config | {"decoder_layers": 2}))
    with pytest.raises(ModelError, match=r"model\.decoder\.layers\.1\.fc1\.weight is missing"):
        run_install(store, publish(checkpoint))
    assert WEIGHTS in leftovers(store)


@pytest.mark.parametrize("stage", ["download", "convert"])
def test_cancelling_installs_nothing_and_frees_the_lock(store, entry, stage):
    token = CancelToken()
    with pytest.raises(Cancelled):
        for event in install(store, entry, passes, token):
            if event.stage == stage:
                token.cancel()
    assert store.names() == []
    store.remove("tiny")
    assert leftovers(store) == []


def test_a_refusal_is_remembered_for_that_hub_until_an_install_works(
    hub, store, entry, monkeypatch
):
    hub.misbehave(WEIGHTS, 403)
    with pytest.raises(HubRefusal):
        run_install(store, entry)
    assert "HTTP 403" in store.refusal("tiny").details
    with monkeypatch.context() as patch:
        patch.setenv("HF_ENDPOINT", f"{hub.address}/mirror")
        assert store.refusal("tiny") is None
    run_install(store, entry)
    assert store.refusal("tiny") is None


def test_another_hosts_refusal_is_not_remembered(hub, store, entry):
    with Hub() as firewall:
        hub.misbehave(WEIGHTS, firewall)
        with pytest.raises(HubRefusal):
            run_install(store, entry)
    assert store.refusal("tiny") is None


@pytest.mark.parametrize(("hours", "holds"), [(23, True), (25, False), (-1, False), (None, False)])
def test_a_refusal_holds_for_a_day_and_an_undated_one_not_at_all(store, hours, holds):
    store.remember_refusal("tiny", HubRefusal("Refused.", "Ask."))
    (path,) = store.root.glob(".refused/*")
    record = json.loads(path.read_bytes())
    if hours is None:
        del record["time"], record["details"]
    else:
        record["time"] -= hours * 3600
    path.write_text(json.dumps(record))
    assert (store.refusal("tiny") is not None) == holds


def test_a_passing_fault_is_not_remembered_and_the_next_run_resumes(hub, store, entry, checkpoint):
    hub.misbehave(WEIGHTS, "cut", *[503] * 6)
    with pytest.raises(HubUnreachable):
        run_install(store, entry)
    assert store.refusal("tiny") is None
    assert run_install(store, entry)[0].done > 0
    assert hub.asked_for(WEIGHTS)[-1] == (checkpoint / WEIGHTS).stat().st_size // 2


def test_free_space_is_checked_before_connecting(hub, store, entry, monkeypatch):
    nearly_full = shutil.disk_usage(".")._replace(free=entry.download_size)
    monkeypatch.setattr(shutil, "disk_usage", lambda folder: nearly_full)
    with pytest.raises(ModelError, match=r"needs .* of free space"):
        run_install(store, entry)
    assert hub.requests == []


@pytest.mark.skipif(not Path("/dev/full").exists(), reason="needs /dev/full")
def test_a_disk_that_fills_during_the_download_is_explained(store, entry, monkeypatch):
    real_open = Path.open

    def open_full(path, mode="r", *arguments, **options):
        if path.name == WEIGHTS and mode == "r+b":
            file = real_open(Path("/dev/full"), mode)
            file.truncate = lambda size: size
            return file
        return real_open(path, mode, *arguments, **options)

    with monkeypatch.context() as patch, pytest.raises(ModelError, match="Free some") as caught:
        patch.setattr(Path, "open", open_full)
        run_install(store, entry)
    assert caught.value.__cause__.errno == errno.ENOSPC
    assert store.names() == []


def test_the_self_test_runs_again_once_after_a_library_changes(store, model, monkeypatch):
    def check(self_test):
        return list(check_before_use(store, store.get("tiny"), self_test, CancelToken()))

    assert check(fails) == []
    monkeypatch.setattr(pins, "installed_version", lambda library: "99.0")
    with pytest.raises(ModelError, match="gibberish"):
        check(fails)
    assert [event.stage for event in check(passes)] == ["self-test"]
    assert check(fails) == []
    assert store.get("tiny").manifest.converted_with == model.manifest.converted_with


def test_a_bad_library_or_a_missing_file_stops_a_model_before_use(store, entry, model, monkeypatch):
    (model.folder / "vocab.json").unlink()
    with pytest.raises(ModelError, match=r"vocab\.json .* `app models install tiny`"):
        list(check_before_use(store, model, passes, CancelToken()))
    monkeypatch.setattr(pins, "installed_version", lambda library: "3.0.0")
    with pytest.raises(ModelError, match="pip install"):
        list(check_before_use(store, model, passes, CancelToken()))
    with pytest.raises(ModelError, match="pip install"):
        run_install(store, entry)


def test_a_model_from_a_newer_release_is_not_replaced(store, entry, model):
    manifest = model.folder / "manifest.json"
    manifest.write_text(json.dumps(json.loads(manifest.read_bytes()) | {"version": 2}))
    with pytest.raises(NewerModel):
        run_install(store, entry)
    assert store.installed() == []
    store.remove("tiny")
    assert store.names() == []


def test_a_kill_between_the_two_renames_of_an_update_loses_nothing(hub, store, entry, model):
    (store.root / ".work" / "tiny").mkdir()
    model.folder.rename(store.root / ".work" / "tiny" / "replaced")
    assert [found.name for found in store.installed()] == ["tiny"]
    assert run_install(store, entry) == []
    assert store.get("tiny") == model


@pytest.mark.parametrize("name", ["absent", "..", "", "../models", ".work"])
def test_only_a_model_can_be_removed(store, name):
    (store.root / ".work").mkdir(parents=True)
    with pytest.raises(ModelError, match="not installed"):
        store.remove(name)
    assert store.get(name) is None
    assert (store.root / ".work").is_dir()


def test_waiting_for_another_install_is_announced(store, entry):
    events = install(store, entry, passes, CancelToken())
    with store.locked("tiny", CancelToken()):
        first = next(events)
    assert (first.stage, first.subject) == ("wait", "tiny")
    assert "wait" not in [event.stage for event in events]
    assert store.verify("tiny") == []
