"""The microphones and system-audio inputs that can be recorded."""

import os
import re
import subprocess
import sys
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Any

from backend.audio import input_names
from backend.audio.input_names import InputDevice as InputDevice
from backend.audio.portaudio import use_portaudio
from models.errors import DeviceError, UsageError
from models.messages import Message

LOOPBACK_NAMES = re.compile(
    r"monitor of|\.monitor$|loopback|stereo ?mix|what u hear|blackhole|soundflower|cable output"
    r"|mixage st[ée]r[ée]o|(mezcla|mixagem) est[ée]reo|missaggio stereo|стерео ?микшер"
    r"|立体声混音|立體聲混音|ステレオ ?ミキサー|스테레오 믹스",
    re.IGNORECASE,
)
ALSA_FILTERS = frozenset({"lavrate", "samplerate", "speexrate", "speex", "upmix", "vdownmix"})
ALSA_NODES = Path("/dev/snd")
PULSE_BRIDGE = "pulse"
PACTL_SECONDS = 3

PERMISSION_REMEDIES = {
    "darwin": "Allow Tolka or your terminal in System Settings > Privacy & Security > Microphone.",
    "win32": "Allow desktop apps in Settings > Privacy & security > Microphone.",
}
PERMISSION_REMEDY = PERMISSION_REMEDIES.get(
    sys.platform, "Allow the microphone in your system's settings, or join the “audio” user group."
)


@dataclass(frozen=True)
class _Survey:
    """`offered` is for people. `listed` has the system's own names, which may also be asked for."""

    offered: list[InputDevice]
    listed: list[InputDevice]


def list_inputs() -> list[InputDevice]:
    """Every input, the default first. Raises `DeviceError` if there is none."""
    with use_portaudio() as sounddevice:
        return query_inputs(sounddevice)


def query_inputs(sounddevice: Any) -> list[InputDevice]:
    return _survey(sounddevice).offered


def find_input(sounddevice: Any, wanted: str | None) -> InputDevice:
    """By a name that is offered, by the system's own, or by a part of one. None is the default."""
    survey = _survey(sounddevice)
    offered, default = survey.offered, survey.offered[0]
    if default.is_default:
        default = replace(default, pulse_source=None)  # so that it follows the system's choice
    if not wanted:
        return default
    for device in offered:
        if wanted.casefold() == device.name.casefold() or wanted == device.pulse_source:
            return device
    with suppress(UsageError):
        own = choose_input(survey.listed, wanted)
        if default.is_default and (own.is_default or own.name == PULSE_BRIDGE):
            return default
        return next((each for each in offered if own.name in (each.name, *each.aliases)), own)
    return choose_input(offered, wanted)


def choose_input(devices: Sequence[InputDevice], wanted: str | None) -> InputDevice:
    """By name, or by a part of it that only one device has. None is the default."""
    if not wanted:
        return devices[0]
    key = wanted.casefold()
    exact = [d for d in devices if key == d.name.casefold() or wanted == d.pulse_source]
    exact += [device for device in devices if key in map(str.casefold, device.aliases)]
    matches = exact[:1] or [device for device in devices if key in device.name.casefold()]
    if len(matches) == 1:
        return matches[0]
    names = "; ".join(device.name for device in matches or devices)
    raise UsageError(
        Message("More than one input matches '{wanted}'.", wanted=wanted)
        if matches
        else Message("There is no input called '{wanted}'.", wanted=wanted),
        Message("Choose one of: {names}.", names=names),
    )


def _survey(sounddevice: Any) -> _Survey:
    default = sounddevice.default.device[0]
    by_interface: dict[int, list[InputDevice]] = {}
    for info in sounddevice.query_devices():
        name, index = info["name"], info["index"]
        if info["max_input_channels"] > 0 and name not in ALSA_FILTERS:
            device = InputDevice(name, index, index == default, bool(LOOPBACK_NAMES.search(name)))
            by_interface.setdefault(info.get("hostapi", 0), []).append(device)
    found = [device for devices in by_interface.values() for device in devices]
    if not found:
        raise _why_none()
    bridge = next((device for device in found if device.name == PULSE_BRIDGE), None)
    sources = pulse_sources(_ask_pactl("list", "sources"), bridge.index) if bridge else []
    titles = (
        [each["name"] for each in sounddevice.query_hostapis()] if by_interface.keys() - {0} else []
    )
    if sources:
        offered = input_names.from_sound_server(sources, *_server_defaults())
    elif any(title.startswith("Windows") for title in titles):
        offered = input_names.from_windows({titles[n]: each for n, each in by_interface.items()})
    else:
        offered = input_names.from_cards(found)
    listed: dict[str, InputDevice] = {}
    for device in sorted([*found, *sources], key=_order):
        listed.setdefault(device.name, device)
    first = next(iter(listed.values()))
    if not offered or (first.is_default and not any(device.is_default for device in offered)):
        offered.append(input_names.unnamed_default(first))
    return _Survey(sorted(offered, key=_order), list(listed.values()))


def _order(device: InputDevice) -> tuple[bool, bool]:
    return not device.is_default, device.is_system_audio


def _server_defaults() -> tuple[str, str]:
    """The names of its source and of its sink."""
    defaults = dict(re.findall(r"^Default (Source|Sink): (.+)$", _ask_pactl("info"), re.MULTILINE))
    return os.environ.get("PULSE_SOURCE") or defaults.get("Source", ""), defaults.get("Sink", "")


def pulse_sources(listing: str, bridge: int) -> list[InputDevice]:
    """The sources in the output of `pactl list sources`, which PipeWire also answers."""
    sources = re.findall(r"^\tName: (.+)\n\tDescription: (.+)$", listing, re.MULTILINE)
    return [
        InputDevice(title, bridge, is_system_audio=name.endswith(".monitor"), pulse_source=name)
        for name, title in sources
    ]


def permission_refused() -> DeviceError:
    return DeviceError("Permission to use the microphone was refused.", PERMISSION_REMEDY)


def _ask_pactl(*question: str) -> str:
    try:
        answer = subprocess.run(
            ["pactl", *question],
            stdin=subprocess.DEVNULL,
            capture_output=True,
            timeout=PACTL_SECONDS,
            env=os.environ | {"LC_ALL": "C.UTF-8", "LANGUAGE": "C"},
        )
    except (OSError, subprocess.TimeoutExpired):
        return ""
    return answer.stdout.decode(errors="replace")


def _why_none() -> DeviceError:
    """ALSA hides the devices that this user may not open."""
    nodes = list(ALSA_NODES.glob("pcmC*c"))
    if nodes and not any(os.access(node, os.R_OK | os.W_OK) for node in nodes):
        return permission_refused()
    return DeviceError(
        "No microphone or other sound input was found.",
        "Connect one, and check that it is enabled in the system's sound settings.",
    )
