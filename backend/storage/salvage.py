"""Reading a record of which a part is damaged or unknown. The rest loads, and the file is kept."""

from collections.abc import Iterable, Mapping
from contextlib import suppress
from pathlib import Path
from types import UnionType
from typing import Any, TypeVar, get_args, get_origin, get_type_hints

from backend.storage.records import convert, hash_bytes, make_private_folder, unwrap, writing
from models.atomic import write_atomically
from models.messages import Message

KEPT_PREFIX = "unread-"
MOST_NAMED = 5

T = TypeVar("T")


def read_salvaged(
    path: Path, kind: type[T], keep_in: Path | None = None
) -> tuple[T | None, Message | None]:
    """As much of the record as can be read, and what to tell the user if that is not all.

    The file is then copied into `keep_in`, or beside itself, as the next write would replace it.
    """
    try:
        content = path.read_bytes()
    except FileNotFoundError:
        return None, None
    unread: list[str] = []
    try:
        record = salvage(unwrap(content, path), kind, unread)
    except ValueError:
        record = None
    if record is not None and not unread:
        return record, None
    return record, _told(keep_copy(content, keep_in or path.parent), record is None, unread)


def keep_copy(content: bytes, folder: Path) -> Path:
    copy = folder / f"{KEPT_PREFIX}{hash_bytes(content)[:12]}.json"
    if not copy.exists():
        with writing(copy):
            make_private_folder(folder)
            write_atomically(copy, content)
    return copy


def salvage(plain: Any, kind: Any, unread: list[str], place: str = "") -> Any:
    """Leave out the smallest parts that stand in the way, and add their places to `unread`.

    Raises `ValueError` if what is left is not enough.
    """
    with suppress(ValueError):
        return convert(plain, kind)
    origin, inner = get_origin(kind), get_args(kind)
    if origin is UnionType:
        return salvage(plain, inner[0], unread, place)
    if isinstance(plain, list) and origin in (list, tuple):
        items = ((number, item, inner[0]) for number, item in enumerate(plain, 1))
        return origin(_readable(items, unread, place).values())
    if isinstance(plain, dict) and origin in (dict, Mapping):
        return _readable(((key, item, inner[1]) for key, item in plain.items()), unread, place)
    if isinstance(plain, dict) and isinstance(kind, type) and (hints := get_type_hints(kind)):
        fields = ((name, plain[name], hint) for name, hint in hints.items() if name in plain)
        return convert(_readable(fields, unread, place), kind, built=True)
    raise ValueError(place)


def _readable(
    items: Iterable[tuple[Any, Any, Any]], unread: list[str], place: str
) -> dict[Any, Any]:
    kept = {}
    for key, plain, kind in items:
        inside, before = f"{place}/{key}".lstrip("/"), len(unread)
        try:
            kept[key] = salvage(plain, kind, unread, inside)
        except ValueError:
            unread[before:] = [inside]
    return kept


def _told(copy: Path, is_lost: bool, unread: list[str]) -> Message:
    if is_lost:
        return Message("A stored record cannot be read. It is kept as {path}.", path=copy)
    return Message(
        "Parts of a stored record cannot be read, and are left out: {parts}. "
        "The whole record is kept as {path}.",
        parts=", ".join(unread[:MOST_NAMED] + ["…"] * (len(unread) > MOST_NAMED)),
        path=copy,
    )
