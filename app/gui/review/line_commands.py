"""Splitting, merging, inserting, deleting and quoting lines."""

from collections.abc import Callable
from functools import partial
from typing import TYPE_CHECKING

from PySide6.QtCore import QObject, Qt
from PySide6.QtGui import QGuiApplication, QKeySequence
from PySide6.QtWidgets import QWidget

from app.gui.review.draft import Draft
from app.gui.review.table import LineTable
from app.gui.review.table_model import Column, LineModel
from app.gui.widgets.controls import action, action_button
from backend.library import quotes
from backend.library.finding import Place

if TYPE_CHECKING:
    from backend.library.result import Result


class LineCommands(QObject):
    def __init__(self, page: QWidget, draft: Draft, lines: LineModel, table: LineTable) -> None:
        super().__init__(table)
        self._draft, self._lines, self._table = draft, lines, table
        self._just_inserted: Result | None = None
        self.split = action(page, self.tr("Split at the cursor"), self._split, "Ctrl+Return")
        self.merge = action(page, self.tr("Merge lines"), self._merge, "Ctrl+J")
        self.insert = action(
            page, self.tr("Insert a line below"), partial(self._insert, 1), "Ctrl+I"
        )
        self.insert_above = action(
            page, self.tr("Insert a line above"), partial(self._insert, 0), "Ctrl+Shift+I"
        )
        self.delete = action(
            table, self.tr("Delete lines"), self._delete, QKeySequence.StandardKey.Delete
        )
        self.delete.setShortcutContext(Qt.ShortcutContext.WidgetShortcut)
        page.addAction(self.delete)  # for the list of shortcuts
        self.quote = action(page, self.tr("Copy as a quote"), self._quote, "Ctrl+Shift+C")
        self.actions = (
            self.split,
            self.merge,
            self.insert,
            self.insert_above,
            self.delete,
            self.quote,
        )
        icons = {self.split: "split", self.merge: "merge", self.insert: "add", self.delete: "trash"}
        self.buttons = [
            action_button(command, "icon", name)
            for command, name in (icons | {self.quote: "quote"}).items()
        ]
        table.split_asked.connect(self.split.trigger)
        table.merge_asked.connect(self._merge_upwards)
        table.editing_cancelled.connect(self._drop_unused_line)

    def update(self) -> None:
        timed, has_line = self._lines.timed, self._table.currentIndex().isValid()
        for command in self.actions:
            command.setEnabled(timed and (has_line or command is self.insert))
        self.quote.setEnabled(self.quote.isEnabled() and not self._lines.as_cues)
        for button in self.buttons:
            button.setVisible(timed)
        self.buttons[-1].setVisible(timed and not self._lines.as_cues)

    def _change(self, edit: Callable[["Result"], "Result"], row: int) -> bool:
        self._table.finish_editing()
        return self._draft.apply(edit, self._lines.view.segment_of(row))

    def _split(self) -> None:
        row, editor = self._table.currentIndex().row(), self._table.line_editor
        if editor is None or self._table.currentIndex().column() != Column.TEXT:
            self._table.finish_editing()
            self._table.edit_line(row, Column.TEXT)
            self._draft.say(self.tr("Put the cursor where the new line should begin, and split."))
            return
        offset, _ = editor.selection()
        if self._change(lambda result: self._lines.view.with_split(result, row, offset), row):
            self._table.edit_line(row + 1, Column.TEXT, (0, 0))

    def _merge(self) -> None:
        """A line that is selected alone takes in the next."""
        rows = self._table.selected_rows()
        rows = rows if len(rows) > 1 else [rows[0], rows[0] + 1]
        self._change(lambda result: self._lines.view.with_merged(result, rows), rows[0])

    def _merge_upwards(self) -> None:
        row = self._table.currentIndex().row()
        if row and self._lines.timed and self._table.currentIndex().column() == Column.TEXT:
            seam = len(self._lines.text(row - 1, Column.TEXT))
            if self._change(
                lambda result: self._lines.view.with_merged(result, (row - 1, row)), row - 1
            ):
                self._table.edit_line(row - 1, Column.TEXT, (seam, seam))

    def _insert(self, below: int) -> None:
        self._table.finish_editing()
        view = self._lines.view
        segment = view.segment_of(self._table.currentIndex().row()) + below
        if self._draft.apply(lambda result: view.with_inserted(result, segment), segment):
            self._just_inserted = self._draft.result
            self._table.edit_line(view.row_of(segment, -1), Column.TEXT)

    def _drop_unused_line(self) -> None:
        if self._draft.result is self._just_inserted:
            self._draft.history.undo()
        self._just_inserted = None

    def _delete(self) -> None:
        rows = self._table.selected_rows()
        if self._change(lambda result: self._lines.view.without(result, rows), rows[0]):
            one, several = self.tr("Deleted a line."), self.tr("Lines deleted: {count}.")
            self._draft.say(several.format(count=len(rows)) if len(rows) > 1 else one)

    def _quote(self) -> None:
        index, editor = self._table.currentIndex(), self._table.line_editor
        start, end = editor.selection() if editor else (0, 0)
        in_translation, rows = index.column() == Column.TRANSLATION, self._table.selected_rows()
        self._table.finish_editing()
        if (result := self._draft.result) is None:
            return
        language = self._lines.language if in_translation else None
        if start < end:
            text = quotes.quote_part(
                result, Place(index.row(), in_translation, start, end), language
            )
        else:
            text = quotes.quote(result, rows, language)
        if text:
            QGuiApplication.clipboard().setText(text)
            self._draft.say(self.tr("Copied: {text}").format(text=" ".join(text.split())))
