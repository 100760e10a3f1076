"""Recordings built from the speech fixtures. Samples are float32 at `RATE`, mono unless 2-D."""

import difflib
import re
import tomllib
from fractions import Fraction
from functools import cache
from pathlib import Path

import av
import numpy as np

RATE = 16_000
FIXTURES = Path(__file__).parents[1] / "fixtures"
TEXTS = tomllib.loads((FIXTURES / "speech.toml").read_text(encoding="utf-8"))

CODECS = {".wav": "pcm_s16le", ".flac": "flac", ".mp3": "libmp3lame", ".ogg": "libopus"}
LAYOUTS = {1: "mono", 2: "stereo", 6: "5.1"}


def fixture_path(name):
    return FIXTURES / f"{name}.ogg"


@cache
def speech(name):
    """The read-only samples of the fixture that says `TEXTS[name]`."""
    resampler = av.AudioResampler("flt", "mono", RATE)
    with av.open(str(fixture_path(name))) as container:
        frames = [*container.decode(audio=0), None]
    samples = join(*[out.to_ndarray()[0] for frame in frames for out in resampler.resample(frame)])
    samples.flags.writeable = False
    return samples


def silence(seconds, rate=RATE):
    return np.zeros(round(seconds * rate), np.float32)


def noise(seconds, level=0.003):
    return np.random.default_rng(0).normal(0, level, round(seconds * RATE)).astype(np.float32)


def tone(seconds, hertz=440.0, level=0.2):
    times = np.arange(round(seconds * RATE)) / RATE
    return (level * np.sin(2 * np.pi * hertz * times)).astype(np.float32)


def melody(seconds):
    """Plucked chords, four a second."""
    roots = 220 * 2 ** (np.random.default_rng(0).choice([0, 2, 4, 7, 9], round(seconds * 4)) / 12)
    decay = np.exp(-np.linspace(0, 3, RATE // 4))
    return join(*[decay * (tone(0.25, root) + tone(0.25, root * 1.5)) for root in roots])


def scene(seed, seconds=240):
    """Short lines over music, and when each is said."""
    chance, whole = np.random.default_rng(seed), speech("monologue")
    parts, cues, at = [], [], 0.0
    while at < seconds:
        pause, length = chance.uniform(0.3, 4), chance.uniform(1, 4)
        first = chance.integers(len(whole) - 4 * RATE)
        parts += [silence(pause), whole[first : first + round(length * RATE)]]
        cues.append((at + pause, at + pause + length + 0.2))
        at += pause + length
    sound = join(*parts)
    return sound + 0.05 * melody(at + 1)[: len(sound)], cues


def join(*parts):
    return np.concatenate(parts).astype(np.float32)


def write_audio(path, samples, *, rate=RATE, codec=None, bit_rate=None, source_rate=RATE):
    """Encode `samples`, (time,) or (channels, time), at `rate`. The suffix picks the codec."""
    with av.open(str(path), "w") as container:
        stream = _add_audio(container, samples, codec or CODECS.get(path.suffix, "aac"), rate)
        if bit_rate:
            stream.bit_rate = bit_rate
        _encode_audio(container, stream, samples, source_rate)
    return path


def write_video(path, *tracks, seconds=None, audio_start=0.0, default_track=0):
    """A black film with one audio track for each array, which all begin at `audio_start`."""
    if seconds is None:
        seconds = audio_start + max((track.shape[-1] for track in tracks), default=RATE) / RATE
    with av.open(str(path), "w") as container:
        video = container.add_stream("mpeg4", rate=1, width=32, height=32)
        streams = [_add_audio(container, track, "aac", RATE) for track in tracks]
        if streams:
            streams[default_track].disposition = av.stream.Disposition.default
        for second in range(int(np.ceil(seconds))):
            frame = av.VideoFrame.from_ndarray(np.zeros((32, 32, 3), np.uint8), format="rgb24")
            frame.pts = second
            container.mux(video.encode(frame))
        container.mux(video.encode())
        for stream, track in zip(streams, tracks, strict=True):
            _encode_audio(container, stream, track, RATE, audio_start)
    return path


def plain_words(text):
    """The words without case or punctuation, to compare a transcript with what was said."""
    return re.findall(r"\w+", text.casefold())


def likeness(heard, said):
    return difflib.SequenceMatcher(None, plain_words(said), plain_words(heard), False).ratio()


def _add_audio(container, samples, codec, rate):
    return container.add_stream(codec, rate=rate, layout=LAYOUTS[len(np.atleast_2d(samples))])


def _encode_audio(container, stream, samples, source_rate, start=0.0):
    channels = np.ascontiguousarray(np.atleast_2d(samples), np.float32)
    for offset in range(0, channels.shape[1], source_rate):
        block = np.ascontiguousarray(channels[:, offset : offset + source_rate])
        frame = av.AudioFrame.from_ndarray(block, format="fltp", layout=stream.layout.name)
        frame.sample_rate = source_rate
        frame.time_base = Fraction(1, source_rate)
        frame.pts = round(start * source_rate) + offset
        container.mux(stream.encode(frame))
    container.mux(stream.encode())
