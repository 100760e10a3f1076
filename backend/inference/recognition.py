"""The stage that recognises a file's pages, several at a time."""

import queue
from collections import Counter, deque
from collections.abc import Iterator, Sequence
from concurrent.futures import Future, ThreadPoolExecutor
from contextlib import suppress
from dataclasses import dataclass, field
from threading import Event

from backend.documents.scans.pages import PageImages
from backend.documents.scans.scan import Scan
from backend.events import Notice, Progress, Steps
from backend.inference.language_data import LanguageData
from backend.inference.loaded_models import LoadedModels
from backend.inference.priority import CANCEL_POLL_SECONDS, Priority
from backend.languages import english_name
from backend.ocr import languages
from backend.ocr.page import PageReader, PageResult
from backend.ocr.tesseract.runner import Data, Tesseract
from backend.storage.checkpoint import Checkpoint
from backend.text import detection
from models.cancellation import Cancelled, CancelToken
from models.errors import ModelError
from models.messages import Message, joined
from models.tessdata import model_name

_MOST_AT_ONCE = 16  # Each takes about 200 MB.


@dataclass(frozen=True)
class _Wanted:
    names: tuple[str, ...]
    provided: Event = field(default_factory=Event)


class _Source:
    """The pages' threads ask here. The stage's own thread fetches, since it has to yield events."""

    def __init__(self, data: LanguageData) -> None:
        self.data = data
        self.inbox: queue.SimpleQueue[_Wanted | Future[PageResult | None]] = queue.SimpleQueue()
        self._closed = False

    def at_hand(self) -> Sequence[str]:
        return [name for name in self.data.at_hand if name not in self.data.failures]

    def get(self, *names: str) -> Data:
        folders = self.data.folders
        if any(name not in folders for name in names):
            self.inbox.put(wanted := _Wanted(names))
            while not wanted.provided.wait(CANCEL_POLL_SECONDS):
                if self._closed:
                    raise Cancelled
        return {name: folders[name] for name in names if name in folders}

    def failure(self, name: str) -> ModelError:
        return self.data.failures[name]

    def close(self) -> None:
        self._closed = True


class Recognition:
    """Serves one file, which is in `language` if that is given."""

    def __init__(
        self, loaded: LoadedModels, language: str | None, cancel: CancelToken, priority: Priority
    ) -> None:
        self._loaded = loaded
        self._language = language
        self._cancel = cancel
        self._priority = priority
        self._turn = loaded.cores.token(priority, cancel)
        self._results: dict[int, PageResult] = {}

    def run(
        self, images: PageImages, checkpoint: Checkpoint[PageResult]
    ) -> Steps[tuple[Scan, ...]]:
        if self._language:
            languages.require_data_names(self._language)
        saved = (each for each in checkpoint.resume() if each.scan.page in images.numbers)
        self._results = {each.scan.page: each for each in saved}
        left = [number for number in images.numbers if number not in self._results]
        if left and self._results:
            yield Notice("Continuing the recognition from where it stopped.")
        yield Progress("recognise", len(self._results), len(images.numbers))
        if left:
            yield from self._read(images, left, checkpoint)
        results = [self._results[number] for number in images.numbers]
        yield from map(Notice, _notices(results, self._language))
        return tuple(result.scan for result in results)

    def _read(
        self, images: PageImages, numbers: Sequence[int], checkpoint: Checkpoint[PageResult]
    ) -> Steps[None]:
        tesseract, source = Tesseract(self._turn), _Source(LanguageData(self._loaded.models))
        reader = PageReader(tesseract, source, self._language, self._known())
        if not self._language:
            detection.preload()
        width = min(self._loaded.threads, len(numbers), _MOST_AT_ONCE)
        pool = ThreadPoolExecutor(width, "recognition")
        waiting = deque((number, len(images.numbers) > 1) for number in numbers)
        running: dict[Future[PageResult | None], int] = {}
        put_off: list[int] = []

        def read(number: int, may_wait: bool) -> PageResult | None:
            self._turn.check()
            return reader.read(images.render(number), may_wait)

        try:
            while waiting or running or put_off:
                if not waiting and not running:
                    waiting.extend((number, False) for number in sorted(put_off))
                    put_off.clear()
                while waiting and len(running) < width:
                    number, may_wait = waiting.popleft()
                    running[future := pool.submit(read, number, may_wait)] = number
                    future.add_done_callback(source.inbox.put)
                message = self._receive(source)
                if isinstance(message, _Wanted):
                    yield from source.data.provide(message.names, self._cancel)
                    message.provided.set()
                elif (result := message.result()) is None:
                    put_off.append(running.pop(message))
                else:
                    self._results[running.pop(message)] = result
                    checkpoint.add(result)
                    reader.known = self._known()
                    yield Progress("recognise", len(self._results), len(images.numbers))
        finally:
            source.close()
            tesseract.close()
            pool.shutdown(wait=False)  # A page that is being prepared stops at its next step.

    def _receive(self, source: _Source) -> "_Wanted | Future[PageResult | None]":
        with self._loaded.cores.claim(self._priority):
            while True:
                self._cancel.check()
                with suppress(queue.Empty):
                    return source.inbox.get(timeout=CANCEL_POLL_SECONDS)

    def _known(self) -> list[str]:
        pages = Counter(result.name for result in self._results.values() if result.name)
        return [name for name, _ in pages.most_common()]


def _notices(results: Sequence[PageResult], given: str | None) -> Iterator[str]:
    stand_ins = {language: result.name for result in results for language in result.lacking}
    for language, name in stand_ins.items():
        values = {
            "language": english_name(language),
            "other": english_name(languages.language_of(name)),
        }
        cause = Message(
            "The {language} text was read with the data for {other}, so letters that only "
            "{language} has may be wrong.",
            **values,
        )
        if fitting := languages.data_names(language, languages.script_of(name)):
            yield joined(
                cause, Message("Run `app models install {name}`.", name=model_name(fitting[0]))
            )
        else:
            yield joined(cause, "Tolka has no data for reading that language.")
    if pages := [str(result.scan.page) for result in results if result.illegible]:
        yield joined(
            Message("Text is hard to recognise on these pages: {pages}.", pages=", ".join(pages)),
            "Check its language, or use a sharper picture. Handwriting cannot be read."
            if given
            else "If it is sharp and printed, name its language instead of having it detected.",
        )
