import time
from types import SimpleNamespace

import numpy as np
import pytest
from PySide6.QtCore import QEvent

from app.gui.localisation.catalogues import speak
from app.gui.session import Session
from app.gui.settings_store import SettingsStore
from app.gui.theme import Theme
from app.gui.window import MainWindow
from tests.support.gui import Gate, User
from tests.support.hub import Hub
from tests.support.portaudio import FakeSoundDevice, install
from tests.support.scripted_models import interview, scripted  # noqa: F401


def pytest_itemcollected(item):
    """The offscreen platform warns of each thing that only a real screen can do."""
    item.add_marker(pytest.mark.qt_log_ignore("^This plugin does not support"))


@pytest.fixture(scope="session")
def theme(qapp):
    speak(qapp, "en")
    made = Theme(qapp)
    made.choose("light")
    return made


@pytest.fixture
def hub(monkeypatch):
    """Any download goes to this loopback server, which has nothing until something is published."""
    with Hub() as server:
        monkeypatch.setenv("HF_ENDPOINT", server.address)
        monkeypatch.setenv("no_proxy", "127.0.0.1")
        yield server


@pytest.fixture
def speakers(monkeypatch):
    """Stands in for sounddevice, and keeps what was played."""
    device = SimpleNamespace(
        played=[], rates={16_000, 48_000}, pause=0.0, PortAudioError=type("E", (Exception,), {})
    )

    def output_stream(samplerate=48_000, **options):
        if samplerate not in device.rates:
            raise device.PortAudioError

        def write(samples):
            device.played.append(np.array(samples))
            time.sleep(device.pause)

        idle = dict.fromkeys(("start", "stop", "close"), lambda: None)
        return SimpleNamespace(samplerate=samplerate, latency=0.0, write=write, **idle)

    device.OutputStream = output_stream
    microphones = FakeSoundDevice("Desk microphone")
    device.default, device.query_devices = microphones.default, microphones.query_devices
    return install(monkeypatch, device)


@pytest.fixture
def opened(monkeypatch):
    """The paths that were handed to the desktop."""
    paths = []
    for name in ("open_file", "show_in_folder"):
        monkeypatch.setattr(f"app.gui.desktop.{name}", lambda path: not paths.append(path))
    return paths


@pytest.fixture
def launch(qtbot, qapp, theme, tolka_home, hub, speakers, opened, monkeypatch):
    """`launch(**settings)` opens a window on this test's home, and gives its `User`."""
    monkeypatch.setenv("WAKEPY_FAKE_SUCCESS", "1")
    monkeypatch.setattr("app.gui.files.page.SETTLING_MILLISECONDS", 0)
    users = []

    def start(**chosen):
        settings = SettingsStore(tolka_home / "settings.json")
        settings.update(**chosen)
        window = MainWindow(Session(settings))
        window.resize(1024, 700)
        window.show()
        user = User(qtbot, window)
        users.append(user)
        user.wait(lambda: window.current_page)
        qapp.processEvents()
        return user

    yield start
    for user in users:
        user.quit()
        user.window.deleteLater()
    qapp.sendPostedEvents(None, QEvent.Type.DeferredDelete)


@pytest.fixture
def user(scripted, launch):  # noqa: F811
    """A window whose default models are installed, and scripted."""
    return launch()


@pytest.fixture
def gate(scripted, launch):  # noqa: F811
    """`gate(kind, number)` holds the models at a step. It opens at the latest as the test ends."""
    gates = []
    yield lambda *step: gates.append(Gate(scripted, *step)) or gates[-1]
    for each in gates:
        each.open()
