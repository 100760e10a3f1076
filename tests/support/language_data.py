"""Tesseract's language data for tests. It is the system's, as no test may fetch it."""

import os
import shutil

import pytest

from backend.ocr.tesseract.installation import find_program, system_data
from models.errors import ModelError
from models.tessdata import SUFFIX, model_name

_ORIGINAL_PREFIX = os.environ.get("TESSDATA_PREFIX")


def real_file(name):
    """Skips the test if this computer cannot recognise that language."""
    try:
        find_program()
    except ModelError as error:
        pytest.skip(error.cause)
    with pytest.MonkeyPatch.context() as patch:
        if _ORIGINAL_PREFIX is None:
            patch.delenv("TESSDATA_PREFIX", raising=False)
        else:
            patch.setenv("TESSDATA_PREFIX", _ORIGINAL_PREFIX)
        folder = system_data().get(name)
    if folder is None:
        pytest.skip(f"Tesseract's data {name} is absent: apt install tesseract-ocr-{name}")
    return folder / f"{name}{SUFFIX}"


@pytest.fixture
def system_has(tmp_path_factory, monkeypatch):
    """`system_has("eng")` makes that all the language data that the system has."""

    def provide(*names):
        folder = tmp_path_factory.mktemp("tessdata")
        for name in names:
            shutil.copy(real_file(name), folder)
        monkeypatch.setenv("TESSDATA_PREFIX", str(folder))
        return folder

    return provide


@pytest.fixture
def hub_has(hub, system_has, tmp_path_factory, monkeypatch):
    """`hub_has("eng")` has the catalogue fetch that data from the test's loopback `hub`."""
    catalog = tmp_path_factory.mktemp("catalog") / "catalog.toml"

    def publish(*names):
        for name in names:
            folder = tmp_path_factory.mktemp(name)
            shutil.copy(real_file(name), folder)
            published = hub.publish(model_name(name), "tesseract", folder, catalog, by_url=True)
            for variable, value in published.items():
                monkeypatch.setenv(variable, value)

    # Whatever else is asked for goes to that server too, and is refused.
    monkeypatch.setattr("models.tessdata.FOLDER_URL", f"{hub.address}/no/such/resolve/main")
    system_has()
    return publish
