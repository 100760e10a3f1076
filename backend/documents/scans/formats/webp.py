"""The structure of a WebP file."""

import struct

from backend.documents.scans.formats.header import CUT_SHORT, DAMAGED, Header, Unreadable
from backend.documents.scans.formats.tags import read_exif
from models.messages import Message

_SIDE = 0x3FFF


def read_headers(content: bytes) -> list[Header]:
    end = 8 + struct.unpack_from("<I", content, 4)[0]
    if end > len(content) + 1:  # Some programs count a byte of padding that they leave out.
        raise Unreadable(CUT_SHORT)
    at, found = 12, {}
    while at + 8 <= end:
        kind, length = struct.unpack_from("<4sI", content, at)
        found[kind] = memoryview(content)[at + 8 : at + 8 + length]
        at += 8 + length + length % 2
    if b"VP8 " in found:
        columns, rows = (side & _SIDE for side in struct.unpack_from("<HH", found[b"VP8 "], 6))
    elif b"VP8L" in found:
        (sides,) = struct.unpack_from("<I", found[b"VP8L"], 1)
        columns, rows = (sides & _SIDE) + 1, (sides >> 14 & _SIDE) + 1
    else:
        raise Unreadable(Message("it is an animation") if b"ANMF" in found else DAMAGED)
    exif = read_exif(bytes(found.get(b"EXIF", b"")))
    details = (exif.resolution, exif.orientation, exif.from_camera)
    return [Header("webp", lambda: content, columns, rows, *details)]
