"""The picture that a video shows at a time."""

import time
from bisect import bisect_right
from collections import deque
from dataclasses import dataclass
from pathlib import Path

import av
from av.container import InputContainer
from av.stream import Disposition
from av.video.reformatter import VideoReformatter

from backend.audio.container import open_media
from backend.video.decoding import Decoder
from models.errors import InputError
from models.messages import Message

# On the way to a frame, those from this near to it are all decoded, and kept.
NEAR_S = 0.25
# A subtitler goes to and fro within a few lines, so small copies of the frames there are kept.
AHEAD_S = 6.0
KEPT_BYTES = 96_000_000
# After this long, the frame that has been reached is shown while the search goes on.
PATIENCE_S = 0.2


@dataclass(frozen=True)
class Picture:
    """Rows of 32-bit BGRA pixels, which are square. They are to be turned clockwise by `turn`."""

    time: float
    width: int
    height: int
    stride: int
    pixels: bytes
    turn: int


def picture_stream(container: InputContainer) -> av.VideoStream | None:
    """An album's cover is no picture."""
    moving = (s for s in container.streams.video if not s.disposition & Disposition.attached_pic)
    return next(moving, None)


class Film:
    """It belongs to one thread. Until it `is_settled`, asking for the same picture reads on."""

    def __init__(self, path: Path) -> None:
        self._path, self._container = path, open_media(path, {"fflags": "+genpts"})
        stream = picture_stream(self._container)
        if stream is None or stream.codec_context is None:
            self.close()
            raise self._unreadable()
        self._decoder = Decoder(self._container, stream)
        self._aspect = float(stream.sample_aspect_ratio or 1)
        self._shrinker, self._painter = VideoReformatter(), VideoReformatter()
        self._box, self._turn, self._sought = (0, 0), 0, 0.0
        self._kept: deque[tuple[float, av.VideoFrame]] = deque()  # in order, with none missing
        self._passed: av.VideoFrame | None = None  # decoded since those, and too early to keep
        self._shown: av.VideoFrame | None = None
        self._has_ended = self.is_settled = False

    def close(self) -> None:
        self._container.close()

    def picture_at(self, seconds: float, width: int, height: int) -> Picture | None:
        """Scaled to fit this size once it is turned. None if it is the one that was given last."""
        end = self._container.duration / av.time_base if self._container.duration else seconds
        wanted = max(min(seconds, end), self._decoder.first) + 0.0005  # typed times are rounded
        self._decoder.hurry_until = wanted - NEAR_S
        deadline = time.monotonic() + PATIENCE_S
        if (width, height) != self._box or self._is_far(wanted):
            self._box, self._sought = (width, height), wanted
            self._kept.clear()
            self._passed = None
            self._take(self._decoder.seek(wanted), wanted)
            if not (self._kept or self._passed):
                raise self._unreadable()
        while not self._has_ended and self._reached <= wanted and time.monotonic() < deadline:
            self._take(self._decoder.next(), wanted)
        if self._passed is not None:
            at, frame = self._shrunk(self._passed)
        else:
            at, frame = self._kept[max(bisect_right(self._kept, wanted, key=lambda k: k[0]) - 1, 0)]
        self.is_settled = self._has_ended or self._has_enough(wanted)
        if frame is self._shown:
            if not self.is_settled:
                self._take(self._decoder.next(), wanted)
            return None
        self._shown = frame
        plane = self._painter.reformat(frame, format="bgra", threads=1).planes[0]
        return Picture(at, frame.width, frame.height, plane.line_size, bytes(plane), self._turn)

    @property
    def _reached(self) -> float:
        return self._decoder.time_of(self._passed) if self._passed else self._kept[-1][0]

    def _is_far(self, wanted: float) -> bool:
        if not (self._kept or self._passed):
            return True
        earliest = self._kept[0][0] if self._kept else self._reached
        if wanted < max(earliest, self._decoder.skipped_until):
            return True
        heading_for = max(self._reached, self._sought)
        is_beyond = wanted > heading_for + NEAR_S and not self._has_ended
        return is_beyond and self._decoder.is_quicker_to_seek(heading_for, wanted)

    def _has_enough(self, wanted: float) -> bool:
        """No more than half of what is kept lies ahead."""
        ahead = len(self._kept) - bisect_right(self._kept, wanted, key=lambda kept: kept[0])
        return self._reached > wanted + AHEAD_S or 2 * ahead >= self._room

    @property
    def _room(self) -> int:
        return max(4, KEPT_BYTES // (3 * self._box[0] * self._box[1] // 2 + 1))

    def _take(self, frame: av.VideoFrame | None, wanted: float) -> None:
        self._has_ended = frame is None
        if frame is not None and self._decoder.time_of(frame) < wanted - NEAR_S:
            self._kept.clear()
            self._passed = frame
            return
        self._kept.extend(self._shrunk(each) for each in (self._passed, frame) if each is not None)
        self._passed = None
        while len(self._kept) > self._room:
            self._kept.popleft()

    def _shrunk(self, frame: av.VideoFrame) -> tuple[float, av.VideoFrame]:
        self._turn = -round(frame.rotation / 90) % 4 * 90
        width, height = self._box[::-1] if self._turn % 180 else self._box
        scale = min(width / (frame.width * self._aspect), height / frame.height)
        size = (max(2, round(n * scale)) for n in (frame.width * self._aspect, frame.height))
        small = self._shrinker.reformat(frame, next(size), next(size), "yuv420p", threads=1)
        return self._decoder.time_of(frame), small

    def _unreadable(self) -> InputError:
        return InputError(
            Message("The picture of {name} cannot be shown.", name=self._path.name),
            "Check that it plays in a media player, or export it again as H.264.",
        )
