"""The name of the session on the Live page."""

from pathlib import Path

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QLineEdit

from app.gui.session import Newest, Session


class NameField(QLineEdit):
    """A name that is typed before the first caption waits for the session's file."""

    failed = Signal(object)

    def __init__(self, session: Session) -> None:
        super().__init__()
        self.setPlaceholderText(self.tr("Name this session"))
        self.setAccessibleName(self.tr("Name of the session"))
        self.setAcceptDrops(False)
        self._path: Path | None = None
        self._saver, self._reader = Newest(session, self, essential=True), Newest(session, self)
        self._saver.failed.connect(self.failed)
        self._reader.succeeded.connect(self.setText)
        self.textEdited.connect(self._save)

    def begin(self) -> None:
        """For a new session. The last one keeps its name to itself."""
        self._reader.abandon()
        if self._path is not None:
            self._path = None
            self.clear()

    def attach(self, path: Path | None) -> None:
        """The new session has its file."""
        if path != self._path:
            self._path = path
            if self.text():
                self._save()

    def load(self, path: Path) -> None:
        self._path = path
        self._reader.request(lambda engine, _: engine.library.name(path.name))

    def _save(self) -> None:
        self._reader.abandon()
        name = self.text()
        if (path := self._path) is not None:
            self._saver.request(lambda engine, _: engine.library.rename(path.name, name))
