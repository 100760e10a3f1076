"""How soon the Library page lists and searches many long transcripts.

    xvfb-run python -m benchmarks.library TEXT_FOLDER [--works 1000]

The transcripts are an hour each, with word times and a translation, made of runs of words from
`eng.txt` and `deu.txt`. The peer reads the same text from TXT files and looks for the same words.
"""

import argparse
import os
import random
import statistics
import tempfile
import time
from collections.abc import Callable, Sequence
from pathlib import Path

from PySide6.QtWidgets import QApplication

from app.gui.library.page import LibraryPage
from app.gui.session import Session
from app.gui.settings_store import SettingsStore
from app.gui.theme import Theme
from backend.engine import Engine
from backend.job import Job
from backend.library.result import Result
from backend.library.versions import store_version
from backend.options import JobOptions
from backend.transcripts.formats import render
from backend.transcripts.transcript import Segment, Transcript, Word
from models.cancellation import CancelToken

CUES, CUE_SECONDS, CUE_WORDS = 1000, 3.6, 9
QUERIES = (
    "the",
    "of the",
    "pre",
    "government",
    "said that he",
    "Regierung",
    "marker17",
    "nowhere9",
)


def fill(folder: Path, text: Path, count: int) -> None:
    chance = random.Random(0)
    english, german = ((text / n).read_text("utf-8").split() for n in ("eng.txt", "deu.txt"))

    def run_of(words: Sequence[str]) -> Sequence[str]:
        first = chance.randrange(len(words) - CUE_WORDS)
        return words[first : first + CUE_WORDS]

    def cue(start: float, said: Sequence[str]) -> Segment:
        words = (Word(start + n / 3, start + (n + 1) / 3, f" {w}", 0.9) for n, w in enumerate(said))
        other = {"de": " ".join(run_of(german))}
        return Segment(start, start + 3, "en", " ".join(said), other, tuple(words))

    for number in range(count):
        cues = [cue(n * CUE_SECONDS, run_of(english)) for n in range(CUES - 1)]
        cues.append(cue((CUES - 1) * CUE_SECONDS, [f"marker{number}"]))
        transcript = Transcript(CUES * CUE_SECONDS, tuple(cues))
        job = Job(folder / f"interview {number}.mp3", folder, JobOptions())
        result = Result(job, str(number), "{}", "en", transcript, recipes={"de": "{}"})
        store_version(result, correction=True)
        job.input.with_suffix(".txt").write_bytes(render(transcript, "txt", "de", True))


def seconds(work: Callable[[], object]) -> float:
    began = time.perf_counter()
    work()
    return time.perf_counter() - began


def measure(folder: Path) -> None:
    library = Engine().library
    print(f"Building the index, once: list {seconds(library.entries):.2f} s, ", end="")
    print(f"words {seconds(lambda: library.prepare_search(CancelToken())):.1f} s")
    application = QApplication([])
    Theme(application).choose("light")
    session = Session(SettingsStore(folder / "settings.json"))
    page = LibraryPage(session, "Library")
    page.resize(950, 700)

    def until_painted(start: Callable[[], object]) -> None:
        start()
        while session.workers.running:
            time.sleep(0.001)
            application.processEvents()
        page.repaint()

    def scan(query: str) -> int:
        texts = (path.read_text("utf-8").casefold() for path in folder.glob("*.txt"))
        return sum(query.casefold() in text for text in texts)

    print(f"Listing {len(library.entries())}: {seconds(lambda: until_painted(page.show)):.3f} s")
    for query in QUERIES:
        times = []
        for _ in range(5):
            until_painted(page.field.clear)
            times.append(seconds(lambda q=query: until_painted(lambda: page.field.setText(q))))
        ours, peer = statistics.median(times), seconds(lambda q=query: scan(q))
        print(
            f"{query!r}: {len(page.entries.entries)} found, {len(page.entries.excerpts)} quoted, "
            f"{ours:.3f} s (worst {max(times):.3f}); the scan takes {peer / ours:.1f} times as long"
        )
    session.close()


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("text", type=Path)
    parser.add_argument("--works", type=int, default=1000)
    arguments = parser.parse_args()
    with tempfile.TemporaryDirectory() as name:
        os.environ["TOLKA_HOME"] = str(Path(name, "home"))
        fill(Path(name), arguments.text, arguments.works)
        measure(Path(name))


if __name__ == "__main__":
    main()
