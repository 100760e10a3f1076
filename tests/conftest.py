"""Fixtures for every test: an isolated home, the public data folder and real models."""

import os
import shutil
from functools import cache
from pathlib import Path

import pytest
from hypothesis import HealthCheck, settings

from models.cancellation import CancelToken

ROOT = Path(__file__).parents[1]
MODEL_CACHE = Path(os.environ.get("TOLKA_TEST_CACHE") or ROOT / ".test-cache").absolute()
SHARED_DATA = Path(os.environ.get("TOLKA_TEST_DATA") or ROOT.parent / "shared" / "data")

os.environ.setdefault("QT_QPA_PLATFORM", "offscreen")
if os.name == "nt":
    # Off screen, Qt does not find Windows' fonts by itself.
    os.environ.setdefault("QT_QPA_FONTDIR", str(Path(os.environ["WINDIR"], "Fonts")))

settings.register_profile(
    "tolka",
    derandomize=True,
    database=None,
    deadline=None,
    max_examples=60,
    suppress_health_check=[HealthCheck.too_slow],
)
settings.load_profile("tolka")


@pytest.fixture(scope="session", autouse=True)
def session_home(tmp_path_factory):
    """Keeps module and session fixtures, too, away from the developer's own home."""
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("TOLKA_HOME", str(tmp_path_factory.mktemp("session-home")))
        patch.delenv("TOLKA_CATALOG", raising=False)
        yield


@pytest.fixture(autouse=True)
def tolka_home(session_home, tmp_path_factory, monkeypatch):
    """This test's own empty `TOLKA_HOME`. It lies outside `tmp_path`."""
    home = tmp_path_factory.mktemp("home")
    monkeypatch.setenv("TOLKA_HOME", str(home))
    yield home
    shutil.rmtree(home, ignore_errors=True)


@pytest.fixture(scope="session")
def shared_data():
    if not SHARED_DATA.is_dir():
        pytest.skip("the public test data is absent: set TOLKA_TEST_DATA to its folder")
    return SHARED_DATA


@pytest.fixture(scope="session")
def installed_model():
    """`installed_model(name)` is a real model, installed once and kept between runs. Read only."""
    from models.catalog import load_catalog
    from models.install import install
    from models.store import Store

    hub = os.environ.get("HF_ENDPOINT")

    @cache
    def installed(name):
        with pytest.MonkeyPatch.context() as patch:
            patch.setenv("TOLKA_HOME", str(MODEL_CACHE))
            # The calling test may have pointed the app at a hub of its own.
            patch.delenv("TOLKA_CATALOG", raising=False)
            patch.delenv("HF_ENDPOINT", raising=False)
            if hub:
                patch.setenv("HF_ENDPOINT", hub)
            store = Store()
            # No self-test: a broken engine should fail its own tests, not every fixture.
            list(install(store, load_catalog()[name], lambda model: None, CancelToken()))
            return store.get(name)

    return installed


@pytest.fixture
def use_models(installed_model, tolka_home):
    """`use_models(*names)` copies real models into this test's home, as if installed there."""

    def use(*names):
        for name in names:
            folder = installed_model(name).folder
            shutil.copytree(folder, tolka_home / folder.relative_to(MODEL_CACHE))

    return use
