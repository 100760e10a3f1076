"""The glossary as a table that can be typed into, or filled from a spreadsheet's file."""

from pathlib import Path
from typing import TYPE_CHECKING

from PySide6.QtCore import Qt
from PySide6.QtGui import QKeySequence, QStandardItem, QStandardItemModel
from PySide6.QtWidgets import QDialog, QFileDialog, QHeaderView, QLineEdit, QTableView, QWidget

from app.gui.glossary_names import shown_name
from app.gui.localisation.names import language_label
from app.gui.session import Session
from app.gui.settings_store import FIRST_GLOSSARY
from app.gui.widgets.banner import Banner
from app.gui.widgets.controls import STRETCH, action, button, column, frame, label, row
from app.gui.wording import for_window
from backend.engine import Engine
from backend.text.glossary.terms import Glossary
from models.errors import TolkaError

if TYPE_CHECKING:
    from backend.glossaries import Row
    from backend.named_glossaries import Named

LONGEST_NAME = 200


class GlossaryEditor(QDialog):
    """With no `key` it makes a new glossary."""

    def __init__(self, session: Session, parent: QWidget, key: str | None = FIRST_GLOSSARY) -> None:
        super().__init__(parent)
        self._session = session
        self._key = key
        self._language: str | None = None
        self.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        self.setWindowTitle(self.tr("Glossary") if key else self.tr("New glossary"))
        self.resize(680, 480)
        self.banner = Banner()
        self.name = QLineEdit()
        self.name.setAccessibleName(self.tr("Name"))
        self.name.setMaxLength(LONGEST_NAME)
        self._import = button(self.tr("Import…"), self.choose_file)
        self._save = button(self.tr("Save"), self.save, "primary")
        self.terms = QStandardItemModel(0, 3, self)
        self.terms.setHorizontalHeaderLabels(
            [self.tr("Term"), self.tr("Translation"), self.tr("Only into (language)")]
        )
        self.terms.itemChanged.connect(self._keep_an_empty_row)
        self.table = self._make_table()
        hint = self.tr(
            "A term with no translation is kept as it is, such as a surname. "
            "Transcription also expects these spellings."
        )
        buttons = row(
            self._import,
            button(self.tr("Remove term"), self._remove_selected),
            STRETCH,
            button(self.tr("Cancel"), self.reject),
            self._save,
        )
        sheet = frame("card", column(self.table, margins=(4, 4, 4, 4)))
        intro = label(hint, "muted", wrap=True)
        parts = (row(label(self.tr("Name")), self.name), intro, self.banner, sheet, buttons)
        self.setLayout(column(*parts, gap=12, margins=(20, 18, 20, 18)))
        action(self, self.tr("Save"), self.save, QKeySequence.StandardKey.Save)
        self._keep_an_empty_row()
        self.table.setCurrentIndex(self.terms.index(0, 0))
        if key:
            self._load(key)

    def _load(self, key: str) -> None:
        # Saving a table that is not filled yet, or cannot be, would wipe the terms.
        self._allow_changes(False)
        named = Engine.glossaries.named
        task = self._session.workers.start(lambda cancel: (named.read(key), named.listing()))
        task.succeeded.connect(self._show_stored)
        task.failed.connect(self.banner.show_error)

    def _show_stored(self, stored: tuple[Glossary, list["Named"]]) -> None:
        glossary, listed = stored
        self.name.setText(next((shown_name(n) for n in listed if n.key == self._key), ""))
        self._merge((glossary, []))
        self._allow_changes(True)
        self.table.setFocus()

    def _allow_changes(self, allowed: bool) -> None:
        for control in (self.name, self.table, self._import, self._save):
            control.setEnabled(allowed)

    def _make_table(self) -> QTableView:
        table = QTableView()
        table.setAccessibleName(self.tr("Glossary terms"))
        table.setModel(self.terms)
        table.setTabKeyNavigation(False)
        table.setEditTriggers(table.editTriggers() | QTableView.EditTrigger.SelectedClicked)
        table.verticalHeader().hide()
        table.verticalHeader().setDefaultSectionSize(self.fontMetrics().height() + 16)
        table.horizontalHeader().setSectionResizeMode(QHeaderView.ResizeMode.Stretch)
        table.horizontalHeader().setDefaultAlignment(Qt.AlignmentFlag.AlignLeft)
        return table

    def import_file(self, path: Path) -> None:
        if not self.name.text():
            self.name.setText(path.stem)
        task = self._session.workers.start(
            lambda cancel: (Engine.glossaries.read(path), Engine.glossaries.notices(path))
        )
        task.succeeded.connect(self._merge)
        task.failed.connect(self.banner.show_error)

    def save(self) -> None:
        if not self._save.isEnabled():
            return
        if being_typed := self.table.indexWidget(self.table.currentIndex()):
            self.table.commitData(being_typed)
        try:
            glossary = Engine.glossaries.from_rows(self._rows(), self._language)
        except TolkaError as error:
            self.banner.show_error(error)
            return
        key, name = self._key, self.name.text()
        self._save.setEnabled(False)
        task = self._session.workers.start(
            lambda cancel: Engine.glossaries.named.save(key, name, glossary), essential=True
        )
        task.succeeded.connect(self._session.glossaries_changed)
        task.succeeded.connect(self.accept)
        task.failed.connect(self._say_not_saved)

    def _say_not_saved(self, error: TolkaError) -> None:
        self._save.setEnabled(True)
        self.banner.show_error(error)

    def choose_file(self) -> None:
        kinds = self.tr("Glossaries (*.csv *.tsv *.txt *.xlsx);;All files (*)")
        name, _ = QFileDialog.getOpenFileName(self, self.tr("Import a glossary"), "", kinds)
        if name:
            self.import_file(Path(name))

    def _merge(self, imported: tuple[Glossary, list[str]]) -> None:
        glossary, notices = imported
        self.banner.hide()
        for notice in notices:
            self.banner.tell(for_window(notice))
        if self._rows():
            glossary = Engine.glossaries.turned(glossary, self._language)
        else:
            self._language = glossary.language
        rows = dict.fromkeys([*self._rows(), *Engine.glossaries.to_rows(glossary)])
        self.terms.setRowCount(0)
        for cells in rows:
            self.terms.appendRow([QStandardItem(cell) for cell in cells])
        self._keep_an_empty_row()
        self.table.setCurrentIndex(self.terms.index(0, 0))
        # Its terms may be in the target language, so the heading says which it is.
        heading = self.tr("Term ({language})") if self._language else self.tr("Term")
        name = language_label(self._language or "")
        self.terms.setHeaderData(0, Qt.Orientation.Horizontal, heading.format(language=name))

    def _remove_selected(self) -> None:
        for number in sorted({i.row() for i in self.table.selectedIndexes()}, reverse=True):
            self.terms.removeRow(number)
        self._keep_an_empty_row()

    def _keep_an_empty_row(self) -> None:
        count = self.terms.rowCount()
        if count == 0 or any(self._row(count - 1)):
            self.terms.setRowCount(count + 1)

    def _row(self, number: int) -> "Row":
        term, translation, language = (
            (self.terms.index(number, cell).data() or "").strip() for cell in range(3)
        )
        return term, translation, language

    def _rows(self) -> list["Row"]:
        return [cells for n in range(self.terms.rowCount()) if any(cells := self._row(n))]
