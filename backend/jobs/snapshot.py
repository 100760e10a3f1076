"""Telling a file that was still being written from another that took its name."""

import hashlib
from dataclasses import dataclass
from pathlib import Path

BLOCK_BYTES = 4096


@dataclass(frozen=True)
class Snapshot:
    """What a file held, apart from its header and its zeros, which may be room set aside."""

    spans: tuple[range, ...]
    digest: bytes
    file_hash: str

    @classmethod
    def take(cls, path: Path, header_bytes: int) -> "Snapshot":
        spans: list[range] = []
        digest, whole = hashlib.sha256(), hashlib.sha256()
        with path.open("rb") as file:
            whole.update(file.read(header_bytes))
            position = header_bytes
            while block := file.read(BLOCK_BYTES):
                whole.update(block)
                if data := block.strip(b"\0"):
                    start = position + block.index(data[0])
                    stop = start + len(data)
                    if spans and start - spans[-1].stop < BLOCK_BYTES:
                        digest.update(bytes(start - spans[-1].stop))
                        start = spans.pop().start
                    digest.update(data)
                    spans.append(range(start, stop))
                position += len(block)
        return cls(tuple(spans), digest.digest(), whole.hexdigest())

    def is_kept_in(self, path: Path) -> bool:
        """Whether all of it is still there, in the same places."""
        digest = hashlib.sha256()
        with path.open("rb") as file:
            for span in self.spans:
                file.seek(span.start)
                for position in span[::BLOCK_BYTES]:
                    digest.update(file.read(min(BLOCK_BYTES, span.stop - position)))
        return digest.digest() == self.digest
