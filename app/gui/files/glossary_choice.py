"""Choosing the glossary for the next files, typed text and live captions."""

from typing import TYPE_CHECKING

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QWidget

from app.gui.glossary_names import shown_name
from app.gui.session import Newest, Session
from app.gui.settings.fields import Menu
from app.gui.settings_store import NO_GLOSSARY
from app.gui.widgets.controls import label, row

if TYPE_CHECKING:
    from backend.named_glossaries import Named

MENU_WIDTH = 190


class GlossaryChoice(QWidget):
    failed = Signal(object)

    def __init__(self, session: Session) -> None:
        super().__init__()
        self._settings = session.settings
        self.menu = Menu({})
        self.menu.setFixedWidth(MENU_WIDTH)
        self.menu.setAccessibleName(self.tr("Glossary"))
        self.menu.setToolTip(
            self.tr(
                "Your own names and terms, and how to translate them. Glossaries are made in "
                "Settings, and also apply to typed text and live captions."
            )
        )
        self.menu.activated.connect(
            lambda: self._settings.update(chosen_glossary=self.menu.currentData())
        )
        self.setLayout(row(label(self.tr("Glossary"), "muted"), self.menu))
        self._lister = Newest(session, self)
        self._lister.succeeded.connect(self._offer)
        self._lister.failed.connect(self.failed)
        session.glossaries_changed.connect(self.refresh)

    def refresh(self) -> None:
        self._lister.request(lambda engine, _: engine.glossaries.named.listing())

    def _offer(self, listed: list["Named"]) -> None:
        choices = {NO_GLOSSARY: self.tr("None")} | {each.key: shown_name(each) for each in listed}
        self.menu.offer(choices, self._settings.current.chosen_glossary)
        # One that has been deleted is chosen no longer.
        self._settings.update(chosen_glossary=self.menu.currentData())
