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
    QLibraryInfo,
    QLocale,
    QMessageLogContext,
    QObject,
    QTimer,
    QtMsgType,
    QTranslator,
    Signal,
    qInstallMessageHandler,
)
from PySide6.QtGui import QFileOpenEvent
from PySide6.QtWidgets import QApplication

import resources
from app.gui import startup
from app.gui.session import Session
from app.gui.settings_store import SettingsStore
from app.gui.single_instance import SingleInstance
from app.gui.theme import Theme, application_icon
from app.gui.widgets.controls import as_literal
from app.gui.window import MainWindow
from app.gui.worker import SETTLING_MILLISECONDS, unexpected
from models.errors import OutputError, TolkaError
from models.paths import home

log = logging.getLogger(__name__)

INTERRUPTED = 130
# Painting calls into Python many times a frame, and each call waits for a worker to let go.
THREAD_SWITCH_SECONDS = 0.0005
# A full collection stops every thread for as long as it takes to visit a long transcript.
ALLOCATIONS_BETWEEN_COLLECTIONS = 20_000


class Application(QObject):
    def __init__(self) -> None:
        self._qt = _start_qt()
        super().__init__()
        self._status = 0

    def run(self, files: Sequence[Path]) -> int:
        _install_translations(self._qt)
        try:
            instance = SingleInstance(_make_home(), self)
            if not instance.claim(files):
                return 0
        except TolkaError as error:
            if getattr(sys, "frozen", False):  # started from an icon, with no terminal to read
                from PySide6.QtWidgets import QMessageBox

                QMessageBox.critical(None, "Tolka", as_literal(str(error)))
            raise
        try:
            self._open_window(instance, files)
            self._qt.exec()
            instance.stop_listening()
            self._window.session.close()
        finally:
            instance.release()
        return self._status

    def _open_window(self, instance: SingleInstance, files: Sequence[Path]) -> None:
        settings = SettingsStore(home() / "settings.json", self)
        theme = Theme(self._qt)
        theme.choose(settings.current.theme)
        settings.changed.connect(lambda: theme.choose(settings.current.theme))
        session = Session(settings, self)
        self._window = window = MainWindow(session)
        window.closing.connect(self._qt.exit)
        self._qt.files_opened.connect(self._receive)
        instance.files_received.connect(self._receive)
        window.show()
        QTimer.singleShot(SETTLING_MILLISECONDS, instance.listen)
        if settings.problem is not None:
            window.show_error(settings.problem)
        if files:
            QTimer.singleShot(SETTLING_MILLISECONDS, window, lambda: window.add_files(list(files)))
        sys.excepthook = self._report_bug
        sys.setswitchinterval(THREAD_SWITCH_SECONDS)
        gc.set_threshold(ALLOCATIONS_BETWEEN_COLLECTIONS, 10, 100)
        self._close_on_signals()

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


def _install_translations(application: QApplication) -> None:
    """Qt's own strings are translated only where ours are, so that languages never mix."""
    for name, folder in (
        ("tolka", str(resources.FOLDER / "translations")),
        ("qtbase", QLibraryInfo.path(QLibraryInfo.LibraryPath.TranslationsPath)),
    ):
        translator = QTranslator(application)
        if not translator.load(QLocale(), name, "_", folder):
            return
        application.installTranslator(translator)


def _make_home() -> Path:
    try:
        home().mkdir(parents=True, exist_ok=True)
    except OSError as error:
        raise OutputError(
            f"Tolka's folder {home()} cannot be made: {error.strerror}.",
            "Set TOLKA_HOME to a folder that you may write to.",
        ) from error
    return home()
