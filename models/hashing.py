"""Checking files against their pinned sizes and hashes."""

import hashlib
from pathlib import Path

from models.catalog import PinnedFile


def pin_file(path: Path) -> PinnedFile:
    with path.open("rb") as file:
        digest = hashlib.file_digest(file, "sha256").hexdigest()
    return PinnedFile(path.name, path.stat().st_size, digest)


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
    return pin_file(path).sha256 == pinned.sha256.lower()
