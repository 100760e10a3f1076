"""Transcription beside faster-whisper: whole process against whole process, writing SRT.

    python -m benchmarks.speech DATA --peer-models FOLDER [--models whisper-base] [--part PART]

Needs the `bench` and `reference` extras, and Linux or macOS. Missing peer models are converted.
"""

import argparse
import os
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from pathlib import Path

from benchmarks.speech_data import Errors, Joined, count_errors, join_clips

PEER_MODES = {"accurate": "default", "fast": "batched-greedy"}
ENGLISH = ("en", "en-other")
OTHER_LANGUAGES = ("de", "es", "fr", "hi", "ja", "th", "zh")
# A forked child starts with its parent's peak memory, so a small process does the forking.
METER = """
import resource, subprocess, sys
subprocess.run(sys.argv[1:], check=True, stdout=subprocess.DEVNULL)
print(resource.getrusage(resource.RUSAGE_CHILDREN).ru_maxrss)
"""


@dataclass(frozen=True)
class Run:
    seconds: float = 0.0
    megabytes: float = 0.0
    errors: Errors = Errors()  # noqa: RUF009  (frozen)

    def __add__(self, other: "Run") -> "Run":
        peak = max(self.megabytes, other.megabytes)
        return Run(self.seconds + other.seconds, peak, self.errors + other.errors)

    def __str__(self) -> str:
        return f"{self.seconds:6.1f} s {self.megabytes:5.0f} MB {self.errors.percent:6.2f}% errors"


@dataclass(frozen=True)
class Bench:
    model: str
    peer_model: Path
    threads: int
    data: Path
    scratch: Path
    sets: Sequence[str] = ENGLISH

    def joined(self, name: str, repeats: int = 1) -> Joined:
        return join_clips(self.data / name, self.scratch / f"{name}.wav", repeats)

    def ours(self, recording: Joined, preset: str) -> Run:
        options = f"--speech-model {self.model} --preset {preset} --threads {self.threads}"
        options += " --format srt --overwrite --offline --quiet --compute cpu"
        return measure(["-m", "app", "--headless", recording.path, *options.split()], recording)

    def peer(self, recording: Joined, mode: str) -> Run:
        script = Path(__file__).with_name("speech_peer.py")
        files = recording.path, recording.path.with_suffix(".srt")
        return measure([script, self.peer_model, mode, str(self.threads), *files], recording)


def compare(bench: Bench, preset: str, mode: str) -> None:
    side_by_side(bench, preset, mode, lambda recording: bench.peer(recording, mode))


def side_by_side(bench: Bench, preset: str, label: str, other: Callable[[Joined], Run]) -> None:
    ours, peer = Run(), Run()
    for name in bench.sets:
        recording = bench.joined(name)
        pair = bench.ours(recording, preset), other(recording)
        print(f"  {name:9}{recording.seconds:4.0f} s   ours {pair[0]}   peer {pair[1]}")
        ours, peer = ours + pair[0], peer + pair[1]
    ratio = peer.seconds / ours.seconds
    print(f"{bench.model} {preset} / {label}: {ratio:.2f}x   ours {ours}   peer {peer}")


def presets(bench: Bench) -> None:
    for preset, mode in PEER_MODES.items():
        compare(bench, preset, mode)


def sequential(bench: Bench) -> None:
    compare(bench, "fast", "sequential-greedy")


def languages(bench: Bench) -> None:
    for name in OTHER_LANGUAGES:
        recording = bench.joined(name)
        ours, peer = bench.ours(recording, "accurate"), bench.peer(recording, "default")
        print(f"{bench.model} {name}: ours {ours}   peer {peer}")


def hour(bench: Bench) -> None:
    short, long = (bench.ours(bench.joined("en-other", repeats), "fast") for repeats in (1, 10))
    print(f"{bench.model} once: {short}   ten times as long: {long}")
    print(f"  time: {long.seconds / short.seconds:.2f}x")
    print(f"  memory: {long.megabytes / short.megabytes:.2f}x")


PARTS = {part.__name__: part for part in (presets, sequential, languages, hour)}


def measure(arguments: list[str | Path], recording: Joined) -> Run:
    subtitles = recording.path.with_suffix(".srt")
    subtitles.unlink(missing_ok=True)
    began = time.perf_counter()
    peak = int(subprocess.check_output([sys.executable, "-c", METER, sys.executable, *arguments]))
    seconds = time.perf_counter() - began
    cues = subtitles.read_text(encoding="utf-8").strip().split("\n\n")
    heard = " ".join(line for cue in cues for line in cue.splitlines()[2:])
    errors = count_errors(recording.reference, heard, recording.path.stem[:2])
    return Run(seconds, peak * (1 if sys.platform == "darwin" else 1024) / 1e6, errors)


def prepare(model: str, peer_model: Path) -> None:
    subprocess.run([sys.executable, "-m", "app", "models", "install", model], check=True)
    if not peer_model.exists():
        converter = Path(sys.executable).with_name("ct2-transformers-converter")
        options = f"--model openai/{model} --quantization int8 --copy_files tokenizer.json"
        subprocess.run([converter, *options.split(), "--output_dir", peer_model], check=True)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("data", type=Path, help="holds one folder of clips per set")
    parser.add_argument("--peer-models", type=Path, required=True)
    parser.add_argument("--models", nargs="+", default=["whisper-base", "whisper-small"])
    parser.add_argument("--part", nargs="+", choices=PARTS, default=["presets"])
    parser.add_argument("--threads", type=int, default=os.cpu_count())
    arguments = parser.parse_args()
    with tempfile.TemporaryDirectory() as scratch:
        for model in arguments.models:
            peer_model = arguments.peer_models / model
            prepare(model, peer_model)
            for part in arguments.part:
                PARTS[part](
                    Bench(model, peer_model, arguments.threads, arguments.data, Path(scratch))
                )


if __name__ == "__main__":
    main()
