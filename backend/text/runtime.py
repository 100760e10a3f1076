"""The one place that runs CTranslate2."""

import logging
import os
import threading
from collections import deque
from collections.abc import Callable, Iterator, Sequence
from concurrent.futures import Future, ThreadPoolExecutor, wait
from contextlib import ExitStack
from dataclasses import dataclass
from functools import partial
from pathlib import Path
from typing import Any, TypeVar

from backend.text.translation import Compute
from models.cancellation import CancelToken
from models.errors import ModelError

logger = logging.getLogger(__name__)

Tokens = list[str]
Result = TypeVar("Result")

# Source tokens times beams. Every decoding step reads all the weights once, so small batches are
# slow; but urgent work waits for the batch under way.
_BATCH_TOKENS = {"cpu": 1536, "cuda": 8192}
_MAX_BATCH_SENTENCES = 64
# Scoring holds a whole vocabulary of logits for each token at once.
_SCORING_TOKENS = 256
# One batch keeps about this many cores busy. More cores work on more batches.
_THREADS_PER_BATCH = 4
_CANCEL_CHECK_SECONDS = 0.05


@dataclass(frozen=True)
class Request:
    """`prefix` is forced at the start of the output, and left out of the result."""

    source: Tokens
    prefix: Tokens


@dataclass(frozen=True)
class Decoding:
    """Without `max_tokens`, an output may be a few times as long as its source."""

    beams: int
    repetition_penalty: float = 1.0
    no_repeat_ngram_size: int = 0
    length_penalty: float = 1.0
    min_tokens: int = 1
    max_tokens: int | None = None


@dataclass(frozen=True)
class Hypothesis:
    """An output is unfinished if it ran into the limit on its length."""

    tokens: Tokens
    finished: bool


class Runtime:
    """A loaded model. Any number of threads may use it at once."""

    def __init__(self, folder: Path, threads: int, compute: Compute = "auto") -> None:
        import ctranslate2

        self._folder = folder
        self._threads = max(1, threads)
        self._lock = threading.Lock()
        self._notices: list[str] = []
        self._gpu_was_named = compute == "cuda"
        self._workers = max(1, self._threads // _THREADS_PER_BATCH)
        self._model: Any = None
        if compute == "cuda" or (compute == "auto" and ctranslate2.get_cuda_device_count()):
            try:
                self._model = self._load("cuda")
            except (RuntimeError, ValueError) as error:
                self._note_gpu_failure(error)
        if self._model is None:
            self._model = self._load_on_cpu()
        self._pool = ThreadPoolExecutor(self._workers, thread_name_prefix="text-model")

    def take_notices(self) -> list[str]:
        """What the user has yet to be told."""
        with self._lock:
            notices, self._notices = self._notices, []
        return notices

    def generate(
        self, requests: Sequence[Request], decoding: Decoding, cancel: CancelToken
    ) -> Iterator[list[tuple[int, list[Hypothesis]]]]:
        """Yield a batch at a time: each request's index and its outputs, best first."""
        sizes = [len(request.source) * decoding.beams for request in requests]
        batches = _batches(sizes, _BATCH_TOKENS[self._model.device])
        calls = [partial(_generate, [requests[i] for i in batch], decoding) for batch in batches]
        for batch, outputs in zip(batches, self._run(calls, cancel), strict=True):
            yield list(zip(batch, outputs, strict=True))

    def score(
        self, pairs: Sequence[tuple[Request, Tokens]], cancel: CancelToken
    ) -> list[list[float]]:
        """For each request and output, the log probability of each of the output's tokens."""
        batches = _batches([len(output) + 1 for _, output in pairs], _SCORING_TOKENS)
        calls = [partial(_score, [pairs[i] for i in batch]) for batch in batches]
        scores: dict[int, list[float]] = {}
        for batch, outputs in zip(batches, self._run(calls, cancel), strict=True):
            scores.update(zip(batch, outputs, strict=True))
        return [scores[index] for index in range(len(pairs))]

    def close(self) -> None:
        self._pool.shutdown(cancel_futures=True)
        self._model = None

    def _run(
        self, calls: Sequence[Callable[[Any], Result]], cancel: CancelToken
    ) -> Iterator[Result]:
        """CTranslate2 cannot be interrupted, so it runs aside while this thread heeds `cancel`."""
        running: deque[Future[Result]] = deque()
        for call in calls:
            if len(running) == self._workers:
                yield _await(running.popleft(), cancel)
            cancel.check()
            running.append(self._pool.submit(self._call, call))
        while running:
            yield _await(running.popleft(), cancel)

    def _call(self, call: Callable[[Any], Result]) -> Result:
        model = self._model
        try:
            return call(model)
        except RuntimeError as error:
            # A GPU without cuBLAS, or short of memory, loads the model and fails only in use.
            if model.device == "cpu":
                raise
            with self._lock:
                if self._model is model:
                    self._note_gpu_failure(error)
                    self._model = self._load_on_cpu()
        return call(self._model)

    def _note_gpu_failure(self, error: Exception) -> None:
        logger.warning("CUDA failed, so the CPU is used: %s", error)
        if self._gpu_was_named:
            self._notices.append(f"The GPU cannot be used ({error}). Using the CPU instead.")

    def _load_on_cpu(self) -> Any:
        try:
            return self._load("cpu")
        except (RuntimeError, ValueError, OSError) as error:
            raise unloadable(self._folder, error) from error

    def _load(self, device: str) -> Any:
        import ctranslate2

        load = partial(
            ctranslate2.Translator,
            device=device,
            compute_type="auto" if device == "cuda" else "default",
            inter_threads=self._workers if device == "cpu" else 1,
            intra_threads=self._threads // self._workers,
        )
        if os.fspath(self._folder).isascii():
            return load(os.fspath(self._folder))
        # CTranslate2 mishandles other paths on Windows, and under an ASCII locale.
        with ExitStack() as stack:
            paths = (path for path in self._folder.iterdir() if path.is_file())
            files = {path.name: stack.enter_context(path.open("rb")) for path in paths}
            return load("model", files=files)


def unloadable(folder: Path, error: Exception) -> ModelError:
    return ModelError(
        f"The model in {folder} cannot be loaded ({error}).",
        "Check it with `app models verify`, and install it again if it is damaged.",
    )


def _await(future: Future[Result], cancel: CancelToken) -> Result:
    while not wait([future], timeout=_CANCEL_CHECK_SECONDS).done:
        cancel.check()
    return future.result()


def _batches(sizes: Sequence[int], budget: int) -> list[list[int]]:
    """Indexes grouped by size, since a batch is padded to its longest member."""
    batches: list[list[int]] = []
    room = 0
    for index in sorted(range(len(sizes)), key=sizes.__getitem__, reverse=True):
        if room == 0:
            batches.append([])
            room = min(max(1, budget // sizes[index]), _MAX_BATCH_SENTENCES)
        batches[-1].append(index)
        room -= 1
    return batches


def _generate(requests: list[Request], decoding: Decoding, model: Any) -> list[list[Hypothesis]]:
    limits = [decoding.max_tokens or min(3 * len(r.source) + 24, 1000) for r in requests]
    prefixes = [request.prefix for request in requests]
    results = model.translate_batch(
        [request.source for request in requests],
        target_prefix=prefixes if any(prefixes) else None,
        beam_size=decoding.beams,
        # The search finishes this many anyway, and a runner-up may pass checks the best fails.
        num_hypotheses=decoding.beams,
        repetition_penalty=decoding.repetition_penalty,
        no_repeat_ngram_size=decoding.no_repeat_ngram_size,
        length_penalty=decoding.length_penalty,
        min_decoding_length=decoding.min_tokens,
        max_decoding_length=max(limits),
        max_input_length=0,
        disable_unk=True,
        use_vmap=True,
    )
    return [
        [Hypothesis(tokens[len(prefix) :], len(tokens) < limit) for tokens in result.hypotheses]
        for result, prefix, limit in zip(results, prefixes, limits, strict=True)
    ]


def _score(pairs: list[tuple[Request, Tokens]], model: Any) -> list[list[float]]:
    results = model.score_batch(
        [request.source for request, _ in pairs],
        [request.prefix + output for request, output in pairs],
        max_input_length=0,
    )
    return [
        result.log_probs[len(request.prefix) :][: len(output)]
        for result, (request, output) in zip(results, pairs, strict=True)
    ]
