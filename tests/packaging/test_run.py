import importlib.util
import json
import shutil
import subprocess
import sys
import tomllib
from pathlib import Path

import pytest
from packaging.requirements import Requirement
from packaging.utils import canonicalize_name

ROOT = Path(__file__).parents[2]

# A project that pip installs with no network: its build backend writes the wheel by hand.
PROJECT = """
[build-system]
requires = []
build-backend = "build_wheel"
backend-path = ["."]
[project]
name = "demo"
version = "1"
optional-dependencies = {more = [], test = []}
"""
BACKEND = r"""
import os, zipfile
def build_editable(folder, config_settings=None, metadata_directory=None):
    name = "demo-1-py3-none-any.whl"
    with zipfile.ZipFile(os.path.join(folder, name), "w") as wheel:
        wheel.writestr("app.py", "import sys; print(sys.argv[1:], input()); sys.exit(7)")
        wheel.writestr("demo-1.dist-info/METADATA", "Metadata-Version: 2.1\nName: demo\nVersion: 1")
        wheel.writestr("demo-1.dist-info/WHEEL", "Wheel-Version: 1.0\nRoot-Is-Purelib: true")
        wheel.writestr("demo-1.dist-info/RECORD", "")
    return name
"""


@pytest.fixture
def run(monkeypatch):
    spec = importlib.util.spec_from_file_location("tolka_run", ROOT / "packaging" / "run.py")
    module = importlib.util.module_from_spec(spec)
    monkeypatch.setitem(sys.modules, spec.name, module)
    spec.loader.exec_module(module)
    return module


@pytest.fixture
def clone(tmp_path):
    root = tmp_path / "my clone"
    (root / "packaging").mkdir(parents=True)
    shutil.copy(ROOT / "packaging" / "run.py", root / "packaging")
    (root / "packaging" / "constraints.txt").write_text("")
    (root / "pyproject.toml").write_text(PROJECT)
    (root / "build_wheel.py").write_text(BACKEND)
    return root


@pytest.fixture
def installs(run, clone, monkeypatch):
    """What pip is asked to install. Every step succeeds, but does nothing."""
    targets = []
    python = run.Environment(clone).python

    def step(*command):
        python.parent.mkdir(parents=True, exist_ok=True)
        python.touch()
        if "install" in command:
            targets.append(command[-1].removeprefix(str(clone)))
        return 0

    monkeypatch.setattr(run, "run_step", step)
    monkeypatch.setattr(run.Environment, "_has_pip", lambda self: python.exists())
    return targets


def test_own_options_are_taken_out_and_the_rest_passed_on(run):
    request = run.parse(
        ["--extra", "bench", "--test", "-m", "slow", "--extra=lint", "--", "--test"]
    )
    assert request == run.Request(True, {"bench", "lint", "test"}, ("-m", "slow", "--", "--test"))


@pytest.mark.parametrize(
    ("version", "system", "machine", "remedy"),
    [
        ((3, 10), "linux", "x86_64", "uv run"),
        ((3, 14), "win32", "AMD64", "winget install"),
        ((3, 9), "darwin", "arm64", "brew install"),
        ((3, 12), "darwin", "x86_64", "Intel Macs"),
    ],
)
def test_an_unsupported_python_is_named_with_its_remedy(run, version, system, machine, remedy):
    with pytest.raises(run.SetupError, match=remedy):
        run.check_python(version, system, machine)


def test_a_missing_venv_is_named_with_its_package(run, clone, monkeypatch):
    monkeypatch.setattr(importlib.util, "find_spec", lambda name: None)
    with pytest.raises(run.SetupError, match=r"apt-get install python3\.\d+-venv"):
        run.Environment(clone).provide(frozenset())


def test_only_the_window_and_its_tests_need_system_libraries(run, monkeypatch, capsys):
    absent = {"libEGL.so.1", "libxcb-cursor.so.0", "libportaudio.so.2"}
    monkeypatch.setattr(run, "loads", lambda library: library not in absent)
    monkeypatch.setattr(shutil, "which", lambda name: name == "apt-get")
    desktop = {"DISPLAY": ":0"}
    for arguments in (["--headless", "a.mp3"], ["models", "list"], ["sessions"], ["--help"]):
        run.check_libraries(run.parse(arguments), desktop)
    with pytest.raises(run.SetupError, match="apt-get install libegl1 libxcb-cursor0\n"):
        run.check_libraries(run.parse(["a.mp3"]), desktop)
    with pytest.raises(run.SetupError, match="apt-get install libegl1\n"):
        run.check_libraries(run.parse(["--test"]), desktop)
    absent.remove("libEGL.so.1")
    run.check_libraries(run.parse([]), {"WAYLAND_DISPLAY": "wayland-0", **desktop})
    assert "apt-get install libportaudio2" in capsys.readouterr().err


def test_pip_runs_only_for_a_new_extra_or_changed_pins(run, clone, installs):
    for extras in ([], [], ["more"], [], ["test"], ["more"]):
        run.Environment(clone).provide(frozenset(extras))
    assert installs == ["", "[more]", "[more,test]"]
    (clone / "packaging" / "constraints.txt").write_text("numpy==2.4.6")
    run.Environment(clone).provide(frozenset())
    assert installs[3:] == ["[more,test]"]


def test_a_failed_install_is_tried_again(run, clone, installs, monkeypatch):
    step = run.run_step
    with monkeypatch.context() as patch:
        patch.setattr(run, "run_step", lambda *command: step(*command) or "install" in command)
        with pytest.raises(run.SetupError, match="run this command again"):
            run.Environment(clone).provide(frozenset())
    run.Environment(clone).provide(frozenset())
    assert len(installs) == 2


def test_an_unknown_extra_names_the_known_ones(run, clone):
    with pytest.raises(run.SetupError, match="Choose from more, test"):
        run.Environment(clone).provide(frozenset({"moor"}))


@pytest.mark.slow
def test_a_first_run_leaves_streams_and_exit_status_to_the_app(clone, tmp_path):
    (tmp_path / "app.py").write_text("raise SystemExit('the user\\'s own app.py was imported')")
    command = [sys.executable, clone / "packaging" / "run.py", "--headless", "a b"]
    first, second = (
        subprocess.run(command, input="piped", cwd=tmp_path, capture_output=True, text=True)
        for _ in range(2)
    )
    assert (first.returncode, first.stdout) == (7, "['--headless', 'a b'] piped\n"), first.stderr
    assert (second.returncode, second.stdout, second.stderr) == (7, first.stdout, "")
    assert json.loads((clone / ".venv-tolka" / "tolka.json").read_text())["version"] == 1


def test_every_dependency_is_pinned_within_its_range():
    project = tomllib.loads((ROOT / "pyproject.toml").read_text(encoding="utf-8"))["project"]
    lines = (ROOT / "packaging" / "constraints.txt").read_text().splitlines()
    pins = dict(line.split("==") for line in lines if not line.startswith("#"))
    for group in (project["dependencies"], *project["optional-dependencies"].values()):
        for requirement in map(Requirement, group):
            assert pins[canonicalize_name(requirement.name)] in requirement.specifier, requirement
