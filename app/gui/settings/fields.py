"""Controls that each show one setting and change it, and the rows that they stand in."""

from collections.abc import Mapping
from typing import Any

from PySide6.QtCore import Qt
from PySide6.QtGui import QWheelEvent
from PySide6.QtWidgets import QCheckBox, QComboBox, QDoubleSpinBox, QFrame, QLayout, QWidget

from app.gui.settings_store import SettingsStore
from app.gui.widgets.controls import Part, column, frame, label, row, rule

FIELD_WIDTH = 230


class Menu(QComboBox):
    """A drop-down list that lets the wheel scroll the page instead of changing the choice."""

    def __init__(self, choices: Mapping[str, str]) -> None:
        super().__init__()
        self.setFocusPolicy(Qt.FocusPolicy.StrongFocus)
        self.setFixedWidth(FIELD_WIDTH)
        self.offer(choices)

    def offer(self, choices: Mapping[str, str], chosen: str = "") -> None:
        """`choices` maps values to what is shown for them."""
        self.clear()
        for value, text in choices.items():
            self.addItem(text, value)
        self.setCurrentIndex(max(self.findData(chosen), 0))

    def wheelEvent(self, event: QWheelEvent) -> None:
        event.ignore()


class Number(QDoubleSpinBox):
    def __init__(self, lowest: float, highest: float, decimals: int = 0, zero: str = "") -> None:
        """`zero` is shown in place of the lowest value."""
        super().__init__()
        self.setFocusPolicy(Qt.FocusPolicy.StrongFocus)
        self.setFixedWidth(FIELD_WIDTH * 3 // 5)
        self.setKeyboardTracking(False)
        self.setDecimals(decimals)
        self.setSingleStep(0.5 if decimals else 1)
        self.setRange(lowest, highest)
        self.setSpecialValueText(zero)

    def wheelEvent(self, event: QWheelEvent) -> None:
        event.ignore()


def menu_for(settings: SettingsStore, key: str, choices: Mapping[str, str]) -> Menu:
    menu = Menu({})
    menu.offer(choices, getattr(settings.current, key))
    menu.activated.connect(lambda: settings.update(**{key: menu.currentData()}))
    return menu


def number_for(settings: SettingsStore, key: str, number: Number) -> Number:
    kind: Any = float if number.decimals() else int
    number.setValue(getattr(settings.current, key))
    number.valueChanged.connect(lambda value: settings.update(**{key: kind(value)}))
    return number


def switch_for(settings: SettingsStore, key: str, text: str) -> QCheckBox:
    box = QCheckBox(text)
    box.setChecked(getattr(settings.current, key))
    box.toggled.connect(lambda on: settings.update(**{key: on}))
    return box


def field(name: str, hint: str | QWidget, *controls: QWidget) -> QLayout:
    """A name and its explanation on the left, and the controls, which take that name, beside."""
    words = column(label(name), gap=1)
    if hint:
        words.addWidget(label(hint, "muted", wrap=True) if isinstance(hint, str) else hint)
    for control in controls:
        own = control.accessibleName() or control.property("text")
        control.setAccessibleName(f"{name}: {own}" if own and len(controls) > 1 else name)
    made = row(words, *controls, gap=12, margins=(16, 10, 16, 10))
    made.setStretch(0, 1)
    return made


def card(*rows: Part) -> QFrame:
    """Rows with a line between each two."""
    parts = [rows[0], *(part for each in rows[1:] for part in (rule(), each))]
    return frame("card", column(*parts, gap=0))
