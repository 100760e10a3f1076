"""The Library page."""

from PySide6.QtGui import QKeySequence
from PySide6.QtWidgets import QLineEdit, QStackedWidget, QWidget

from app.gui.library.commands import CommandBar
from app.gui.library.table import EntryTable
from app.gui.library.table_model import EntryModel
from app.gui.page import Page
from app.gui.session import Newest
from app.gui.theme import icon
from app.gui.widgets.banner import Banner
from app.gui.widgets.controls import STRETCH, action, button, column, frame, label, row, rule
from app.gui.widgets.empty_state import EmptyState
from backend.library.entries import LibraryEntry


class LibraryPage(Page):
    def build(self) -> None:
        self.banner = Banner()
        self.entries = EntryModel()
        self.table = EntryTable(self.entries)
        self.commands = CommandBar(self, self.session, self.table, self.banner)
        self.field = QLineEdit()
        self.count = label(role="muted")
        self._query = ""
        self._was_busy = self.session.workers.busy
        self._lister, self._quoter, self._indexer = (Newest(self.session, self) for _ in range(3))
        self._body = QStackedWidget()
        self._body.addWidget(self._make_sheet())
        self._body.addWidget(self._make_empty_state())
        self.first_focus = self.field
        self.lay_out(self.banner, self._body)
        self._connect()

    def _make_sheet(self) -> QWidget:
        self.field.setPlaceholderText(self.tr("Search names and text"))
        self.field.setAccessibleName(self.tr("Search names and text"))
        self.field.setFixedWidth(300)
        self.field.setAcceptDrops(False)
        self.field.addAction(icon("search"), QLineEdit.ActionPosition.LeadingPosition)
        heading = row(self.field, STRETCH, self.count, margins=(10, 8, 16, 8))
        sheet = frame("card", column(heading, rule(), self.table, rule(), self.commands, gap=0))
        kept = self.tr(
            "Corrected work and live sessions stay until you delete them. Other text is "
            "forgotten once the files written from it are gone."
        )
        return frame("", column(sheet, label(kept, "muted", wrap=True), gap=10))

    def _make_empty_state(self) -> EmptyState:
        return EmptyState(
            "library",
            self.tr("Nothing here yet"),
            self.tr("Transcripts, translated documents and live sessions gather here."),
            button(self.tr("Try a sample"), self.session.sample_requested.emit),
        )

    def _connect(self) -> None:
        action(self, self.tr("Search"), self._focus_field, QKeySequence.StandardKey.Find)
        self.field.textChanged.connect(self.refresh)
        self.field.returnPressed.connect(self.table.setFocus)
        self._lister.succeeded.connect(self._show)
        self._lister.failed.connect(self.banner.show_error)
        self._quoter.succeeded.connect(self._take_excerpts)
        self.table.view_changed.connect(self._fetch_excerpts)
        self.entries.renamed.connect(self.commands.set_name)
        self.commands.changed.connect(self.refresh)
        self.commands.open_requested.connect(self._open)
        self.session.workers.busy_changed.connect(self._refresh_when_done)

    def enter(self) -> None:
        self.session.after_saving(self.refresh)

    def refresh(self) -> None:
        query = self.field.text().strip()
        self._lister.request(lambda engine, cancel: (query, engine.library.entries(query, cancel)))

    def _refresh_when_done(self, busy: bool) -> None:
        if self._was_busy and not busy and self.isVisible():
            self.refresh()
        self._was_busy = busy

    def _focus_field(self) -> None:
        self.field.setFocus()
        self.field.selectAll()

    def _show(self, found: tuple[str, list[LibraryEntry]]) -> None:
        self._query, entries = found
        selected = self.table.selected()
        self.table.make_room_for_excerpts(bool(self._query))
        self.entries.show(entries)
        self.table.select(selected[0].key if selected else "")
        self._body.setCurrentIndex(0 if entries or self._query else 1)
        count = self.tr("{count} found") if self._query else self.tr("{count} in all")
        self.count.setText(count.format(count=len(entries)) if entries else self.tr("Not found"))
        if not self._query:
            self._indexer.request(lambda engine, cancel: engine.library.prepare_search(cancel))

    def _fetch_excerpts(self) -> None:
        query, known = self._query, self.entries.excerpts
        if query and (keys := [e.key for e in self.table.in_view() if e.key not in known]):
            self._quoter.request(lambda engine, _: (query, engine.library.excerpts(keys, query)))

    def _take_excerpts(self, found: tuple[str, dict[str, str]]) -> None:
        query, excerpts = found
        if query == self._query and self.entries.entries:
            self.entries.add_excerpts(excerpts)

    def _open(self, entry: LibraryEntry) -> None:
        in_text = self.entries.excerpts.get(entry.key)
        self.session.work_requested.emit(entry.key, self._query if in_text else "")
