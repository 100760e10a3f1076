"""Checking files against their pinned sizes and hashes."""

import hashlib
from pathlib import Path

from models.catalog import PinnedFile


def pin_file(path: Path) -> PinnedFile:
    return PinnedFile(path.name, path.stat().st_size, _sha256(path))


def size_on_disk(path: Path) -> int:
    """The file's size, or 0 if there is none."""
    return path.stat().st_size if path.is_file() else 0


def matches(path: Path, pinned: PinnedFile) -> bool:
    if not path.is_file() or path.stat().st_size != pinned.size:
        return False
    if pinned.git_sha1:
        blob = hashlib.sha1(b"blob %d\0" % pinned.size, usedforsecurity=False)
        blob.update(path.read_bytes())
        return blob.hexdigest() == pinned.git_sha1.lower()
    return _sha256(path) == pinned.sha256.lower()


def _sha256(path: Path) -> str:
    with path.open("rb") as file:
        return hashlib.file_digest(file, "sha256").hexdigest()
