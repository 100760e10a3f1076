"""What a large translation memory costs a job, and how soon similar sentences are found.

python -m benchmarks.memory TEXT

TEXT is a folder with eng.txt and deu.txt. The entries are made by splicing their lines, so they
share far more words with each other, and with the document, than a real memory's do.
"""

import argparse
import os
import random
import statistics
import tempfile
import time
from collections.abc import Iterator
from contextlib import closing
from dataclasses import replace
from pathlib import Path

import docx

from backend.engine import Engine
from backend.job import Outcome
from backend.options import JobOptions
from backend.text.memory.entries import Entry
from backend.text.memory.tmx import write_tmx
from models.cancellation import CancelToken
from models.store import Store

QUERIES = 200


def spliced(folder: Path, count: int, chance: random.Random) -> Iterator[Entry]:
    """Each is a third of each of three lines."""
    sides = [
        [line.split() for line in (folder / name).read_text("utf-8").splitlines()]
        for name in ("eng.txt", "deu.txt")
    ]
    for _ in range(count):
        numbers = chance.sample(range(len(sides[0])), 3)
        source, target = (
            " ".join(
                word
                for third, words in enumerate(lines[n] for n in numbers)
                for word in words[len(words) * third // 3 : len(words) * (third + 1) // 3]
            )
            for lines in sides
        )
        yield Entry("en", source, "de", target)


def job_seconds(path: Path, options: JobOptions, *, is_first: bool) -> float:
    """With an engine of its own, which has translated nothing yet. Loading is not timed."""
    with closing(Engine(offline=True)) as engine:
        engine.translate_text("Warm up.", replace(options, memory=None), CancelToken())
        if options.memory and is_first:
            options.memory.touch()  # so that it is read again, as by a new command
        start = time.perf_counter()
        [job] = engine.plan([path], options)
        *_, outcome = engine.run(job, CancelToken())
        assert isinstance(outcome, Outcome) and outcome.status == "done", outcome
        return time.perf_counter() - start


def measure_jobs(lines: list[str], tmx: Path, model: str, repeats: int) -> None:
    document, path = docx.Document(), tmx.with_name("news.docx")
    for line in lines:
        document.add_paragraph(line)
    document.save(str(path))
    plain = JobOptions(("de",), "en", translation_model=model, overwrite=True)
    ways = {
        "no memory": (plain, False),
        "the window's": (replace(plain, use_memory=True), False),
        "--memory, a batch's first file": (replace(plain, memory=tmx), True),
        "--memory, a later file": (replace(plain, memory=tmx), False),
    }
    rounds = [
        [job_seconds(path, options, is_first=first) for options, first in ways.values()]
        for _ in range(repeats)
    ]
    medians = list(map(statistics.median, zip(*rounds, strict=True)))
    for name, seconds in zip(ways, medians, strict=True):
        print(f"{len(lines)} lines, {name}: {seconds:.1f} s, {seconds / medians[0]:.3f}x")


def measure_similar(entries: list[Entry], chance: random.Random) -> None:
    """A word in ten is replaced by another of the memory's."""
    seconds, found = [], 0
    for entry in chance.sample(entries, QUERIES):
        words = entry.source.split()
        for at in chance.sample(range(len(words)), max(len(words) // 10, 1)):
            words[at] = chance.choice(chance.choice(entries).source.split())
        start = time.perf_counter()
        matches = Engine.memory.similar(" ".join(words), "de")
        seconds.append(time.perf_counter() - start)
        found += any(match.entry.source == entry.source for match in matches)
    print(
        f"Similar sentences: median {statistics.median(seconds):.3f} s, "
        f"slowest {max(seconds):.3f} s; the entry was offered for {found} of {QUERIES}"
    )


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("text", type=Path)
    parser.add_argument("--entries", type=int, default=100_000)
    parser.add_argument("--model", default="t5-small")
    parser.add_argument("--repeats", type=int, default=3, help="of the jobs; 0 leaves them out")
    arguments = parser.parse_args()
    chance, models = random.Random(0), Store().root
    with tempfile.TemporaryDirectory() as scratch:
        os.environ["TOLKA_HOME"] = scratch  # the user's own memory is left alone
        Store().root.symlink_to(models, target_is_directory=True)
        entries = list(spliced(arguments.text, arguments.entries, chance))
        with (tmx := Path(scratch, "memory.tmx")).open("wb") as file:
            write_tmx(file, entries)
        start = time.perf_counter()
        added = Engine.memory.import_file(tmx).added
        size = tmx.stat().st_size / 1e6
        print(f"Import of {added:,} entries, {size:.0f} MB: {time.perf_counter() - start:.1f} s")
        measure_similar(entries, chance)
        if arguments.repeats:
            lines = (arguments.text / "eng.txt").read_text("utf-8").splitlines()
            measure_jobs(lines, tmx, arguments.model, arguments.repeats)


if __name__ == "__main__":
    main()
