"""File names from a second launch to the running window, over a socket only this user can open."""

import hashlib
import json
import logging
import os
from collections.abc import Sequence
from functools import partial
from pathlib import Path

from PySide6.QtCore import QObject, Signal
from PySide6.QtNetwork import QLocalServer, QLocalSocket

log = logging.getLogger(__name__)

VERSION = 1
RECEIPT = b"\n"


def send_files(folder: Path, files: Sequence[Path], patience_seconds: int) -> bool:
    """Whether the window that uses this data folder has taken the files."""
    socket = QLocalSocket()
    socket.connectToServer(_address(folder))
    if not socket.waitForConnected(500):
        return False
    message = {"version": VERSION, "files": [str(file.absolute()) for file in files]}
    socket.write(json.dumps(message).encode() + b"\n")
    return socket.waitForReadyRead(patience_seconds * 1000)


class Receiver(QLocalServer):
    """Only the holder of the data folder's lock may make one."""

    files_received = Signal(list)

    def __init__(self, folder: Path, parent: QObject) -> None:
        super().__init__(parent)
        self.setSocketOptions(QLocalServer.SocketOption.UserAccessOption)
        self.newConnection.connect(self._accept)
        self.removeServer(_address(folder))  # left behind by a crash
        if not self.listen(_address(folder)):
            log.warning("Other launches cannot reach this window: %s", self.errorString())

    def _accept(self) -> None:
        while socket := self.nextPendingConnection():
            socket.disconnected.connect(socket.deleteLater)
            socket.readyRead.connect(partial(self._read, socket))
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


def _address(folder: Path) -> str:
    return f"tolka-{hashlib.sha256(os.fsencode(folder.resolve())).hexdigest()[:16]}"
