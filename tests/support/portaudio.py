"""A stand-in for the sounddevice module."""

import sys
from types import SimpleNamespace


def install(monkeypatch, module):
    """Make `use_portaudio` import `module`."""
    for name in ("_terminate", "_initialize"):
        if not hasattr(module, name):
            setattr(module, name, lambda: None)
    monkeypatch.setitem(sys.modules, "sounddevice", module)
    return module


class FakeSoundDevice:
    """Each device opens only in its own format. `refusal` is the error that opening gives."""

    class PortAudioError(Exception):
        pass

    def __init__(self, *names, rate=48_000, channels=2, refusal=None):
        self.names, self.rate, self.channels, self.refusal = list(names), rate, channels, refusal
        self.default = SimpleNamespace(device=(len(names) - 1, -1))
        self.restarts = 0
        self.stream = None

    def _initialize(self):
        self.restarts += 1

    def query_devices(self, index=None):
        common = {"max_input_channels": self.channels, "default_samplerate": float(self.rate)}
        devices = [common | {"name": name, "index": n} for n, name in enumerate(self.names)]
        return devices if index is None else devices[index]

    def InputStream(self, samplerate, channels, **others):
        if self.refusal or (samplerate, channels) != (self.rate, self.channels):
            raise self.PortAudioError(self.refusal or "Invalid sample rate")
        self.stream = SimpleNamespace(samplerate=samplerate, closed=False, **others)
        self.stream.start = lambda: None
        self.stream.close = lambda: setattr(self.stream, "closed", True)
        return self.stream

    def deliver(self, block, overflow=False):
        self.stream.callback(block, len(block), None, SimpleNamespace(input_overflow=overflow))
