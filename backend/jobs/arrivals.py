"""Noticing new and changed files in folders, cheaply however many are finished."""

from collections.abc import Sequence
from pathlib import Path

from backend.jobs.planning import expand_wildcards, walk_folders
from backend.options import JobOptions

SWEPT_PER_SECOND = 400  # files and folders
FOLDERS_PER_LOOK = 1000

_State = tuple[int, int]  # size and time


class Arrivals:
    """Looks again and again, because change notices do not cross network file systems.

    A look covers the unsettled files and the folders' own times, which tell of a new name. A
    sweep covers everything, and finds what was rewritten in place.
    """

    def __init__(self, paths: Sequence[Path], options: JobOptions, settle_seconds: float) -> None:
        self.files: dict[Path, _State] = {}
        self._paths = paths
        self._options = options
        self._settle_seconds = settle_seconds
        self._unsettled: dict[Path, float] = {}
        self._folders: list[tuple[Path, _State | None]] = []
        self._turn = 0
        self._next_sweep = float("-inf")

    def settled(self, now: float) -> set[Path]:
        """The files that have stopped changing since they were last returned."""
        if now >= self._next_sweep or self._has_a_folder_changed():
            self._sweep(now)
        else:
            for path in list(self._unsettled):
                self._look_at(path, now)
        settled = {
            path
            for path, since in self._unsettled.items()
            # Many programs make the file long before they fill it.
            if now - since >= self._settle_seconds and self.files[path][0]
        }
        for path in settled:
            del self._unsettled[path]
        return settled

    def _has_a_folder_changed(self) -> bool:
        if self._turn >= len(self._folders):
            self._turn = 0
        due = self._folders[self._turn : self._turn + FOLDERS_PER_LOOK]
        self._turn += FOLDERS_PER_LOOK
        return any(_state(folder) != state for folder, state in due)

    def _sweep(self, now: float) -> None:
        # Before the listing, so that a file which arrives during it brings on another sweep.
        before = {folder: _state(folder) for folder, _ in self._folders}
        self._folders = []
        gone = set(self.files)
        for given in expand_wildcards(self._paths):
            listing = walk_folders(given, self._options) if given.is_dir() else [(given, [given])]
            for folder, paths in listing:
                self._folders.append((folder, before.get(folder)))
                gone.difference_update(paths)
                for path in paths:
                    self._look_at(path, now)
        for path in gone:
            self._forget(path)
        self._next_sweep = now + (len(self.files) + len(self._folders)) // SWEPT_PER_SECOND

    def _look_at(self, path: Path, now: float) -> None:
        state = _state(path)
        if state is None:
            self._forget(path)
        elif state != self.files.get(path):
            self.files[path] = state
            self._unsettled[path] = now

    def _forget(self, path: Path) -> None:
        self.files.pop(path, None)
        self._unsettled.pop(path, None)


def _state(path: Path) -> _State | None:
    try:
        status = path.stat()
    except OSError:
        return None
    return status.st_size, status.st_mtime_ns
