"""A scripted speaker, a hearer that knows the script, and a source that the test controls."""

import queue
from contextlib import nullcontext
from dataclasses import dataclass, field

import numpy as np

from backend.live.captioner import Captioner
from backend.live.events import Caption
from backend.live.service import Live
from backend.speech.hearing import Hearing
from backend.transcripts.transcript import Word
from tests.support.media import RATE, join, noise, silence
from tests.support.portaudio import FakeSoundDevice, install
from tests.support.scripted_models import pretend_installed

WORD_SECONDS, GAP_SECONDS = 0.3, 0.1


class Speaker:
    """Each text is spoken as bursts of sound, one a word. Each number is a pause in seconds."""

    def __init__(self, *script):
        self.words, self.clips, self.remembered = [], [], []
        parts, now = [], 0.0
        for item in script:
            if not isinstance(item, str):
                parts.append(silence(item))
                now += item
                continue
            for word in item.split():
                self.words.append(Word(round(now, 2), round(now + WORD_SECONDS, 2), f" {word}", 1))
                parts += [noise(WORD_SECONDS, 0.2), silence(GAP_SECONDS)]
                now += WORD_SECONDS + GAP_SECONDS
        self.samples = join(*parts)
        self.text = "".join(word.word for word in self.words).strip()

    def hear(self, clip, careful):
        self.clips.append(clip)
        heard = (w for w in self.words if clip.start <= (w.start + w.end) / 2 < clip.end)
        return Hearing(tuple(heard), "en")

    def remember(self, text):
        self.remembered.append(text)


class Counting:
    def __init__(self, hearer):
        self.passes, self._hearer, self.remember = 0, hearer, hearer.remember

    def hear(self, clip, careful):
        self.passes += 1
        return self._hearer.hear(clip, careful)


def caption(hearer, samples, pass_seconds=0.2):
    """Every caption with the time it came, on a machine where a pass takes `pass_seconds`."""
    counting = Counting(hearer)
    captioner, timed, fed, now = Captioner(counting), [], 0, 0.0
    while fed < len(samples):
        arrived = round(now * RATE)
        captioner.feed(samples[fed:arrived])
        fed, before = arrived, counting.passes
        captions = captioner.update()
        now += pass_seconds if counting.passes > before else 0.1
        timed += [(now, each) for each in captions]
    while captioner.in_speech:
        timed += [(now, each) for each in captioner.flush()]
    return timed


def final_texts(events):
    return [event.segment.text for event in events if isinstance(event, Caption) and event.final]


@dataclass
class HandSource:
    """Gives what `put` was given: samples, None for an empty wait, or an exception to raise."""

    name: str = "Desk microphone"
    is_system_audio: bool = False
    dropouts: int = 0
    is_open: bool = False
    _items: queue.SimpleQueue = field(default_factory=queue.SimpleQueue)

    def put(self, *items):
        for item in items:
            if isinstance(item, np.ndarray):
                for start in range(0, len(item), RATE // 10):
                    self._items.put(item[start : start + RATE // 10])
            else:
                self._items.put(item)
        return self

    def open(self):
        self.is_open = True

    def read(self, timeout):
        try:
            item = self._items.get(timeout=timeout)
        except queue.Empty:
            item = None
        if isinstance(item, Exception):
            raise item
        return silence(0) if item is None else item

    def close(self):
        self.is_open = False


def script_live(monkeypatch, speaker):
    """Make the engine hear `speaker`, and return the source that stands in for the microphone."""
    source = HandSource()
    pretend_installed("whisper-base", "whisper")
    install(monkeypatch, FakeSoundDevice("Monitor of Speakers", source.name))
    monkeypatch.setattr(Live, "_hearer", lambda self, options, cancel: nullcontext(speaker))
    monkeypatch.setattr("backend.audio.microphone.Microphone", lambda name: source)
    return source
