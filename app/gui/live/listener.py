"""Running one live session after another for the window."""

from collections.abc import Generator
from dataclasses import replace
from typing import TYPE_CHECKING

from PySide6.QtCore import QObject, Signal

from app.gui.session import Session
from app.gui.settings.job_options import file_options
from app.gui.settings_store import Settings
from app.gui.worker import Task
from backend.live.events import Status
from models.cancellation import CancelToken

if TYPE_CHECKING:
    from backend.engine import Engine
    from backend.live.journal import Journal
    from backend.live.session import LiveSession
    from backend.options import JobOptions


def live_options(settings: Settings) -> "JobOptions":
    """The speech model for files is left out: it is usually too slow to keep up."""
    return replace(
        file_options(settings),
        targets=(settings.live_target,) if settings.live_target else (),
        source=settings.live_source or None,
        speech_model=settings.live_model or None,
        task="transcribe",
        prompt="",
    )


class Listener(QObject):
    """`changed` is emitted as it starts, pauses, is told to stop and ends."""

    reported = Signal(object)
    failed = Signal(object)
    changed = Signal()

    def __init__(self, session: Session, parent: QObject) -> None:
        super().__init__(parent)
        self._session = session
        self._task: Task | None = None
        self._live: LiveSession | None = None
        self.paused = False
        self.stopping = False

    @property
    def running(self) -> bool:
        return self._task is not None

    @property
    def journal(self) -> "Journal | None":
        return self._live.journal if self._live else None

    @property
    def losses(self) -> tuple[str, ...]:
        """Warnings about what the last session could not save."""
        return self._live.losses if self._live else ()

    def start(self, keep_audio: bool) -> None:
        settings = self._session.settings.current
        self._live, self.paused, self.stopping = None, False, False

        def listen(engine: "Engine", cancel: CancelToken) -> Generator[object, None, None]:
            options = live_options(settings)
            yield Status("starting")
            yield from engine.live.prepare(options, cancel)
            cancel.check()
            self._live = engine.live.microphone_session(settings.live_device, keep_audio)
            self._live.paused = self.paused
            yield from engine.live.run(self._live, options, cancel)

        self._task = self._session.start(listen, job=True)
        self._task.reported.connect(self.reported)
        self._task.failed.connect(self.failed)
        self._task.ended.connect(self._end)
        self.changed.emit()

    def toggle_pause(self) -> None:
        self.paused = not self.paused
        if self._live:
            self._live.paused = self.paused
        self.changed.emit()

    def stop(self) -> None:
        """The last words are still captioned."""
        if self._task:
            self.stopping = True
            self._task.cancel()
            self.changed.emit()

    def _end(self) -> None:
        self._task, self.paused, self.stopping = None, False, False
        self.changed.emit()
