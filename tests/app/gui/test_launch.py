"""The window as a process of its own."""

import os
import signal
import subprocess
import sys

import pytest

from app.gui import startup
from app.gui.single_instance import SingleInstance
from tests.support.gui import PATIENCE

linux_only = pytest.mark.skipif(sys.platform != "linux", reason="other systems have a display")

LIST_MODULES_WHEN_SHOWN = """
import os, sys
from PySide6.QtWidgets import QApplication
from app.cli import main

def list_modules(*_):
    window = next(w for w in QApplication.topLevelWidgets() if w.isVisible())
    window.page("files")
    print(*sys.modules, flush=True)
    os._exit(0)

QApplication.exec = list_modules
main([])
"""


def run(*arguments, **environment):
    merged = {k: v for k, v in (os.environ | environment).items() if v is not None}
    command = [sys.executable, *arguments]
    return subprocess.run(command, env=merged, capture_output=True, text=True, timeout=120)


def test_no_engine_is_imported_before_the_window_is_shown():
    loaded = set(run("-c", LIST_MODULES_WHEN_SHOWN).stdout.split())
    assert "app.gui.files.page" in loaded
    assert not loaded & {"backend.engine", "numpy", "av", "ctranslate2", "ai_edge_litert", "lxml"}


@linux_only
def test_without_a_display_it_names_the_command_line():
    ran = run("-m", "app", DISPLAY=None, WAYLAND_DISPLAY=None, QT_QPA_PLATFORM=None)
    assert ran.returncode == 1
    assert ran.stderr == f"There is no display to open the window on.\n{startup.WITHOUT_A_WINDOW}\n"


def test_a_platform_that_cannot_start_is_no_crash():
    ran = run("-m", "app", QT_QPA_PLATFORM="no-such-platform")
    assert ran.returncode == 1
    assert "no-such-platform" in ran.stderr or "sudo apt install" in ran.stderr


@linux_only
def test_missing_libraries_are_named_with_the_command_that_installs_them(monkeypatch):
    absent = {"libEGL.so.1", "libxcb-cursor.so.0"}
    monkeypatch.setattr(startup, "_loads", lambda library: library not in absent)
    error = startup.explain_import_failure(ImportError("libEGL.so.1: cannot open shared object"))
    assert "sudo apt install libegl1 libxcb-cursor0\n" in error.remedy


def test_a_second_launch_hands_over_its_files(qtbot, tolka_home, tmp_path):
    first, received = SingleInstance(tolka_home), []
    assert first.claim([])
    first.files_received.connect(received.extend)
    first.listen()
    with subprocess.Popen([sys.executable, "-m", "app", "Šimon 测试.mp3"], cwd=tmp_path) as second:
        qtbot.waitUntil(lambda: second.poll() is not None, timeout=PATIENCE)
    first.release()
    assert (second.returncode, received) == (0, [tmp_path / "Šimon 测试.mp3"])


@pytest.mark.slow
@pytest.mark.skipif(sys.platform == "win32", reason="Windows has no such signals")
def test_a_killed_window_blocks_no_later_one_and_ctrl_c_closes_it(qtbot, tolka_home, monkeypatch):
    monkeypatch.setenv("WAKEPY_FAKE_SUCCESS", "1")
    queue = tolka_home / "queue" / "queue.json"
    for ending, status in ((signal.SIGKILL, -signal.SIGKILL), (signal.SIGINT, 130)):
        name = f"{ending.name}.mp3"
        with subprocess.Popen(
            [sys.executable, "-m", "app", name], stderr=subprocess.PIPE
        ) as window:
            try:
                qtbot.waitUntil(
                    lambda name=name: queue.exists() and name in queue.read_text(), timeout=PATIENCE
                )
            finally:
                window.send_signal(ending)
            assert b"Traceback" not in window.stderr.read()
        assert window.returncode == status
    assert "SIGKILL.mp3" in queue.read_text()
