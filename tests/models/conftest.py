import pytest

from models import download
from models.catalog import load_catalog
from models.store import Store
from tests.support.checkpoints import write_m2m100
from tests.support.hub import Hub


@pytest.fixture
def hub(monkeypatch):
    monkeypatch.setattr(download, "RETRY_SECONDS", (0.001,) * len(download.RETRY_SECONDS))
    with Hub() as hub:
        monkeypatch.setenv("HF_ENDPOINT", hub.address)
        monkeypatch.setenv("no_proxy", "127.0.0.1")
        yield hub


@pytest.fixture
def store(tmp_path):
    return Store(tmp_path / "Šimon 测试" / "models")


@pytest.fixture
def checkpoint(tmp_path):
    return write_m2m100(tmp_path / "My Fine-Tune")


@pytest.fixture
def publish(hub, tmp_path, monkeypatch):
    """`publish(folder)` puts a checkpoint on the hub and in the catalogue, and gives its entry."""

    def publish(folder, name="tiny", **options):
        catalog = tmp_path / "catalog.toml"
        catalog.unlink(missing_ok=True)
        for key, value in hub.publish(name, "small100", folder, catalog, **options).items():
            monkeypatch.setenv(key, value)
        return load_catalog()[name]

    return publish
