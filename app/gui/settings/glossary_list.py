"""The glossaries on the Settings page, each with what can be done to it."""

import re
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING

from PySide6.QtCore import QLocale
from PySide6.QtWidgets import QWidget

from app.gui import desktop
from app.gui.glossary_names import shown_name
from app.gui.session import Newest, Session
from app.gui.settings.fields import field
from app.gui.widgets.banner import Banner
from app.gui.widgets.controls import ElidedLabel, button, column, label, row, rule
from app.gui.widgets.save_dialog import ask_where_to_save
from app.gui.wording import for_window
from models.cancellation import CancelToken

if TYPE_CHECKING:
    from app.gui.settings.glossary_editor import GlossaryEditor
    from backend.engine import Engine
    from backend.named_glossaries import Named

# Each glossary with its number of terms, and what there is to tell of the list.
_Listing = tuple[list[tuple["Named", int | None]], list[str]]

# In a file's name, four bytes each still fit.
LONGEST_STEM = 50
_NOT_IN_FILE_NAMES = re.compile(r'[<>:"/\\|?*\x00-\x1f]')
_DEVICE = re.compile(r"(?i)(con|prn|aux|nul|com\d|lpt\d) *(\.|$)")


class GlossaryList(QWidget):
    def __init__(self, session: Session, banner: Banner) -> None:
        super().__init__()
        self._session, self._banner = session, banner
        self._shown: _Listing | None = None
        self._rows = column(gap=0)
        self._import = button(self.tr("Import…"), self._choose_file)
        heading = field(
            self.tr("Your glossaries"),
            self.tr(
                "Names to keep, and terms to translate your way. Choose one on the Files page."
            ),
            button(self.tr("New…"), partial(self.edit, None)),
            self._import,
        )
        self.setLayout(column(heading, self._rows, gap=0))
        self._lister = Newest(session, self)
        self._lister.succeeded.connect(self._show)
        self._lister.failed.connect(banner.show_error)
        session.glossaries_changed.connect(self.refresh)

    def refresh(self) -> None:
        self._lister.request(_list)

    def edit(self, key: str | None) -> "GlossaryEditor":
        from app.gui.settings.glossary_editor import GlossaryEditor

        editor = GlossaryEditor(self._session, self, key)
        editor.open()
        return editor

    def _choose_file(self) -> None:
        self.edit(None).choose_file()

    def _show(self, listing: _Listing) -> None:
        glossaries, notices = listing
        for notice in notices:
            self._banner.tell("", for_window(notice), kind="warning")
        if listing == self._shown:
            return
        self._shown = listing
        while (old := self._rows.takeAt(0)) and (widget := old.widget()):
            widget.hide()
            widget.deleteLater()
        last: QWidget = self._import
        for glossary, count in glossaries:
            controls = self._add_row(glossary, count)
            for control in controls:  # or Tab would reach them after the page's end
                self.setTabOrder(last, control)
                last = control

    def _add_row(self, glossary: "Named", count: int | None) -> list[QWidget]:
        name = shown_name(glossary)
        size = self.tr("Its file cannot be read")
        if count is not None:
            size = self.tr("Terms: {count}").format(count=QLocale().toString(count))
        controls: list[QWidget] = [
            button(self.tr("Edit…"), partial(self.edit, glossary.key)),
            button(self.tr("Export…"), partial(self._ask_where, glossary), "quiet"),
            button(self.tr("Delete…"), partial(self._ask_to_delete, glossary), "quiet"),
        ]
        controls[0].setToolTip(self.tr("Change its terms or its name"))
        for control in controls:
            control.setAccessibleName(f"{name}: {control.accessibleName()}")
        words = column(ElidedLabel(name), label(size, "muted"), gap=1)
        line = row(words, *controls, margins=(16, 8, 16, 8))
        line.setStretch(0, 1)
        made = QWidget()
        made.setLayout(column(rule(), line, gap=0))
        self._rows.addWidget(made)
        return controls

    def _ask_where(self, glossary: "Named") -> None:
        kinds = {self.tr("Excel workbook (*.xlsx)"): "xlsx", self.tr("CSV (*.csv)"): "csv"}
        folder = Path(self._session.settings.current.output_folder or Path.home())
        usual = folder / f"{_stem(shown_name(glossary))}.xlsx"
        ask_where_to_save(self, usual, kinds, partial(self._export, glossary.key))

    def _export(self, key: str, path: Path) -> None:
        task = self._session.start(
            lambda engine, _: engine.glossaries.save(path, engine.glossaries.named.read(key)),
            essential=True,
        )
        show = (self.tr("Show in folder"), partial(desktop.show_in_folder, path))
        task.succeeded.connect(lambda: self._banner.tell(self.tr("Exported."), path.name, show))
        task.failed.connect(self._banner.show_error)

    def _ask_to_delete(self, glossary: "Named") -> None:
        self._banner.ask(
            self.tr("Delete the glossary “{name}”?").format(name=shown_name(glossary)),
            self.tr(
                "Its terms cannot be brought back, unless you export them first. "
                "Files that are waiting with it are done without a glossary."
            ),
            (self.tr("Keep"), lambda: None),
            (self.tr("Delete"), partial(self._delete, glossary.key)),
        )

    def _delete(self, key: str) -> None:
        task = self._session.start(
            lambda engine, _: engine.glossaries.named.delete(key), essential=True
        )
        task.succeeded.connect(self._session.glossaries_changed)
        task.failed.connect(self._banner.show_error)


def _list(engine: "Engine", cancel: CancelToken) -> _Listing:
    named = engine.glossaries.named
    return [(each, named.count(each.key)) for each in named.listing()], named.notices()


def _stem(name: str) -> str:
    """The name as every system allows it for a file."""
    stem = _NOT_IN_FILE_NAMES.sub("_", name)[:LONGEST_STEM].strip(". ")
    return f"_{stem}" if not stem or _DEVICE.match(stem) else stem
