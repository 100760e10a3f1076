"""A video's frames in order, from wherever it is sought to."""

import os
from collections.abc import Iterator
from contextlib import suppress

import av
from av.container import InputContainer

from backend.audio.container import origin_of

# In a file without an index, decoding on is taken to be quicker than seeking up to here.
UNINDEXED_REACH_S = 2.0
# Some files seek to any packet, so that decoding begins only at the key frame after it.
RUN_UPS_S = (0, 1, 4, 16, 64)
# Frames wait for each other, so that more threads than cores are needed to fill those.
THREADS_PER_CORE, MOST_THREADS = 3, 16


class Decoder:
    """Times follow the file's clock, as the sound's do.

    Before `hurry_until`, frames that no other refers to are passed over. `skipped_until` is the
    latest that may have been.
    """

    def __init__(self, container: InputContainer, stream: av.VideoStream) -> None:
        self._container, self._stream, self._origin = container, stream, origin_of(container)
        stream.thread_type = "AUTO"
        stream.thread_count = min(THREADS_PER_CORE * (os.cpu_count() or 1), MOST_THREADS)
        self._frames: Iterator[av.VideoFrame] = iter(())
        self.hurry_until = self.skipped_until = -1.0
        self.first = self._seconds(stream.start_time or 0)  # the picture may follow the sound

    def time_of(self, frame: av.VideoFrame) -> float:
        return self._seconds(frame.pts or 0)

    def next(self) -> av.VideoFrame | None:
        return next(self._frames, None)

    def seek(self, seconds: float) -> av.VideoFrame | None:
        """The key frame before this time."""
        frame = None
        for run_up in RUN_UPS_S:
            stamp = self._stamp(seconds - run_up)
            if self._container.format.name == "flv":  # which refuses a time before its first frame
                stamp = max([stamp, *(each.timestamp for each in self._stream.index_entries[:1])])
            with suppress(av.FFmpegError):
                self._container.seek(stamp, stream=self._stream)
                self._frames, self.skipped_until = self._decode(), -1.0
                frame = self.next()
            if frame and (self.time_of(frame) <= seconds or seconds - run_up <= self.first):
                break
        if frame and self.time_of(frame) > seconds:  # a broadcast begins between key frames
            self.first = self.time_of(frame)
        return frame

    def is_quicker_to_seek(self, reached: float, seconds: float) -> bool:
        index = self._stream.index_entries
        if not len(index) or index[-1].timestamp < self._stamp(seconds):
            return seconds - reached > UNINDEXED_REACH_S
        key = index.search_timestamp(self._stamp(seconds))
        # Its frames would be under way by now, were it this near.
        return key >= 0 and index[key].timestamp > self._stamp(reached + 0.25)

    def _decode(self) -> Iterator[av.VideoFrame]:
        """A damaged frame is passed over, as players do."""
        codec = self._stream.codec_context
        with suppress(av.FFmpegError, IndexError):
            for packet in self._container.demux(self._stream):
                time = self.hurry_until if packet.pts is None else self._seconds(packet.pts)
                codec.skip_frame = "NONREF" if time < self.hurry_until else "DEFAULT"
                if time < self.hurry_until:
                    self.skipped_until = max(self.skipped_until, time)
                with suppress(av.InvalidDataError):
                    for frame in codec.decode(packet):
                        if self._container.format.name == "avi":  # it has no times for showing
                            frame.pts = frame.dts
                        if frame.pts is not None:
                            yield frame

    def _seconds(self, stamp: int) -> float:
        return float(stamp * (self._stream.time_base or 0)) - self._origin

    def _stamp(self, seconds: float) -> int:
        return int((seconds + self._origin) / (self._stream.time_base or 1))
