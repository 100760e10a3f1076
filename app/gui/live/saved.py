"""Saved sessions: opening one, exporting it and deleting it."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING

from PySide6.QtCore import QObject, Signal
from PySide6.QtWidgets import QMenu, QWidget

from app.gui.live.listener import live_options
from app.gui.live.titles import time_begun
from app.gui.localisation.names import language_name
from app.gui.session import Session
from app.gui.widgets.banner import Banner
from app.gui.widgets.controls import action
from app.gui.widgets.save_dialog import ask_where_to_save
from models.cancellation import CancelToken

if TYPE_CHECKING:
    from backend.library.service import Library
    from backend.live.journal import Journal
    from backend.live.saved import Sessions

MOST_LISTED = 30


class SavedSessions(QObject):
    """`journal` is the session on the page. `opened` gives the transcript of an earlier one."""

    opened = Signal(object)
    deleted = Signal()

    def __init__(self, session: Session, page: QWidget, banner: Banner) -> None:
        super().__init__(page)
        self._session, self._page, self._banner = session, page, banner
        self.journal: Journal | None = None
        self.export_menu, self.earlier_menu = QMenu(page), QMenu(page)
        self.export_menu.aboutToShow.connect(self._offer_exports)
        self.earlier_menu.aboutToShow.connect(self._offer_sessions)

    def open(self, path: Path) -> None:
        task = self._session.workers.start(
            lambda cancel: _library().as_corrected(_saved().read(path))
        )
        task.succeeded.connect(self._adopt)
        task.failed.connect(self._banner.show_error)

    def export(self, path: Path, language: str | None = None, bilingual: bool = False) -> None:
        if (journal := self.journal) is not None:
            options = replace(live_options(self._session.settings.current), bilingual=bilingual)
            self._write(
                path,
                lambda cancel: _saved().export(
                    _library().as_corrected(journal), path, language, options
                ),
            )

    def _choose(self, path: Path) -> None:
        self._banner.hide()  # it was about the session before
        self.open(path)

    def _adopt(self, journal: "Journal") -> None:
        self.journal = journal
        self.opened.emit(journal.transcript())
        if journal.lost_lines:
            self._banner.tell(
                self.tr("Damaged lines are left out: {count}.").format(count=journal.lost_lines),
                self.tr("What is left of them is in {path}.").format(path=journal.path),
                kind="warning",
            )

    def _offer_sessions(self) -> None:
        menu = self.earlier_menu
        menu.clear()
        for path in _saved().paths()[:MOST_LISTED]:
            action(menu, _title(path).replace("&", "&&"), partial(self._choose, path))
        if menu.isEmpty():
            menu.addAction(self.tr("Nothing has been saved yet")).setEnabled(False)
        elif self.journal is not None and self.journal.path:
            menu.addSeparator()
            action(menu, self.tr("Delete this session…"), partial(self._confirm, self.journal.path))

    def _offer_exports(self) -> None:
        menu = self.export_menu
        menu.clear()
        if self.journal is None:
            return
        action(menu, self.tr("Transcript…"), partial(self._ask_text, None, False))
        for code in _saved().languages(self.journal):
            name = language_name(code)
            action(
                menu,
                self.tr("Translation into {language}…").format(language=name),
                partial(self._ask_text, code, False),
            )
            both = self.tr("Transcript with {language}…").format(language=name)
            action(menu, both, partial(self._ask_text, code, True))
        if self.journal.path and _saved().has_sound(self.journal.path):
            kinds = {self.tr("Sound (*.wav)"): "wav"}
            copy = partial(self._export_sound, self.journal.path)
            action(menu, self.tr("Sound…"), partial(self._ask, kinds, None, copy))

    def _ask_text(self, language: str | None, bilingual: bool) -> None:
        kinds = {
            self.tr("Plain text (*.txt)"): "txt",
            self.tr("Word document (*.docx)"): "docx",
            self.tr("SubRip subtitles (*.srt)"): "srt",
            self.tr("WebVTT subtitles (*.vtt)"): "vtt",
            self.tr("JSON with word times (*.json)"): "json",
        }
        self._ask(kinds, language, lambda path: self.export(path, language, bilingual))

    def _ask(self, kinds: dict[str, str], tag: str | None, write: Callable[[Path], None]) -> None:
        folder = self._session.settings.current.output_folder
        stem = self.journal.path.stem if self.journal and self.journal.path else "captions"
        name = ".".join(filter(None, (stem, tag, next(iter(kinds.values())))))
        ask_where_to_save(self._page, Path(folder or Path.home(), name), kinds, write)

    def _export_sound(self, session: Path, path: Path) -> None:
        self._write(path, lambda cancel: _saved().export_sound(session, path))

    def _write(self, path: Path, work: Callable[[CancelToken], None]) -> None:
        task = self._session.workers.start(work, essential=True)
        task.succeeded.connect(lambda: self._banner.tell(self.tr("Exported."), str(path)))
        task.failed.connect(self._banner.show_error)

    def _confirm(self, path: Path) -> None:
        self._banner.ask(
            self.tr("Delete the session “{name}”?").format(name=_title(path)),
            self.tr("Its text, its corrections and any sound kept with it cannot be brought back."),
            (self.tr("Keep"), lambda: None),
            (self.tr("Delete"), partial(self._delete, path)),
        )

    def _delete(self, path: Path) -> None:
        def delete() -> None:
            task = self._session.workers.start(lambda _: _saved().delete(path), essential=True)
            task.succeeded.connect(self.deleted)
            task.failed.connect(self._banner.show_error)

        self._session.let_go_of([path.name], delete)


def _saved() -> "Sessions":
    """Imported at first use, so that the page does not wait for the engine."""
    from backend.engine import Live

    return Live.saved


def _library() -> "Library":
    from backend.engine import Engine

    return Engine.library


def _title(path: Path) -> str:
    return "  ·  ".join(filter(None, (_library().name(path.name), time_begun(path.name))))
