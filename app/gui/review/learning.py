"""Handing a draft's corrections to the translation memory as they are saved."""

from collections.abc import Callable
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from backend.engine import Engine
    from backend.library.result import Result


class Learner:
    """Used by one saver at a time, which may skip states, so it keeps the one it saw last."""

    def __init__(self, opened: "Result") -> None:
        self._seen = opened

    def catch_up(
        self, engine: "Engine", result: "Result", pause: Callable[[], object], *, is_on: bool
    ) -> None:
        if is_on:
            engine.memory.learn(self._seen, result, pause)
        self._seen = result
