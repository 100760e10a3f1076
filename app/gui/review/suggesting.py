"""Similar sentences from the memory, and the model's other wordings, for the current line."""

from collections.abc import Sequence
from functools import partial
from typing import TYPE_CHECKING

from PySide6.QtCore import QObject, QTimer
from PySide6.QtWidgets import QApplication, QWidget

from app.gui.review.choices import as_now_chosen
from app.gui.review.draft import Draft
from app.gui.review.table import LineTable
from app.gui.review.table_model import Column, LineModel
from app.gui.session import Session
from app.gui.suggestions.panel import SuggestionPanel
from app.gui.suggestions.rows import Suggestion
from app.gui.widgets.controls import action
from app.gui.widgets.line_editor import LineEditor
from app.gui.widgets.positions import text_before
from backend.library import edits
from models.cancellation import CancelToken

if TYPE_CHECKING:
    from backend.engine import Engine
    from backend.text.memory.similarity import Match
    from backend.text.translation import Alternative

PAUSE_MILLISECONDS = 60
TYPING_PAUSE_MILLISECONDS = 250


class Suggesting(QObject):
    """The memory is asked for every line. The model is asked until the panel is closed."""

    def __init__(
        self, page: QWidget, session: Session, draft: Draft, lines: LineModel, table: LineTable
    ) -> None:
        super().__init__(page)
        self._session, self._draft, self._lines, self._table = session, draft, lines, table
        self._asks_model = False
        self._row = -1
        self.action = action(page, self.tr("Other wordings"), self._open_or_step, "Alt+Down")
        self.panel = SuggestionPanel(session)
        self.panel.chosen.connect(self._use)
        self.panel.closed.connect(self._close)
        page.addAction(self.panel.take)
        # Not at once, or a line would move between the two halves of a double click.
        settled = QTimer(self, singleShot=True, interval=QApplication.doubleClickInterval())
        settled.timeout.connect(self._keep_line_in_view)
        self.panel.filled.connect(settled.start)
        self.pause = QTimer(self, singleShot=True)
        self.pause.timeout.connect(self._ask)
        table.editor_opened.connect(self._watch_typing)
        draft.opened.connect(self._close)

    @property
    def _translation_column(self) -> Column:
        return Column.TEXT if self._lines.as_cues else Column.TRANSLATION

    def show_current(self) -> None:
        row = self._table.currentIndex().row()
        self.action.setEnabled(bool(row >= 0 and self._lines.view.language))
        self.panel.forget()
        self.pause.start(PAUSE_MILLISECONDS)

    def _open_or_step(self) -> None:
        if self._asks_model:
            self.panel.step()
        else:
            self._asks_model = True
            self._ask()

    def _keep_line_in_view(self) -> None:
        line = self._table.visualRect(self._table.currentIndex())
        if (
            0
            < line.bottom() - self._table.viewport().height()
            < self.panel.height() + line.height()
        ):
            self._table.scrollTo(self._table.currentIndex())

    def _close(self) -> None:
        self._asks_model = False

    def _watch_typing(self, editor: LineEditor) -> None:
        def ask_soon() -> None:
            if self._asks_model and editor.document().isModified():
                self.pause.start(TYPING_PAUSE_MILLISECONDS)

        editor.textChanged.connect(ask_soon)

    def _ask(self) -> None:
        self.pause.stop()
        result, language = self._draft.result, self._lines.view.language
        row = self._row = self._lines.view.segment_of(self._table.currentIndex().row())
        if result is None or not language or row < 0:
            self.panel.dismiss()
            return
        settings, typed = self._session.settings.current, self._typed()

        def similar(engine: "Engine", cancel: CancelToken) -> Sequence["Match"]:
            return engine.memory.similar_to_line(result, row, language)

        def alternatives(engine: "Engine", cancel: CancelToken) -> Sequence["Alternative"]:
            chosen = as_now_chosen(result, settings)
            return engine.review.alternatives(chosen, row, language, cancel, typed)

        self.panel.ask(
            language,
            similar if settings.use_memory and not typed else None,
            alternatives if self._asks_model else None,
        )

    def _typed(self) -> str:
        """In the translation of the current segment, up to the caret."""
        editor, index = self._table.line_editor, self._table.currentIndex()
        if not editor or index.column() != self._translation_column:
            return ""
        if not editor.document().isModified():
            return ""
        view, first = self._lines.view, index.row()
        while self._lines.as_cues and view.segment_of(first - 1) == self._row:
            first -= 1
        earlier = (line.text for line in self._lines.lines[first : index.row()])
        typed = text_before(editor.toPlainText(), editor.textCursor().position())
        return "\n".join([*earlier, typed])

    def _use(self, suggestion: Suggestion) -> None:
        """What translates another sentence opens for typing, and stays flagged until changed."""
        row, language = self._row, self._lines.view.language
        assert language is not None
        if self._table.currentIndex().column() == self._translation_column:
            self._table.cancel_editing()
        self._table.finish_editing()
        edit = edits.with_borrowed if suggestion.is_borrowed else edits.with_wording
        is_made = self._draft.apply(
            partial(edit, row=row, language=language, text=suggestion.text), row
        )
        self._table.setFocus()
        if is_made and suggestion.is_borrowed:
            self._table.edit_line(self._table.currentIndex().row(), self._translation_column)
