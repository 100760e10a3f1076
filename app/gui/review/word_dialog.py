"""Asking how a transcript should look in Word."""

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QDialog, QLineEdit, QWidget

from app.gui.settings.fields import FIELD_WIDTH, Menu, card, field
from app.gui.widgets.controls import STRETCH, button, column, row
from backend.options import WordStyle


class WordDialog(QDialog):
    """`versions` name the texts that can be written, and `version` is the number of one."""

    def __init__(self, parent: QWidget, style: WordStyle, versions: list[str]) -> None:
        super().__init__(parent)
        self.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        self.setWindowTitle(self.tr("Export to Word"))
        self.setMinimumWidth(560)
        self.title, self.date = QLineEdit(style.title), QLineEdit(style.date)
        for line in (self.title, self.date):
            line.setFixedWidth(FIELD_WIDTH)
        self.title.selectAll()
        self.look = Menu({})
        self.look.offer(
            {"prose": self.tr("Prose by speaker"), "table": self.tr("Table")}, style.layout
        )
        self.version = Menu({name: name for name in versions})
        fields = [
            field(self.tr("Title"), "", self.title),
            field(self.tr("Date"), self.tr("Taken from the file. Check it."), self.date),
            field(self.tr("Layout"), self.tr("A table has a time every few lines."), self.look),
        ]
        if len(versions) > 1:
            fields.append(field(self.tr("Text"), "", self.version))
        save = button(self.tr("Save…"), self.accept, "primary")
        save.setDefault(True)
        buttons = row(STRETCH, button(self.tr("Cancel"), self.reject), save)
        self.setLayout(column(card(*fields), buttons, gap=14, margins=(20, 20, 20, 18)))

    @property
    def chosen(self) -> WordStyle:
        return WordStyle(
            self.title.text().strip(), self.date.text().strip(), self.look.currentData()
        )
