"""Text recognition's character errors, its marks on doubtful words, and its time.

    python -m benchmarks.recognition TEXT_FOLDER [--pages 4] [--threads 2] [--runs 3]

The folder holds eng.txt and deu.txt, a sentence to a line. Needs the `bench` extra, Liberation's
fonts and the language data. The bare run is tesserocr with the language given and Sauvola's
threshold, on the same pixels and as many threads. Times are the least of the runs.
"""

import argparse
import os
import random
import threading
import time
from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from difflib import SequenceMatcher
from functools import partial
from itertools import cycle, pairwise
from pathlib import Path
from typing import TypeVar

import jiwer
import numpy as np
from PySide6.QtGui import QGuiApplication

from backend.documents.scans.pixels import Grey
from backend.documents.scans.scan import Scan
from backend.engine import Engine
from backend.events import finish
from backend.inference.language_data import LanguageData
from backend.inference.stages import Stages
from backend.options import JobOptions
from models.cancellation import CancelToken
from tests.support.printed_pages import Paper, as_pages, noisy, shadowed, skewed, text_of

T = TypeVar("T")
LANGUAGES = {"en": "eng", "de": "deu"}
FONTS = (("Liberation Serif", 11), ("Liberation Sans", 10), ("Liberation Serif", 10))
FAULTS: dict[str, Callable[[Grey, int], Grey]] = {
    "skew": lambda pixels, n: skewed(pixels, (1.5, -3.0, 0.6, -5.0)[n % 4]),
    "noise": lambda pixels, n: noisy(pixels, seed=n),
    "shadow": lambda pixels, n: shadowed(pixels, seed=n),
    "all three": lambda pixels, n: noisy(shadowed(skewed(pixels, 2.0 - 1.3 * n)), 8, n),
}
# Quotation marks and dashes differ by fonts, not by meaning.
SAME = str.maketrans("“”„‘’‚–—", "\"\"\"'''--")


def papers(file: Path, count: int) -> Iterator[Paper]:
    sentences = cycle(file.read_text(encoding="utf-8").splitlines())
    paragraphs = (" ".join(three) for three in zip(sentences, sentences, sentences, strict=True))
    for _, (family, size) in zip(range(count), cycle(FONTS)):
        yield Paper(family=family).fill(paragraphs, size)


def bill(seed: int, dpi: int) -> Paper:
    chance, paper = random.Random(seed), Paper(dpi=dpi, family=FONTS[seed % 2][0])
    for row in range(32):
        y = 80 + 21 * row
        paper.write(chance.choice(("Paper", "Delivery", "Service charge", "Toner")), 66, y, 9)
        amounts = (chance.randint(1, 12), f"{chance.uniform(1, 99):.2f}")
        for x, amount in zip((330, 420), amounts, strict=True):
            paper.write(str(amount), x, y, 9, right=True)
        paper.write(f"{chance.uniform(10, 9000):,.2f}", 525, y, 9, right=True)
        paper.rule(60, y + 7, 535, y + 7)
    return paper


def plain(text: str) -> str:
    return " ".join(text.translate(SAME).replace("-\n", "-").split())


def errors(printed: Sequence[Paper], read: Sequence[str]) -> str:
    truths = [plain(" ".join(paper.printed)) for paper in printed]
    return f"{100 * jiwer.cer(truths, [plain(text) for text in read]):.2f}%"


def recognised(engine: Engine, pages: Sequence[Grey], language: str | None) -> tuple[Scan, ...]:
    stages = Stages(engine.loaded, JobOptions(source=language), CancelToken())
    return finish(stages.recognise(as_pages(*pages), ""))


def bare(pages: Sequence[Grey], folder: Path, name: str, threads: int) -> list[str]:
    import tesserocr

    own = threading.local()

    def read(pixels: Grey) -> str:
        if not hasattr(own, "api"):
            variables = {"thresholding_method": "2", "debug_file": os.devnull}
            own.api = tesserocr.PyTessBaseAPI(str(folder), name, variables=variables)
        rows, columns = pixels.shape
        own.api.SetImageBytes(pixels.tobytes(), columns, rows, 1, columns)
        own.api.SetSourceResolution(200)
        own.api.Recognize()
        return own.api.GetUTF8Text()

    with ThreadPoolExecutor(threads) as pool:
        return list(pool.map(read, pages))


def timed(works: Sequence[Callable[[], T]], runs: int) -> list[tuple[float, T]]:
    """In turns, so that a busy spell does not fall on one of them."""
    results = []
    for work in list(works) * runs:
        start = time.perf_counter()
        result = work()
        results.append((time.perf_counter() - start, result))
    return [min(results[n :: len(works)], key=lambda each: each[0]) for n in range(len(works))]


def compare(engine: Engine, folder: Path, count: int, runs: int) -> None:
    data = LanguageData(engine.loaded.models)
    finish(data.provide(list(LANGUAGES.values()), CancelToken()))
    print("| Pages | Bare: errors | seconds | Language given: errors | time | Detected | time |")
    print("|---|---|---|---|---|---|---|")
    totals = np.zeros(3)
    for language, name in LANGUAGES.items():
        printed = list(papers(folder / f"{name}.txt", count))
        for fault, spoil in FAULTS.items():
            pages = [spoil(paper.pixels, n) for n, paper in enumerate(printed)]

            def ours(source: str | None, pages: Sequence[Grey] = pages) -> list[str]:
                return [text_of(scan) for scan in recognised(engine, pages, source)]

            theirs = partial(bare, pages, data.folders[name], name, engine.loaded.threads)
            works = [theirs, partial(ours, language), partial(ours, None)]
            (base, texts), *others = timed(works, runs)
            totals += [base, *(seconds for seconds, _ in others)]
            cells = [f"{name}, {fault}", errors(printed, texts), f"{base:.1f}"]
            for seconds, texts in others:
                cells += [errors(printed, texts), f"{seconds / base:.2f}×"]
            print("|", " | ".join(cells), "|", flush=True)
    given, detected = totals[1:] / totals[0]
    print(f"| All | | {totals[0]:.1f} | | {given:.2f}× | | {detected:.2f}× |")


def tally(paper: Paper, scan: Scan) -> Iterator[tuple[bool, str]]:
    """For each word, whether it holds a digit and what became of it."""
    lines = sorted(scan.lines, key=lambda line: line.baseline)
    rows = [0]
    for above, line in pairwise(lines):
        rows.append(rows[-1] + (line.baseline - above.baseline > line.size / 2))
    ordered = sorted(zip(rows, lines, strict=False), key=lambda p: (p[0], p[1].words[0].left))
    words = [word for _, line in ordered for word in line.words]
    truth = plain(" ".join(paper.printed)).split()
    matcher = SequenceMatcher(None, truth, [plain(word.text) for word in words], autojunk=False)
    for kind, first, stop, start, end in matcher.get_opcodes():
        has_digit = any(map(str.isdigit, "".join(truth[first:stop])))
        if kind == "equal":
            for word in words[start:end]:
                yield any(map(str.isdigit, word.text)), "marked" if word.doubtful else "right"
        elif kind == "delete":
            yield from [(has_digit, "lost")] * (stop - first)
        elif "".join(truth[first:stop]) != "".join(word.text for word in words[start:end]):
            for word in words[start:end]:
                yield has_digit, "caught" if word.doubtful else "missed"


def doubts(engine: Engine, folder: Path, count: int) -> None:
    """On pages that are bad enough to have errors."""
    counts: Counter[tuple[bool, str]] = Counter()
    sets = [(code, list(papers(folder / f"{name}.txt", count))) for code, name in LANGUAGES.items()]
    sets += [("en", [bill(n, dpi) for n in range(count) for dpi in (200, 130)])]
    for language, printed in sets:
        pages = [noisy(shadowed(skewed(p.pixels, 1.2)), 14, n) for n, p in enumerate(printed)]
        for paper, scan in zip(printed, recognised(engine, pages, language), strict=True):
            counts.update(tally(paper, scan))
    print("\n| | Wrong | of them marked | Right | of them marked | Left out |")
    print("|---|---|---|---|---|---|")
    for has_digit, title in (False, "Words"), (True, "Numbers"):
        cells = [title]
        for unmarked, marked in ("missed", "caught"), ("right", "marked"):
            total = counts[has_digit, unmarked] + counts[has_digit, marked]
            cells += [str(total), f"{counts[has_digit, marked] / max(total, 1):.0%}"]
        print("|", " | ".join(cells), "|", counts[has_digit, "lost"], "|")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder", type=Path)
    parser.add_argument("--pages", type=int, default=4, help="for each language and fault")
    parser.add_argument("--threads", type=int)
    parser.add_argument("--runs", type=int, default=3)
    parser.add_argument("--only", choices=("times", "doubts"))
    arguments = parser.parse_args()
    os.environ["OMP_THREAD_LIMIT"] = "1"
    fonts = QGuiApplication(["recognition", "-platform", "offscreen"])
    with closing(Engine(arguments.threads)) as engine:
        if arguments.only != "doubts":
            compare(engine, arguments.folder, arguments.pages, arguments.runs)
        if arguments.only != "times":
            doubts(engine, arguments.folder, arguments.pages)
    fonts.shutdown()


if __name__ == "__main__":
    main()
