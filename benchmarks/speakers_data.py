"""Recordings whose speakers are known: readers spliced together, and real conversations."""

import wave
from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import pairwise
from pathlib import Path

import numpy as np

from backend.audio.activity import ActivityDetector, Samples
from backend.audio.clock import FRAME, SAMPLE_RATE, frames
from backend.audio.decode import Recording

Random = np.random.Generator


@dataclass(frozen=True)
class Turn:
    start: float
    end: float
    speaker: str


@dataclass(frozen=True)
class Case:
    path: Path
    turns: tuple[Turn, ...]

    @property
    def count(self) -> int:
        return len({turn.speaker for turn in self.turns})


@dataclass(frozen=True)
class Splice:
    """Each reader's seconds of speech, and the shortest and longest turn. None is a whole clip."""

    seconds: tuple[float, ...]
    turn: tuple[float, float] | None = None
    echo: bool = False


SPLICES = {
    "readers": [Splice((35,) * count) for count in (2, 3, 4, 5, 6) for _ in range(2)],
    "short-turns": [Splice((25,) * count, (1, 4)) for count in (2, 2, 3, 4)],
    "echo": [Splice((30,) * count, (3, 10), echo=True) for count in (2, 2, 3, 4)],
    "one-voice": [Splice((60,), echo=echo) for echo in (False, False, True, True)],
    "interview": [Splice((90, 10), (2, 4), echo) for echo in (False, False, True)],
}


def conversations(folder: Path) -> Iterator[Case]:
    for rttm in sorted(folder.glob("*.rttm")):
        rows = [line.split() for line in rttm.read_text("utf-8").splitlines()]
        turns = (Turn(float(row[3]), float(row[3]) + float(row[4]), row[7]) for row in rows)
        yield Case(rttm.with_suffix(".flac"), tuple(turns))


def splices(folder: Path, part: str, scratch: Path) -> Iterator[Case]:
    """`folder` holds LibriSpeech clips, whose names begin with their reader's number."""
    clips = defaultdict(list)
    for path in sorted(folder.glob("*.flac")):
        clips[path.name.partition("-")[0]].append(path)
    for number, splice in enumerate(SPLICES[part]):
        if len(splice.seconds) > len(clips):
            continue
        random = np.random.default_rng([number, *part.encode()])
        readers = zip(random.permutation(list(clips)).tolist(), splice.seconds, strict=False)
        speech = {name: _turns(clips[name], length, splice, random) for name, length in readers}
        samples, turns = _take_turns(speech, random)
        path = scratch / f"{folder.name}-{part}-{number}.wav"
        write_wav(path, [_in_a_room(samples, random) if splice.echo else samples])
        yield Case(path, turns)


def read(path: Path) -> Samples:
    return np.concatenate(list(Recording(path).blocks()))


def write_wav(path: Path, blocks: Sequence[Samples]) -> None:
    with wave.open(str(path), "wb") as file:
        file.setparams((1, 2, SAMPLE_RATE, 0, "NONE", ""))
        for block in blocks:
            file.writeframes((np.clip(block, -1, 1) * 32767).astype("<i2").tobytes())


def _turns(paths: list[Path], seconds: float, splice: Splice, random: Random) -> list[Samples]:
    turns: list[Samples] = []
    for index in random.permutation(len(paths)):
        samples = read(paths[index])
        samples *= 0.05 / samples.std()  # or loudness alone would tell the readers apart
        for turn in _cut(samples, *splice.turn, random) if splice.turn else [samples]:
            if sum(map(len, turns)) >= seconds * SAMPLE_RATE:
                return turns
            turns.append(turn)
    return turns


def _cut(samples: Samples, shortest: float, longest: float, random: Random) -> list[Samples]:
    """Cut at quiet points, which are often in mid-sentence."""
    clip = ActivityDetector().feed(samples)
    cuts = [0]
    while len(clip) - cuts[-1] > frames(longest + shortest):
        earliest = cuts[-1] + frames(random.uniform(shortest, longest - 1))
        cuts.append(clip.quietest(earliest, earliest + frames(1)))
    return [samples[start * FRAME : stop * FRAME] for start, stop in pairwise([*cuts, len(clip)])]


def _take_turns(
    speech: dict[str, list[Samples]], random: Random
) -> tuple[Samples, tuple[Turn, ...]]:
    """Each reader's turns are spread over the whole recording, with no silence added."""
    placed = [
        ((index + random.random()) / len(own), reader, samples)
        for reader, own in speech.items()
        for index, samples in enumerate(own)
    ]
    _, readers, parts = zip(*sorted(placed, key=lambda each: each[0]), strict=True)
    edges = (np.cumsum([0, *map(len, parts)]) / SAMPLE_RATE).tolist()
    return np.concatenate(parts), tuple(map(Turn, edges, edges[1:], readers))


def _in_a_room(samples: Samples, random: Random) -> Samples:
    """Echo as loud as the voice that dies away in 0.4 s, and noise 15 dB below the speech."""
    length = round(0.4 * SAMPLE_RATE)
    response = random.normal(size=length) * np.logspace(0, -3, length)
    response[0] = np.linalg.norm(response)
    size = 1 << (len(samples) + length).bit_length()
    heard = np.fft.irfft(np.fft.rfft(samples, size) * np.fft.rfft(response, size))[: len(samples)]
    noise = np.convolve(random.normal(size=len(heard)), 0.9 ** np.arange(50), "same")
    return (0.05 * (heard / heard.std() + 10 ** (-15 / 20) * noise / noise.std())).astype("f4")
