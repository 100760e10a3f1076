"""The shape of a Matroska video's pixels, which PyAV has no way to hand to the muxer.

The muxer is made to write two needless elements, and the width at which the picture is shown then
takes their place.
"""

import re
from pathlib import Path

OPTIONS = {"write_crc32": "0"}
# Matroska has "display unit unknown" of itself, which WebM does not know.
PLACEHOLDERS = {
    "matroska": {"stereo_mode": "mono"},
    "webm": {"stereo_mode": "mono", "alpha_mode": "1"},
}

_WRITTEN = re.compile(rb"\x53\xb8\x81\x00(?:\x54\xb2\x81\x04|\x53\xc0\x81\x01)")
_DISPLAY_WIDTH = b"\x54\xb0\x85"
_HEADER_BYTES = 1 << 20


def set_display_width(path: Path, width: int) -> bool:
    """Of the first track that was given the `PLACEHOLDERS`. False if there is none."""
    with path.open("r+b") as file:
        if found := _WRITTEN.search(file.read(_HEADER_BYTES)):
            file.seek(found.start())
            file.write(_DISPLAY_WIDTH + width.to_bytes(5))
    return found is not None
