import sys
from contextlib import closing

import numpy as np
import pytest

from backend.audio import devices
from backend.audio.devices import InputDevice, choose_input, list_inputs, pulse_sources
from backend.audio.microphone import Microphone
from models.errors import DeviceError, UsageError
from tests.support.portaudio import FakeSoundDevice, install


@pytest.mark.parametrize("rate", [8000, 44_100, 48_000])
@pytest.mark.parametrize("weights", [(1,), (1, 1), (1, -1), (0, 2), (0, 0, 4, 0)])
def test_a_device_is_opened_as_it_is_and_resampled(monkeypatch, rate, weights):
    library = install(monkeypatch, FakeSoundDevice("USB", rate=rate, channels=len(weights)))
    wave = 0.2 * np.sin(2 * np.pi * 440 * np.arange(rate) / rate)
    with closing(Microphone()) as microphone:
        microphone.open()
        parts = []
        for block in np.array_split(np.outer(wave, weights).astype(np.float32), 20):
            library.deliver(block)
            parts.append(microphone.read(1))
    heard = np.concatenate(parts)
    assert len(heard) == pytest.approx(16_000, abs=64)
    expected = 0.2 * np.sin(2 * np.pi * 440 * np.arange(len(heard)) / 16_000)
    assert np.abs(heard - expected)[100:].max() < 0.01
    assert library.stream.closed


def test_a_stream_that_ends_gives_its_sound_and_then_an_error(monkeypatch):
    library = install(monkeypatch, FakeSoundDevice("USB"))
    with closing(Microphone()) as microphone:
        microphone.open()
        assert len(microphone.read(0)) == 0
        library.deliver(np.ones((4800, 2), np.float32), overflow=True)
        library.stream.finished_callback()
        assert len(microphone.read(0)) > 1500
        assert microphone.dropouts == 1
        with pytest.raises(DeviceError, match="'USB' has stopped"):
            microphone.read(0)


@pytest.mark.parametrize(
    ("library", "message"),
    [
        (FakeSoundDevice(), "No microphone"),
        (FakeSoundDevice("USB", refusal="'Permission denied' [ALSA error -13]"), "Permission"),
        (FakeSoundDevice("USB", refusal="'Undefined external error.' [MME error 1]"), "Permission"),
        (FakeSoundDevice("USB", refusal="Device unavailable"), "'USB' cannot be opened"),
    ],
)
def test_each_failure_has_its_own_message(monkeypatch, tmp_path, library, message):
    install(monkeypatch, library)
    monkeypatch.setattr(devices, "ALSA_NODES", tmp_path)
    with pytest.raises(DeviceError, match=message):
        Microphone().open()


def test_without_portaudio_the_package_is_named(monkeypatch, tmp_path):
    install(monkeypatch, FakeSoundDevice())
    monkeypatch.delitem(sys.modules, "sounddevice")
    (tmp_path / "sounddevice.py").write_text("raise OSError('PortAudio library not found')")
    monkeypatch.syspath_prepend(tmp_path)
    with pytest.raises(DeviceError, match="libportaudio2"):
        list_inputs()


def test_new_devices_are_looked_for_but_never_under_an_open_stream(monkeypatch):
    library = install(monkeypatch, FakeSoundDevice("USB"))
    with closing(Microphone()) as microphone:
        microphone.open()
        list_inputs()
        assert library.restarts == 0
    list_inputs()
    assert library.restarts == 1


def test_the_default_comes_first_and_system_audio_is_marked(monkeypatch):
    install(monkeypatch, FakeSoundDevice("BlackHole 2ch", "Headset", "speexrate", "Desk"))
    assert list_inputs() == [
        InputDevice("Desk", 3, is_default=True),
        InputDevice("Headset", 1),
        InputDevice("Computer sound: BlackHole 2ch", 0, is_system_audio=True),
    ]


def test_a_sound_servers_monitors_are_system_audio():
    listing = "Source #0\n\tState: IDLE\n\tName: out.monitor\n\tDescription: Écran\n\tDriver: x\n"
    assert pulse_sources(listing, 3) == [InputDevice("Écran", 3, False, True, "out.monitor")]


def test_a_device_is_chosen_by_its_name_or_an_unambiguous_part():
    offered = [InputDevice("USB Audio", 0), InputDevice("USB Audio 2", 1), InputDevice("Desk", 2)]
    assert [choose_input(offered, name).index for name in (None, "usb audio", "esk")] == [0, 0, 2]
    with pytest.raises(UsageError, match="More than one"):
        choose_input(offered, "usb")
    with pytest.raises(UsageError, match=r"no input called 'TV'.*Desk"):
        choose_input(offered, "TV")
