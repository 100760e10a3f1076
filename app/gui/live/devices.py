"""Choosing what to listen to."""

from collections.abc import Mapping, Sequence
from typing import TYPE_CHECKING

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QComboBox

from app.gui.session import Session
from app.gui.wording import for_window
from models.errors import UsageError
from models.messages import Message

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
        self._fill([], {})
        self.activated.connect(lambda: session.settings.update(live_device=self.currentData()))

    def refresh(self) -> None:
        chosen = self._session.settings.current.live_device
        task = self._session.workers.start(lambda _: _list_inputs(chosen))
        task.succeeded.connect(lambda found: self._fill(*found))
        task.succeeded.connect(self.found)
        task.failed.connect(self.failed)

    def _fill(self, devices: Sequence["InputDevice"], names: Mapping[str, str]) -> None:
        """`names` has the present name of an input that was chosen under another."""
        chosen = self._session.settings.current.live_device
        chosen = names.get(chosen, chosen)
        self.clear()
        self.addItem(self.tr("Default input"), "")
        for device in devices:
            if not _is_unnamed(device):
                name = device.name
                self.addItem(for_window(name) if isinstance(name, Message) else name, str(name))
        if self.findData(chosen) < 0:
            self.addItem(self.tr("{name} (not connected)").format(name=chosen), chosen)
        self.setCurrentIndex(self.findData(chosen))


def _list_inputs(chosen: str) -> tuple[list["InputDevice"], dict[str, str]]:
    from backend.engine import Live

    devices = Live.inputs()
    if not chosen or any(device.name == chosen and not _is_unnamed(device) for device in devices):
        return devices, {}
    try:
        device = Live.find_input(chosen)
    except UsageError:
        return devices, {}
    if _is_unnamed(device) or (device.is_default and chosen not in device.aliases):
        return devices, {chosen: ""}
    if all(device.name != each.name for each in devices):
        devices.append(device)
    return devices, {chosen: str(device.name)}


def _is_unnamed(device: "InputDevice") -> bool:
    return device.name == "Default input"
