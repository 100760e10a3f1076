"""Translating final captions by whole sentences, on a thread that captions never wait for."""

import queue
from collections.abc import Callable, Iterator, Sequence

from backend.events import Notice, finish
from backend.inference.stages import Stages
from backend.live.events import Caption, CaptionTranslation, Trouble
from backend.typography.passage import Passage
from backend.typography.sentence_ends import ends_sentence
from backend.typography.spread import join, spread
from models.errors import TolkaError
from models.messages import Message

MOST_PIECES = 3  # of one sentence; a reader cannot wait for the end of a longer one


class CaptionTranslator:
    """Give it captions with `add`, from any thread, while another thread is in `run`.

    `failures` has the warning for each language whose last sentence was not translated.
    `untranslated` is the id of the last caption that was not.
    """

    def __init__(
        self, stages: Stages, emit: Callable[[CaptionTranslation | Notice], object]
    ) -> None:
        self._stages = stages
        self._emit = emit
        self._pieces: list[Caption] = []
        self._sentences: queue.SimpleQueue[list[Caption] | None] = queue.SimpleQueue()
        self._told: set[str] = set()
        self.failures: dict[str, str] = {}
        self.untranslated: int | None = None

    def add(self, caption: Caption) -> None:
        if self._pieces and self._pieces[-1].segment.language != caption.segment.language:
            self.end_sentence()
        self._pieces.append(caption)
        if ends_sentence(caption.segment.text) or len(self._pieces) >= MOST_PIECES:
            self.end_sentence()

    def end_sentence(self) -> None:
        """The speaker has paused, so nothing is gained by waiting for the rest."""
        if self._pieces:
            self._sentences.put(self._pieces)
            self._pieces = []

    def close(self) -> None:
        """`run` returns once all that was added has been translated."""
        self.end_sentence()
        self._sentences.put(None)

    def run(self) -> None:
        for pieces in iter(self._sentences.get, None):
            for target in self._stages.options.targets:
                try:
                    for translation in self._translate(pieces, target):
                        self._emit(translation)
                except TolkaError as error:
                    warning = Message("A caption was not translated. {error}", error=error.brief)
                    self.failures[target], self.untranslated = warning, pieces[-1].id
                    self._tell(Trouble(warning))
                else:
                    self.failures.pop(target, None)

    def _translate(self, pieces: Sequence[Caption], target: str) -> Iterator[CaptionTranslation]:
        parts = [Passage(piece.segment.text) for piece in pieces]
        steps = self._stages.translate([join(parts)], pieces[0].segment.language, target)
        (translation,) = finish(steps)
        for piece, share in zip(pieces, spread(translation.passage, parts), strict=True):
            yield CaptionTranslation(piece.id, target, share.text)

    def _tell(self, notice: Notice) -> None:
        if notice.message not in self._told:
            self._told.add(notice.message)
            self._emit(notice)
