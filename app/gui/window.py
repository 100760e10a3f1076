"""The main window: a sidebar, its pages, and an orderly way out."""

from functools import partial

from PySide6.QtCore import QByteArray, QSize, Qt, Signal
from PySide6.QtGui import QCloseEvent
from PySide6.QtWidgets import QMessageBox, QStackedWidget

from app.gui.awake import WakeLock
from app.gui.drops import DropWindow
from app.gui.files.page import FilesPage
from app.gui.menus import Menus
from app.gui.models.page import ModelsPage
from app.gui.page import Page
from app.gui.review.page import ReviewPage
from app.gui.session import Session
from app.gui.settings.page import SettingsPage
from app.gui.sidebar import Sidebar
from app.gui.text.page import TextPage
from app.gui.widgets.banner import Banner
from app.gui.widgets.controls import column, frame, row
from models.errors import TolkaError

# In the sidebar's order. Files comes first and Settings last.
PAGES = (FilesPage, TextPage, ReviewPage, ModelsPage, SettingsPage)
DEFAULT_SIZE = QSize(1120, 740)


class MainWindow(DropWindow):
    """`closing` is emitted once its work has been told to stop. `Session.close` waits for that."""

    closing = Signal()

    def __init__(self, session: Session) -> None:
        super().__init__()
        self.session = session
        self.pages: list[Page] = [make(session) for make in PAGES]
        self.files = next(page for page in self.pages if isinstance(page, FilesPage))
        self.banner = Banner()
        self.banner.setObjectName("window_banner")
        self._sidebar = Sidebar(self.pages)
        self._stack = QStackedWidget()
        self._wake_lock = WakeLock()
        self._stop_confirmed = False
        for page in self.pages:
            self._stack.addWidget(page)
            page.raise_requested.connect(partial(self.show_page, page))
        content = column(self.banner, self._stack, gap=0)
        self.setCentralWidget(frame("", row(self._sidebar, content, gap=0)))
        Menus(self)

        self._sidebar.chosen.connect(self.show_page)
        self.files_dropped.connect(session.files_offered)
        session.workers.busy_changed.connect(self._wake_lock.set_held)
        session.settings.failed.connect(self.show_error)

        self.setWindowTitle("Tolka")
        self.setMinimumSize(880, 560)
        self.resize(self.screen().availableSize().boundedTo(DEFAULT_SIZE))
        self.restoreGeometry(QByteArray.fromBase64(session.settings.current.geometry.encode()))
        self.show_page(self.files)

    @property
    def current_page(self) -> Page:
        return self.pages[self._stack.currentIndex()]

    def show_page(self, page: Page) -> None:
        page.ensure_built()
        self._stack.setCurrentWidget(page)
        self._sidebar.mark(page)
        page.setFocus()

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
            self._ask_to_stop()
            return
        self.session.settings.update(geometry=bytes(self.saveGeometry().toBase64().data()).decode())
        for page in self.pages:
            page.leave_for_good()
        workers.close()
        self.closing.emit()

    def _ask_to_stop(self) -> None:
        box = QMessageBox(self)
        box.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        box.setText(self.tr("Tolka is still working. Stop and quit?"))
        box.setInformativeText(self.tr("Unfinished files continue when you open Tolka again."))
        stop = box.addButton(self.tr("Stop and quit"), QMessageBox.ButtonRole.DestructiveRole)
        keep = box.addButton(self.tr("Keep working"), QMessageBox.ButtonRole.RejectRole)
        keep.setProperty("role", "primary")
        box.setDefaultButton(keep)
        stop.clicked.connect(self.stop_and_close, Qt.ConnectionType.QueuedConnection)
        box.open()

    def stop_and_close(self) -> None:
        self._stop_confirmed = True
        self.close()
