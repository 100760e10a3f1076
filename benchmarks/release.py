"""Whisper beside another checkout of Tolka: long recordings, and a folder of 3 s voice notes.

    python -m benchmarks.release DATA CHECKOUT [--models whisper-base] [--part long notes]

Each side installs its own models, in a temporary home.
"""

import argparse
import os
import subprocess
import sys
import tempfile
import time
import wave
from collections.abc import Iterator
from contextlib import chdir, contextmanager
from pathlib import Path
from unittest.mock import patch

from benchmarks.speech import ENGLISH, Bench, Run

NOTES, NOTE_SECONDS = 30, 3


@contextmanager
def working_in(checkout: Path, home: Path) -> Iterator[None]:
    with chdir(checkout), patch.dict(os.environ, TOLKA_HOME=str(home), PYTHONPATH=str(checkout)):
        yield


def long(bench: Bench, checkouts: dict[Path, Path]) -> None:
    totals = dict.fromkeys(checkouts, Run())
    for name in ENGLISH:
        recording = bench.joined(name)
        for checkout, home in checkouts.items():
            with working_in(checkout, home):
                run = bench.ours(recording, "accurate")
            totals[checkout] += run
            print(f"  {name:9}{run}   {checkout}", flush=True)
    ours, theirs = totals.values()
    print(f"{bench.model}: {theirs.seconds / ours.seconds:.2f}x   ours {ours}   theirs {theirs}")


def notes(bench: Bench, checkouts: dict[Path, Path]) -> None:
    """Each is the first seconds of one clip."""
    folder, recording = bench.scratch / "notes", bench.joined("en")
    folder.mkdir(exist_ok=True)
    with wave.open(str(recording.path)) as source:
        for number, start in enumerate(recording.clip_ends[:NOTES]):
            source.setpos(round(start * source.getframerate()))
            with wave.open(str(folder / f"{number}.wav"), "wb") as note:
                note.setparams(source.getparams())
                note.writeframes(source.readframes(NOTE_SECONDS * source.getframerate()))
    options = f"--speech-model {bench.model} --threads {bench.threads} --overwrite --quiet".split()
    seconds = []
    for checkout, home in checkouts.items():
        with working_in(checkout, home):
            began = time.perf_counter()
            _app("--headless", str(folder), *options)
            seconds.append(time.perf_counter() - began)
    ours, theirs = seconds
    print(f"{bench.model}, {NOTES} notes: {theirs / ours:.2f}x   {ours:.1f} s, {theirs:.1f} s")


PARTS = {part.__name__: part for part in (long, notes)}


def _app(*arguments: str) -> None:
    subprocess.run([sys.executable, "-m", "app", *arguments], check=True, capture_output=True)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("data", type=Path, help="holds one folder of clips per set")
    parser.add_argument("checkout", type=Path)
    parser.add_argument("--models", nargs="+", default=["whisper-base", "whisper-small"])
    parser.add_argument("--part", nargs="+", choices=PARTS, default=list(PARTS))
    parser.add_argument("--threads", type=int, default=os.cpu_count())
    arguments = parser.parse_args()
    with tempfile.TemporaryDirectory() as name:
        scratch = Path(name)
        checkouts = {Path.cwd(): scratch / "ours", arguments.checkout.resolve(): scratch / "theirs"}
        for model in arguments.models:
            for checkout, home in checkouts.items():
                with working_in(checkout, home):
                    _app("models", "install", model)
            bench = Bench(model, Path(), arguments.threads, arguments.data.resolve(), scratch)
            for part in arguments.part:
                PARTS[part](bench, checkouts)


if __name__ == "__main__":
    main()
