"""Live captions at the pace of speech: delay, errors, the cost of silence, and a long run.

python -m benchmarks.live DATA/speech/en --peer CT2_MODEL   delay and errors, beside faster-whisper
python -m benchmarks.live DATA/speech/en --silence          the processor's load in a quiet room
python -m benchmarks.live DATA/speech/en --soak 30          delay and memory over 30 minutes
python -m benchmarks.live DATA/speech/en --simulate 1       a machine on which a pass takes 1 s

Word times come from `--preset fast` on the same audio, which is also the baseline for errors.
The peer runs in the same session as our model, with the same buffer, pauses and context.
"""

import argparse
import bisect
import itertools
import os
import re
import tempfile
import time
from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import nullcontext
from dataclasses import dataclass, field
from functools import partial
from pathlib import Path

import numpy as np
import psutil

from backend.audio.activity import Clip, Samples
from backend.audio.decode import SAMPLE_RATE, Recording
from backend.engine import Engine
from backend.events import SegmentReady
from backend.inference.choice import ModelChooser
from backend.inference.stages import Stages
from backend.live.events import Caption, Status
from backend.live.session import LiveSession
from backend.options import JobOptions
from backend.speech.families import load_speech_model
from backend.speech.hearing import Hearer, Hearing
from backend.speech.options import SpeechOptions
from backend.speech.whisper.live.hearer import CONTEXT_TOKENS
from backend.speech.whisper.transcriber import Transcriber
from backend.transcripts.transcript import Word
from benchmarks.speech_data import count_errors, join_clips
from models.cancellation import CancelToken
from models.store import Store
from tests.support.live import caption

BLOCK = SAMPLE_RATE // 20
SAME_WORD = 0.6  # seconds by which two timings of one word may differ
LAST_WORD = 0.3  # the same, for the end of an utterance
SOAK_STRETCH = 300.0  # seconds


class Player:
    """A source that delivers samples at their real pace, round and round for `seconds`."""

    name, is_system_audio, dropouts = "recording", False, 0

    def __init__(self, samples: Samples, seconds: float) -> None:
        self._samples, self._length, self._given = samples, round(seconds * SAMPLE_RATE), 0

    @property
    def now(self) -> float:
        return time.monotonic() - self._began

    def open(self) -> None:
        self._began = time.monotonic()

    def read(self, timeout: float) -> Samples:
        if self._given >= self._length:
            raise EOFError
        time.sleep(max((self._given + BLOCK) / SAMPLE_RATE - self.now, 0))
        start, self._given = self._given, int(self.now * SAMPLE_RATE)
        return self._samples.take(np.arange(start, self._given), mode="wrap")

    def close(self) -> None:
        pass


class PeerHearer:
    """faster-whisper at its quickest: int8, greedy, no fallback, and told the language."""

    def __init__(self, folder: Path, threads: int, language: str) -> None:
        from faster_whisper import WhisperModel

        self._model = WhisperModel(str(folder), "cpu", compute_type="int8", cpu_threads=threads)
        self._language = language
        self._context: list[int] = []

    def hear(self, clip: Clip, careful: bool) -> Hearing:
        segments, _ = self._model.transcribe(
            clip.levelled(),
            self._language,
            beam_size=1,
            temperature=0,
            initial_prompt=self._context or None,
            without_timestamps=True,
            word_timestamps=True,
        )
        # The first segment is the whole window. Going on would encode its silent rest again.
        words = (
            Word(clip.start + float(w.start), clip.start + float(w.end), w.word, 1.0)
            for segment in itertools.islice(segments, 1)
            for w in segment.words
        )
        return Hearing(tuple(words), self._language)

    def remember(self, text: str) -> None:
        tokens = self._model.hf_tokenizer.encode(text, add_special_tokens=False).ids
        self._context = (self._context + tokens)[-CONTEXT_TOKENS:]


@dataclass
class Run:
    """When each word was first shown, by its spelling, and when each caption became final."""

    shown: dict[str, list[tuple[float, float]]] = field(default_factory=dict)
    finals: list[tuple[float, float, str]] = field(default_factory=list)

    def note(self, now: float, event: Caption) -> None:
        for word in event.segment.words:
            self.shown.setdefault(plain(word.word), []).append((word.start, now))
        if event.final:
            self.finals.append((event.segment.end, now, event.segment.text))

    def word_delays(self, spoken: Iterable[Word]) -> Iterator[float]:
        for word in spoken:
            sightings = self.shown.get(plain(word.word), ())
            times = [now for start, now in sightings if abs(start - word.start) < SAME_WORD]
            if times:
                yield times[0] - word.end

    def final_delays(self, ends: Iterable[float]) -> Iterator[float]:
        """An utterance whose end is never captioned waits for the next caption."""
        for end in ends:
            covering = (now for stop, now, _ in self.finals if stop >= end - LAST_WORD)
            yield next(covering, self.finals[-1][1]) - end


def play(hearer: Hearer, player: Player) -> Iterator[object]:
    loaded = Engine(offline=True).loaded
    return LiveSession(player).run(
        lambda cancel: nullcontext(hearer),
        lambda cancel: Stages(loaded, JobOptions(), cancel),
        loaded.cores,
    )


def compare(
    arguments: argparse.Namespace, model: Path, hearers: dict[str, Callable[[], Hearer]], work: Path
) -> None:
    joined = join_clips(arguments.clips, work / "speech.wav")
    count = bisect.bisect_left(joined.clip_ends, 60 * arguments.minutes) + 1
    clip_ends = joined.clip_ends[:count]
    lines = (arguments.clips / "references.tsv").read_text(encoding="utf-8").splitlines()
    reference = " ".join(line.split("\t")[1] for line in lines[:count])
    samples = np.concatenate([*Recording(joined.path).blocks()])
    samples = np.pad(samples[: round(clip_ends[-1] * SAMPLE_RATE)], (0, 3 * SAMPLE_RATE))

    events = Transcriber(model, arguments.threads).transcribe(
        joined.path, SpeechOptions(preset="fast"), CancelToken(), end=clip_ends[-1]
    )
    segments = [event.segment for event in events if isinstance(event, SegmentReady)]
    spoken = [word for segment in segments for word in segment.words]
    ends = [max((w.end for w in spoken if w.end <= end), default=end) for end in clip_ends]

    def errors(texts: Iterable[str]) -> str:
        return f"{count_errors(reference, ' '.join(texts), arguments.language).percent:.1f}"

    print(f"{clip_ends[-1]:.0f} s, {len(ends)} utterances, {arguments.threads} threads\n")
    print("| | Word shown, median s | Final, median s | Final, 95th percentile s | WER % |")
    print("|---|---|---|---|---|")
    print(f"| `--preset fast` on the file | | | | {errors(s.text for s in segments)} |")
    for name, load in hearers.items():
        run, player = Run(), Player(samples, len(samples) / SAMPLE_RATE)
        if arguments.simulate:
            name += f", if a pass took {arguments.simulate} s"
            timed = caption(load(), samples, arguments.simulate)
        else:
            timed = ((player.now, event) for event in play(load(), player))
        for now, event in timed:
            if isinstance(event, Caption):
                run.note(now, event)
        delays = [np.median([*run.word_delays(spoken)])]
        delays += list(np.percentile([*run.final_delays(ends)], [50, 95]))
        cells = " | ".join(f"{delay:.2f}" for delay in delays)
        print(f"| {name} | {cells} | {errors(text for _, _, text in run.finals)} |", flush=True)


def silence(hearer: Hearer, seconds: float) -> None:
    room = np.random.default_rng(0).normal(0, 0.002, 10 * SAMPLE_RATE).astype(np.float32)
    player, began = Player(room, seconds), time.process_time()
    captions = sum(isinstance(event, Caption) for event in play(hearer, player))
    share = (time.process_time() - began) / player.now
    print(f"A quiet room for {seconds:.0f} s: {100 * share:.1f}% of a core, {captions} captions")


def soak(hearer: Hearer, clips: Path, seconds: float, work: Path) -> None:
    samples = np.concatenate([*Recording(join_clips(clips, work / "speech.wav").path).blocks()])
    player, delays, due = Player(samples, seconds), [], min(SOAK_STRETCH, seconds / 2)
    stretch = due
    print("| Up to minute | Final caption after its last word, median s | Memory, MB |")
    print("|---|---|---|")
    for event in play(hearer, player):
        if isinstance(event, Caption) and event.final:
            delays.append(player.now - event.segment.end)
        elif isinstance(event, Status) and player.now >= due - 1 and delays:
            megabytes = psutil.Process().memory_info().rss / 1e6
            print(f"| {due / 60:.1f} | {np.median(delays):.2f} | {megabytes:.0f} |", flush=True)
            delays, due = [], due + stretch


def plain(word: str) -> str:
    return re.sub(r"\W", "", word.casefold())


def parse(argv: Sequence[str] | None = None) -> argparse.Namespace:
    parser = argparse.ArgumentParser(
        description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter
    )
    add = parser.add_argument
    add("clips", type=Path, help="a folder of clips with references.tsv")
    add("--model", default="whisper-base", help="an installed model, or a converted model's folder")
    add("--beside", nargs="+", default=[], metavar="MODEL", help="more installed speech models")
    add("--peer", type=Path, help="the same model, converted for CTranslate2")
    add("--language", default="en")
    add("--minutes", type=float, default=3)
    add("--threads", type=int, default=2)
    add("--silence", type=float, nargs="?", const=30, metavar="SECONDS")
    add("--soak", type=float, metavar="MINUTES")
    add("--simulate", type=float, metavar="SECONDS", help="the time that a pass is taken to need")
    return parser.parse_args(argv)


def main() -> None:
    arguments = parse()
    folder = Path(arguments.model)
    model = folder if folder.is_dir() else Store().require(arguments.model).folder
    chooser = ModelChooser(Store(), offline=True)

    def ours(family: str = "whisper", folder: Path = model) -> Hearer:
        loaded = load_speech_model(family, folder, arguments.threads, chooser.find_whisper)
        return loaded.hearer(SpeechOptions(), CancelToken())

    hearers: dict[str, Callable[[], Hearer]] = {arguments.model: ours}
    for name in arguments.beside:
        other = chooser.store.require(name)
        hearers[name] = partial(ours, other.family, other.folder)
    if arguments.peer:
        settings = (arguments.peer, arguments.threads, arguments.language)
        hearers["faster-whisper"] = lambda: PeerHearer(*settings)
    with tempfile.TemporaryDirectory() as work:
        os.environ["TOLKA_HOME"] = work  # for the sessions' journals
        if arguments.silence:
            silence(ours(), arguments.silence)
        elif arguments.soak:
            soak(ours(), arguments.clips, 60 * arguments.soak, Path(work))
        else:
            compare(arguments, model, hearers, Path(work))


if __name__ == "__main__":
    main()
