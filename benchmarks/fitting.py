"""How near "Fit to the sound" brings subtitles that were moved and stretched.

    python -m benchmarks.fitting DATA [--sets en en-other]

The subtitles are Tolka's own for the joined clips, and copies that linger or that have one cue a
clip. Each is moved by up to a minute, at the same frame rate or between 25 and 23.976. The error is
the larger of those at the first and the last cue. Subtitles of other speech must be refused.
Needs the `bench` and `reference` extras.
"""

import argparse
import statistics
import tempfile
from collections.abc import Iterator
from itertools import pairwise, product
from pathlib import Path

import numpy as np

from backend.audio.decode import SAMPLE_RATE, Recording, Samples
from backend.audio.fitting import Floats, SpeechEvidence, best_fit
from benchmarks.reading_speed import transcript_of
from benchmarks.speech_data import join_clips
from models.cancellation import CancelToken

Cues = list[tuple[float, float]]
SCALES = (1.0, 25 / 23.976, 23.976 / 25)
OFFSETS = (-60.0, -7.3, 0.0, 0.9, 33.3, 60.0)
EXCERPT_S = 90


def sounds(clean: Samples) -> Iterator[tuple[str, Samples]]:
    random, level = np.random.default_rng(0), float(clean.std())
    yield "clean", clean
    yield "noise 10 dB below", clean + random.normal(0, level / 3.16, len(clean)).astype(np.float32)
    beat = np.arange(SAMPLE_RATE // 2) / SAMPLE_RATE
    roots = 110 * 2 ** (random.choice([0, 2, 4, 7, 9, 12], len(clean) // len(beat) + 1) / 12)
    music = np.concatenate(
        [
            sum(np.sin(2 * np.pi * root * n * beat) / n for n in (1, 1.5, 2, 3, 4, 6))
            * np.exp(-4 * beat)
            for root in roots
        ]
    )[: len(clean)]
    yield "music 5 dB below", (clean + music * level / 1.78 / music.std()).astype(np.float32)


def evidence(samples: Samples) -> Floats:
    heard = SpeechEvidence()
    for start in range(0, len(samples), SAMPLE_RATE):
        heard.feed(samples[start : start + SAMPLE_RATE])
    return heard.values()


def report(name: str, cues: Cues, speech: Floats) -> None:
    errors = []
    for scale, offset in product(SCALES, OFFSETS):
        pairs = [(cue, (cue[0] * scale + offset, cue[1] * scale + offset)) for cue in cues]
        pairs = [pair for pair in pairs if pair[1][0] >= 0]
        if fit := best_fit([moved for _, moved in pairs], speech, CancelToken()):
            errors.append(
                max(abs(fit(moved[0]) - true[0]) for true, moved in (pairs[0], pairs[-1]))
            )
    spread = (
        f"median {statistics.median(errors):.2f} s, worst {max(errors):.2f} s" if errors else ""
    )
    print(
        f"{name:<58} {len(errors):>2} of {len(SCALES) * len(OFFSETS)} fitted  {spread}", flush=True
    )


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("data", type=Path)
    parser.add_argument("--sets", nargs="+", default=["en", "en-other"])
    arguments = parser.parse_args()
    for name in arguments.sets:
        with tempfile.TemporaryDirectory() as scratch:
            joined = join_clips(arguments.data / name, Path(scratch) / "talk.wav")
            own = [(each.start, each.end) for each in transcript_of(joined.path).segments]
            clean = np.concatenate(list(Recording(joined.path).blocks()))
        following = [start for start, _ in own[1:]] + [joined.seconds]
        kinds = {
            "own": own,
            "lingering": [
                (a, min(b + 0.7, c - 0.08)) for (a, b), c in zip(own, following, strict=True)
            ],
            "by clip": [(a + 0.2, b - 0.2) for a, b in pairwise([0, *joined.clip_ends])],
        }
        for sound, samples in sounds(clean):
            speech = evidence(samples)
            for kind, cues in kinds.items():
                report(f"{name}, {sound}, {kind}", cues, speech)
        short = [cue for cue in own if cue[1] < EXCERPT_S]
        report(
            f"{name}, the first {EXCERPT_S} s", short, evidence(clean[: EXCERPT_S * SAMPLE_RATE])
        )
        backwards = evidence(clean[::-1].copy())
        report(f"{name}, other speech", own, backwards)
        report(
            f"{name}, other speech, {EXCERPT_S} s",
            short,
            evidence(clean[-EXCERPT_S * SAMPLE_RATE :]),
        )


if __name__ == "__main__":
    main()
