"""Translating while someone types: the newest request wins."""

from dataclasses import dataclass, replace
from functools import partial
from typing import TYPE_CHECKING

from PySide6.QtCore import QObject, QTimer, Signal

from app.gui.session import Newest, Session
from app.gui.settings.job_options import OptionsRecipe
from models.cancellation import CancelToken

if TYPE_CHECKING:
    from backend.engine import Engine, TextTranslation
    from backend.events import Download

PAUSE_MILLISECONDS = 150
# A shorter text is let finish, so that its translation keeps up with a typist who never pauses.
INTERRUPT_ABOVE_CHARACTERS = 500


@dataclass(frozen=True)
class _Request:
    text: str
    recipe: OptionsRecipe


@dataclass(frozen=True)
class _Answer:
    request: _Request
    downloads: tuple["Download", ...] = ()
    translation: "TextTranslation | None" = None
    is_reversible: bool = False


class TypedTranslator(QObject):
    """`translated` gives the translation, and whether it is that of the newest text.

    `original` is the text that it is of. If it `is_reversible`, the model translates back too.
    """

    translated = Signal(object, bool)
    download_needed = Signal(object)
    failed = Signal(object)

    def __init__(self, session: Session, parent: QObject) -> None:
        super().__init__(parent)
        self._newest: _Request | None = None
        self._sent_characters = 0
        self.original, self.is_reversible = "", False
        self._runner = Newest(session, self)
        self._runner.succeeded.connect(self._pass_on)
        self._runner.failed.connect(self.failed)
        self.pause = QTimer(self, singleShot=True, interval=PAUSE_MILLISECONDS)
        self.pause.timeout.connect(self._send)

    def request(self, text: str, recipe: OptionsRecipe) -> None:
        self._newest = _Request(text, recipe)
        self.pause.start()

    def abandon(self) -> None:
        self._newest = None
        self._runner.abandon()

    def _send(self) -> None:
        if self._newest is not None:
            if self._sent_characters > INTERRUPT_ABOVE_CHARACTERS:
                self._runner.abandon()
            self._sent_characters = len(self._newest.text)
            self._runner.request(partial(_answer, self._newest))

    def _pass_on(self, answer: _Answer) -> None:
        if answer.translation is None:
            self.download_needed.emit(answer.downloads)
        else:
            self.original, self.is_reversible = answer.request.text, answer.is_reversible
            self.translated.emit(answer.translation, answer.request is self._newest)


def _answer(request: _Request, engine: "Engine", cancel: CancelToken) -> _Answer:
    options = request.recipe()
    if downloads := engine.text_downloads(options):
        return _Answer(request, downloads)
    translation = engine.translate_text(request.text, options, cancel)
    back = replace(options, source=options.targets[0], targets=(translation.source or "",))
    return _Answer(
        request, (), translation, bool(translation.source and engine.can_translate(back))
    )
