"""Tells which of a transcript's words each speaker said."""

import threading
from collections import deque
from collections.abc import Sequence
from concurrent.futures import Future, ThreadPoolExecutor
from contextlib import closing
from pathlib import Path

from backend.audio.decode import Recording
from backend.events import Progress, Steps
from backend.speakers.assignment import assign_speakers
from backend.speakers.excerpts import excerpts
from backend.speakers.network import Evidence, Network, NetworkFiles
from backend.speakers.phrases import Phrase, break_strengths, split_phrases
from backend.transcripts.transcript import Word
from models.campplus.weights import Floats
from models.cancellation import CancelToken

MOST_WORKERS = 6  # each holds the weights


class Diarizer:
    """A phrase is too small to divide among threads, so each thread hears phrases of its own."""

    def __init__(self, folder: Path, threads: int) -> None:
        self._files = NetworkFiles(folder)
        self._workers = min(threads, MOST_WORKERS)
        self._pool = ThreadPoolExecutor(self._workers, "speakers")
        self._own = threading.local()

    def diarize(
        self,
        path: Path,
        track: int | None,
        words: Sequence[Word],
        count: int | None,
        cancel: CancelToken,
    ) -> Steps[tuple[int, ...]]:
        """A speaker for each word, numbered from 0 as they first appear.

        `words` are in order of time. `count` is found from the voices if it is None.
        """
        cancel.check()
        if count == 1 or len(words) < 2:
            return (0,) * len(words)
        strengths = break_strengths(words)
        phrases = list(split_phrases(words, strengths))
        recording = Recording(path, track)
        total = recording.duration or phrases[-1].edges[-1]
        yield Progress("diarize", 0, total)
        evidence = Evidence.none(len(words))
        waiting: deque[Future[float]] = deque()
        try:
            with closing(excerpts(recording.blocks(), phrases, cancel)) as sounds:
                for phrase, samples in sounds:
                    waiting.append(self._pool.submit(self._hear, phrase, samples, evidence))
                    if len(waiting) > 2 * self._workers:
                        yield Progress("diarize", min(waiting.popleft().result(), total), total)
            while waiting:
                waiting.popleft().result()
        finally:
            for future in waiting:
                future.cancel()
        speakers = assign_speakers(evidence, phrases, strengths, count, cancel)
        yield Progress("diarize", total, total)
        return speakers

    def close(self) -> None:
        self._pool.shutdown(cancel_futures=True)

    def _hear(self, phrase: Phrase, samples: Floats, evidence: Evidence) -> float:
        """Fill in the phrase's rows of the evidence. Returns the time of its end."""
        if not hasattr(self._own, "network"):
            self._own.network = Network(self._files)
        start, *changes, end = phrase.edges
        heard = self._own.network.hear(samples, [change - start for change in changes])
        evidence.seconds[phrase.words], evidence.shares[phrase.words] = heard.seconds, heard.shares
        return end
