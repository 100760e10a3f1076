"""The structure of a JPEG file."""

import math
import struct
from collections.abc import Iterator, Sequence

from backend.documents.scans.formats.header import CUT_SHORT, DAMAGED, Header, Jpeg, Unreadable
from backend.documents.scans.formats.tags import CENTIMETRES_PER_INCH, Exif, read_exif
from models.messages import Message

START, END = b"\xff\xd8", b"\xff\xd9"
_JFIF, _EXIF, _ADOBE, _RESTART_INTERVAL, _SCAN, _RESTART = 0xE0, 0xE1, 0xEE, 0xDD, 0xDA, 0xD0
_BASELINE, _EXTENDED, _PROGRESSIVE = 0xC0, 0xC1, 0xC2
_FRAMES = {*range(0xC0, 0xD0)} - {0xC4, 0xC8, 0xCC}
_ADOBE_RGB = b"Adobe\0\x64" + bytes(5)


def read_headers(content: bytes) -> list[Header]:
    exif, resolution, is_adobe, frame = Exif(), None, False, None
    for marker, body, end in _segments(content):
        if marker == _EXIF and body.startswith(b"Exif\0"):
            exif = read_exif(body)
        elif marker == _JFIF and body.startswith(b"JFIF\0") and len(body) >= 12:
            unit, across, down = struct.unpack_from(">BHH", body, 7)
            if scale := {1: 1.0, 2: CENTIMETRES_PER_INCH}.get(unit):
                resolution = (across * scale, down * scale)
        elif marker == _ADOBE:
            is_adobe = body.startswith(b"Adobe")
        elif marker in _FRAMES:
            frame = (marker, *struct.unpack_from(">BHHB", body))
        elif marker == _SCAN and content.find(END, end) < 0:
            raise Unreadable(CUT_SHORT)
    if frame is None:
        raise Unreadable(DAMAGED)
    coding, bits, rows, columns, components = frame
    is_usual = coding in (_BASELINE, _EXTENDED, _PROGRESSIVE) and bits == 8
    embeddable = Jpeg(components, is_adobe and components == 4)
    return [
        Header(
            "mjpeg",
            lambda: content,
            columns,
            rows,
            resolution or exif.resolution,
            exif.orientation,
            exif.from_camera,
            embeddable if is_usual and components in (1, 3, 4) else None,
        )
    ]


def join_strips(tables: bytes, strips: Sequence[bytes], rows: int, *, is_rgb: bool) -> bytes:
    """One JPEG from a TIFF's strips: each begins afresh, as the data after a restart does."""
    opening = [START, _segment(_ADOBE, _ADOBE_RGB) if is_rgb else b"", tables[2:-2]]
    for marker, body, _ in _segments(strips[0]):
        if marker in _FRAMES and len(strips) > 1:
            height, width = struct.unpack_from(">HH", body, 1)
            sampling = body[7] if body[5] > 1 else 0x11
            across, down = 8 * (sampling >> 4 or 1), 8 * (sampling & 15 or 1)
            units = math.ceil(width / across) * math.ceil(height / down)
            opening.append(_segment(_RESTART_INTERVAL, struct.pack(">H", units)))
            body = body[:1] + struct.pack(">H", rows) + body[3:]
        elif marker == _RESTART_INTERVAL and any(body) and len(strips) > 1:
            raise Unreadable(Message("it uses a rare kind of JPEG compression"))
        opening.append(_segment(marker, body))
    coded = []
    for number, strip in enumerate(strips):
        *_, (_, _, start) = _segments(strip)
        coded += [strip[start : strip.rfind(END)], bytes([0xFF, _RESTART + number % 8])]
    return b"".join([*opening, *coded[:-1], END])


def _segment(marker: int, body: bytes) -> bytes:
    return struct.pack(">BBH", 0xFF, marker, len(body) + 2) + body


def _segments(content: bytes) -> Iterator[tuple[int, bytes, int]]:
    """Each one's marker, body and end, up to the first scan's header."""
    at, marker = len(START), 0
    while marker != _SCAN:
        if (at := content.find(b"\xff", at)) < 0:
            raise Unreadable(CUT_SHORT)
        marker, length = struct.unpack_from(">BH", content, at + 1)
        if marker in (0, 0xFF):  # padding
            at += 1
        else:
            yield marker, content[at + 4 : at + 2 + length], at + 2 + length
            at += 2 + length
