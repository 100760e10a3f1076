"""Pixels, and FFmpeg's ways of changing and encoding them."""

from typing import Literal

import av
import numpy as np
from numpy.typing import NDArray

Grey = NDArray[np.uint8]
"""[rows, columns], with 0 for black."""


def grey_of(frame: av.VideoFrame) -> Grey:
    return np.asarray(frame.reformat(format="gray").to_ndarray(), np.uint8)


def resized(pixels: Grey, columns: int, rows: int, method: str = "BICUBIC") -> Grey:
    if pixels.shape == (rows, columns):
        return pixels
    return grey_of(_frame(pixels).reformat(columns, rows, interpolation=method, threads=1))


def filtered(pixels: Grey, name: str, arguments: str) -> Grey:
    """After one of libavfilter's filters."""
    frame = _frame(pixels)
    graph = av.filter.Graph()
    graph.threads = 1
    source = graph.add(
        "buffer", f"video_size={frame.width}x{frame.height}:pix_fmt=gray:time_base=1/1"
    )
    steps = (graph.add(name, arguments), graph.add("format", "gray"), graph.add("buffersink"))
    graph.link_nodes(source, *steps).configure()
    graph.vpush(frame)
    return grey_of(graph.vpull())


def encoded(frame: av.VideoFrame, codec: Literal["png", "mjpeg"], **options: str) -> bytes:
    """A picture file, in the frame's own pixel format."""
    encoder = av.CodecContext.create(codec, "w")
    encoder.width, encoder.height, encoder.pix_fmt = frame.width, frame.height, frame.format.name
    encoder.options = options
    return b"".join(map(bytes, [*encoder.encode(frame), *encoder.encode(None)]))


def _frame(pixels: Grey) -> av.VideoFrame:
    return av.VideoFrame.from_ndarray(np.ascontiguousarray(pixels), "gray")
