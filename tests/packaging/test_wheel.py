"""The product as pip installs it, away from the checkout."""

import os
import shutil
import subprocess
import sys
import zipfile
from pathlib import Path

import pytest

pytestmark = pytest.mark.slow

ROOT = Path(__file__).parents[2]
PACKAGES = ("app", "backend", "models", "resources")
NOT_SHIPPED = shutil.ignore_patterns("__pycache__", ".*", "sample*.srt", "sample*.txt")


def pip(*arguments):
    subprocess.run([sys.executable, "-m", "pip", *arguments, "--quiet", "--no-deps"], check=True)


@pytest.fixture(scope="module")
def built(tmp_path_factory):
    """The wheel, and the files that it should hold. Built from a copy, to leave no litter."""
    source, output = tmp_path_factory.mktemp("source"), tmp_path_factory.mktemp("wheel")
    for package in PACKAGES:
        shutil.copytree(ROOT / package, source / package, ignore=NOT_SHIPPED)
    files = {path.relative_to(source).as_posix() for path in source.rglob("*") if path.is_file()}
    files = {name for name in files if not name.endswith(".ts")}  # the translations' sources
    for path in (ROOT / "pyproject.toml", ROOT / "LICENSE", *ROOT.glob("README.md")):
        shutil.copy(path, source)
    (source / "resources" / "sample.de.txt").write_text("Left by the README's first example.")
    pip("wheel", "--wheel-dir", output, source)
    (wheel,) = output.glob("*.whl")
    return wheel, files


def test_the_wheel_holds_every_module_and_resource_and_nothing_else(built):
    wheel, files = built
    with zipfile.ZipFile(wheel) as archive:
        assert {name for name in archive.namelist() if ".dist-info/" not in name} == files
    assert len([name for name in files if name.endswith(".qm")]) == 9


def test_the_installed_wheel_runs_the_main_job(built, tmp_path, use_models):
    use_models("whisper-tiny", "t5-small")
    target = tmp_path / "site"
    pip("install", "--target", target, built[0])
    shutil.copy(target / "resources" / "sample.mp3", tmp_path / "talk.mp3")
    command = [shutil.which("tolka", path=target / "bin"), "--headless", "talk.mp3", "--to", "de"]
    command += ["--speech-model", "whisper-tiny", "--translation-model", "t5-small", "--offline"]
    subprocess.run(command, cwd=tmp_path, env={**os.environ, "PYTHONPATH": str(target)}, check=True)
    for name in ("talk.srt", "talk.txt"):
        assert "station" in (tmp_path / name).read_text(encoding="utf-8")
    for name in ("talk.de.srt", "talk.de.txt"):
        assert "Bahnhof" in (tmp_path / name).read_text(encoding="utf-8")
