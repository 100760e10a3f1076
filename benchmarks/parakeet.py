"""Parakeet beside faster-whisper's whisper-small and transformers' Parakeet, as whole processes.

    python -m benchmarks.parakeet DATA --peer-models FOLDER [--part PART] [--sets en-other]

Needs the `bench` extra with librosa, and Linux or macOS.
"""

import argparse
import os
import subprocess
import sys
import tempfile
from pathlib import Path

from benchmarks.speech import (
    ENGLISH,
    OTHER_LANGUAGES,
    Bench,
    Run,
    compare,
    hour,
    measure,
    prepare,
    side_by_side,
)
from benchmarks.speech_data import Joined

MODEL, PEER = "parakeet-v3", "whisper-small"


def transformers(bench: Bench) -> None:
    def peer(recording: Joined) -> Run:
        files = recording.path, recording.path.with_suffix(".srt")
        return measure(["-m", "benchmarks.parakeet_peer", str(bench.threads), *files], recording)

    side_by_side(bench, "accurate", "transformers", peer)


def whisper(bench: Bench) -> None:
    prepare(PEER, bench.peer_model)
    compare(bench, "accurate", "default")


def languages(bench: Bench) -> None:
    for name in OTHER_LANGUAGES:
        print(f"{name}: {bench.ours(bench.joined(name), 'accurate')}", flush=True)


PARTS = {part.__name__: part for part in (whisper, transformers, hour, languages)}


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("data", type=Path, help="holds one folder of clips per set")
    parser.add_argument("--peer-models", type=Path, required=True)
    parser.add_argument("--part", nargs="+", choices=PARTS, default=["whisper"])
    parser.add_argument("--sets", nargs="+", choices=ENGLISH, default=ENGLISH)
    parser.add_argument("--threads", type=int, default=os.cpu_count())
    arguments = parser.parse_args()
    peer_model = arguments.peer_models / PEER
    subprocess.run([sys.executable, "-m", "app", "models", "install", MODEL], check=True)
    with tempfile.TemporaryDirectory() as scratch:
        folders = arguments.data, Path(scratch)
        bench = Bench(MODEL, peer_model, arguments.threads, *folders, arguments.sets)
        for part in arguments.part:
            PARTS[part](bench)


if __name__ == "__main__":
    main()
