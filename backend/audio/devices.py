"""The microphones and system-audio inputs that can be recorded."""

import os
import re
import subprocess
import sys
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from backend.audio.portaudio import use_portaudio
from models.errors import DeviceError, UsageError
from models.messages import Message

LOOPBACK_NAMES = re.compile(
    r"monitor of|\.monitor$|loopback|stereo ?mix|what u hear|blackhole|soundflower|cable output",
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
    sys.platform, "Add your user to the `audio` group, or allow the microphone in your sandbox."
)


@dataclass(frozen=True)
class InputDevice:
    """`index` is PortAudio's. A `pulse_source` is reached through ALSA's bridge at that index."""

    name: str
    index: int
    is_default: bool = False
    is_system_audio: bool = False
    pulse_source: str | None = None


def list_inputs() -> list[InputDevice]:
    """Every input, the default first. Raises `DeviceError` if there is none."""
    with use_portaudio() as sounddevice:
        return query_inputs(sounddevice)


def query_inputs(sounddevice: Any) -> list[InputDevice]:
    default = sounddevice.default.device[0]
    found = [
        InputDevice(
            info["name"],
            info["index"],
            is_default=info["index"] == default,
            is_system_audio=bool(LOOPBACK_NAMES.search(info["name"])),
        )
        for info in sounddevice.query_devices()
        if info["max_input_channels"] > 0 and info["name"] not in ALSA_FILTERS
    ]
    for bridge in [device for device in found if device.name == PULSE_BRIDGE]:
        found += pulse_sources(_ask_pactl(), bridge.index)
    if not found:
        raise _why_none()
    # Windows lists a device once for each of its sound interfaces.
    by_name: dict[str, InputDevice] = {}
    for device in sorted(found, key=lambda device: (not device.is_default, device.is_system_audio)):
        by_name.setdefault(device.name, device)
    return list(by_name.values())


def choose_input(devices: Sequence[InputDevice], wanted: str | None) -> InputDevice:
    """By name, or by a part of it that only one device has. None is the default."""
    if not wanted:
        return devices[0]
    key = wanted.casefold()
    exact = [d for d in devices if key == d.name.casefold() or wanted == d.pulse_source]
    matches = exact[:1] or [device for device in devices if key in device.name.casefold()]
    if len(matches) == 1:
        return matches[0]
    problem = "More than one input matches" if matches else "There is no input called"
    names = "; ".join(device.name for device in matches or devices)
    raise UsageError(
        Message("{problem} '{wanted}'.", problem=problem, wanted=wanted),
        Message("Choose one of: {names}.", names=names),
    )


def pulse_sources(listing: str, bridge: int) -> list[InputDevice]:
    """The sources in the output of `pactl list sources`, which PipeWire also answers."""
    sources = re.findall(r"^\tName: (.+)\n\tDescription: (.+)$", listing, re.MULTILINE)
    return [
        InputDevice(title, bridge, is_system_audio=name.endswith(".monitor"), pulse_source=name)
        for name, title in sources
    ]


def permission_refused() -> DeviceError:
    return DeviceError("Permission to use the microphone was refused.", PERMISSION_REMEDY)


def _ask_pactl() -> str:
    try:
        answer = subprocess.run(
            ["pactl", "list", "sources"],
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
