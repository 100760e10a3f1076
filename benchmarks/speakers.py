"""Telling speakers apart: its errors, its speed beside torch, and its growth over hours.

    python -m benchmarks.speakers DATA [--part PART...] [--keep FOLDER] [--checkpoint FILE]

DATA holds `conversations/` and `speech/`. campplus and the speech model must be installed, and the
words are the speech model's own. `speed` and `hours` need Linux or macOS.
"""

import argparse
import multiprocessing
import os
import resource
import sys
import tempfile
import time
from collections.abc import Callable, Iterable
from concurrent.futures import ProcessPoolExecutor, ThreadPoolExecutor
from contextlib import closing
from dataclasses import dataclass, replace
from itertools import cycle
from pathlib import Path

import msgspec

from backend.audio.decode import SAMPLE_RATE, Recording
from backend.events import SegmentReady, finish
from backend.speakers.diarizer import Diarizer
from backend.speakers.excerpts import excerpts
from backend.speakers.features import filterbanks
from backend.speakers.network import FEWEST_SAMPLES
from backend.speakers.phrases import break_strengths, split_phrases
from backend.speech.families import load_speech_model
from backend.speech.options import SpeechOptions
from backend.transcripts.transcript import Word
from benchmarks.speakers_data import SPLICES, Case, Turn, conversations, read, splices, write_wav
from benchmarks.speakers_scores import Score, score
from models.cancellation import CancelToken
from models.hashing import pin_file
from models.store import Store

Words = list[Word]


@dataclass(frozen=True)
class Run:
    seconds: float
    processor_seconds: float
    megabytes: float
    speakers: tuple[int, ...]

    def beside(self, case: Case) -> str:
        length = case.turns[-1].end
        return (
            f"{length / 60:4.0f} min in {self.seconds:5.1f} s: {length / self.seconds:3.0f}x real "
            f"time, {self.processor_seconds:5.1f} s of processor, {self.megabytes:4.0f} MB"
        )


@dataclass(frozen=True)
class Bench:
    options: argparse.Namespace
    scratch: Path

    def splices(self, part: str) -> Iterable[Case]:
        return splices(self.options.data / "speech" / self.options.readers, part, self.scratch)

    def words(self, case: Case) -> Words:
        name, preset = self.options.speech_model, self.options.preset
        folder = self.options.keep or self.scratch
        kept = folder / f"{name}-{preset}-{pin_file(case.path).sha256[:16]}.json"
        if not kept.exists():
            model = Store().require(name)
            options = SpeechOptions(language="en", preset=preset)
            with closing(load_speech_model(model.family, model.folder, self.options.threads)) as it:
                events = list(it.transcribe(case.path, options, CancelToken()))
            words = [w for e in events if isinstance(e, SegmentReady) for w in e.segment.words]
            folder.mkdir(parents=True, exist_ok=True)
            kept.write_bytes(msgspec.json.encode(words))
        return msgspec.json.decode(kept.read_bytes(), type=Words)

    def scores(self, case: Case) -> tuple[Score, ...]:
        """With the count found, with the count given, and with one speaker for all."""
        words, threads = self.words(case), self.options.threads
        counts = None, case.count, 1
        return tuple(score(case, words, _diarize(case.path, words, n, threads)) for n in counts)

    def repeated(self, minutes: float) -> tuple[Case, Words]:
        """The splices of whole clips, one after another, until there is enough."""
        parts = [(case, read(case.path), self.words(case)) for case in self.splices("readers")]
        blocks, turns, words, at = [], [], [], 0.0
        for case, samples, own in cycle(parts):
            if at >= minutes * 60:
                break
            blocks.append(samples)
            turns += [Turn(turn.start + at, turn.end + at, turn.speaker) for turn in case.turns]
            words += [replace(word, start=word.start + at, end=word.end + at) for word in own]
            at += len(samples) / SAMPLE_RATE
        write_wav(self.scratch / "long.wav", blocks)
        return Case(self.scratch / "long.wav", tuple(turns)), words


def readers(bench: Bench) -> None:
    for part in SPLICES:
        _print_totals(part, [bench.scores(case) for case in bench.splices(part)])


def meetings(bench: Bench) -> None:
    rows = []
    for case in conversations(bench.options.data / "conversations"):
        rows.append(bench.scores(case))
        _print_totals(f"{case.path.stem} ({case.count})", rows[-1:])
    _print_totals("conversations", rows)


def speed(bench: Bench) -> None:
    case, words = bench.repeated(10)
    ours = _apart(_diarize, case.path, words, None, bench.options.threads)
    print(f"ours  {ours.beside(case)}")
    if checkpoint := bench.options.checkpoint:
        peer = _apart(_embed_with_torch, case.path, words, checkpoint, bench.options.threads)
        print(f"torch {peer.beside(case)}\n{peer.seconds / ours.seconds:.2f}x torch's speed")


def hours(bench: Bench) -> None:
    paces = []
    for minutes in 60, 180:
        case, words = bench.repeated(minutes)
        run = _apart(_diarize, case.path, words, None, bench.options.threads)
        paces.append(run.seconds / case.turns[-1].end)
        print(f"{run.beside(case)}\n  {score(case, words, run.speakers)}", flush=True)
    print(f"A minute of three hours takes {paces[1] / paces[0]:.2f}x as long as a minute of one")


PARTS = {part.__name__: part for part in (readers, meetings, speed, hours)}


def _diarize(path: Path, words: Words, count: int | None, threads: int) -> tuple[int, ...]:
    with closing(Diarizer(Store().require("campplus").folder, threads)) as diarizer:
        return finish(diarizer.diarize(path, None, words, count, CancelToken()))


def _embed_with_torch(path: Path, words: Words, checkpoint: Path, threads: int) -> tuple[int, ...]:
    """The same phrases, features and layout of threads, and no clustering."""
    import torch

    from benchmarks.speakers_peer import CamPlusPlus

    torch.set_num_threads(1)
    network = CamPlusPlus(checkpoint)
    phrases = split_phrases(words, break_strengths(words))
    sounds = [sound for _, sound in excerpts(Recording(path).blocks(), phrases, CancelToken())]
    with ThreadPoolExecutor(threads) as pool:
        long_enough = (sound for sound in sounds if len(sound) >= FEWEST_SAMPLES)
        list(pool.map(lambda sound: network(filterbanks(sound)), long_enough))
    return ()


def _apart(work: Callable[..., tuple[int, ...]], *arguments: object) -> Run:
    """Forked from a small server, so that the peak memory is the work's own."""
    with ProcessPoolExecutor(1, multiprocessing.get_context("forkserver")) as process:
        return process.submit(_measure, work, *arguments).result()


def _measure(work: Callable[..., tuple[int, ...]], *arguments: object) -> Run:
    began, processor = time.perf_counter(), time.process_time()
    speakers = work(*arguments)
    seconds, processor = time.perf_counter() - began, time.process_time() - processor
    peak = resource.getrusage(resource.RUSAGE_SELF).ru_maxrss
    return Run(seconds, processor, peak * (1 if sys.platform == "darwin" else 1024) / 1e6, speakers)


def _print_totals(title: str, rows: list[tuple[Score, ...]]) -> None:
    for mode, scores in zip(("auto", "given", "one"), zip(*rows, strict=True), strict=True):
        print(f"{title:14}{mode:6}{sum(scores, Score())}", flush=True)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("data", type=Path, help="holds conversations/ and speech/")
    parser.add_argument("--part", nargs="+", choices=PARTS, default=["readers", "meetings"])
    parser.add_argument("--readers", default="en", help="the folder in speech/ that is spliced")
    parser.add_argument("--speech-model", default="whisper-base")
    parser.add_argument("--preset", choices=("fast", "accurate"), default="fast")
    parser.add_argument("--keep", type=Path, help="a folder that keeps transcripts between runs")
    parser.add_argument("--checkpoint", type=Path, help="campplus's torch file, for the peer")
    parser.add_argument("--threads", type=int, default=os.cpu_count())
    options = parser.parse_args()
    with tempfile.TemporaryDirectory() as scratch:
        for part in options.part:
            PARTS[part](Bench(options, Path(scratch)))


if __name__ == "__main__":
    main()
