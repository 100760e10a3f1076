"""Asking what to import."""

from dataclasses import dataclass

from PySide6.QtCore import Qt, Signal
from PySide6.QtWidgets import QDialog, QFileDialog, QLineEdit, QWidget

from app.gui.settings.fields import FIELD_WIDTH, Menu, card, field
from app.gui.widgets.controls import STRETCH, button, column, label, row


@dataclass(frozen=True)
class ImportRequest:
    source: str
    name: str | None
    family: str | None


class ImportDialog(QDialog):
    requested = Signal(object)

    def __init__(self, parent: QWidget, earlier: ImportRequest | None = None) -> None:
        super().__init__(parent)
        self.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        self.setWindowTitle(self.tr("Import a model"))
        self.setMinimumWidth(620)
        self.source = QLineEdit()
        self.source.setAccessibleName(self.tr("Model to import"))
        self.source.setPlaceholderText(
            self.tr("A file, a folder, or a model's address on Hugging Face")
        )
        self.name = QLineEdit()
        self.name.setFixedWidth(FIELD_WIDTH)
        self.name.setPlaceholderText(self.tr("Its own name"))
        families = {"": self.tr("Detect"), "small100": "SMALL-100", "m2m100": "M2M-100"}
        self.family = Menu(families)
        self.start = button(self.tr("Import"), self._request, "primary")
        self.start.setDefault(True)
        self.start.setEnabled(False)
        self.source.textChanged.connect(lambda text: self.start.setEnabled(bool(text.strip())))
        if earlier is not None:
            self.source.setText(earlier.source)
            self.name.setText(earlier.name or "")
            self.family.offer(families, earlier.family or "")
        intro = self.tr(
            "Add the models that Tolka has saved on another computer, or a model that you have "
            "downloaded yourself. Tolka can use Whisper, Parakeet, M2M-100, SMALL-100 and T5 "
            "models, such as one that was trained further for your language."
        )
        family_hint = self.tr("Needed only for a SMALL-100 or M2M-100 translator.")
        self.setLayout(
            column(
                label(intro, "muted", wrap=True),
                row(
                    self.source,
                    button(self.tr("File…"), self._choose_file),
                    button(self.tr("Folder…"), self._choose_folder),
                ),
                card(
                    field(self.tr("Name"), "", self.name),
                    field(self.tr("Based on"), family_hint, self.family),
                ),
                row(STRETCH, button(self.tr("Cancel"), self.reject), self.start),
                gap=14,
                margins=(20, 18, 20, 18),
            )
        )

    def _choose_file(self) -> None:
        name, _ = QFileDialog.getOpenFileName(self, self.tr("Choose a file of models"))
        self.source.setText(name or self.source.text())

    def _choose_folder(self) -> None:
        name = QFileDialog.getExistingDirectory(self, self.tr("Choose a model's folder"))
        self.source.setText(name or self.source.text())

    def _request(self) -> None:
        name, family = self.name.text().strip() or None, self.family.currentData() or None
        self.requested.emit(ImportRequest(self.source.text().strip(), name, family))
        self.accept()
