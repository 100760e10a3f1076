"""Choosing what to listen to."""

from collections.abc import Sequence
from typing import TYPE_CHECKING

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QComboBox

from app.gui.session import Session
from models.cancellation import CancelToken

if TYPE_CHECKING:
    from backend.audio.devices import InputDevice


class DevicePicker(QComboBox):
    """A chosen device that is absent stays chosen, so that nothing else is recorded unasked."""

    found = Signal()
    failed = Signal(object)

    def __init__(self, session: Session) -> None:
        super().__init__()
        self._session = session
        self.setAccessibleName(self.tr("Sound input"))
        self.setSizeAdjustPolicy(self.SizeAdjustPolicy.AdjustToMinimumContentsLengthWithIcon)
        self.setMinimumContentsLength(12)
        self._fill([])
        self.activated.connect(lambda: session.settings.update(live_device=self.currentData()))

    def refresh(self) -> None:
        task = self._session.workers.start(_list_inputs)
        task.succeeded.connect(self._fill)
        task.succeeded.connect(self.found)
        task.failed.connect(self.failed)

    def _fill(self, devices: Sequence["InputDevice"]) -> None:
        chosen = self._session.settings.current.live_device
        self.clear()
        self.addItem(self.tr("Default input"), "")
        for device in devices:
            title = self.tr("System audio: {}") if device.is_system_audio else "{}"
            self.addItem(title.format(device.name), device.name)
        if self.findData(chosen) < 0:
            self.addItem(self.tr("{} (not connected)").format(chosen), chosen)
        self.setCurrentIndex(self.findData(chosen))


def _list_inputs(cancel: CancelToken) -> list["InputDevice"]:
    from backend.engine import Live

    return Live.inputs()
