"""One window per data folder: a second launch hands its files to the first."""

import hashlib
import json
import logging
import os
import time
from collections.abc import Sequence
from pathlib import Path

from PySide6.QtCore import QLockFile, QObject, Signal
from PySide6.QtNetwork import QLocalServer, QLocalSocket

from models.errors import TolkaError

log = logging.getLogger(__name__)

MESSAGE_VERSION = 1
PATIENCE_SECONDS = 15
RECEIPT = b"\n"


class SingleInstance(QObject):
    files_received = Signal(list)

    def __init__(self, folder: Path, parent: QObject | None = None) -> None:
        super().__init__(parent)
        self._name = f"tolka-{hashlib.sha256(os.fsencode(folder)).hexdigest()[:16]}"
        self._lock = QLockFile(str(folder / "window.lock"))
        self._lock.setStaleLockTime(0)  # stale only when its process is gone
        self._server = QLocalServer(self)
        self._server.setSocketOptions(QLocalServer.SocketOption.UserAccessOption)
        self._server.newConnection.connect(self._accept)

    def claim(self, files: Sequence[Path]) -> bool:
        """True if this is the only window; False once the running one has taken `files`."""
        deadline = time.monotonic() + PATIENCE_SECONDS
        while time.monotonic() < deadline:
            if self._lock.tryLock(0) or self._lock.error() != QLockFile.LockError.LockFailedError:
                self._listen()
                return True
            if self._hand_over(files):
                return False
            time.sleep(0.1)  # the other window is still starting, or is closing
        raise TolkaError(
            self.tr("Tolka is already running but does not answer."),
            self.tr("Close it, or end its process, and start Tolka again."),
        )

    def stop_listening(self) -> None:
        """From now on, a second launch waits for `release` and opens a window of its own."""
        self._server.close()

    def release(self) -> None:
        self.stop_listening()
        self._lock.unlock()

    def _listen(self) -> None:
        QLocalServer.removeServer(self._name)  # left behind by a crash
        if not self._server.listen(self._name):
            log.warning("Other launches cannot reach this window: %s", self._server.errorString())

    def _hand_over(self, files: Sequence[Path]) -> bool:
        socket = QLocalSocket()
        socket.connectToServer(self._name)
        if not socket.waitForConnected(500):
            return False
        message = {"version": MESSAGE_VERSION, "files": [str(file.absolute()) for file in files]}
        socket.write(json.dumps(message).encode() + b"\n")
        return socket.waitForReadyRead(PATIENCE_SECONDS * 1000)

    def _accept(self) -> None:
        while socket := self._server.nextPendingConnection():
            socket.disconnected.connect(socket.deleteLater)
            socket.readyRead.connect(lambda socket=socket: self._read(socket))
            self._read(socket)

    def _read(self, socket: QLocalSocket) -> None:
        if not socket.canReadLine():
            return
        try:
            files = [Path(name) for name in json.loads(bytes(socket.readLine().data()))["files"]]
        except (ValueError, KeyError, TypeError):
            socket.abort()
            return
        socket.write(RECEIPT)
        socket.flush()
        self.files_received.emit(files)
