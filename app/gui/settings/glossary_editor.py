"""The glossary as a table that can be typed into, or filled from a spreadsheet's file."""

from pathlib import Path
from typing import TYPE_CHECKING

from PySide6.QtCore import Qt
from PySide6.QtGui import QKeySequence, QStandardItem, QStandardItemModel
from PySide6.QtWidgets import QDialog, QFileDialog, QHeaderView, QTableView, QWidget

from app.gui.session import Session
from app.gui.settings.job_options import glossary_path
from app.gui.widgets.banner import Banner
from app.gui.widgets.controls import STRETCH, action, button, column, frame, label, row
from app.gui.wording import for_window
from backend.engine import Engine
from backend.text.glossary.terms import Glossary
from models.errors import TolkaError

if TYPE_CHECKING:
    from backend.glossaries import Row


class GlossaryEditor(QDialog):
    def __init__(self, session: Session, parent: QWidget) -> None:
        super().__init__(parent)
        self._session = session
        self._language: str | None = None
        self.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        self.setWindowTitle(self.tr("Glossary"))
        self.resize(680, 480)
        self.banner = Banner()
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
            button(self.tr("Import…"), self._choose_file),
            button(self.tr("Remove term"), self._remove_selected),
            STRETCH,
            button(self.tr("Cancel"), self.reject),
            button(self.tr("Save"), self.save, "primary"),
        )
        sheet = frame("card", column(self.table, margins=(4, 4, 4, 4)))
        intro = label(hint, "muted", wrap=True)
        self.setLayout(column(intro, self.banner, sheet, buttons, gap=12, margins=(20, 18, 20, 18)))
        action(self, self.tr("Save"), self.save, QKeySequence.StandardKey.Save)
        self._keep_an_empty_row()
        self.table.setCurrentIndex(self.terms.index(0, 0))
        if glossary_path().exists():
            self.import_file(glossary_path())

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
        task = self._session.workers.start(
            lambda cancel: (Engine.glossaries.read(path), Engine.glossaries.notices(path))
        )
        task.succeeded.connect(self._merge)
        task.failed.connect(self.banner.show_error)

    def save(self) -> None:
        if being_typed := self.table.indexWidget(self.table.currentIndex()):
            self.table.commitData(being_typed)
        try:
            glossary = Engine.glossaries.from_rows(self._rows(), self._language)
        except TolkaError as error:
            self.banner.show_error(error)
            return
        task = self._session.workers.start(
            lambda cancel: Engine.glossaries.save(glossary_path(), glossary), essential=True
        )
        task.succeeded.connect(self.accept)
        task.failed.connect(self.banner.show_error)

    def _choose_file(self) -> None:
        kinds = self.tr("Glossaries (*.csv *.tsv *.txt *.xlsx);;All files (*)")
        name, _ = QFileDialog.getOpenFileName(self, self.tr("Import a glossary"), "", kinds)
        if name:
            self.import_file(Path(name))

    def _merge(self, imported: tuple[Glossary, list[str]]) -> None:
        glossary, notices = imported
        self.banner.hide()
        for notice in notices:
            self.banner.tell(for_window(notice))
        self._language = self._language or glossary.language
        rows = dict.fromkeys([*self._rows(), *Engine.glossaries.to_rows(glossary)])
        self.terms.setRowCount(0)
        for cells in rows:
            self.terms.appendRow([QStandardItem(cell) for cell in cells])
        self._keep_an_empty_row()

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
