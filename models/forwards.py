"""Keeps the import paths and names of earlier releases working, from `resources/forwards.tsv`.

A row leads from a `module`, a `module:name`, a `module:Class.member` or a
`module:function(argument)` to what it is now. Only a module's row names a module that has moved.
"""

import sys
from collections.abc import Callable, Sequence
from functools import reduce, wraps
from importlib import import_module
from importlib.machinery import ModuleSpec
from types import ModuleType
from typing import Any, cast

import resources

TABLE = resources.FOLDER / "forwards.tsv"


class Finder:
    """Goes first in `sys.meta_path`, and passes over every module that the table lacks."""

    def __init__(self) -> None:
        self._modules: dict[str, str] = {}
        self._names: dict[str, dict[str, str]] = {}
        for row in TABLE.read_text(encoding="utf-8").splitlines()[1:]:
            released, present = row.split("\t")
            module, _, name = released.partition(":")
            if name:
                self._names.setdefault(module, {})[name] = present
            else:
                self._modules[module] = present

    def find_spec(
        self, name: str, path: Sequence[str] | None = None, target: ModuleType | None = None
    ) -> ModuleSpec | None:
        if name in self._modules:
            return ModuleSpec(name, cast(Any, _Alias(self._modules[name])))
        if name in self._names:
            for finder in sys.meta_path:
                if finder is not self and (spec := finder.find_spec(name, path, target)):
                    spec.loader = cast(Any, _Completing(spec.loader, self._names[name]))
                    return spec
        return None


class _Alias:
    """The old path gives the very module, so that a change through either is seen by both."""

    def __init__(self, present: str) -> None:
        self._present = present

    def create_module(self, spec: ModuleSpec) -> None:
        return None

    def exec_module(self, module: ModuleType) -> None:
        sys.modules[module.__name__] = import_module(self._present)


class _Completing:
    """Loads a module as usual, then adds the names that it used to have."""

    def __init__(self, loader: Any, names: dict[str, str]) -> None:
        self._loader, self._names = loader, names

    def __getattr__(self, name: str) -> Any:
        return getattr(self._loader, name)

    def exec_module(self, module: Any) -> None:
        self._loader.exec_module(module)
        whole = {}
        for released, present in self._names.items():
            if "(" in released:
                _forward_argument(module, released, present)
            elif "." in released:
                _forward_member(module, released, present)
            else:
                whole[released] = present

        def look_up(name: str) -> Any:
            if name == "__all__":
                return [each for each in (*vars(module), *whole) if not each.startswith("_")]
            if name not in whole:
                raise AttributeError(f"module {module.__name__!r} has no attribute {name!r}")
            owner, _, path = whole[name].partition(":")
            return reduce(getattr, path.split("."), import_module(owner))

        module.__getattr__ = look_up


def _forward_member(module: ModuleType, released: str, present: str) -> None:
    owner, old = released.split(".")
    kind, new = getattr(module, owner), present.rpartition(".")[2]
    attribute = property(
        lambda self: getattr(self, new), lambda self, value: setattr(self, new, value)
    )
    setattr(kind, old, vars(kind).get(new, attribute))


def _forward_argument(module: ModuleType, released: str, present: str) -> None:
    path, _, old = released.removesuffix(")").partition("(")
    *owners, name = path.split(".")
    owner = reduce(getattr, owners, module)
    new = present.removesuffix(")").partition("(")[2]
    function: Callable[..., Any] = getattr(owner, name)

    @wraps(function)
    def taking_both(*arguments: Any, **named: Any) -> Any:
        if old in named:
            named[new] = named.pop(old)
        return function(*arguments, **named)

    setattr(owner, name, taking_both)
