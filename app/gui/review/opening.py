"""Loading a work for Review, and remembering where it was left."""

from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path
from typing import TYPE_CHECKING

from PySide6.QtCore import QCoreApplication, QObject, QTimer

from app.gui.live.listener import live_options
from app.gui.live.titles import time_begun
from app.gui.session import Session
from app.gui.settings_store import Settings

if TYPE_CHECKING:
    from backend.engine import Engine
    from backend.jobs.subtitler import Media
    from backend.library.result import Result

BOOKMARK_MILLISECONDS = 3000


@dataclass(frozen=True)
class Opened:
    result: "Result"
    name: str
    row: int
    language: str | None
    has_input: bool
    media: "Media | None" = None
    as_cues: bool = False
    named_sound: Path | None = None


@dataclass(frozen=True)
class Request:
    """`find` gives the result, or None if its text is gone. `name` is for saying so."""

    find: Callable[["Engine"], "Result | None"]
    name: str = ""
    query: str = ""
    notices: tuple[str, ...] = ()

    def load(self, engine: "Engine") -> Opened | None:
        if (result := self.find(engine)) is None:
            return None
        name = engine.library.name(result.origin.key) or _plain_name(result)
        result = engine.subtitler.editable(result)
        media = engine.subtitler.media_of(result)
        as_cues = engine.subtitler.shows_subtitles(result, media)
        if as_cues or (media and media.has_picture):
            for language in (None, *result.languages):
                result.screens(language)  # the window's thread then finds the layouts made
        place = engine.review.bookmark(result)
        sound = engine.library.named_sound(result.origin.key)
        return Opened(result, name, *place, result.job.input.is_file(), media, as_cues, sound)


def _plain_name(result: "Result") -> str:
    if not result.is_live_session:
        return result.job.input.name
    title = QCoreApplication.translate("Review", "Live session, {date}")
    return title.format(date=time_begun(result.origin.key))


def open_work(engine: "Engine", key: str, settings: Settings) -> "Result":
    engine.library.take_in(key, lambda: live_options(settings))
    return engine.review.open(key)


class Bookmarker(QObject):
    """Stores the place now and then, as it changes with every line that is played."""

    def __init__(self, session: Session, parent: QObject) -> None:
        super().__init__(parent)
        self._session = session
        self._place: tuple[Result, int, str | None] | None = None
        self._timer = QTimer(self, singleShot=True, interval=BOOKMARK_MILLISECONDS)
        self._timer.timeout.connect(self.flush)

    def note(self, result: "Result", row: int, language: str | None) -> None:
        self._place = result, row, language
        if not self._timer.isActive():
            self._timer.start()

    def flush(self) -> None:
        place, self._place = self._place, None
        self._timer.stop()
        if place:
            self._session.start(lambda e, _: e.review.set_bookmark(*place), essential=True)
