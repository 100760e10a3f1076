"""The translation memory's row in Settings."""

from functools import cached_property
from typing import TYPE_CHECKING

from PySide6.QtWidgets import QWidget

from app.gui.session import Session
from app.gui.settings.fields import field, switch_for
from app.gui.widgets.controls import button

if TYPE_CHECKING:
    from app.gui.settings.memory.dialog import MemoryDialog


class MemoryRow(QWidget):
    def __init__(self, session: Session) -> None:
        super().__init__()
        self._session = session
        self.switch = switch_for(session.settings, "use_memory", self.tr("On"))
        manage = button(self.tr("Open…"), lambda: self.dialog.open())
        hint = self.tr("A sentence that you corrected or confirmed is used when it comes again.")
        self.setLayout(field(self.tr("Remember my corrections"), hint, self.switch, manage))

    @cached_property
    def dialog(self) -> "MemoryDialog":
        """Kept once made, since an import may outlast its closing."""
        from app.gui.settings.memory.dialog import MemoryDialog

        return MemoryDialog(self, self._session)
