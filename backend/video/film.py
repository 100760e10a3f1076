"""The picture that a video shows at a time."""

from collections import deque
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path

import av
from av.container import InputContainer
from av.stream import Disposition
from av.video.reformatter import VideoReformatter

from backend.audio.container import open_media, origin_of
from models.errors import InputError
from models.messages import Message

# Frames that nothing refers to are passed over undecoded until this near to the one that is wanted.
NEAR_S = 0.25
# In a file without an index, decoding on is taken to be quicker than seeking up to here.
UNINDEXED_REACH_S = 2.0
# Some files seek to any packet, so that decoding begins only at the key frame after it.
RUN_UPS_S = (0, 1, 4, 16, 64)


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
    """It belongs to one thread. Times follow the file's clock, as the sound's do."""

    def __init__(self, path: Path) -> None:
        self._path, self._container = path, open_media(path, {"fflags": "+genpts"})
        stream = picture_stream(self._container)
        if stream is None or stream.codec_context is None:
            self.close()
            raise self._unreadable()
        self._stream, self._origin = stream, origin_of(self._container)
        stream.thread_type = "AUTO"
        self._scaler = VideoReformatter()
        self._wanted = 0.0
        self._frames: Iterator[av.VideoFrame] = iter(())
        self._decoded: deque[av.VideoFrame] = deque()  # the one on show, and the next
        self._shown: object = None

    def close(self) -> None:
        self._container.close()

    def picture_at(self, seconds: float, width: int, height: int) -> Picture | None:
        """Scaled to fit this size once it is turned. None if it is the one that was given last."""
        end = self._container.duration / av.time_base if self._container.duration else seconds
        self._wanted = min(seconds, end) + 0.0005  # times that were typed are rounded
        if self._is_far():
            self._seek()
        while len(self._decoded) < 2 or self._time(self._decoded[1]) <= self._wanted:
            if (frame := next(self._frames, None)) is None:
                break
            self._decoded.append(frame)
            if len(self._decoded) > 2:
                self._decoded.popleft()
        if not self._decoded:
            raise self._unreadable()
        frame = self._decoded[-1 if self._time(self._decoded[-1]) <= self._wanted else 0]
        before, self._shown = self._shown, (frame.pts, width, height)
        return None if before == self._shown else self._scaled(frame, width, height)

    def _is_far(self) -> bool:
        if not self._decoded or self._wanted < self._time(self._decoded[0]) > self._first:
            return True
        reached, index = self._time(self._decoded[-1]), self._stream.index_entries
        if self._wanted - reached <= NEAR_S:
            return False
        if len(index) and index[-1].timestamp >= self._stamp(self._wanted):
            key = index.search_timestamp(self._stamp(self._wanted))
            return key >= 0 and index[key].timestamp > self._stamp(reached)
        return self._wanted - reached > UNINDEXED_REACH_S

    @property
    def _first(self) -> float:
        """The picture may begin after the sound."""
        return float((self._stream.start_time or 0) * (self._stream.time_base or 0)) - self._origin

    def _seek(self) -> None:
        for run_up in RUN_UPS_S:
            with suppress(av.FFmpegError):
                stamp = self._stamp(self._wanted - run_up)
                # FLV refuses a time before its first frame.
                first = (
                    self._stream.index_entries[:1] if self._container.format.name == "flv" else []
                )
                stamp = max([stamp, *(entry.timestamp for entry in first)])
                self._container.seek(stamp, stream=self._stream)
                self._frames = self._decode()
                if (frame := next(self._frames, None)) is not None:
                    self._decoded = deque([frame])
                    if self._time(frame) <= self._wanted or self._wanted - run_up <= self._first:
                        return

    def _decode(self) -> Iterator[av.VideoFrame]:
        """A damaged frame is passed over, as players do."""
        decoder = self._stream.codec_context
        with suppress(av.FFmpegError, IndexError):
            for packet in self._container.demux(self._stream):
                is_past = packet.pts is not None and packet.pts < self._stamp(self._wanted - NEAR_S)
                decoder.skip_frame = "NONREF" if is_past else "DEFAULT"
                with suppress(av.InvalidDataError):
                    for frame in decoder.decode(packet):
                        if self._container.format.name == "avi":  # it has no times for showing
                            frame.pts = frame.dts
                        if frame.pts is not None:
                            yield frame

    def _scaled(self, frame: av.VideoFrame, width: int, height: int) -> Picture:
        turn = -round(frame.rotation / 90) % 4 * 90
        if turn % 180:
            width, height = height, width
        wide = frame.width * float(self._stream.sample_aspect_ratio or 1)
        scale = min(width / wide, height / frame.height)
        size = max(2, round(wide * scale)), max(2, round(frame.height * scale))
        plane = self._scaler.reformat(frame, *size, "bgra", threads=1).planes[0]
        return Picture(self._time(frame), *size, plane.line_size, bytes(plane), turn)

    def _time(self, frame: av.VideoFrame) -> float:
        return float((frame.pts or 0) * (self._stream.time_base or 0)) - self._origin

    def _stamp(self, seconds: float) -> int:
        return int((seconds + self._origin) / (self._stream.time_base or 1))

    def _unreadable(self) -> InputError:
        return InputError(
            Message("The picture of {name} cannot be shown.", name=self._path.name),
            "Check that it plays in a media player, or export it again as H.264.",
        )
