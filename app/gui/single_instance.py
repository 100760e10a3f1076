"""One window per data folder: a second launch hands its files to the first."""

import time
from collections.abc import Sequence
from pathlib import Path
from typing import TYPE_CHECKING

from PySide6.QtCore import QLockFile, QObject, Signal

from models.errors import TolkaError

if TYPE_CHECKING:
    from app.gui.handover import Receiver

PATIENCE_SECONDS = 15


class SingleInstance(QObject):
    """The first launch needs only the lock to open its window. Sockets are loaded after that."""

    files_received = Signal(list)

    def __init__(self, folder: Path, parent: QObject | None = None) -> None:
        super().__init__(parent)
        self._folder = folder
        self._lock = QLockFile(str(folder / "window.lock"))
        self._lock.setStaleLockTime(0)  # stale only when its process is gone
        self._receiver: Receiver | None = None

    def claim(self, files: Sequence[Path]) -> bool:
        """True if this is the only window; False once the running one has taken `files`."""
        deadline = time.monotonic() + PATIENCE_SECONDS
        while time.monotonic() < deadline:
            if self._lock.tryLock(0) or self._lock.error() != QLockFile.LockError.LockFailedError:
                return True
            from app.gui.handover import send_files

            if send_files(self._folder, files, PATIENCE_SECONDS):
                return False
            time.sleep(0.1)  # the other window is still starting, or is closing
        raise TolkaError(
            self.tr("Tolka is already running but does not answer."),
            self.tr("Close it, or end its process, and start Tolka again."),
        )

    def listen(self) -> None:
        from app.gui.handover import Receiver

        self._receiver = Receiver(self._folder, self)
        self._receiver.files_received.connect(self.files_received)

    def stop_listening(self) -> None:
        """From now on, a second launch waits for `release` and opens a window of its own."""
        if self._receiver is not None:
            self._receiver.close()

    def release(self) -> None:
        self.stop_listening()
        self._lock.unlock()
