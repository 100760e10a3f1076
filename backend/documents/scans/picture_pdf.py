"""Pictures as the pages of a PDF, without loss."""

import io
from collections.abc import Mapping, Sequence
from typing import Any

import av
import numpy as np

from backend.documents.scans.formats import png
from backend.documents.scans.formats.header import Fax, Jpeg
from backend.documents.scans.pictures import Picture, is_transparent, on_white
from backend.documents.scans.pixels import encoded

_SPACES = {1: "/DeviceGray", 3: "/DeviceRGB", 4: "/DeviceCMYK"}
# For each EXIF orientation, the matrix that shows the picture upright in the unit square.
_UPRIGHT = {
    1: (1, 0, 0, 1, 0, 0),
    2: (-1, 0, 0, 1, 1, 0),
    3: (-1, 0, 0, -1, 1, 1),
    4: (1, 0, 0, -1, 0, 1),
    5: (0, -1, -1, 0, 1, 1),
    6: (0, -1, 1, 0, 0, 1),
    7: (0, 1, 1, 0, 0, 0),
    8: (0, 1, -1, 0, 1, 0),
}
_PNG_PREDICTORS = 15

Entries = dict[str, Any]


def write_pdf(pictures: Sequence[Picture]) -> bytes:
    from pypdf import PdfWriter
    from pypdf.generic import ContentStream, NameObject, StreamObject

    writer = PdfWriter()
    writer.pdf_header = "%PDF-1.5"  # for 16 bits
    for picture in pictures:
        header, image = picture.header, StreamObject()
        entries, data = _encoded(picture)
        size = {"/Width": header.columns, "/Height": header.rows}
        image.update(_as_object({"/Type": "/XObject", "/Subtype": "/Image", **size, **entries}))
        image.set_data(data)
        width, height = header.size
        page = writer.add_blank_page(width, height)
        # pypdf has no public way to add a stream.
        resources = {"/XObject": {"/Picture": writer._add_object(image)}}
        page[NameObject("/Resources")] = _as_object(resources)
        turn = " ".join(map(str, _UPRIGHT[header.orientation]))
        drawing = ContentStream(None, writer)
        drawing.set_data(f"q {width} 0 0 {height} 0 0 cm {turn} cm /Picture Do Q\n".encode())
        page.replace_contents(drawing)
    file = io.BytesIO()
    writer.write(file)
    return file.getvalue()


def _encoded(picture: Picture) -> tuple[Entries, bytes]:
    match picture.header.embeddable:
        case Jpeg(components, inverted):
            return _samples(components, 8, inverted) | {"/Filter": "/DCTDecode"}, picture.packet()
        case Fax(stream, inverted):
            shape = {"/K": -1, "/Columns": picture.header.columns, "/Rows": picture.header.rows}
            coding = {"/Filter": "/CCITTFaxDecode", "/DecodeParms": shape}
            return _samples(1, 1, inverted) | coding, stream()
    return _deflated(picture.decode())


def _samples(components: int, bits: int, inverted: bool = False) -> Entries:
    entries: Entries = {"/ColorSpace": _SPACES[components], "/BitsPerComponent": bits}
    return entries | ({"/Decode": [1, 0] * components} if inverted else {})


def _deflated(frame: av.VideoFrame) -> tuple[Entries, bytes]:
    """A PNG's pixel data is a PDF stream. Prediction helps photos, and harms screenshots."""
    frame, components, bits = _fewest_samples(frame)
    entries = _samples(components, bits)
    if frame.format.has_palette:
        palette = np.frombuffer(bytes(frame.planes[1]), np.uint8).reshape(-1, 4)[:256, 2::-1]
        entries["/ColorSpace"] = ["/Indexed", "/DeviceRGB", 255, palette.tobytes()]
    shape = {"/Colors": components, "/BitsPerComponent": bits, "/Columns": frame.width}
    entries |= {"/Filter": "/FlateDecode", "/DecodeParms": {"/Predictor": _PNG_PREDICTORS, **shape}}
    return entries, min((_png_data(frame, each) for each in ("none", "paeth")), key=len)


def _fewest_samples(frame: av.VideoFrame) -> tuple[av.VideoFrame, int, int]:
    """The same picture on white, with its number of components and their bits."""
    if is_transparent(frame):
        pixels = on_white(frame)
    elif frame.format.has_palette:
        return frame, 1, 8
    elif frame.format.components[0].bits > 8:
        is_grey = len(frame.format.components) == 1
        return frame.reformat(format="gray16be" if is_grey else "rgb48be"), 3 - 2 * is_grey, 16
    else:
        is_grey = len(frame.format.components) == 1
        pixels = np.atleast_3d(frame.reformat(format="gray" if is_grey else "rgb24").to_ndarray())
    if (pixels != pixels[..., :1]).any():
        return av.VideoFrame.from_ndarray(pixels, "rgb24"), 3, 8
    grey = np.ascontiguousarray(pixels[..., 0])
    frame = av.VideoFrame.from_ndarray(grey, "gray")
    if ((grey == 0) | (grey == 255)).all():
        bits = av.VideoFrame(frame.width, frame.height, "monob")
        rows = np.zeros((frame.height, bits.planes[0].line_size), np.uint8)
        packed = np.packbits(grey, axis=1)
        rows[:, : packed.shape[1]] = packed
        bits.planes[0].update(rows.tobytes())
        return bits, 1, 1
    return frame, 1, 8


def _png_data(frame: av.VideoFrame, prediction: str) -> bytes:
    file = encoded(frame, "png", pred=prediction)
    return b"".join(data for kind, data in png.chunks(file) if kind == b"IDAT")


def _as_object(value: Any) -> Any:
    from pypdf import generic

    match value:
        case generic.IndirectObject():
            return value
        case Mapping():
            items = {generic.NameObject(key): _as_object(each) for key, each in value.items()}
            return generic.DictionaryObject(items)
        case list():
            return generic.ArrayObject(map(_as_object, value))
        case str():
            return generic.NameObject(value)
        case bytes():
            return generic.ByteStringObject(value)
    return generic.NumberObject(value)
