"""Showing how much is stored about past work, and clearing it."""

from PySide6.QtWidgets import QWidget

from app.gui import desktop
from app.gui.progress import size_text
from app.gui.session import Session
from app.gui.settings.fields import field
from app.gui.widgets.banner import Banner
from app.gui.widgets.controls import button, label
from models.cancellation import CancelToken
from models.paths import home


class HistoryRow(QWidget):
    def __init__(self, session: Session, banner: Banner) -> None:
        super().__init__()
        self._session = session
        self._banner = banner
        self._hint = label(role="muted", wrap=True)
        show = button(self.tr("Show folder"), lambda: desktop.open_file(home()), "quiet")
        self.clear_button = button(self.tr("Clear…"), self._ask)
        self.setLayout(field(self.tr("History"), self._hint, show, self.clear_button))

    def refresh(self) -> None:
        self._session.workers.start(_measure).succeeded.connect(self._show_size)

    def _show_size(self, size: int) -> None:
        hint = self.tr(
            "The file list, Review's text, live sessions, unfinished work, the log: {size}."
        )
        self._hint.setText(hint.format(size=size_text(size)))

    def _ask(self) -> None:
        self._banner.ask(
            self.tr("Clear the history?"),
            self.tr(
                "Saved live sessions are deleted, and results can no longer be opened in Review. "
                "Your files, results, models, glossary and settings stay."
            ),
            (self.tr("Clear"), self._clear),
            (self.tr("Keep"), lambda: None),
        )

    def _clear(self) -> None:
        if self._session.workers.busy:
            remedy = self.tr("Let it finish or cancel it, then clear the history.")
            self._banner.tell(self.tr("Tolka is still working."), remedy, kind="warning")
            return
        task = self._session.workers.start(_clear_stored, essential=True)
        task.succeeded.connect(self._cleared)
        task.failed.connect(self._banner.show_error)
        task.ended.connect(self.refresh)

    def _cleared(self) -> None:
        self._session.history_cleared.emit()
        self._banner.tell(self.tr("The history is cleared."))


def _measure(cancel: CancelToken) -> int:
    from backend.storage.clearing import stored_size

    return stored_size()


def _clear_stored(cancel: CancelToken) -> None:
    from backend.storage.clearing import clear_stored

    clear_stored()
