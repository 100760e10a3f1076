import hashlib
import json
import os
import shutil
from pathlib import Path

import pytest

from backend.inference.loaded_models import LoadedModels
from tests.support.scripted_models import ScriptedModels

RELEASE = Path(__file__).parent / "0eaf91f"


def _key(*paths):
    """How that release named a job's folder and a ledger's page."""
    listed = json.dumps([str(path) for path in paths], separators=(",", ":"))
    return hashlib.sha256(listed.encode()).hexdigest()[:32]


def _moved(value, old, new):
    if isinstance(value, dict):
        return {key: _moved(each, old, new) for key, each in value.items()}
    if isinstance(value, list):
        return [_moved(each, old, new) for each in value]
    if isinstance(value, str) and value.startswith(f"{old}/"):
        return str(new / value.removeprefix(f"{old}/"))
    return value


@pytest.fixture
def released(tmp_path, monkeypatch):
    """The release's home and files, as if it had written them in `tmp_path`. Gives the files."""
    old, root = json.loads((RELEASE / "root.json").read_bytes()), tmp_path.resolve()
    for name in ("home", "files"):
        shutil.copytree(RELEASE / name, root / name, copy_function=shutil.copyfile)
    home = root / "home"
    monkeypatch.setenv("TOLKA_HOME", str(home))
    for path in [p for name in ("jobs", "ledger", "queue") for p in home.glob(f"{name}/**/*.json")]:
        path.write_text(json.dumps(_moved(json.loads(path.read_bytes()), old, root)))
    for label in list(home.glob("jobs/*/label.json")):
        record = json.loads(label.read_bytes())["record"]
        label.parent.rename(home / "jobs" / _key(record["input"], record["folder"]))
    for page in list(home.glob("ledger/*/*.json")):
        source = Path(json.loads(page.read_bytes())["record"][0]["input"])
        key = _key(os.path.normcase(source.parent), source.stem)
        (home / "ledger" / key[:2]).mkdir(exist_ok=True)
        page.rename(home / "ledger" / key[:2] / f"{key}.json")
    return root / "files"


@pytest.fixture
def models(released, monkeypatch):
    scripted = ScriptedModels()
    for loader in ("_load_transcriber", "_load_translator"):
        monkeypatch.setattr(LoadedModels, loader, scripted.load)
    return scripted
