"""The process around the window: Qt's start, its language, other launches and stray errors."""

import gc
import logging
import os
import signal
import sys
from collections.abc import Sequence
from pathlib import Path
from types import TracebackType

from PySide6.QtCore import (
    QEvent,
    QMessageLogContext,
    QObject,
    QTimer,
    QtMsgType,
    Signal,
    qInstallMessageHandler,
)
from PySide6.QtGui import QFileOpenEvent
from PySide6.QtWidgets import QApplication

from app.gui import startup
from app.gui.localisation.catalogues import speak
from app.gui.session import Session
from app.gui.settings_store import SettingsStore
from app.gui.single_instance import SingleInstance
from app.gui.theme import Theme, application_icon
from app.gui.widgets.controls import as_literal
from app.gui.window import MainWindow
from app.gui.wording import for_window
from app.gui.worker import SETTLING_MILLISECONDS, unexpected
from models.errors import OutputError, TolkaError
from models.messages import Message
from models.paths import home

log = logging.getLogger(__name__)

INTERRUPTED = 130
# Painting calls into Python many times a frame, and each call waits for a worker to let go.
THREAD_SWITCH_SECONDS = 0.0005
# A collection stops every thread. So the middle ones are small, and full ones rare.
ALLOCATIONS_BETWEEN_COLLECTIONS = 10_000


class Application(QObject):
    def __init__(self) -> None:
        self._qt = _start_qt()
        super().__init__()
        self._status = 0
        self._is_reopening = False

    def run(self, files: Sequence[Path]) -> int:
        try:
            instance = SingleInstance(_make_home(), self)
            if not instance.claim(files):
                return 0
        except TolkaError as error:
            if getattr(sys, "frozen", False):  # started from an icon, with no terminal to read
                from PySide6.QtWidgets import QMessageBox

                speak(self._qt, "")
                QMessageBox.critical(None, "Tolka", as_literal(for_window(error.message)))
            raise
        try:
            self._start(instance, files)
            self._qt.exec()
            while self._is_reopening:
                self._window.session.close()
                self._window.deleteLater()
                self._open_window()
                self._qt.exec()
            instance.stop_listening()
            self._window.session.close()
        finally:
            instance.release()
        return self._status

    def _start(self, instance: SingleInstance, files: Sequence[Path]) -> None:
        self._theme = Theme(self._qt)
        window = self._open_window()
        self._qt.files_opened.connect(self._receive)
        instance.files_received.connect(self._receive)
        QTimer.singleShot(SETTLING_MILLISECONDS, instance.listen)
        if files:
            QTimer.singleShot(SETTLING_MILLISECONDS, window, lambda: window.add_files(list(files)))
        sys.excepthook = self._report_bug
        sys.setswitchinterval(THREAD_SWITCH_SECONDS)
        gc.set_threshold(ALLOCATIONS_BETWEEN_COLLECTIONS, 4, 500)
        self._close_on_signals()

    def _open_window(self) -> MainWindow:
        self._is_reopening = False
        speak(self._qt, "")  # for what there may be to say about the settings
        settings = SettingsStore(home() / "settings.json", self)
        if chosen := settings.current.interface_language:
            speak(self._qt, chosen)
        self._theme.choose(settings.current.theme)
        settings.changed.connect(lambda: self._theme.choose(settings.current.theme))
        session = Session(settings, self)
        session.reopen_requested.connect(self._consider_reopening)
        self._window = window = MainWindow(session)
        window.closing.connect(self._qt.exit)
        window.show()
        if settings.problem is not None:
            window.show_error(settings.problem)
        return window

    def _consider_reopening(self) -> None:
        if self._window.session.workers.busy:
            # A method: a plain function's queued call would be dropped along with the dialog.
            self._window.dialogs.ask_to_stop(self._reopen)
        else:
            self._reopen()

    def _reopen(self) -> None:
        self._is_reopening = True
        self._window.stop_and_close()

    def _receive(self, files: list[Path]) -> None:
        self._window.come_forward()
        if files:
            self._window.add_files(files)

    def _close_on_signals(self) -> None:
        for number in (signal.SIGINT, signal.SIGTERM):
            signal.signal(number, self._interrupt)
        # Python handles a signal only when it next runs, which in an idle window is never.
        heartbeat = QTimer(self)
        heartbeat.timeout.connect(lambda: None)
        heartbeat.start(500)

    def _interrupt(self, number: int, frame: object) -> None:
        self._status = INTERRUPTED
        signal.signal(number, signal.SIG_DFL)
        QTimer.singleShot(0, self._window.stop_and_close)

    def _report_bug(
        self, kind: type[BaseException], error: BaseException, trace: TracebackType | None
    ) -> None:
        log.error("The window failed", exc_info=error)
        QTimer.singleShot(0, self._window, lambda: self._window.show_error(unexpected(error)))


class _Qt(QApplication):
    """On macOS, files that are dropped on the Dock icon or opened from Finder come as events."""

    files_opened = Signal(list)

    def event(self, event: QEvent) -> bool:
        if isinstance(event, QFileOpenEvent) and event.file():
            self.files_opened.emit([Path(event.file())])
            return True
        return super().event(event)


def _start_qt() -> _Qt:
    previous = qInstallMessageHandler(_explain_failed_start)
    application = _Qt(["tolka", "-style", "Fusion"])
    qInstallMessageHandler(previous)
    application.setApplicationName("Tolka")
    application.setDesktopFileName("tolka")
    application.setWindowIcon(application_icon())
    application.setQuitOnLastWindowClosed(False)
    return application


def _explain_failed_start(kind: QtMsgType, context: QMessageLogContext, message: str) -> None:
    log.info("Qt at start-up: %s", message)
    if kind == QtMsgType.QtFatalMsg:
        startup.report(startup.explain_platform_failure(), sys.stderr)
        os._exit(1)  # Qt would abort as soon as this returned


def _make_home() -> Path:
    try:
        home().mkdir(parents=True, exist_ok=True)
    except OSError as error:
        raise OutputError(
            Message(
                "Tolka's folder {path} cannot be made: {reason}.",
                path=home(),
                reason=error.strerror,
            ),
            "Set TOLKA_HOME to a folder that you may write to.",
        ) from error
    return home()
