"""Searching, editing, exchanging and clearing the translation memory."""

from collections.abc import Callable
from pathlib import Path
from typing import TYPE_CHECKING, Any

from PySide6.QtCore import QLocale
from PySide6.QtWidgets import QDialog, QFileDialog, QLineEdit, QWidget

from app.gui.session import Newest, Session
from app.gui.settings.memory.table import MemoryTable
from app.gui.settings.memory.table_model import MemoryModel
from app.gui.widgets.banner import Banner
from app.gui.widgets.controls import (
    ElidedLabel,
    action,
    action_button,
    button,
    column,
    frame,
    row,
)
from app.gui.widgets.save_dialog import ask_where_to_save
from app.gui.wording import for_window

if TYPE_CHECKING:
    from backend.text.memory.entries import Entry
    from backend.translation_memory import Found, Imported, TranslationMemory

MOST_SHOWN = 500


class MemoryDialog(QDialog):
    def __init__(self, parent: QWidget, session: Session) -> None:
        super().__init__(parent)
        self.setWindowTitle(self.tr("Translation memory"))
        self._session = session
        self._searcher = Newest(session, self)
        self.banner = Banner()
        self.entries = MemoryModel()
        self.table = MemoryTable(self.entries)
        self.search = QLineEdit(placeholderText=self.tr("Search"), clearButtonEnabled=True)
        self.search.setAccessibleName(self.tr("Search the translation memory"))
        self.count = ElidedLabel(role="muted")
        self._delete = action(self, self.tr("Delete"), self._consider_deleting, "Del")
        self._delete.setEnabled(False)
        self._tools = frame(
            "",
            row(
                button(self.tr("Import…"), self._choose_import),
                button(self.tr("Export…"), self._choose_export),
                button(self.tr("Clear…"), self._consider_clearing),
            ),
        )
        footer = row(self.count, action_button(self._delete), button(self.tr("Close"), self.accept))
        footer.setStretch(0, 1)
        sheet = frame("card", column(self.table, margins=(2, 2, 2, 6)))
        parts = row(self.search, self._tools), self.banner, sheet, footer
        self.setLayout(column(*parts, gap=12, margins=(20, 18, 20, 18)))
        self.resize(min(900, parent.window().width()), min(600, parent.window().height()))
        self.search.textChanged.connect(self._refresh)
        self.entries.edited.connect(self._edit)
        self.table.selectionModel().selectionChanged.connect(self._offer_deleting)
        self._searcher.succeeded.connect(self._show)
        self._searcher.failed.connect(self.banner.show_error)

    def open(self) -> None:
        self.banner.hide()
        self._session.after_saving(self._refresh)
        super().open()

    def import_file(self, path: Path) -> None:
        self.count.setText(self.tr("Importing {name}…").format(name=path.name))
        self._change(lambda memory: memory.import_file(path), self._tell_imported)

    def export(self, path: Path) -> None:
        self._change(
            lambda memory: memory.export(path),
            lambda _: self.banner.tell(self.tr("Exported."), path.name),
        )

    def _refresh(self) -> None:
        query = self.search.text()
        self._searcher.request(lambda engine, _: engine.memory.search(query, MOST_SHOWN))

    def _show(self, found: "Found") -> None:
        self.entries.show(found)
        self._offer_deleting()
        total = QLocale().toString(found.total)
        if found.total > len(found.entries):
            text = self.tr("The newest {shown} of {total}. Search to find others.")
            text = text.format(shown=MOST_SHOWN, total=total)
        elif found.total:
            text = self.tr("Entries: {count}. Double-click one to change it.").format(count=total)
        elif self.search.text().strip():
            text = self.tr("Nothing has these words.")
        else:
            text = self.tr("Empty. Correct a translation in Review, or import a TMX file.")
        self.count.setText(text)

    def _change(
        self,
        work: Callable[["TranslationMemory"], object],
        done: Callable[[Any], None] | None = None,
    ) -> None:
        self.banner.hide()
        self._tools.setEnabled(False)
        task = self._session.start(lambda engine, _: work(engine.memory), essential=True)
        if done:
            task.succeeded.connect(done)
        task.failed.connect(self.banner.show_error)
        task.ended.connect(self._changed)

    def _changed(self) -> None:
        self._tools.setEnabled(True)
        self._refresh()

    def _edit(self, entry: "Entry", source: str, target: str) -> None:
        self._change(lambda memory: memory.edit(entry, source, target))

    def _offer_deleting(self) -> None:
        self._delete.setEnabled(self.table.selectionModel().hasSelection())

    def _consider_deleting(self) -> None:
        rows = self.table.selectionModel().selectedRows()
        entries = [self.entries.entries[index.row()] for index in rows]
        several = self.tr("Delete %n entries?", "", len(entries))
        self._confirm(
            several if len(entries) > 1 else self.tr("Delete this entry?"),
            self.tr("Delete them") if len(entries) > 1 else self.tr("Delete it"),
            lambda memory: memory.delete(entries),
        )

    def _consider_clearing(self) -> None:
        self._confirm(
            self.tr("Clear the whole translation memory?"), self.tr("Clear"), lambda m: m.clear()
        )

    def _confirm(
        self, question: str, choice: str, work: Callable[["TranslationMemory"], object]
    ) -> None:
        detail = self.tr("This cannot be undone. Your corrected files stay as they are.")
        keep = self.tr("Keep"), lambda: None
        self.banner.ask(question, detail, keep, (choice, lambda: self._change(work)))

    def _choose_import(self) -> None:
        kinds = self.tr("Translation memories (*.tmx *.TMX);;All files (*)")
        if name := QFileDialog.getOpenFileName(self, self.tr("Import"), "", kinds)[0]:
            self.import_file(Path(name))

    def _choose_export(self) -> None:
        kinds = {self.tr("Translation memories (*.tmx)"): "tmx"}
        ask_where_to_save(self, Path.home() / "memory.tmx", kinds, self.export)

    def _tell_imported(self, imported: "Imported") -> None:
        added, known = map(QLocale().toString, (imported.added, imported.known))
        self.banner.tell(
            self.tr("Added: {added}. Known already: {known}.").format(added=added, known=known),
            "\n".join(map(for_window, imported.notices)),
            kind="warning" if imported.notices else "info",
        )
