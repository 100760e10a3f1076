"""The list of suggestions for one sentence, below the text."""

from collections.abc import Callable, Sequence
from typing import TYPE_CHECKING

from PySide6.QtCore import QModelIndex, Qt, Signal
from PySide6.QtGui import QAccessible, QAccessibleAnnouncementEvent, QMouseEvent, QResizeEvent
from PySide6.QtWidgets import QListView, QListWidget, QListWidgetItem, QWidget

from app.gui.session import Newest, Session
from app.gui.suggestions.rows import SUGGESTION, Suggestion, SuggestionDelegate
from app.gui.widgets.controls import ElidedLabel, Part, action, button, column, row, rule
from app.gui.widgets.item_models import Index
from app.gui.wording import for_window
from models.cancellation import CancelToken
from models.errors import TolkaError

if TYPE_CHECKING:
    from backend.engine import Engine
    from backend.text.memory.similarity import Match
    from backend.text.translation import Alternative

MOST_ALTERNATIVES = 5
TALLEST_SHARE = 0.24  # of the window

FindSimilar = Callable[["Engine", CancelToken], Sequence["Match"]]
FindAlternatives = Callable[["Engine", CancelToken], Sequence["Alternative"]]


class SuggestionPanel(QWidget):
    """Hidden while it has nothing to say. `closed` follows its button, and `filled` a change."""

    chosen = Signal(object)
    closed = Signal()
    filled = Signal()

    def __init__(self, session: Session, *tools: Part) -> None:
        super().__init__()
        self.is_asked = False
        self._matches: Sequence[Match] = ()
        self._alternatives: Sequence[Alternative] = ()
        self._memory, self._model = Newest(session, self), Newest(session, self)
        self._memory.succeeded.connect(self._take_matches)
        self._model.succeeded.connect(self._take_alternatives)
        for runner in (self._memory, self._model):
            runner.failed.connect(self._show_error)
        self.note = ElidedLabel(role="muted")
        self.list = _List()
        self.list.setAccessibleName(self.tr("Suggestions"))
        self._rows = SuggestionDelegate(self.list)
        self.list.setItemDelegate(self._rows)
        self.list.clicked.connect(self._choose)
        self.take = action(self, self.tr("Use the suggestion"), self._choose_current, "Alt+Return")
        close = button(self.tr("Close suggestions"), self._close, "icon", "close")
        heading = row(self.note, *tools, close, gap=0, margins=(16, 2, 8, 0))
        heading.setStretch(0, 1)
        self.setLayout(column(rule(), heading, column(self.list, margins=(8, 0, 8, 6)), gap=0))
        self.hide()

    def ask(
        self, language: str, similar: FindSimilar | None, alternatives: FindAlternatives | None
    ) -> None:
        self.forget()
        self.is_asked = True
        self._rows.language = language
        if similar:
            self._memory.request(similar)
        if alternatives:
            self._model.request(alternatives)
            self.note.setText(self.tr("Looking for other wordings…"))
        self.setVisible(alternatives is not None)

    def dismiss(self) -> None:
        self.forget()
        self.hide()

    def step(self) -> None:
        """To the next suggestion. The focus stays where the typing is."""
        if self.list.count():
            self.list.setCurrentRow((self.list.currentRow() + 1) % self.list.count())

    def resizeEvent(self, event: QResizeEvent) -> None:
        if event.size().width() != event.oldSize().width():
            self._fit()

    def _close(self) -> None:
        self.closed.emit()
        self.dismiss()

    def forget(self) -> None:
        """What was offered for another sentence goes at once, so that it cannot be chosen."""
        self.is_asked = False
        self._memory.abandon()
        self._model.abandon()
        self._matches = self._alternatives = ()
        self.note.clear()
        self.list.clear()

    def _choose(self, index: QModelIndex) -> None:
        if index.isValid():
            self.chosen.emit(index.data(SUGGESTION))

    def _choose_current(self) -> None:
        self._choose(self.list.currentIndex())

    def _take_matches(self, matches: Sequence["Match"]) -> None:
        self._matches = matches
        if matches:
            self.note.setText(self.note.text() or self.tr("Similar in the translation memory"))
            self._fill()

    def _take_alternatives(self, alternatives: Sequence["Alternative"]) -> None:
        self._alternatives = alternatives[:MOST_ALTERNATIVES]
        some = self.tr("Click a wording, or begin the sentence another way.")
        self.note.setText(some if alternatives else self.tr("The model has no other wording."))
        self._fill()

    def _show_error(self, error: TolkaError) -> None:
        self.note.setText(f"{for_window(error.cause)} {for_window(error.remedy)}")
        self._fill()

    def _fill(self) -> None:
        self.list.clear()
        for suggestion in (
            *(Suggestion(match.entry.target, match=match) for match in self._matches),
            *(Suggestion(each.text, each.flags) for each in self._alternatives),
        ):
            item = QListWidgetItem(self._rows.spoken(suggestion), self.list)
            item.setData(SUGGESTION, suggestion)
        self.list.setCurrentRow(0)
        self.show()
        self._fit()
        self.filled.emit()

    def _fit(self) -> None:
        heights = sum(map(self.list.sizeHintForRow, range(self.list.count())))
        self.list.setFixedHeight(min(heights, round(TALLEST_SHARE * self.window().height())))


class _List(QListWidget):
    def __init__(self) -> None:
        super().__init__()
        self.setMouseTracking(True)
        self.setFixedHeight(0)
        self.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self.setResizeMode(QListView.ResizeMode.Adjust)
        self.setVerticalScrollMode(QListView.ScrollMode.ScrollPerPixel)
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)

    def mouseDoubleClickEvent(self, event: QMouseEvent) -> None:
        """Its first click was meant for what stood here before."""

    def currentChanged(self, current: Index, previous: Index) -> None:
        super().currentChanged(current, previous)
        if current.isValid():
            QAccessible.updateAccessibility(QAccessibleAnnouncementEvent(self, current.data()))
