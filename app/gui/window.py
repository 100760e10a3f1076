"""The main window: a sidebar, its pages, and an orderly way out."""

from functools import cached_property, partial
from pathlib import Path
from typing import TYPE_CHECKING, cast

from PySide6.QtCore import QByteArray, QSize, Qt, QTimer, Signal
from PySide6.QtGui import QCloseEvent, QPaintEvent
from PySide6.QtWidgets import QStackedWidget, QWidget

from app.gui.awake import WakeLock
from app.gui.drops import DropWindow
from app.gui.menus import Menus
from app.gui.page import Page
from app.gui.pages import page_entries
from app.gui.session import Session
from app.gui.sidebar import Sidebar
from app.gui.widgets.banner import Banner
from app.gui.widgets.controls import column, frame, row
from models.errors import TolkaError

if TYPE_CHECKING:
    from app.gui.dialogs import Dialogs
    from app.gui.files.page import FilesPage
    from app.gui.live.page import LivePage
    from app.gui.review.page import ReviewPage
    from backend.job import Job

DEFAULT_SIZE = QSize(1120, 740)


class MainWindow(DropWindow):
    """`closing` is emitted once its work has been told to stop. `Session.close` waits for that."""

    closing = Signal()

    def __init__(self, session: Session) -> None:
        super().__init__()
        self.session = session
        self.entries = {entry.name: entry for entry in page_entries()}
        self._pages: dict[str, Page] = {}
        self.banner = Banner()
        self.banner.setObjectName("window_banner")
        self._sidebar = Sidebar(list(self.entries.values()))
        self._stack = QStackedWidget()
        self._wake_lock = WakeLock()
        self._stop_confirmed = False
        content = column(self.banner, self._stack, gap=0)
        self.setCentralWidget(frame("", row(self._sidebar, content, gap=0)))
        Menus(self)

        self._sidebar.chosen.connect(self.show_page)
        self.files_dropped.connect(self.add_files)
        session.review_requested.connect(lambda job: self._review.open(job))
        session.work_requested.connect(self._open_work)
        session.work_reopened.connect(self._show_reopened)
        session.session_deleted.connect(self._forget_session)
        session.workers.busy_changed.connect(self._wake_lock.set_held)
        session.settings.failed.connect(self.show_error)

        self.setWindowTitle("Tolka")
        self.setMinimumSize(880, 560)
        self.resize(self.screen().availableSize().boundedTo(DEFAULT_SIZE))
        self.restoreGeometry(QByteArray.fromBase64(session.settings.current.geometry.encode()))

    def paintEvent(self, event: QPaintEvent) -> None:
        """The frame is shown first, and the first page is made once that is on the screen."""
        if self.current_page is None:
            QTimer.singleShot(0, self, self._show_first_page)

    def _show_first_page(self) -> None:
        if self.current_page is None:
            self.show_page("files")

    @property
    def current_page(self) -> QWidget | None:
        return self._stack.currentWidget()

    @property
    def files(self) -> "FilesPage":
        return cast("FilesPage", self.page("files"))

    @cached_property
    def dialogs(self) -> "Dialogs":
        from app.gui.dialogs import Dialogs

        return Dialogs(self)

    def page(self, name: str) -> Page:
        """The page, which is made when it is first asked for."""
        if name not in self._pages:
            entry = self.entries[name]
            page = self._pages[name] = entry.load()(self.session, entry.title)
            page.raise_requested.connect(partial(self.show_page, name))
            self._stack.addWidget(page)
        return self._pages[name]

    def show_page(self, name: str) -> Page:
        page = self.page(name)
        self._stack.setCurrentWidget(page)
        self._sidebar.mark(name)
        page.take_focus()
        return page

    def add_files(self, paths: list[Path]) -> None:
        self.files.add(paths)

    @property
    def _review(self) -> "ReviewPage":
        return cast("ReviewPage", self.page("review"))

    @property
    def _live(self) -> "LivePage":
        return cast("LivePage", self.page("live"))

    def _open_work(self, key: str, query: str) -> None:
        if "live" in self._pages and self._live.is_captioning(key):
            self.show_page("live")
        else:
            self._review.open_work(key, query)

    def _show_reopened(self, job: "Job", notices: tuple[str, ...]) -> None:
        if self.current_page is self.files:  # or the user has turned to something else
            self._review.open(job, notices)

    def _forget_session(self, path: Path) -> None:
        if "live" in self._pages:
            self._live.forget_session(path)

    def show_error(self, error: TolkaError) -> None:
        """For a failure that belongs to no page."""
        self.banner.show_error(error)

    def come_forward(self) -> None:
        self.setWindowState(self.windowState() & ~Qt.WindowState.WindowMinimized)
        self.raise_()
        self.activateWindow()

    def closeEvent(self, event: QCloseEvent) -> None:
        workers = self.session.workers
        if workers.closing:
            return
        if workers.busy and not self._stop_confirmed:
            event.ignore()
            self.dialogs.ask_to_stop(self.stop_and_close)
            return
        self.session.settings.update(geometry=bytes(self.saveGeometry().toBase64().data()).decode())
        for page in self._pages.values():
            page.leave_for_good()
        workers.close()
        self.closing.emit()

    def stop_and_close(self) -> None:
        self._stop_confirmed = True
        self.close()
