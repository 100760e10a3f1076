"""Each system's listing is written out here in the form that PortAudio gives it."""

from types import SimpleNamespace

import pytest

from backend.audio import devices
from backend.audio.devices import find_input, query_inputs

ARRAY = "Microphone Array (Realtek(R) Audio)"
MIX = "Stereomix (Realtek HD Audio Stereo input)"
WINDOWS = {
    "MME": ["Microsoft Soundmapper - Input", ARRAY[:31], "Headset (Jabra)"],
    "Windows DirectSound": ["Primärer Soundaufnahmetreiber", ARRAY, "Headset (Jabra)"],
    "Windows WASAPI": ["Headset (Jabra)", ARRAY],
    "Windows WDM-KS": ["Microphone Array 1 ()", MIX],
}
CARDS = ["HDA Intel PCH: ALC892 Analog (hw:0,0)", "HDA Intel PCH: ALC892 Alt Analog (hw:0,2)"]
ALSA = {"ALSA": [*CARDS, "Blue Yeti: USB Audio (hw:1,0)", "sysdefault", "pulse", "default"]}
SOURCES = {
    "hdmi.monitor": "Monitor of HDMI",
    "out.monitor": "Monitor of Speakers",
    "yeti": "Yeti Stereo",
    "yeti.2": "Yeti Stereo",
}


def system(interfaces, default):
    named = [(n, name) for n, names in enumerate(interfaces.values()) for name in names]
    infos = [
        {"name": name, "index": index, "hostapi": n, "max_input_channels": 2}
        for index, (n, name) in enumerate(named)
    ]
    return SimpleNamespace(
        default=SimpleNamespace(device=(default, -1)),
        query_devices=lambda: infos,
        query_hostapis=lambda: [{"name": name} for name in interfaces],
    )


def names(library):
    return [device.name for device in query_inputs(library)]


@pytest.fixture(autouse=True)
def pactl(monkeypatch):
    answers = {}
    monkeypatch.delenv("PULSE_SOURCE", raising=False)
    monkeypatch.setattr(devices, "_ask_pactl", lambda *question: answers.get(question[0], ""))
    return answers


def test_windows_has_each_input_once_under_its_whole_name():
    library = system(WINDOWS, 1)
    assert names(library) == [ARRAY, "Headset (Jabra)", f"Computer sound: {MIX}"]
    for wanted in (None, ARRAY, ARRAY[:31], "(r) audio"):
        assert (find_input(library, wanted).name, find_input(library, wanted).index) == (ARRAY, 1)
    assert find_input(library, "computer sound").index == find_input(library, MIX).index == 9
    assert find_input(library, "Soundmapper").index == 0


def test_two_inputs_that_mme_cuts_alike_are_not_mixed_up():
    first, second = (f"Microphone (Conference Room System {side})" for side in ("A", "B"))
    interfaces = {
        "MME": ["Mapper", second[:31], first[:31]],
        "Windows DirectSound": ["Primary", second, first],
        "Windows WASAPI": [first, second],
    }
    assert [find_input(system(interfaces, 1), name).index for name in (first, second)] == [5, 4]


def test_alsa_alone_has_its_cards_and_not_the_ways_into_them():
    library = system(ALSA, 5)
    parts = ["HDA Intel PCH: ALC892 Analog", "HDA Intel PCH: ALC892 Alt Analog"]
    assert names(library) == ["Default input", *parts, "Blue Yeti"]
    asked = (None, "default", "sysdefault", "hw:1,0", CARDS[1], "blue yeti")
    assert [find_input(library, wanted).index for wanted in asked] == [5, 5, 3, 2, 1, 2]


def test_a_sound_server_has_its_own_names_and_the_computers_sound(pactl):
    pactl["list"] = "".join(f"\tName: {n}\n\tDescription: {d}\n" for n, d in SOURCES.items())
    pactl["info"] = "Default Sink: out\nDefault Source: yeti\n"
    library = system(ALSA, 5)
    assert names(library) == [
        "Yeti Stereo",
        "Yeti Stereo (2)",
        "Computer sound: HDMI",
        "Computer sound",
    ]
    for wanted, source in {
        "pulse": None,
        "default": None,
        "Yeti Stereo": "yeti",
        "Yeti Stereo (2)": "yeti.2",
        "Computer sound": "out.monitor",
        "Computer sound: Speakers": "out.monitor",
        "Monitor of Speakers": "out.monitor",
        "monitor of hd": "hdmi.monitor",
        "hdmi.monitor": "hdmi.monitor",
    }.items():
        device = find_input(library, wanted)
        assert (device.index, device.pulse_source) == (4, source)
    assert find_input(library, CARDS[0]).index == 0


def test_macos_keeps_its_names_but_for_its_private_device():
    listed = ["BlackHole 2ch", "CADefaultDeviceAggregate-812-0", "MacBook Pro Microphone"]
    library = system({"Core Audio": listed}, 2)
    assert names(library) == ["MacBook Pro Microphone", "Computer sound: BlackHole 2ch"]
    assert find_input(library, "BlackHole 2ch").index == 0
