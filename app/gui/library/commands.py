"""What can be done with the selected entries: a row of buttons, a context menu and shortcuts."""

from collections.abc import Sequence
from functools import partial

from PySide6.QtCore import QPoint, Qt, Signal
from PySide6.QtWidgets import QMenu, QWidget

from app.gui.library.table import EntryTable
from app.gui.library.table_model import date_text
from app.gui.localisation.names import language_labels
from app.gui.locating import ask_where
from app.gui.session import EngineWork, Session
from app.gui.widgets.banner import Banner
from app.gui.widgets.controls import STRETCH, action, action_button, row
from app.gui.wording import for_window
from app.gui.worker import Task
from backend.job import OutputExists
from backend.library.entries import LibraryEntry, VersionEntry
from models.errors import TolkaError


class CommandBar(QWidget):
    """`changed` follows anything that alters the library."""

    open_requested = Signal(object)
    changed = Signal()

    def __init__(self, page: QWidget, session: Session, table: EntryTable, banner: Banner) -> None:
        super().__init__()
        self._session, self._table, self._banner = session, table, banner
        self.open = action(page, self.tr("Open"), self._open)
        self.rename = action(page, self.tr("Rename"), table.edit_name, "F2")
        self.versions = action(page, self.tr("Versions"), self._list_versions)
        self.locate = action(page, self.tr("Locate file…"), self._locate)
        self.delete = action(page, self.tr("Delete…"), self._ask_to_delete, "Del")
        self._buttons = {
            self.open: action_button(self.open, "primary", "review"),
            self.rename: action_button(self.rename),
            self.versions: action_button(self.versions, "", "undo"),
            self.locate: action_button(self.locate, "", "search"),
            self.delete: action_button(self.delete, "icon", "trash"),
        }
        *leading, delete = self._buttons.values()
        self.setLayout(row(*leading, STRETCH, delete, margins=(12, 10, 12, 10)))
        table.setContextMenuPolicy(Qt.ContextMenuPolicy.ActionsContextMenu)
        table.addActions(list(self._buttons))
        table.opened.connect(self.open.trigger)
        table.selectionModel().selectionChanged.connect(self._update)
        table.model().modelReset.connect(self._update)
        self._update()

    def set_name(self, entry: LibraryEntry, name: str) -> None:
        self._start(lambda engine, _: engine.library.rename(entry.key, name))

    def restore(self, entry: LibraryEntry, number: int) -> None:
        def work() -> None:
            task = self._start(lambda engine, _: engine.review.restore(entry.key, number), False)
            task.succeeded.connect(lambda: self._say_restored(entry))
            task.failed.connect(partial(self._say_files_stay, entry))

        self._session.let_go_of([entry.key], work)

    def _update(self) -> None:
        selected = self._table.selected()
        one = selected[0] if len(selected) == 1 and not selected[0].problem else None
        self.open.setEnabled(len(selected) == 1)
        self.rename.setEnabled(one is not None)
        self.versions.setEnabled(one is not None and one.versions > 1)
        self.locate.setEnabled(one is not None and one.kind != "live")
        self.delete.setEnabled(bool(selected))

    def _start(self, work: EngineWork, shows_errors: bool = True) -> Task:
        self._banner.hide()
        task = self._session.start(work, essential=True)
        if shows_errors:
            task.failed.connect(self._banner.show_error)
        task.ended.connect(self.changed)
        return task

    def _open(self) -> None:
        [entry] = self._table.selected()
        if entry.problem:
            self._banner.tell("", for_window(entry.problem), kind="error")
        else:
            self.open_requested.emit(entry)

    def _list_versions(self) -> None:
        [entry] = self._table.selected()
        task = self._session.start(lambda engine, _: engine.library.versions(entry.key))
        task.succeeded.connect(partial(self._offer_versions, entry))
        task.failed.connect(self._banner.show_error)

    def _offer_versions(self, entry: LibraryEntry, versions: Sequence[VersionEntry]) -> None:
        menu = QMenu(self)
        menu.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        for version in versions:
            made = version.models[:1] or ([self.tr("live captions")] * (entry.kind == "live"))
            when = self.tr("In use: {date}") if version.in_use else self.tr("Restore {date}")
            parts = (
                when.format(date=date_text(version.saved)),
                self.tr("corrected") if version.corrected else self.tr("not corrected"),
                *made,
                language_labels(version.languages),
            )
            text = "  ·  ".join(filter(None, parts))
            offered = action(menu, text, partial(self.restore, entry, version.number))
            offered.setEnabled(not version.in_use)
        above = QPoint(0, -menu.sizeHint().height() - 4)
        menu.popup(self._buttons[self.versions].mapToGlobal(above))

    def _say_restored(self, entry: LibraryEntry) -> None:
        self._banner.tell(
            self.tr("That version is in use again.")
            if entry.kind == "live"
            else self.tr("That version is in use again, and its files are written."),
            "",
            (self.tr("Open"), partial(self.open_requested.emit, entry)),
        )

    def _say_files_stay(self, entry: LibraryEntry, error: TolkaError) -> None:
        def replace_files() -> None:
            key = entry.key
            task = self._start(lambda e, _: e.review.save(e.review.open(key), overwrite=True))
            task.succeeded.connect(lambda: self._say_restored(entry))

        replacing = [(self.tr("Replace existing files"), replace_files)]
        self._banner.show_error(error, *(replacing if isinstance(error, OutputExists) else []))

    def _locate(self) -> None:
        [entry] = self._table.selected()

        def located() -> None:
            self._banner.tell(self.tr("{name} has its file again.").format(name=entry.name))
            self.changed.emit()

        ask_where(self, self._session, entry.key, entry.path, self._banner, located)

    def _ask_to_delete(self) -> None:
        entries = self._table.selected()
        if len(entries) > 1:
            question = self.tr("Delete the selected entries ({count})?").format(count=len(entries))
        elif entries[0].name:
            question = self.tr("Delete {name}?").format(name=entries[0].name)
        else:
            question = self.tr("Delete this live session?")
        if any(entry.corrected for entry in entries):
            lost = self.tr("The text goes with its corrections and earlier versions, for good.")
        else:
            lost = self.tr("The text, and any sound kept with a live session, go for good.")
        self._banner.ask(
            question,
            " ".join([lost, self.tr("Your originals and the files that Tolka wrote stay.")]),
            (self.tr("Keep"), lambda: None),
            (self.tr("Delete"), partial(self._delete, entries)),
        )

    def _delete(self, entries: Sequence[LibraryEntry]) -> None:
        if self._session.workers.busy:
            remedy = self.tr("Let it finish or cancel it, then delete.")
            self._banner.tell(self.tr("Tolka is still working."), remedy, kind="warning")
            return
        keys = [entry.key for entry in entries]
        for entry in entries:
            if entry.kind == "live":
                self._session.session_deleted.emit(entry.path)
        self._session.let_go_of(keys, lambda: self._start(lambda e, _: e.library.delete(*keys)))
