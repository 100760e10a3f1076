"""Decoding JPEG, PNG, WebP and TIFF files, whatever their extension says."""

import struct
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass

import av
import numpy as np
from numpy.typing import NDArray

from backend.documents.containers.archive import damaged
from backend.documents.scans.formats import jpeg, png, tiff, webp
from backend.documents.scans.formats.header import CUT_SHORT, DAMAGED, Header, Unreadable
from backend.documents.scans.pixels import Grey, grey_of
from models.errors import InputError

_HEIF_BRANDS = (b"heic", b"heix", b"mif1", b"avif")
_ROWS_AT_ONCE = 256


@dataclass(frozen=True)
class Picture:
    """One picture of a file whose format is called `kind`."""

    kind: str
    header: Header

    def packet(self) -> bytes:
        with _reading(self.kind):
            return self.header.packet()

    def decode(self) -> av.VideoFrame:
        """As it is stored: not yet turned, and perhaps transparent."""
        header = self.header
        decoder = av.CodecContext.create(header.codec, "r")
        # Rows and columns are padded, and FFmpeg counts the padding.
        most = (header.columns + 256) * (header.rows + 256)
        decoder.options = {"err_detect": "crccheck+explode", "max_pixels": str(most)}
        with _reading(self.kind):
            frames = [*decoder.decode(av.Packet(self.packet())), *decoder.decode(None)]
            if not frames or not isinstance(frame := frames[0], av.VideoFrame):
                raise Unreadable(DAMAGED)
        return frame

    def grey(self) -> Grey:
        """Upright, on white."""
        frame = self.decode()
        if is_transparent(frame):
            frame = av.VideoFrame.from_ndarray(on_white(frame), "rgb24")
        return _upright(grey_of(frame), self.header.orientation)


def read_pictures(content: bytes) -> list[Picture]:
    """Reads only headers. Raises `InputError` for what they show to be unusable."""
    kind, read_headers = _format_of(content)
    with _reading(kind):
        return [Picture(kind, header) for header in read_headers(content)]


def is_transparent(frame: av.VideoFrame) -> bool:
    """Whether its palette or its pixel format lets it be."""
    if frame.format.has_palette:
        return min(bytes(frame.planes[1])[3::4]) < 255
    return any(component.is_alpha for component in frame.format.components)


def on_white(frame: av.VideoFrame) -> NDArray[np.uint8]:
    """[rows, columns, 3]."""
    pixels = frame.reformat(format="rgba").to_ndarray()
    result = np.empty((*pixels.shape[:2], 3), np.uint8)
    for top in range(0, len(pixels), _ROWS_AT_ONCE):
        rows = pixels[top : top + _ROWS_AT_ONCE].astype(np.uint16)
        darkness = ((255 - rows[..., :3]) * rows[..., 3:] + 127) // 255
        result[top : top + _ROWS_AT_ONCE] = 255 - darkness
    return result


def _upright(pixels: Grey, orientation: int) -> Grey:
    if orientation >= 5:
        pixels = pixels.T
    if orientation in (2, 3, 6, 7):
        pixels = pixels[:, ::-1]
    if orientation in (3, 4, 7, 8):
        pixels = pixels[::-1]
    return np.ascontiguousarray(pixels)


def _format_of(content: bytes) -> tuple[str, Callable[[bytes], list[Header]]]:
    if content.startswith(jpeg.START):
        return "JPEG", jpeg.read_headers
    if content.startswith(png.SIGNATURE):
        return "PNG", png.read_headers
    if content.startswith(b"RIFF") and content[8:12] == b"WEBP":
        return "WebP", webp.read_headers
    if content.startswith(tiff.SIGNATURES):
        return "TIFF", tiff.read_headers
    if not content:
        raise InputError("The file is empty.", "Copy or download it again.")
    if content[4:8] == b"ftyp" and content[8:12] in _HEIF_BRANDS:
        raise InputError("This is a HEIC or AVIF picture.", "Export it as JPEG or PNG.")
    raise InputError(
        "This is not a JPEG, PNG, WebP or TIFF picture.",
        "Check that its extension is right, or save it in one of these formats.",
    )


@contextmanager
def _reading(kind: str) -> Iterator[None]:
    try:
        yield
    except Unreadable as error:
        raise damaged(kind, error.args[0]) from None
    except struct.error:
        raise damaged(kind, CUT_SHORT) from None
    except (av.FFmpegError, IndexError):
        raise damaged(kind, DAMAGED) from None
