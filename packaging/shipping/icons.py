"""The icon in each system's format, drawn from resources/icon.svg."""

import struct
from pathlib import Path

from shipping import product

SVG = product.ROOT / "resources" / "icon.svg"
ICO_SIZES = (16, 24, 32, 48, 64, 256)
ICNS_TYPES = {b"ic11": 32, b"ic12": 64, b"ic07": 128, b"ic08": 256, b"ic09": 512, b"ic10": 1024}


def png(size: int) -> bytes:
    from PySide6.QtCore import QBuffer, QSize
    from PySide6.QtGui import QImageReader, QImageWriter

    reader, buffer = QImageReader(str(SVG)), QBuffer()
    reader.setScaledSize(QSize(size, size))
    if not QImageWriter(buffer, b"png").write(reader.read()):
        raise ValueError(f"{SVG} cannot be drawn: {reader.errorString()}")
    return bytes(buffer.data().data())


def write_ico(folder: Path) -> Path:
    """Qt writes only one size to a file, so the containers are assembled here."""
    index, images = struct.pack("<3H", 0, 1, len(ICO_SIZES)), b""
    for size in ICO_SIZES:
        image, offset = png(size), 6 + 16 * len(ICO_SIZES) + len(images)
        index += struct.pack("<4B2H2I", size % 256, size % 256, 0, 0, 1, 32, len(image), offset)
        images += image
    (folder / "tolka.ico").write_bytes(index + images)
    return folder / "tolka.ico"


def write_icns(folder: Path) -> Path:
    def chunk(kind: bytes, content: bytes) -> bytes:
        return kind + struct.pack(">I", 8 + len(content)) + content

    images = b"".join(chunk(kind, png(size)) for kind, size in ICNS_TYPES.items())
    (folder / "tolka.icns").write_bytes(chunk(b"icns", images))
    return folder / "tolka.icns"
