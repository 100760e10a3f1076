"""Choosing language data for scans, of which there is too much to give each a row."""

from typing import TYPE_CHECKING

from PySide6.QtCore import QCollator, Signal
from PySide6.QtWidgets import QComboBox, QWidget

from app.gui.model_names import scan_language
from app.gui.progress import size_text
from app.gui.widgets.controls import button, label, row

if TYPE_CHECKING:
    from backend.inference.manager import Listed

_MOST_NAMED = 6


class LanguageAdder(QWidget):
    requested = Signal(str)

    def __init__(self, parent: QWidget) -> None:
        super().__init__(parent)
        self.hint = label(role="muted", wrap=True)
        self.choice = QComboBox()
        self.choice.setAccessibleName(self.tr("Language of scans"))
        self.choice.setPlaceholderText(self.tr("Choose a language"))
        self._install = button(self.tr("Install"), self._request, "", "download")
        self._install.setAccessibleName(self.tr("Install the language"))
        self.choice.currentIndexChanged.connect(self._update)
        layout = row(self.hint, self.choice, self._install, margins=(16, 12, 16, 12))
        layout.setStretch(0, 1)
        self.setLayout(layout)

    def offer(self, models: list["Listed"]) -> None:
        chosen = self.choice.currentData()
        self.choice.clear()
        names = {model.name: scan_language(model.description) for model in models}
        for model in sorted(models, key=lambda model: QCollator().sortKey(names[model.name])):
            if not model.on_system:
                self.choice.addItem(f"{names[model.name]}  ·  {size_text(model.size)}", model.name)
        self.choice.setCurrentIndex(self.choice.findData(chosen))
        self._update()
        hint = self.tr("Each is downloaded when a page needs it, under the Apache-2.0 licence.")
        if own := [names[model.name] for model in models if model.on_system]:
            named = ", ".join(own[:_MOST_NAMED]) + ", …" * (len(own) > _MOST_NAMED)
            hint += "\n" + self.tr("On this computer already: {languages}").format(languages=named)
        self.hint.setText(hint)

    def _update(self) -> None:
        self._install.setEnabled(self.choice.currentIndex() >= 0)

    def _request(self) -> None:
        self.requested.emit(self.choice.currentData())
