"""The result that is open in Review: its changes, their undoing, and saving each at once."""

import time
from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING

from PySide6.QtCore import QObject, QTimer, Signal
from PySide6.QtGui import QUndoCommand, QUndoStack

from app.gui.review.learning import Learner
from app.gui.session import Newest, Session
from backend.library import edits
from models.errors import TolkaError

if TYPE_CHECKING:
    from backend.library.result import Result

SHOWING_SECONDS = 0.08
LOOK_AGAIN_MILLISECONDS = 100


class Draft(QObject):
    """`changed` gives the segment that was changed. `error` is why the last save failed, if it did.

    `refused` gives the reason why an edit was not made, and `said` a passing word about one.
    """

    opened = Signal()
    changed = Signal(int)
    saved = Signal()
    save_failed = Signal(object)
    refused = Signal(object)
    said = Signal(str)

    def __init__(self, session: Session, parent: QObject) -> None:
        super().__init__(parent)
        self._settings = session.settings
        self.learner = Learner(session, self)
        self.learner.failed.connect(self.refused)
        self.result: Result | None = None
        self.error: TolkaError | None = None
        self.written: tuple[Path, ...] = ()
        self.is_typed_in: Callable[[], bool] = lambda: False
        self._busy_until = 0.0
        self.history = QUndoStack(self)
        self.saver = Newest(session, self, essential=True)
        self.saver.failed.connect(self._remember_error)
        self.saver.succeeded.connect(self._remember_files)
        self.saver.settled.connect(self._report)

    def open(self, result: "Result | None") -> None:
        self.result, self.error = result, None
        self.history.clear()
        self.opened.emit()

    def change(self, result: "Result", row: int) -> None:
        if self.result is not None and result != self.result:
            lesson = None
            if self._settings.current.use_memory:
                result, lesson = edits.learnt(self.result, result)
            self.history.push(_Change(self, self.result, result, row, lesson))

    def confirm(self, row: int, language: str | None) -> None:
        if (result := self.result) is None:
            return
        self.change(edits.as_checked(result, row, language), row)
        # It may have been corrected while the memory was off, or before that was cleared.
        if self.result is result and language and self._settings.current.use_memory:
            self.learner.take(edits.confirmed_again(result, row, language))
            self.say(self.tr("It is in the translation memory."))

    def apply(self, edit: Callable[["Result"], "Result"], row: int) -> bool:
        """Whether the edit changed anything."""
        self._hold_saver()
        if (before := self.result) is not None:
            try:
                self.change(edit(before), row)
            except TolkaError as error:
                self.refused.emit(error)
        return self.result is not before

    def after_typing(self, proceed: Callable[[], object]) -> None:
        """Lines must not move under an open editor, or its text would go to another."""
        if self.is_typed_in():
            QTimer.singleShot(LOOK_AGAIN_MILLISECONDS, self, partial(self.after_typing, proceed))
        else:
            proceed()

    def say(self, text: str) -> None:
        self.said.emit(text)

    def save(self, *, overwrite: bool = False) -> None:
        if (result := self.result) is not None:
            self.saver.request(
                lambda engine, _: engine.review.save(result, overwrite=overwrite, pause=self._pause)
            )

    def adopt(self, result: "Result", row: int) -> None:
        self._hold_saver()
        self.result = result
        self.save()
        self.changed.emit(row)

    def _hold_saver(self) -> None:
        self._busy_until = time.monotonic() + SHOWING_SECONDS

    def _pause(self) -> None:
        """On the saver's thread: an edit is shown first."""
        if (left := self._busy_until - time.monotonic()) > 0:
            time.sleep(left)

    def _remember_files(self, paths: tuple[Path, ...]) -> None:
        self.written, self.error = paths, None

    def _remember_error(self, error: TolkaError) -> None:
        self.error = error

    def _report(self) -> None:
        if self.error is None:
            self.saved.emit()
        else:
            self.save_failed.emit(self.error)


class _Change(QUndoCommand):
    """Results are frozen and share what they have in common, so keeping both is cheap."""

    def __init__(
        self, draft: Draft, before: "Result", after: "Result", row: int, lesson: edits.Lesson | None
    ) -> None:
        super().__init__()
        self._lesson = lesson
        self._draft, self._before, self._after, self._row = draft, before, after, row

    def redo(self) -> None:
        self._draft.adopt(self._after, self._row)
        self._draft.learner.take(self._lesson)

    def undo(self) -> None:
        self._draft.adopt(self._before, self._row)
        self._draft.learner.take(self._lesson, undone=True)
