"""Files that only name other files or addresses. Following them would read what nobody chose."""

import re
from pathlib import Path

import av

# FFmpeg's readers that open more than they are given: lists, scripts, sessions and sets of files.
_REFERRING_FORMATS = (
    "avisynth concat dash dvdvideo hls image2 imf lavfi mlv rtp rtsp sap sdp vapoursynth vobsub"
)
SELF_CONTAINED_FORMATS = ",".join(sorted(av.formats_available - set(_REFERRING_FORMATS.split())))

_SIGNATURE = re.compile(rb"(?m)#EXTM3U|^ffconcat |<MPD\b|<CompositionPlaylist\b|^v=0\r?$")
_SNIFFED_BYTES = 4096


def is_playlist(path: Path) -> bool:
    """For naming the cause once a file has been refused, as FFmpeg does not say what it found."""
    try:
        with path.open("rb") as file:
            return _SIGNATURE.search(file.read(_SNIFFED_BYTES)) is not None
    except OSError:
        return False
