"""The structure of a PNG file."""

import struct
from collections.abc import Iterator

from backend.documents.scans.formats.header import CUT_SHORT, DAMAGED, Header, Unreadable
from backend.documents.scans.formats.tags import CENTIMETRES_PER_INCH, read_exif

SIGNATURE = b"\x89PNG\r\n\x1a\n"


def read_headers(content: bytes) -> list[Header]:
    if content[12:16] != b"IHDR":
        raise Unreadable(DAMAGED if len(content) >= 16 else CUT_SHORT)
    columns, rows = struct.unpack_from(">II", content, 16)
    found = dict(chunks(content))
    exif = read_exif(bytes(found.get(b"eXIf", b"")))
    resolution = None
    if b"pHYs" in found:
        across, down, in_metres = struct.unpack_from(">IIB", found[b"pHYs"])
        scale = CENTIMETRES_PER_INCH / 100 if in_metres else 1 / max(across, 1)
        resolution = (across * scale, down * scale)
    return [
        Header(
            "png", lambda: content, columns, rows, resolution, exif.orientation, exif.from_camera
        )
    ]


def chunks(content: bytes) -> Iterator[tuple[bytes, memoryview]]:
    at, kind = len(SIGNATURE), b""
    while kind != b"IEND":
        length, kind = struct.unpack_from(">I4s", content, at)
        yield kind, memoryview(content)[at + 8 : at + 8 + length]
        at += 12 + length
