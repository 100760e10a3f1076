"""Work off the window's thread, reported back on it."""

import logging
import threading
import time
from collections import deque
from collections.abc import Callable, Generator
from contextlib import closing
from typing import Any

from PySide6.QtCore import QCoreApplication, QObject, Qt, Signal

from models.cancellation import Cancelled, CancelToken
from models.errors import TolkaError

log = logging.getLogger(__name__)

PROGRESS_INTERVAL_SECONDS = 0.1
# What can wait at start-up waits this long, so that the window is painted first.
SETTLING_MILLISECONDS = 100

Work = Callable[[CancelToken], Any]


class Task(QObject):
    """Calls `work(cancel)` on a thread of its own. Every signal arrives on the window's thread.

    If `work` gives a generator, what that yields is `reported` and what it returns is the result.
    One of `succeeded`, `failed` and `cancelled` is emitted, and then `ended`.
    """

    reported = Signal(object)
    succeeded = Signal(object)
    failed = Signal(object)
    cancelled = Signal()
    ended = Signal()
    _posted = Signal(object)

    def __init__(self, work: Work, parent: QObject) -> None:
        super().__init__(parent)
        self._work = work
        self._token = CancelToken()
        self._thread = threading.Thread(target=self._run, name="window task", daemon=True)
        self._posted.connect(self._deliver, Qt.ConnectionType.QueuedConnection)

    def start(self) -> None:
        self._thread.start()

    def cancel(self) -> None:
        self._token.cancel()

    def _run(self) -> None:
        outcome: tuple[object, ...]
        try:
            result = self._work(self._token)
            if isinstance(result, Generator):
                with closing(result):
                    result = self._relay(result)
            outcome = (self.succeeded, result)
        except Cancelled:
            outcome = (self.cancelled,)
        except TolkaError as error:
            outcome = (self.failed, error)
        except Exception as error:
            log.exception("A task of the window failed")
            outcome = (self.failed, unexpected(error))
        self._posted.emit(outcome)
        self._posted.emit((self.ended,))

    def _relay(self, events: Generator[object, None, object]) -> object:
        """Report every event, but no more progress than an eye can follow."""
        from backend.events import Progress  # here, so that the window does not wait for it

        last_step, last_time = None, 0.0
        while True:
            try:
                event = next(events)
            except StopIteration as stop:
                return stop.value
            if isinstance(event, Progress):
                step, now = (
                    (event.stage, event.subject, event.done == event.total),
                    time.monotonic(),
                )
                if step == last_step and now - last_time < PROGRESS_INTERVAL_SECONDS:
                    continue
                last_step, last_time = step, now
            self._posted.emit((self.reported, event))

    def _deliver(self, message: tuple[Any, ...]) -> None:
        signal, *arguments = message
        signal.emit(*arguments)


class Workers(QObject):
    """Starts tasks, and knows which are still running."""

    busy_changed = Signal(bool)

    def __init__(self, parent: QObject | None = None) -> None:
        super().__init__(parent)
        self._running: set[Task] = set()
        self._jobs: set[Task] = set()
        self._essential: set[Task] = set()
        self._waiting: deque[Callable[[], object]] = deque()
        self.closing = False

    def start(self, work: Work, *, job: bool = False, essential: bool = False) -> Task:
        """Start `work`. Nothing is emitted before control returns to the event loop.

        A `job` is long: it keeps the computer awake, and closing the window asks first.
        An `essential` task, such as saving, is not cancelled when the window closes.
        """
        task = Task(work, self)
        task.ended.connect(lambda: self._forget(task), Qt.ConnectionType.QueuedConnection)
        self._running.add(task)
        if essential:
            self._essential.add(task)
        elif self.closing:
            task.cancel()
        if job:
            self._jobs.add(task)
            self.busy_changed.emit(True)
        task.start()
        return task

    def after_essential(self, proceed: Callable[[], object]) -> None:
        """Call it as soon as no essential task runs, unless the window closes first."""
        self._waiting.append(proceed)
        self._call_waiting()

    @property
    def busy(self) -> bool:
        """Whether a job is running."""
        return bool(self._jobs)

    @property
    def running(self) -> bool:
        return bool(self._running)

    def close(self) -> None:
        """Cancel all that can be."""
        self.closing = True
        for task in self._running - self._essential:
            task.cancel()

    def _forget(self, task: Task) -> None:
        for group in (self._running, self._jobs, self._essential):
            group.discard(task)
        task.deleteLater()
        self._call_waiting()
        self.busy_changed.emit(self.busy)

    def _call_waiting(self) -> None:
        while self._waiting and not self._essential and not self.closing:
            self._waiting.popleft()()


def unexpected(error: BaseException) -> TolkaError:
    """A bug, put so that a user can report it."""
    cause = QCoreApplication.translate("Task", "Something went wrong inside Tolka ({error}).")
    remedy = QCoreApplication.translate(
        "Task", "Try again. If it keeps happening, report it with the log from the Help menu."
    )
    return TolkaError(cause.format(error=type(error).__name__), remedy)
