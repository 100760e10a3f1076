"""TIFF's directories of tags, which EXIF also uses."""

import struct
from collections.abc import Mapping
from dataclasses import dataclass
from enum import IntEnum

CENTIMETRES_PER_INCH = 2.54
_FORMATS = {1: "B", 2: "B", 3: "H", 4: "I", 5: "II", 6: "b", 7: "B", 8: "h", 9: "i", 13: "I"}
_RATIONAL = 5


class Tag(IntEnum):
    SUBFILE_TYPE = 254
    WIDTH = 256
    LENGTH = 257
    COMPRESSION = 259
    PHOTOMETRIC = 262
    FILL_ORDER = 266
    STRIP_OFFSETS = 273
    ORIENTATION = 274
    ROWS_PER_STRIP = 278
    STRIP_BYTE_COUNTS = 279
    X_RESOLUTION = 282
    Y_RESOLUTION = 283
    RESOLUTION_UNIT = 296
    TILE_OFFSETS = 324
    JPEG_TABLES = 347
    EXPOSURE_TIME = 33434
    EXIF = 34665


@dataclass(frozen=True)
class Field:
    kind: int
    count: int
    data: memoryview


@dataclass(frozen=True)
class Directory:
    """`order` is the byte order as `struct` writes it, and `following` the next one's offset."""

    order: str
    fields: Mapping[int, Field]
    following: int
    cut_off: frozenset[int]
    """The tags whose values lie beyond the end."""

    def numbers(self, tag: Tag) -> tuple[int, ...]:
        if tag not in self.fields:
            return ()
        field = self.fields[tag]
        layout = _FORMATS[field.kind]
        return struct.unpack(f"{self.order}{field.count * len(layout)}{layout[0]}", field.data)

    def number(self, tag: Tag, default: int = 0) -> int:
        return next(iter(self.numbers(tag)), default)

    @property
    def orientation(self) -> int:
        orientation = self.number(Tag.ORIENTATION)
        return orientation if 1 <= orientation <= 8 else 1

    @property
    def resolution(self) -> tuple[float, float] | None:
        """In pixels per inch. With no unit, only their ratio means anything."""
        across, down = self._ratio(Tag.X_RESOLUTION), self._ratio(Tag.Y_RESOLUTION)
        if not (across and down):
            return None
        units = {2: 1.0, 3: CENTIMETRES_PER_INCH}
        scale = units.get(self.number(Tag.RESOLUTION_UNIT, 2), 1 / across)
        return across * scale, down * scale

    def _ratio(self, tag: Tag) -> float:
        numbers = self.numbers(tag)
        if numbers and self.fields[tag].kind == _RATIONAL:
            return numbers[0] / numbers[1] if numbers[1] else 0.0
        return self.number(tag)


def first_offset(content: bytes) -> int:
    return struct.unpack_from(f"{_byte_order(content)}I", content, 4)[0]


def _byte_order(content: bytes) -> str:
    return "<" if content.startswith(b"II") else ">"


def read_directory(content: bytes, start: int) -> Directory:
    """Raises `struct.error` if it does not lie within `content`."""
    order = _byte_order(content)
    (count,) = struct.unpack_from(f"{order}H", content, start)
    end = start + 2 + 12 * count
    fields, cut_off = {}, set()
    for entry in range(start + 2, end, 12):
        tag, kind, values, place = struct.unpack_from(f"{order}HHII", content, entry)
        if kind in _FORMATS:
            size = values * struct.calcsize(order + _FORMATS[kind])
            place = place if size > 4 else entry + 8
            if place + size <= len(content):
                fields[tag] = Field(kind, values, memoryview(content)[place : place + size])
            else:
                cut_off.add(tag)
    (following,) = struct.unpack_from(f"{order}I", content, end)
    return Directory(order, fields, following, frozenset(cut_off))


def write_file(order: str, fields: Mapping[int, Field], strips: list[bytes]) -> bytes:
    """A TIFF file of one picture, with these fields and those that locate its strips."""
    offsets = [8]
    for strip in strips:
        offsets.append(offsets[-1] + len(strip))
    start = offsets.pop()
    fields = dict(fields)
    for tag, numbers in (Tag.STRIP_OFFSETS, offsets), (Tag.STRIP_BYTE_COUNTS, map(len, strips)):
        data = struct.pack(f"{order}{len(strips)}I", *numbers)
        fields[tag] = Field(4, len(strips), memoryview(data))
    entries, values = bytearray(), bytearray()
    for number, field in sorted(fields.items()):
        entries += struct.pack(f"{order}HHI", number, field.kind, field.count)
        if len(field.data) > 4:
            entries += struct.pack(f"{order}I", start + 6 + 12 * len(fields) + len(values))
            values += field.data
        else:
            entries += bytes(field.data).ljust(4, b"\0")
    opening = (b"II" if order == "<" else b"MM") + struct.pack(f"{order}HI", 42, start)
    count = struct.pack(f"{order}H", len(fields))
    return b"".join([opening, *strips, count, entries, bytes(4), values])


@dataclass(frozen=True)
class Exif:
    orientation: int = 1
    resolution: tuple[float, float] | None = None
    from_camera: bool = False


def read_exif(content: bytes) -> Exif:
    """Viewers show a picture whose EXIF is damaged, so that is no fault."""
    content = content.removeprefix(b"Exif\0\0")
    try:
        first = read_directory(content, first_offset(content))
    except struct.error:
        return Exif()
    try:
        details = read_directory(content, first.number(Tag.EXIF, len(content))).fields
    except struct.error:
        details = {}
    return Exif(first.orientation, first.resolution, Tag.EXPOSURE_TIME in details)
