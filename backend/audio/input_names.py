"""From what each system lists to inputs that a person recognises, once each."""

import re
from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace

from models.messages import Message

MME_LETTERS = 31
ALSA_CARD = re.compile(r"(?P<card>.+?): (?P<part>.*) \(hw:\d+,\d+\)")
# Other ways into the same cards, and the device that macOS makes for a program's own use.
ROUTES = re.compile(
    r"default|sysdefault|pulse|pipewire|jack|oss|dsnoop|dmix|front|rear|side|center_lfe"
    r"|surround\d+|iec958|spdif|hdmi|modem|phoneline|usbstream|CADefaultDeviceAggregate.*"
)


@dataclass(frozen=True)
class InputDevice:
    """`index` is PortAudio's. A `pulse_source` is reached through ALSA's bridge at that index.

    `name` is a `Message` where the words are Tolka's. `aliases` are its other names.
    """

    name: str
    index: int
    is_default: bool = False
    is_system_audio: bool = False
    pulse_source: str | None = None
    aliases: tuple[str, ...] = field(default=(), compare=False)


def from_sound_server(sources: Sequence[InputDevice], source: str, sink: str) -> list[InputDevice]:
    """`source` and `sink` are the server's defaults. Plain "Computer sound" follows the sink."""
    named = []
    for device in sources:
        device = replace(device, is_default=device.pulse_source == source)
        if device.is_system_audio:
            device = _renamed(device, _computer_sound(device.name.removeprefix("Monitor of ")))
            if device.pulse_source == f"{sink}.monitor":
                device = _renamed(device, Message("Computer sound"))
        named.append(device)
    return _told_apart(named)


def from_windows(by_interface: Mapping[str, Sequence[InputDevice]]) -> list[InputDevice]:
    """WASAPI has each input once, under its whole name. MME, which takes any format, opens it."""
    every = [device for devices in by_interface.values() for device in devices]
    # The first of each older interface only stands for the default, in the system's language.
    mme, direct = (by_interface.get(name, ())[1:] for name in ("MME", "Windows DirectSound"))
    whole = by_interface.get("Windows WASAPI") or direct or mme or every
    cuts = Counter(_cut(device.name) for device in whole)
    inputs = []
    for device in whole:
        is_clear = cuts[_cut(device.name)] == 1
        twins = [each for each in mme if is_clear and each.name.rstrip() == _cut(device.name)]
        twins += [*(each for each in direct if each.name == device.name), device]
        is_default, aliases = any(t.is_default for t in twins), tuple(t.name for t in twins)
        inputs.append(replace(device, index=twins[0].index, is_default=is_default, aliases=aliases))
    if not any(device.is_system_audio for device in inputs):
        # The driver's own interface has Stereo Mix even while Windows has it disabled.
        inputs += [each for each in by_interface.get("Windows WDM-KS", ()) if each.is_system_audio]
    return _told_apart([_marked(device) for device in inputs])


def from_cards(devices: Sequence[InputDevice]) -> list[InputDevice]:
    """For ALSA without a sound server, and for macOS."""
    real = [(d, ALSA_CARD.fullmatch(d.name)) for d in devices if not ROUTES.fullmatch(d.name)]
    parts = Counter(match["card"] for _, match in real if match)
    named = []
    for device, match in real:
        if match:
            is_alone = parts[match["card"]] == 1
            device = _renamed(device, match.expand(r"\1" if is_alone else r"\1: \2"))
        named.append(_marked(device))
    return _told_apart(named)


def unnamed_default(device: InputDevice) -> InputDevice:
    """For a system that does not say which input its default leads to."""
    return replace(_renamed(device, Message("Default input")), is_default=True)


def _cut(name: str) -> str:
    return name[:MME_LETTERS].rstrip()


def _computer_sound(source: str) -> Message:
    return Message("Computer sound: {source}", source=source)


def _marked(device: InputDevice) -> InputDevice:
    return _renamed(device, _computer_sound(device.name)) if device.is_system_audio else device


def _renamed(device: InputDevice, name: str) -> InputDevice:
    return replace(device, name=name, aliases=(*device.aliases, device.name))


def _told_apart(devices: Sequence[InputDevice]) -> list[InputDevice]:
    """The second of two microphones of one make gets a number."""
    seen: Counter[str] = Counter()
    apart = []
    for device in devices:
        seen[device.name] += 1
        if (number := seen[device.name]) > 1:
            name = Message("{name} ({number})", name=device.name, number=number)
            device = _renamed(device, name)
        apart.append(device)
    return apart
