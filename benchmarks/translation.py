"""Translation's speed and quality against plain CTranslate2, on the same threads.

    python -m benchmarks.translation recipe TEXT_FOLDER [--model random-small100]
    python -m benchmarks.translation overhead TEXT_FOLDER [--model t5-small]

The folder holds eng.txt and deu.txt, aligned line by line. The model must be installed in
TOLKA_HOME; `benchmarks.random_small100` installs random weights of SMALL-100's shape.

`recipe` compares both presets with one sentence a call and 5 beams. `overhead` compares a DOCX
through the whole product with bare batched CTranslate2 on its lines. Loading is not timed.
"""

import argparse
import os
import statistics
import tempfile
import time
from collections.abc import Callable, Iterator
from contextlib import closing, contextmanager, nullcontext
from pathlib import Path
from typing import Any
from unittest.mock import patch

import ctranslate2
import docx
import sacrebleu

from backend.engine import Engine
from backend.job import Outcome
from backend.options import JobOptions, Preset
from backend.text.checks import find_doubts
from backend.text.families import get_family
from backend.text.segmentation.fragments import Fragment
from backend.text.segmentation.sentences import split_sentences
from backend.text.translation import TranslationOptions
from backend.text.translator import Translator
from models.cancellation import CancelToken
from models.store import InstalledModel, Store

WARM_UP = "The weather is fine today, and the children are playing outside."
FIXED_OUTPUT_TOKENS = 32
BARE_BATCH_SENTENCES = 32

Run = tuple[float, list[str]]
"""Seconds, and the translations."""


def timed(work: Callable[[], list[str]]) -> Run:
    start = time.perf_counter()
    translations = work()
    return time.perf_counter() - start, translations


def run_bare(model: InstalledModel, texts: list[str], threads: int, batched: bool) -> Run:
    family = get_family(model.family)
    vocabulary = family.load_vocabulary(model.folder)
    bare = ctranslate2.Translator(str(model.folder), intra_threads=threads)

    def translate(some: list[str]) -> list[str]:
        sources = [family.request(vocabulary, text, "en", "de").source for text in some]
        results = bare.translate_batch(sources, beam_size=5, max_batch_size=BARE_BATCH_SENTENCES)
        return [vocabulary.decode(result.hypotheses[0]) for result in results]

    translate([WARM_UP])
    return timed(lambda: translate(texts) if batched else [translate([t])[0] for t in texts])


def run_translator(model: InstalledModel, texts: list[str], threads: int, preset: Preset) -> Run:
    options, cancel = TranslationOptions("de", preset=preset), CancelToken()
    with closing(Translator(model.folder, model.family, threads, "cpu")) as translator:
        translator.translate_texts([WARM_UP], options, cancel)
        return timed(lambda: translator.translate_texts(texts, options, cancel))


def run_docx(model: InstalledModel, texts: list[str], threads: int) -> Run:
    """A new engine each time, so that it remembers no sentence."""
    options, cancel = JobOptions(("de",), translation_model=model.name), CancelToken()
    with tempfile.TemporaryDirectory() as folder, closing(Engine(threads, "cpu", True)) as engine:

        def prepare(name: str, paragraphs: list[str]) -> Callable[[], list[str]]:
            document = docx.Document()
            for paragraph in paragraphs:
                document.add_paragraph(paragraph)
            document.save(str(Path(folder, name)))
            return lambda: translate(Path(folder, name))

        def translate(path: Path) -> list[str]:
            [job] = engine.plan([path], options)
            *_, outcome = engine.run(job, cancel)
            assert isinstance(outcome, Outcome) and outcome.status == "done", outcome
            return [str(output) for output in outcome.outputs]

        prepare("warm-up.docx", [WARM_UP])()
        seconds, [output] = timed(prepare("text.docx", texts))
        return seconds, [paragraph.text for paragraph in docx.Document(output).paragraphs]


@contextmanager
def random_weights() -> Iterator[None]:
    """Fix every output's length. The checks still run, but nonsense is not tried again."""
    length = {
        "min_decoding_length": FIXED_OUTPUT_TOKENS,
        "max_decoding_length": FIXED_OUTPUT_TOKENS,
    }

    class FixedLength(ctranslate2.Translator):
        def translate_batch(self, *args: Any, **options: Any) -> Any:
            return super().translate_batch(*args, **options | length)

    with (
        patch("ctranslate2.Translator", FixedLength),
        patch("backend.text.fallback.find_doubts", lambda *args: find_doubts(*args)[:0]),
    ):
        yield


def compare_with_recipe(model: InstalledModel, lines: list[str], threads: int) -> None:
    sentences = [line[a:b] for line in lines for a, b in split_sentences(Fragment(line), "en")]
    is_random = model.name.startswith("random")
    if is_random:
        print(
            f"Random weights: every output is {FIXED_OUTPUT_TOKENS} tokens, and passes the checks."
        )
    with random_weights() if is_random else nullcontext():
        recipe, _ = run_bare(model, sentences, threads, batched=False)
        print(f"one sentence a call, 5 beams: {len(sentences) / recipe:.2f} sentences/s")
        targets: dict[Preset, int] = {"accurate": 3, "fast": 6}
        for preset, target in targets.items():
            seconds, _ = run_translator(model, sentences, threads, preset)
            speed = f"{len(sentences) / seconds:.2f} sentences/s"
            print(
                f"--preset {preset}: {speed}, {recipe / seconds:.1f}x (target: {target}x or more)"
            )


def measure_overhead(
    model: InstalledModel, lines: list[str], references: list[str], threads: int, repeats: int
) -> None:
    pairs = [
        (run_bare(model, lines, threads, batched=True), run_docx(model, lines, threads))
        for _ in range(repeats)
    ]
    results = []
    for name, runs in zip(
        ("bare batched", "DOCX, whole product"), zip(*pairs, strict=True), strict=True
    ):
        seconds = statistics.median(seconds for seconds, _ in runs)
        score = sacrebleu.corpus_chrf(runs[0][1], [references]).score
        print(f"{name}: {seconds:.1f} s (median of {repeats}), chrF {score:.2f}")
        results.append((seconds, score))
    (bare_seconds, bare_score), (seconds, score) = results
    print(f"time: {seconds / bare_seconds:.2f}x (target: 1.15x or less)")
    print(f"chrF: {score - bare_score:+.2f} (target: -0.5 or more)")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__.partition("\n")[0])
    parser.add_argument("comparison", choices=["recipe", "overhead"])
    parser.add_argument("text", type=Path)
    parser.add_argument("--model")
    parser.add_argument("--lines", type=int, help="default: 100 for recipe, all for overhead")
    parser.add_argument("--threads", type=int, default=os.cpu_count())
    parser.add_argument("--repeats", type=int, default=3, help="for overhead")
    args = parser.parse_args()
    is_recipe = args.comparison == "recipe"
    model = Store().require(args.model or ("random-small100" if is_recipe else "t5-small"))
    count = args.lines or (100 if is_recipe else None)
    lines, references = (
        (args.text / name).read_text(encoding="utf-8").splitlines()[:count]
        for name in ("eng.txt", "deu.txt")
    )
    print(f"{model.name}, {len(lines)} lines into German, {args.threads} threads")
    if is_recipe:
        compare_with_recipe(model, lines, args.threads)
    else:
        measure_overhead(model, lines, references, args.threads, args.repeats)


if __name__ == "__main__":
    main()
