"""The one place that runs CTranslate2."""

import json
import logging
import math
import os
import threading
from collections import deque
from collections.abc import Callable, Iterator, Mapping, Sequence
from concurrent.futures import FIRST_COMPLETED, Future, ThreadPoolExecutor, wait
from contextlib import ExitStack
from dataclasses import dataclass
from functools import partial
from pathlib import Path
from typing import Any, TypeVar

from backend.compute import gpu_unusable
from backend.options import Compute
from models.cancellation import CancelToken
from models.errors import ModelError
from models.messages import Message

logger = logging.getLogger(__name__)

Tokens = list[str]
Result = TypeVar("Result")

# A batch's size is its source tokens times its beams. Every decoding step reads all the weights
# once, so small batches are slow; but urgent work waits for the batches under way. This is a
# size times the model's bytes that one core gets through in a second or two.
_WORK_PER_CORE = 5e11
_SMALLEST_BATCH, _LARGEST_BATCH = 512, 4096
_MAX_BATCH_SENTENCES = 64
# Scoring holds a whole vocabulary of logits for each token at once.
_SCORING_TOKENS = 256
_CANCEL_CHECK_SECONDS = 0.05


@dataclass(frozen=True)
class Request:
    """`prefix` is forced at the start of the output, and left out of the result."""

    source: Tokens
    prefix: Tokens


@dataclass(frozen=True)
class Decoding:
    """Without `max_tokens`, an output may be a few times as long as its source.

    `shortlist` passes over tokens of scripts that the target language does not use.
    """

    beams: int
    shortlist: bool = True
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
    """A loaded model. Any number of threads may use it at once.

    It may write `<unk>` only `with_unknown`.
    """

    def __init__(
        self, folder: Path, threads: int, compute: Compute = "auto", with_unknown: bool = False
    ) -> None:
        import ctranslate2

        try:
            self._bytes = (folder / "model.bin").stat().st_size
            config = json.loads((folder / "checkpoint_config.json").read_bytes())
        except (OSError, ValueError) as error:
            raise unloadable(folder, error) from error
        # The most tokens in a source or an output.
        self.positions: int = config.get("max_position_embeddings", 1024)
        self._folder = folder
        self._with_unknown = with_unknown
        self._threads = max(1, threads)
        self._lock = threading.Lock()
        self._notices: list[str] = []
        self._gpu_was_named = compute in ("cuda", "gpu")
        # Cores do more on batches of their own than on one together, but a lone sentence gets
        # only one worker's cores.
        self._workers = self._threads if self._threads < 4 else max(2, self._threads // 4)
        self._model: Any = None
        if compute == "cuda" or (compute != "cpu" and ctranslate2.get_cuda_device_count()):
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
        """Yield a batch at a time: each request's index and its outputs, best first.

        A request too long for the model has none: it is never cut short.
        """
        sizes = {i: len(request.source) * decoding.beams for i, request in enumerate(requests)}
        shared_out = math.ceil(sum(sizes.values()) * 1.5 / self._workers)
        if too_long := [i for i, each in enumerate(requests) if len(each.source) > self.positions]:
            yield [(index, []) for index in too_long]
        for index in too_long:
            del sizes[index]
        batches = _batches(sizes, min(self._batch_size(), shared_out))
        settings = (decoding, self.positions, self._with_unknown)
        calls = [partial(_generate, [requests[i] for i in batch], *settings) for batch in batches]
        for number, outputs in self._run(calls, cancel):
            yield list(zip(batches[number], outputs, strict=True))

    def score(
        self, pairs: Sequence[tuple[Request, Tokens]], cancel: CancelToken
    ) -> list[list[float]]:
        """For each request and output, the log probability of each of the output's tokens.

        They are all zero for a pair too long for the model.
        """
        sizes = {
            index: len(output) + 1
            for index, (request, output) in enumerate(pairs)
            if max(len(request.source), len(request.prefix) + len(output) + 1) <= self.positions
        }
        batches = _batches(sizes, _SCORING_TOKENS)
        calls = [partial(_score, [pairs[i] for i in batch]) for batch in batches]
        scores: dict[int, list[float]] = {}
        for number, outputs in self._run(calls, cancel):
            scores.update(zip(batches[number], outputs, strict=True))
        return [scores.get(index, [0.0] * len(output)) for index, (_, output) in enumerate(pairs)]

    def close(self) -> None:
        self._pool.shutdown(cancel_futures=True)
        self._model = None

    def _batch_size(self) -> int:
        if self._model.device != "cpu":
            return _LARGEST_BATCH
        affordable = _WORK_PER_CORE * (self._threads // self._workers) / self._bytes
        return int(min(max(affordable, _SMALLEST_BATCH), _LARGEST_BATCH))

    def _run(
        self, calls: Sequence[Callable[[Any], Result]], cancel: CancelToken
    ) -> Iterator[tuple[int, Result]]:
        """Yield each call's number and result, as they finish.

        CTranslate2 cannot be interrupted, so it runs aside while this thread heeds `cancel`.
        """
        waiting = deque(enumerate(calls))
        running: dict[Future[Result], int] = {}
        finished: list[tuple[int, Result]] = []
        while waiting or running or finished:
            cancel.check()
            while waiting and len(running) < self._workers:
                number, call = waiting.popleft()
                running[self._pool.submit(self._call, call)] = number
            yield from finished
            done = wait(running, _CANCEL_CHECK_SECONDS, FIRST_COMPLETED).done if running else ()
            finished = [(running.pop(future), future.result()) for future in done]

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
            self._notices.append(gpu_unusable(str(error)))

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
        Message(
            "The model in {folder} cannot be loaded ({error}).", folder=folder, error=str(error)
        ),
        "Check it with `app models verify`, and install it again if it is damaged.",
    )


def _batches(sizes: Mapping[int, int], budget: int) -> list[list[int]]:
    """Indexes grouped by size, since a batch is padded to its longest member."""
    batches: list[list[int]] = []
    room = 0
    for index in sorted(sizes, key=sizes.__getitem__, reverse=True):
        if room == 0:
            batches.append([])
            room = min(max(1, budget // sizes[index]), _MAX_BATCH_SENTENCES)
        batches[-1].append(index)
        room -= 1
    return batches


def _generate(
    requests: list[Request], decoding: Decoding, positions: int, with_unknown: bool, model: Any
) -> list[list[Hypothesis]]:
    limits = [min(decoding.max_tokens or 3 * len(r.source) + 24, positions) for r in requests]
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
        disable_unk=not with_unknown,
        # The shortlist finds the target language in the source, so not where it is a prefix.
        use_vmap=decoding.shortlist and not any(prefixes),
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
