"""Parakeet beside faster-whisper's whisper-small and transformers' Parakeet, as whole processes.

    python -m benchmarks.parakeet DATA --peer-models FOLDER [--part peers hour languages]

Needs the `bench` extra with librosa, and Linux or macOS.
"""

import argparse
import os
import subprocess
import sys
import tempfile
from pathlib import Path

from benchmarks.speech import ENGLISH, Bench, Run, hour, measure, prepare

MODEL, PEER = "parakeet-v3", "whisper-small"


def peers(bench: Bench) -> None:
    totals = dict.fromkeys(("Tolka", "faster-whisper", "transformers"), Run())
    for name in ENGLISH:
        recording = bench.joined(name)
        files = recording.path, recording.path.with_suffix(".srt")
        runs = (
            bench.ours(recording, "accurate"),
            bench.peer(recording, "default"),
            measure(["-m", "benchmarks.parakeet_peer", str(bench.threads), *files], recording),
        )
        for who, run in zip(totals, runs, strict=True):
            totals[who] += run
            print(f"  {name:9}{who:15}{run}", flush=True)
    for who, run in totals.items():
        print(f"{who:15}{run}   {run.seconds / totals['Tolka'].seconds:.2f}x Tolka's time")


def languages(bench: Bench) -> None:
    for name in ("de", "es", "fr", "hi", "ja", "th", "zh"):
        print(f"{name}: {bench.ours(bench.joined(name), 'accurate')}", flush=True)


PARTS = {part.__name__: part for part in (peers, hour, languages)}


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("data", type=Path, help="holds one folder of clips per set")
    parser.add_argument("--peer-models", type=Path, required=True)
    parser.add_argument("--part", nargs="+", choices=PARTS, default=["peers"])
    parser.add_argument("--threads", type=int, default=os.cpu_count())
    arguments = parser.parse_args()
    peer_model = arguments.peer_models / PEER
    prepare(PEER, peer_model)
    subprocess.run([sys.executable, "-m", "app", "models", "install", MODEL], check=True)
    with tempfile.TemporaryDirectory() as scratch:
        for part in arguments.part:
            PARTS[part](Bench(MODEL, peer_model, arguments.threads, arguments.data, Path(scratch)))


if __name__ == "__main__":
    main()
