"""Beside the sentences of a PDF or a scan: the page on which the current one stands."""

from typing import TYPE_CHECKING

from PySide6.QtCore import QPointF, QRectF, Qt, QTimer
from PySide6.QtGui import QColor, QImage, QMouseEvent, QPainter, QPaintEvent, QPen, QResizeEvent
from PySide6.QtWidgets import QButtonGroup, QFrame, QScrollArea, QSizePolicy, QWidget

from app.gui import theme
from app.gui.review.draft import Draft
from app.gui.review.table_model import LineModel
from app.gui.session import Newest, Session
from app.gui.widgets.controls import ElidedLabel, button, column, label, row
from app.gui.wording import for_window
from models.errors import TolkaError

if TYPE_CHECKING:
    from backend.jobs.page_views import PageView

# While an arrow key is held, no page is made.
REST_MILLISECONDS = 60
NARROWEST = 260
READABLE_WIDTH = 860  # of a page


class PagePanel(QFrame):
    def __init__(self, session: Session, draft: Draft, lines: LineModel) -> None:
        super().__init__()
        self.setProperty("role", "card")
        self.setMinimumWidth(NARROWEST)
        self._draft, self._lines, self._row = draft, lines, -1
        self.view: PageView | None = None
        self._maker = Newest(session, self)
        self._maker.succeeded.connect(self._take)
        self._maker.failed.connect(self._show_error)
        self.tabs = QButtonGroup(self)
        for number, name in enumerate((self.tr("Original"), self.tr("Translation"))):
            self.tabs.addButton(tab := button(name, self._request, "tab"), number)
            tab.setCheckable(True)
        self.place = ElidedLabel(role="muted")
        self.place.setAlignment(Qt.AlignmentFlag.AlignRight | Qt.AlignmentFlag.AlignVCenter)
        self.note = label(role="muted", wrap=True)
        self.note.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Preferred)
        self._scroller = QScrollArea()
        self._scroller.setFrameShape(QFrame.Shape.NoFrame)
        self._scroller.setVerticalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOn)
        self.picture = _PagePicture(self._scroller)
        self._scroller.setWidget(self.picture)
        heading = row(*self.tabs.buttons(), self.place, gap=2)
        heading.setStretchFactor(self.place, 1)
        self.setLayout(column(heading, self._scroller, self.note, margins=(10, 8, 10, 10)))
        self._rest = QTimer(self, singleShot=True, interval=REST_MILLISECONDS)
        self._rest.timeout.connect(self._request)

    def load(self) -> None:
        result = self._draft.result
        self._maker.abandon()
        self._take(None)
        self.setVisible(result is not None and result.job.has_pages)
        is_set = result is not None and any(each.format == "pdf" for each in result.outputs)
        self.tabs.button(1).setVisible(is_set)
        self.tabs.button(int(is_set)).setChecked(True)

    def show_current(self, row: int) -> None:
        self._row = row
        if not self.isHidden():
            self._rest.start()

    def resizeEvent(self, event: QResizeEvent) -> None:
        self.picture.fit()

    def _request(self) -> None:
        result, row, language = self._draft.result, self._row, self._lines.language
        translated = bool(self.tabs.checkedId())
        if result is not None and row >= 0:
            self._maker.request(
                lambda engine, _: engine.review.page(result, row, language, translated=translated)
            )

    def _take(self, view: "PageView | None") -> None:
        self.view = view or (self.view if self._draft.result else None)
        self.picture.show_view(view)
        place = self.tr("Page {number} of {count}")
        self.place.setText(place.format(number=view.number, count=view.count) if view else "")
        cut_off = self.tr(
            "This does not fit, so a note holds all of it. A shorter wording may fit."
        )
        self.note.setText(cut_off if view and view.overflows else "")
        self.note.setVisible(bool(self.note.text()))

    def _show_error(self, error: TolkaError) -> None:
        self._take(None)
        self.note.setText(for_window(error.cause))
        self.note.show()


class _PagePicture(QWidget):
    """Large enough to read the paragraph, or after a click the whole page."""

    def __init__(self, scroller: QScrollArea) -> None:
        super().__init__()
        self._scroller, self._is_whole = scroller, False
        self._image, self._box = QImage(), QRectF()
        self.setAccessibleName(self.tr("The page"))
        self.setToolTip(self.tr("Click for the whole page, and again for the paragraph"))
        self.setCursor(Qt.CursorShape.PointingHandCursor)

    def show_view(self, view: "PageView | None") -> None:
        self._image = QImage()
        if view:
            size = view.width, view.height, 3 * view.width
            self._image = QImage(view.pixels, *size, QImage.Format.Format_RGB888).copy()
            self._box = QRectF(QPointF(*view.box[:2]), QPointF(*view.box[2:]))
        self.fit()

    def fit(self) -> None:
        width, whole = self._scroller.viewport().width(), max(self._image.width(), 1)
        near = min(0.92 * width / max(self._box.width(), 1), READABLE_WIDTH / whole)
        scale = width / whole if self._is_whole else max(near, width / whole)
        self.resize(self._image.size() * scale)
        centre, room = self._box.center() * scale, self._scroller.viewport().size()
        self._scroller.ensureVisible(
            int(centre.x()), int(centre.y()), room.width() // 2, room.height() // 3
        )
        self.update()

    def mousePressEvent(self, event: QMouseEvent) -> None:
        self._is_whole = not self._is_whole
        self.fit()

    def paintEvent(self, event: QPaintEvent) -> None:
        if self._image.isNull():
            return
        pixels = self.size() * self.devicePixelRatio()
        shown = self._image.scaled(pixels, mode=Qt.TransformationMode.SmoothTransformation)
        scale, tint = self.width() / self._image.width(), QColor(theme.colours().accent)
        with QPainter(self) as painter:
            painter.drawImage(self.rect(), shown)
            painter.setPen(QPen(tint, 1.5))
            tint.setAlpha(28)
            painter.setBrush(tint)
            painter.drawRect(QRectF(self._box.topLeft() * scale, self._box.size() * scale))
