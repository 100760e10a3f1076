"""Files dropped anywhere on the window."""

from pathlib import Path

from PySide6.QtCore import QMimeData, Qt, Signal
from PySide6.QtGui import QDragEnterEvent, QDragLeaveEvent, QDragMoveEvent, QDropEvent
from PySide6.QtWidgets import QMainWindow

from app.gui.widgets.empty_state import EmptyState


def dropped_paths(content: QMimeData) -> list[Path]:
    return [Path(url.toLocalFile()) for url in content.urls() if url.isLocalFile()]


class DropWindow(QMainWindow):
    """A main window that covers itself with a hint while files hover over it."""

    files_dropped = Signal(list)

    def __init__(self) -> None:
        super().__init__()
        self.setAcceptDrops(True)
        self._cover: EmptyState | None = None

    def dragEnterEvent(self, event: QDragEnterEvent) -> None:
        if not dropped_paths(event.mimeData()):
            return
        _accept_as_copy(event)
        if self._cover is None:
            hint = self.tr("Recordings, videos, documents and whole folders")
            self._cover = EmptyState("download", self.tr("Drop to add"), hint, role="dropcover")
            self._cover.setParent(self)
        self._cover.setGeometry((self.centralWidget() or self).geometry())
        self._cover.show()
        self._cover.raise_()

    def dragMoveEvent(self, event: QDragMoveEvent) -> None:
        _accept_as_copy(event)

    def dragLeaveEvent(self, event: QDragLeaveEvent) -> None:
        self._uncover()

    def dropEvent(self, event: QDropEvent) -> None:
        self._uncover()
        if paths := dropped_paths(event.mimeData()):
            _accept_as_copy(event)
            self.files_dropped.emit(paths)

    def _uncover(self) -> None:
        if self._cover is not None:
            self._cover.hide()


def _accept_as_copy(event: QDropEvent) -> None:
    # After a move, some file managers delete the original.
    event.setDropAction(Qt.DropAction.CopyAction)
    event.accept()
