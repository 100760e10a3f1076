"""Loaded models, kept between jobs because loading takes longer than a short job."""

import threading
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from typing import Generic, Protocol, TypeVar

from models.store import InstalledModel


class _Closable(Protocol):
    def close(self) -> None: ...


Runner = TypeVar("Runner", bound=_Closable)


@dataclass(eq=False)
class _Loaded(Generic[Runner]):
    model: InstalledModel
    runner: Runner
    users: int = 0
    wanted: bool = True


class ModelPool(Generic[Runner]):
    """The models of one kind. Only the one loaded last stays in memory once it is idle.

    Unless runners are `shared`, work that arrives while one is busy gets a runner of its own.
    """

    def __init__(self, load: Callable[[InstalledModel], Runner], *, shared: bool) -> None:
        self._load = load
        self._shared = shared
        self._loaded: list[_Loaded[Runner]] = []
        self._lock = threading.RLock()

    @contextmanager
    def use(self, model: InstalledModel) -> Iterator[Runner]:
        with self._lock:
            usable = (
                loaded
                for loaded in self._loaded
                if loaded.model == model and (self._shared or not loaded.users)
            )
            loaded = next(usable, None)
            if loaded is None:
                self.unload()
                loaded = _Loaded(model, self._load(model))
                self._loaded.append(loaded)
            loaded.users += 1
        try:
            yield loaded.runner
        finally:
            with self._lock:
                loaded.users -= 1
                self._close_unwanted()

    def in_use(self, name: str) -> bool:
        with self._lock:
            return any(loaded.users and loaded.model.name == name for loaded in self._loaded)

    def unload(self, name: str | None = None) -> None:
        """Close this model, or all of them, as soon as nothing is using it."""
        with self._lock:
            for loaded in self._loaded:
                if name in (None, loaded.model.name):
                    loaded.wanted = False
            self._close_unwanted()

    def _close_unwanted(self) -> None:
        for loaded in [each for each in self._loaded if not each.wanted and not each.users]:
            self._loaded.remove(loaded)
            loaded.runner.close()
