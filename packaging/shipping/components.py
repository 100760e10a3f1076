"""Others' code inside wheels and Python, as licences/components.toml lists it."""

import re
import sys
import tomllib
from collections.abc import Collection, Sequence
from dataclasses import dataclass
from fnmatch import fnmatchcase

from shipping import product

LICENCES = product.PACKAGING / "licences"
TABLE = LICENCES / "components.toml"


@dataclass(frozen=True)
class Component:
    name: str
    licence: str
    inside: Sequence[str]
    systems: Sequence[str] = ("darwin", "linux", "win32")
    files: Sequence[str] = ()
    text: str | None = None
    origin: str | None = None

    def owns(self, file_name: str) -> bool:
        return any(fnmatchcase(library_name(file_name), pattern) for pattern in self.files)


def read() -> list[Component]:
    table = tomllib.loads(TABLE.read_text(encoding="utf-8"))
    return [Component(name, **fields) for name, fields in table.items()]


def inside(wheels: Collection[str], system: str = sys.platform) -> list[Component]:
    """Those in a bundle with these wheels."""
    holders = {"python", *(wheel.lower().replace("_", "-") for wheel in wheels)}
    return [each for each in read() if system in each.systems and holders & set(each.inside)]


def library_name(file_name: str) -> str:
    """`x264` for libx264-3d1f6fe9.so.165, libx264-165-fa4704cd.dll and libx264.165.dylib."""
    return re.split(r"\.|-\d|-[0-9a-f]{8}", file_name.lower().removeprefix("lib"))[0]
