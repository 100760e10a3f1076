"""How much longer the frozen app takes to transcribe than the source install, start-up included.

python benchmarks/frozen.py dist/Tolka/app RECORDING [--model whisper-base] [--rounds 5]
"""

import statistics
import subprocess
import sys
import tempfile
import time
from argparse import ArgumentParser
from pathlib import Path


def transcribe(program: list[str], recording: Path, model: str) -> tuple[float, str]:
    """The seconds taken, and the text."""
    with tempfile.TemporaryDirectory() as output:
        options = ["--speech-model", model, "--format", "txt", "--overwrite", "--quiet"]
        start = time.perf_counter()
        subprocess.run([*program, "--headless", recording, "-o", output, *options], check=True)
        seconds = time.perf_counter() - start
        return seconds, next(Path(output).glob("*.txt")).read_text(encoding="utf-8")


def main() -> None:
    parser = ArgumentParser(description=__doc__)
    parser.add_argument("frozen", help="the built `app`")
    parser.add_argument("recording", type=Path)
    parser.add_argument("--model", default="whisper-base")
    parser.add_argument("--rounds", type=int, default=5)
    arguments = parser.parse_args()
    programs = {"source": [sys.executable, "-P", "-m", "app"], "frozen": [arguments.frozen]}

    def run(name: str) -> tuple[float, str]:
        return transcribe(programs[name], arguments.recording, arguments.model)

    # An untimed round installs the model and fills the disk cache.
    texts = {run(name)[1] for name in programs}
    times: dict[str, list[float]] = {name: [] for name in programs}
    for number in range(arguments.rounds):
        for name in sorted(programs, reverse=number % 2 == 1):  # neither always goes first
            times[name].append(run(name)[0])

    medians = {name: statistics.median(seconds) for name, seconds in times.items()}
    for name, seconds in times.items():
        print(f"{name}: median {medians[name]:.2f} s ({min(seconds):.2f} to {max(seconds):.2f})")
    print(f"frozen against source: {medians['frozen'] / medians['source'] - 1:+.1%}")
    print("The transcripts are the same." if len(texts) == 1 else "The transcripts differ.")


if __name__ == "__main__":
    main()
