"""Decoding a video's frames off the window's thread."""

import logging
import os
import sys
import threading
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from pathlib import Path
from typing import TYPE_CHECKING

from PySide6.QtCore import QObject, Qt, Signal
from PySide6.QtGui import QImage, QTransform

from app.gui.worker import unexpected
from models.errors import TolkaError

if TYPE_CHECKING:
    from backend.video.film import Film

log = logging.getLogger(__name__)

Request = tuple[Path, float, int, int]
NICENESS = 5


class Projector(QObject):
    """One frame is made at a time, and only the newest request waits: so frames are dropped.

    `shown` gives an image and its time in the video.
    """

    shown = Signal(QImage, float)
    failed = Signal(object)
    _made = Signal(object, object)

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self._path: Path | None = None
        self._thread: ThreadPoolExecutor | None = None
        self._reel = _Reel()
        self._waiting: Request | None = None
        self._latest: Request | None = None
        self.busy = False
        self._made.connect(self._take, Qt.ConnectionType.QueuedConnection)

    def load(self, path: Path | None) -> None:
        if self._thread is not None:
            self._thread.submit(self._reel.close)
            self._thread.shutdown()
        self._path, self._waiting, self._reel, self.busy = path, None, _Reel(), False
        self._thread = ThreadPoolExecutor(1, "picture", _give_way_to_sound) if path else None

    def rest(self) -> None:
        """Let go of the file and the thread, until the next request."""
        self.load(self._path)

    def request(self, seconds: float, width: int, height: int) -> None:
        if self._path is not None:
            self._waiting = self._path, seconds, width, height
            self._advance()

    def _advance(self) -> None:
        if self._thread is not None and self._waiting is not None and not self.busy:
            self._thread.submit(self._make, self._reel, self._waiting)
            self._latest, self._waiting, self.busy = self._waiting, None, True

    def _make(self, reel: "_Reel", request: Request) -> None:
        made: object
        try:
            made = reel.image(*request)
        except TolkaError as error:
            made = error
        except Exception as error:
            log.exception("A frame could not be made")
            made = unexpected(error)
        self._made.emit(reel, made)

    def _take(self, reel: "_Reel", made: tuple[QImage, float] | TolkaError | None) -> None:
        if reel is not self._reel:
            return
        self.busy = False
        if isinstance(made, TolkaError):
            self.load(None)
            self.failed.emit(made)
        elif made is not None:
            self.shown.emit(*made)
        if self._waiting is None and not reel.is_settled:
            self._waiting = self._latest
        self._advance()


class _Reel:
    """An open film, for the picture's thread alone."""

    def __init__(self) -> None:
        self._film: Film | None = None

    @property
    def is_settled(self) -> bool:
        return self._film is None or self._film.is_settled

    def image(
        self, path: Path, seconds: float, width: int, height: int
    ) -> tuple[QImage, float] | None:
        from backend.engine import Engine

        self._film = self._film or Engine.subtitler.open_film(path)
        if (picture := self._film.picture_at(seconds, width, height)) is None:
            return None
        size = picture.width, picture.height, picture.stride
        image = QImage(picture.pixels, *size, QImage.Format.Format_RGB32).copy()
        return image.transformed(QTransform().rotate(picture.turn)), picture.time

    def close(self) -> None:
        if self._film is not None:
            self._film.close()


def _give_way_to_sound() -> None:
    """Only Linux gives each thread a priority this way. The decoder's threads inherit it."""
    if sys.platform == "linux":
        with suppress(OSError):
            os.setpriority(os.PRIO_PROCESS, threading.get_native_id(), NICENESS)
