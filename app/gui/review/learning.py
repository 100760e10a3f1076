"""Handing what a draft's edits approve to the translation memory, and undoing that."""

from collections import deque
from typing import TYPE_CHECKING

from PySide6.QtCore import QObject, Signal

from app.gui.session import Newest, Session
from models.cancellation import CancelToken

if TYPE_CHECKING:
    from backend.engine import Engine
    from backend.library.edits import Lesson


class Learner(QObject):
    """Lessons are learnt and unlearnt on a worker, in the order of the edits."""

    failed = Signal(object)

    def __init__(self, session: Session, parent: QObject) -> None:
        super().__init__(parent)
        self._waiting: deque[tuple[Lesson, bool]] = deque()
        self._runner = Newest(session, self, essential=True)
        self._runner.failed.connect(self.failed)

    def take(self, lesson: "Lesson | None", *, undone: bool = False) -> None:
        if lesson is not None:
            self._waiting.append((lesson, undone))
            self._runner.request(self._catch_up)

    def _catch_up(self, engine: "Engine", cancel: CancelToken) -> None:
        """One that fails stays, and is tried again with the next."""
        while self._waiting:
            lesson, undone = self._waiting[0]
            (engine.memory.unlearn if undone else engine.memory.learn)(lesson)
            self._waiting.popleft()
