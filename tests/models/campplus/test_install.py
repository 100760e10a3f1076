"""A torch file's ways into the store: from its own host, and from the user by its hash."""

import shutil

import pytest

from backend.events import finish
from backend.inference.selftest import self_test, verify
from models import importing
from models.cancellation import CancelToken
from models.catalog import load_catalog
from models.errors import ModelError, UsageError
from models.hub import HubRefusal, HubUnreachable
from models.importing import ImportOptions, import_models
from models.pack import write_pack
from tests.support.campplus import real_checkpoint, write_toy_campplus
from tests.support.command import run_app
from tests.support.hub import Hub
from tests.support.installing import flip_a_byte, leftovers, passes, run_install


@pytest.fixture
def file(tmp_path):
    return write_toy_campplus(tmp_path / "served")


@pytest.fixture
def host(hub, file, tmp_path, monkeypatch):
    """A second server, which the entry names. `HF_ENDPOINT` names the first."""
    with Hub() as host:
        catalog = tmp_path / "catalog.toml"
        host.publish("campplus", "campplus", file.parent, catalog, by_url=True)
        monkeypatch.setenv("TOLKA_CATALOG", str(catalog))
        yield host


@pytest.fixture
def converted(monkeypatch):
    """Stands in for conversion, and keeps each entry's name with the files it was given."""
    calls = []

    def convert(store, entry, checkpoint, *_):
        calls.append((entry.name, {path.name: path.read_bytes() for path in checkpoint.iterdir()}))
        return ()

    monkeypatch.setattr(importing, "convert_and_commit", convert)
    return calls


def run_import(store, source, self_test=passes, **options):
    steps = import_models(store, str(source), ImportOptions(**options), self_test, CancelToken())
    return finish(steps)


def test_it_comes_from_its_own_host_and_is_then_a_model_like_any(
    hub, host, store, tmp_path, monkeypatch
):
    monkeypatch.setenv("HF_TOKEN", "made-up")
    host.misbehave("toy.pt", "redirect", "cut")
    run_install(store, load_catalog()["campplus"], self_test)
    assert hub.requests == [] and host.asked_for("toy.pt")[-1] > 0
    assert not {"authorization", "cookie"} & host.header_names
    model = store.require("campplus")
    assert (model.kind, verify(model), leftovers(store)) == ("speakers", False, [])
    assert model.manifest.repository.startswith(host.address)

    write_pack([model], tmp_path / "pack.zip")
    store.remove("campplus")
    assert run_import(store, tmp_path / "pack.zip", self_test) == ["campplus"]
    shutil.rmtree(model.folder / "graphs")
    assert verify(model) is True
    flip_a_byte(model.folder / "model.safetensors")
    with pytest.raises(ModelError, match="is damaged"):
        verify(model)


@pytest.mark.parametrize(
    ("fault", "kind"), [(404, HubRefusal), (503, HubUnreachable), ("corrupt", ModelError)]
)
def test_a_failure_names_the_real_host_and_the_way_round(host, store, fault, kind):
    host.misbehave("toy.pt", *[fault] * 10)
    entry = load_catalog()["campplus"]
    with pytest.raises(kind) as caught:
        run_install(store, entry)
    assert host.address.removeprefix("http://") in caught.value.cause
    assert f"{entry.url}/toy.pt" in caught.value.details
    assert "app models import" in caught.value.remedy
    assert "hub" not in str(caught.value).lower() and "HF_ENDPOINT" not in str(caught.value)
    assert store.refusal("campplus") is None


@pytest.mark.parametrize("name", ["toy.pt", "download (1).zip", "weights"])
@pytest.mark.parametrize("as_folder", [True, False])
def test_the_file_is_known_by_its_hash(host, store, file, converted, name, as_folder):
    file = file.rename(file.with_name(name))
    for other in "another.pt", "config.json":
        file.with_name(other).write_text("{}")
    assert run_import(store, file.parent if as_folder else file) == ["campplus"]
    assert converted == [("campplus", {"toy.pt": file.read_bytes()})]
    assert host.requests == []


@pytest.mark.parametrize("name", ["toy.pt", "weights"])
@pytest.mark.parametrize("as_folder", [True, False])
@pytest.mark.parametrize(
    ("harm", "said"),
    [
        (flip_a_byte, "its hash differs"),
        (lambda path: path.write_bytes(path.read_bytes()[:5000]), "it has 5,000 bytes, not"),
    ],
)
def test_any_other_torch_file_is_never_opened(
    host, store, file, converted, name, as_folder, harm, said
):
    harm(file := file.rename(file.with_name(name)))
    with pytest.raises(ModelError, match=said) as caught:
        run_import(store, file.parent if as_folder else file, family="campplus")
    assert f"{host.address}/test/campplus" in caught.value.details
    assert converted == []


def test_a_file_that_changes_after_it_was_recognised_is_never_opened(
    host, store, file, converted, monkeypatch
):
    monkeypatch.setattr(importing, "announce_wait", lambda *_: flip_a_byte(file) or ())
    with pytest.raises(ModelError, match="its hash differs"):
        run_import(store, file)
    assert converted == []


def test_it_cannot_take_another_models_name_or_family(host, store, file, converted):
    with pytest.raises(UsageError, match="a different model"):
        run_import(store, file, name="whisper-tiny")
    with pytest.raises(UsageError, match="--family campplus"):
        run_import(store, file, family="whisper")


@pytest.mark.slow
def test_the_real_file_is_imported_without_torch_and_passes_its_self_test():
    without_torch = "import sys; sys.modules['torch'] = None"
    imported = run_app("models", "import", real_checkpoint().parent, prelude=without_torch)
    assert imported.returncode == 0, imported.stderr
    assert run_app("models", "verify").stdout == "campplus: hashes match, self-test passed\n"
    assert "campplus speakers installed" in " ".join(run_app("models", "list").stdout.split())
    assert "already installed" in run_app("models", "import", real_checkpoint()).stderr
