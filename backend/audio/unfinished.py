"""Signs that a recorder stopped early or a copy was cut short, where FFmpeg reports none."""

import os
import struct
from pathlib import Path

LONGEST_OGG_PAGE = 27 + 255 + 255 * 255  # bytes
OGG_HEADER = struct.Struct("<4sBB20xB")  # signature, version, flags, number of segments
END_OF_STREAM = 4


def is_unfinished_wav(path: Path) -> bool:
    """Whether the length in the header is not the file's."""
    try:
        with path.open("rb") as file:
            riff, length, wave = struct.unpack("<4sI4s", file.read(12))
            if (riff, wave) != (b"RIFF", b"WAVE"):
                return False
            file.seek(length + 8)
            tagged = file.read(3) in (b"ID3", b"TAG")
            return abs(path.stat().st_size - length - 8) > 1024 and not tagged
    except (OSError, struct.error):
        return False  # opening it says why


def is_unfinished_ogg(path: Path) -> bool:
    """Whether it lacks a whole closing page. Ogg states no length, so nothing else tells."""
    try:
        with path.open("rb") as file:
            if file.read(4) != b"OggS":
                return False
            file.seek(max(file.seek(0, os.SEEK_END) - 2 * LONGEST_OGG_PAGE, 0))
            tail = file.read()
    except OSError:
        return False  # opening it says why
    start = tail.rfind(b"OggS\0")
    table = start + OGG_HEADER.size
    if start < 0 or table > len(tail):
        return True
    _, _, flags, segments = OGG_HEADER.unpack_from(tail, start)
    end = table + segments + sum(tail[table : table + segments])
    return end > len(tail) or not flags & END_OF_STREAM
