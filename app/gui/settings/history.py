"""Showing how much is stored about past work, and clearing it."""

from PySide6.QtWidgets import QWidget

from app.gui import desktop
from app.gui.progress import size_text
from app.gui.session import Session
from app.gui.settings.fields import field
from app.gui.widgets.banner import Banner
from app.gui.widgets.controls import button, label
from models.paths import home

MOST_NAMED = 5


class HistoryRow(QWidget):
    def __init__(self, session: Session, banner: Banner) -> None:
        super().__init__()
        self._session = session
        self._banner = banner
        self._hint = label(role="muted", wrap=True)
        show = button(self.tr("Show folder"), lambda: desktop.open_file(home()), "quiet")
        self.clear_button = button(self.tr("Clear…"), self._consider)
        self.setLayout(field(self.tr("History"), self._hint, show, self.clear_button))

    def refresh(self) -> None:
        task = self._session.start(lambda engine, _: engine.library.size())
        task.succeeded.connect(self._show_size)

    def _show_size(self, size: int) -> None:
        hint = self.tr(
            "The library, the file list, unfinished work, the log: {size}. "
            "Corrected work stays until you delete it."
        )
        self._hint.setText(hint.format(size=size_text(size)))

    def _consider(self) -> None:
        def name_corrected() -> None:
            task = self._session.start(lambda engine, _: engine.library.corrected())
            task.succeeded.connect(warn)

        def warn(corrected: list[str]) -> None:
            if corrected and self._banner.isVisible() and self._banner.headline.text() == asked:
                self._ask(corrected)

        self._ask([])
        asked = self._banner.headline.text()
        self._session.after_saving(name_corrected)

    def _ask(self, corrected: list[str]) -> None:
        detail = self.tr(
            "The library is emptied, with its live sessions and any corrections made in Review. "
            "Your files, results, models, glossaries, translation memory and settings stay."
        )
        clear, keep = (self.tr("Clear"), self._clear), (self.tr("Keep"), lambda: None)
        if not corrected:
            self._banner.ask(self.tr("Clear the history?"), detail, keep, clear)
            return
        names = ", ".join(corrected[:MOST_NAMED] + ["…"] * (len(corrected) > MOST_NAMED))
        lost = self.tr("These have corrections, which cannot be brought back: {names}.")
        lost = lost.format(names=names)
        headline = self.tr("Clear the history, with your corrections?")
        self._banner.ask(headline, f"{lost} {detail}", keep, clear)

    def _clear(self) -> None:
        if self._session.workers.busy:
            remedy = self.tr("Let it finish or cancel it, then clear the history.")
            self._banner.tell(self.tr("Tolka is still working."), remedy, kind="warning")
            return
        self._session.after_saving(self._clear_now)

    def _clear_now(self) -> None:
        task = self._session.start(lambda engine, _: engine.library.clear(), essential=True)
        task.succeeded.connect(self._cleared)
        task.failed.connect(self._banner.show_error)
        task.ended.connect(self.refresh)

    def _cleared(self) -> None:
        self._session.history_cleared.emit()
        self._banner.tell(self.tr("The history is cleared."))
