"""Pictures that are pasted or dropped on the Text page."""

from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING

from PySide6.QtCore import (
    QBuffer,
    QCoreApplication,
    QEvent,
    QIODevice,
    QMimeData,
    QObject,
    Qt,
    Signal,
)
from PySide6.QtGui import QDragLeaveEvent, QDropEvent, QImage
from PySide6.QtWidgets import QWidget

from app.gui.drops import dropped_paths
from app.gui.models.consent import ask_first
from app.gui.session import Session
from app.gui.widgets.banner import Banner
from app.gui.widgets.progress_strip import ProgressStrip
from app.gui.wording import for_window
from app.gui.worker import Task
from backend.events import DownloadNotAgreed, Notice
from backend.options import JobOptions
from models.errors import InputError, TolkaError
from models.messages import Message

if TYPE_CHECKING:
    from backend.documents.scans.plain_text import PictureText

Picture = Callable[[], bytes]
"""Gives a picture file's content. It is called by a worker."""

# A file's own bytes keep its orientation, and an installed Tolka has no JPEG plugin for Qt.
_TYPES = {
    "image/png": (".png",),
    "image/jpeg": (".jpg", ".jpeg"),
    "image/webp": (".webp",),
    "image/tiff": (".tif", ".tiff"),
}
_MOST_QUOTED = 8


def picture_in(content: QMimeData) -> Picture | None:
    """None if there is text too, as when cells are copied. A browser adds only the address."""
    if paths := dropped_paths(content):
        is_picture = any(paths[0].suffix.lower() in suffixes for suffixes in _TYPES.values())
        return partial(_read, paths[0]) if is_picture and len(paths) == 1 else None
    text = content.text().strip()
    if text and not text.startswith(("http://", "https://", "data:", "blob:")):
        return None
    for kind in filter(content.hasFormat, _TYPES):
        if data := bytes(content.data(kind).data()):
            return lambda: data
    image = content.imageData()
    return partial(_as_png, image) if isinstance(image, QImage) and not image.isNull() else None


def _read(path: Path) -> bytes:
    try:
        return path.read_bytes()
    except OSError as error:
        cause = Message("{name} cannot be read: {reason}.", name=path.name, reason=error.strerror)
        raise InputError(cause, "Check that it is still there, and its permissions.") from error


def _as_png(image: QImage) -> bytes:
    file = QBuffer()
    file.open(QIODevice.OpenModeFlag.WriteOnly)
    image.save(file, "PNG", 90)  # type: ignore[call-overload]
    return bytes(file.data().data())


class PictureReader(QObject):
    """Reads the newest picture, and says in `banner` how that went. `read` gives its text."""

    read = Signal(object)

    def __init__(self, session: Session, language: Callable[[], str], page: QWidget) -> None:
        super().__init__(page)
        self._session, self._language, self._page = session, language, page
        self._task: Task | None = None
        self._notices: list[str] = []
        self.banner = Banner()
        self.progress = ProgressStrip()

    def start(self, picture: Picture) -> None:
        self.abandon()
        options = JobOptions(source=self._language() or None)
        task = self._task = self._session.start(
            lambda engine, cancel: engine.read_picture(picture(), options, cancel)
        )
        self.progress.follow(task, self.tr("Recognising the text"))

        def if_newest(slot: Callable[..., None]) -> Callable[[object], None]:
            return lambda value: slot(value) if task is self._task else None

        task.reported.connect(if_newest(self._note))
        task.succeeded.connect(if_newest(self._show))
        task.failed.connect(if_newest(partial(self._show_error, picture)))

    def abandon(self) -> None:
        self.progress.cancel()
        self._task, self._notices = None, []
        self.banner.hide()

    def eventFilter(self, window: QObject, event: QEvent) -> bool:
        """For the window, which would queue a file. One picture on this page is read instead."""
        if not (isinstance(event, QDropEvent) and event.type() == QEvent.Type.Drop):
            return False
        if not self._page.isVisible() or not (picture := picture_in(event.mimeData())):
            return False
        QCoreApplication.sendEvent(window, QDragLeaveEvent())
        event.setDropAction(Qt.DropAction.CopyAction)
        event.accept()
        self.start(picture)
        return True

    def _note(self, event: object) -> None:
        if isinstance(event, Notice):
            self._notices.append(event.message)
        elif getattr(event, "stage", "") == "download":
            self._notices.clear()  # It has been announced, and the strip shows it.

    def _show(self, found: "PictureText") -> None:
        details = list(map(for_window, self._notices))
        if not found.text:
            hint = self.tr("Handwriting and blurred print cannot be read.")
            self.banner.tell(
                self.tr("No text was found in the picture."), "\n".join(details) or hint
            )
            return
        if words := list(dict.fromkeys(found.text[start:end] for start, end in found.doubts)):
            quoted = "  ·  ".join(words[:_MOST_QUOTED]) + "  …" * (len(words) > _MOST_QUOTED)
            headline = self.tr("Check the marked words against the picture")
            self.banner.tell(headline, "\n".join([quoted, *details]), kind="warning")
        elif details:
            self.banner.tell("", "\n".join(details))
        self.read.emit(found)

    def _show_error(self, picture: Picture, error: TolkaError) -> None:
        if isinstance(error, DownloadNotAgreed):
            ask_first(self._session, self.banner, error.downloads, partial(self.start, picture))
        else:
            self.banner.show_error(error)
