"""What the pages of one window share."""

import threading
from collections.abc import Callable, Sequence
from typing import TYPE_CHECKING, Any

from PySide6.QtCore import QCoreApplication, QEventLoop, QObject, Signal

from app.gui.settings_store import SettingsStore
from app.gui.worker import Task, Workers
from models.cancellation import CancelToken

if TYPE_CHECKING:
    from backend.engine import Engine
    from backend.job import Job

EngineWork = Callable[["Engine", CancelToken], Any]


class Session(QObject):
    """The settings, the workers, the engine, and the signals by which pages reach each other."""

    sample_requested = Signal()
    review_requested = Signal(object)
    work_requested = Signal(str, str)  # its key in the library, and what to search it for
    work_reopened = Signal(object, object)  # the job that found it, and that job's notices
    works_leaving = Signal(object)  # the keys of those that are about to be changed elsewhere
    session_deleted = Signal(object)
    job_started = Signal(object)
    models_changed = Signal()
    history_cleared = Signal()
    glossaries_changed = Signal()
    reopen_requested = Signal()

    def __init__(self, settings: SettingsStore, parent: QObject | None = None) -> None:
        super().__init__(parent)
        self.settings = settings
        self.workers = Workers(self)
        self.latest_done: Job | None = None
        self.agreed_downloads: set[str] = set()
        self._engine: Engine | None = None
        self._is_offline = False
        self._engine_lock = threading.Lock()
        settings.changed.connect(self._apply_offline_switch)

    def start(self, work: EngineWork, *, job: bool = False, essential: bool = False) -> Task:
        """Call `work(engine, cancel)` on a worker. See `Workers.start`."""
        return self.workers.start(
            lambda cancel: work(self._load_engine(), cancel), job=job, essential=essential
        )

    def after_saving(self, proceed: Callable[[], object]) -> None:
        """Call it once nothing is being saved, so that a late save cannot undo what it does."""
        self.workers.after_essential(proceed)

    def let_go_of(self, keys: Sequence[str], proceed: Callable[[], object]) -> None:
        """Have Review close these works, and then `proceed`."""
        self.works_leaving.emit(keys)
        self.after_saving(proceed)

    def close(self) -> None:
        """Stop the work, wait for what is being saved, and unload the models."""
        self.workers.close()
        while self.workers.running:
            QCoreApplication.processEvents(QEventLoop.ProcessEventsFlag.WaitForMoreEvents)
        self.settings.flush()
        if self._engine is not None:
            self._engine.close()
            self._engine, self._is_offline = None, False

    def _load_engine(self) -> "Engine":
        with self._engine_lock:
            if self._engine is None:
                from app.typesetting.typesetter import QtTypesetter
                from backend.engine import Engine

                chosen = self.settings.current
                self._engine = Engine(
                    chosen.threads or None,
                    chosen.compute,
                    agreed=self.agreed_downloads,
                    typesetter=QtTypesetter(),
                )
                self._apply_offline_switch()
            return self._engine

    def _apply_offline_switch(self) -> None:
        offline = self.settings.current.offline
        if self._engine is not None and offline != self._is_offline:
            self._engine.offline = self._is_offline = offline


class Newest(QObject):
    """Runs one request at a time. A new request takes the place of the one that waits."""

    succeeded = Signal(object)
    failed = Signal(object)
    settled = Signal()

    def __init__(self, session: Session, parent: QObject, *, essential: bool = False) -> None:
        super().__init__(parent)
        self._session = session
        self._essential = essential
        self._waiting: EngineWork | None = None
        self._task: Task | None = None
        self._wanted = False

    @property
    def busy(self) -> bool:
        return self._task is not None

    def request(self, work: EngineWork) -> None:
        self._waiting = work
        if self._task is None:
            self._advance()

    def abandon(self) -> None:
        """Cancel what runs and what waits. Nothing more is heard of either."""
        self._waiting = None
        self._wanted = False
        if self._task is not None:
            self._task.cancel()

    def _advance(self) -> None:
        work, self._waiting, self._task = self._waiting, None, None
        if work is None:
            self.settled.emit()
            return
        self._wanted = True
        self._task = self._session.start(work, essential=self._essential)
        self._task.succeeded.connect(self._pass_result)
        self._task.failed.connect(self._pass_error)
        self._task.ended.connect(self._advance)

    def _pass_result(self, result: object) -> None:
        if self._wanted:
            self.succeeded.emit(result)

    def _pass_error(self, error: object) -> None:
        if self._wanted:
            self.failed.emit(error)
