"""Frozen dataclasses as versioned JSON, and the fingerprints that tie them to their inputs."""

import hashlib
import json
import os
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any, TypeVar

import msgspec

from backend.storage.named_values import named_values
from models.atomic import write_atomically
from models.cancellation import CancelToken
from models.errors import OutputError, UsageError
from models.messages import Message

VERSION = 1
HASH_BLOCK_BYTES = 1 << 20

T = TypeVar("T")


def encode(value: object) -> bytes:
    """One line of ASCII JSON."""
    plain = msgspec.to_builtins(value, enc_hook=_plain_value)
    return json.dumps(plain, sort_keys=True, separators=(",", ":")).encode("ascii")


def decode(line: bytes, kind: type[T]) -> T:
    """Raise ValueError unless `line` is what `encode` gives for a value of this kind."""
    return convert(json.loads(line), kind)


def write_record(path: Path, value: object) -> None:
    write_private(path, wrap(value))


def write_private(path: Path, content: bytes) -> None:
    with writing(path):
        make_private_folder(path.parent)
        write_atomically(path, content)


def read_record(path: Path, kind: type[T]) -> T | None:
    """The record, or None if it is missing or damaged. What users made goes by `read_salvaged`."""
    try:
        return convert(unwrap(path.read_bytes(), path), kind)
    except (OSError, ValueError):
        return None


class _Versioned(msgspec.Struct):
    version: int
    record: Any = None


def wrap(value: object) -> bytes:
    return encode({"version": VERSION, "record": value})


def unwrap(content: bytes, path: Path) -> Any:
    """The record in the file at `path`, as plain values. Raises `ValueError` if there is none."""
    try:
        # Not msgspec's parser, which refuses the lone surrogates of undecodable file names.
        stored = convert(json.loads(content), _Versioned)
    except RecursionError as error:
        raise ValueError("The record is nested too deeply") from error
    if stored.version > VERSION:
        raise OutputError(
            Message("{path} was written by a newer version of Tolka.", path=path),
            "Update Tolka, or give this version a folder of its own with TOLKA_HOME.",
        )
    return stored.record


def make_private_folder(folder: Path) -> None:
    folder.mkdir(mode=0o700, parents=True, exist_ok=True)


@contextmanager
def writing(path: Path) -> Iterator[None]:
    """Turn a failure to write `path` into an error for the user."""
    try:
        yield
    except OSError as error:
        raise OutputError(
            Message(
                "{path} cannot be written: {reason}.", path=path, reason=error.strerror or error
            ),
            "Check that the disk has room and that you may write there, then try again.",
        ) from error


def fingerprint(*values: object) -> str:
    return hashlib.sha256(encode(named_values(values))).hexdigest()[:32]


def hash_bytes(content: bytes) -> str:
    return hashlib.sha256(content).hexdigest()


def hash_file(path: Path, cancel: CancelToken | None = None) -> str:
    digest = hashlib.sha256()
    with path.open("rb") as file:
        while block := file.read(HASH_BLOCK_BYTES):
            digest.update(block)
            if cancel:
                cancel.check()
    return digest.hexdigest()


def convert(value: object, kind: type[T], *, built: bool = False) -> T:
    """Plain values, or if `built` any objects with the same fields, as a `kind`."""
    try:
        return msgspec.convert(value, kind, dec_hook=_typed_value, from_attributes=built)
    except (msgspec.ValidationError, UsageError) as error:
        raise ValueError("The record has another shape") from error


# Paths are stored as their bytes read as UTF-8, so that a record means the same in every locale.
def _plain_value(value: Any) -> object:
    if isinstance(value, Path):
        return os.fsencode(value).decode("utf-8", "surrogateescape")
    return str(value) if isinstance(value, str) else dict(value)


def _typed_value(kind: type, value: Any) -> object:
    if kind is Path and isinstance(value, Path):
        return value
    if kind is not Path or not isinstance(value, str):
        raise TypeError("Expected a path")
    return Path(os.fsdecode(value.encode("utf-8", "surrogateescape")))


def real_path(path: Path) -> Path:
    """`path` without links. Unlike `Path.resolve`, this bears a link that leads to itself."""
    return Path(os.path.realpath(path))


def check_writable(folder: Path) -> None:
    with writing(folder):
        folder.mkdir(parents=True, exist_ok=True)
        tempfile.TemporaryFile(dir=folder, prefix=".tolka-").close()
