"""Keeping the computer awake while a job runs."""

import logging
import threading

log = logging.getLogger(__name__)


class WakeLock:
    """Held on a thread of its own, since asking the system can take a while."""

    def __init__(self) -> None:
        self._release: threading.Event | None = None

    def set_held(self, held: bool) -> None:
        if held and self._release is None:
            self._release = threading.Event()
            threading.Thread(target=_hold, args=(self._release,), name="wake lock").start()
        elif not held and self._release is not None:
            self._release.set()
            self._release = None


def _hold(release: threading.Event) -> None:
    from wakepy import keep

    with keep.running(on_fail="pass") as mode:
        if not mode.active:
            log.info("This system offers no way to stay awake")
        # The main thread is watched too, so that a crash there cannot leave the process hanging.
        while not release.wait(1) and threading.main_thread().is_alive():
            pass
