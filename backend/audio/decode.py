"""Any audio or video that FFmpeg reads, as a stream of 16 kHz mono samples."""

from collections.abc import Iterator
from contextlib import suppress
from datetime import date, datetime
from pathlib import Path

import av
import numpy as np
from av.container import InputContainer
from av.stream import Disposition
from numpy.typing import NDArray

from backend.audio.clock import SAMPLE_RATE
from backend.audio.container import REMEDY, open_media, origin_of
from backend.audio.inner_tags import InnerTags
from backend.audio.limits import check_format, check_gaps
from backend.audio.resample import CLOCK_TOLERANCE, TimedFrame, mono_blocks, seconds_of
from backend.audio.suffixes import MEDIA_SUFFIXES
from backend.audio.unfinished import is_unfinished_ogg, is_unfinished_wav
from models.errors import InputError, UsageError
from models.messages import Message

__all__ = ["MEDIA_SUFFIXES", "SAMPLE_RATE", "Recording"]

Samples = NDArray[np.float32]

BLOCK = SAMPLE_RATE  # samples
LONGEST_GAP = 6 * 3600  # seconds, in a file that states no duration
SEEK_LEAD = 2.0  # seconds: codecs need a run-up
FIRST_YEAR = 1980  # a recorder whose clock was never set writes this or an earlier one


class Recording:
    """One audio track of a file. Times follow the file's clock, as a player shows it."""

    def __init__(self, path: Path, track: int | None = None) -> None:
        self.path = path
        self.notices: list[str] = []  # complete once `blocks` has ended
        self._unfinished = is_unfinished_wav(path)
        with self._open() as container:
            streams = container.streams.audio
            self.tracks = tuple(_describe(n, stream) for n, stream in enumerate(streams, 1))
            self._track, self._was_named = self._choose(container, track), track is not None
            self.duration = container.duration / av.time_base if container.duration else None
            self._created = container.metadata.get("creation_time", "")
            stream = streams[self._track]
            if stream.codec_context is not None:
                check_format(path.name, stream.layout.nb_channels, stream.sample_rate)
            check_gaps(path.name, _packet_times(container, stream), self.duration or 0)

    def made_on(self) -> date:
        """By the recorder's own tag, or else by the file's date, which copying may have changed."""
        with suppress(ValueError, OverflowError, OSError):
            tagged = datetime.fromisoformat(self._created).astimezone()
            if tagged.year > FIRST_YEAR:
                return tagged.date()
        return datetime.fromtimestamp(self.path.stat().st_mtime).astimezone().date()

    def other_tracks(self) -> str | None:
        """A message that names them all, unless there is only one or the user chose this one."""
        if self._was_named or len(self.tracks) == 1:
            return None
        return Message(
            "{name} has several audio tracks ({tracks}), and track {track} was transcribed. "
            "Choose another with --audio-track.",
            name=self.path.name,
            tracks="; ".join(self.tracks),
            track=self._track + 1,
        )

    def blocks(self, start: float = 0.0) -> Iterator[Samples]:
        """About a second at a time, from `start` seconds on, with silence where audio is absent."""
        self.notices = []
        position = first = round(start * SAMPLE_RATE)
        damage: list[float] = []
        tags = InnerTags()
        lead = None  # from the file's timestamps to ours
        with self._open() as container:
            origin = origin_of(container)
            sought = self._seek(container, origin, start)
            for time, samples in mono_blocks(self._frames(container, origin, damage, tags)):
                if lead is None:
                    cursor = round(time * SAMPLE_RATE) if sought and time is not None else 0
                    lead = 0.0
                gap = 0.0 if time is None else time + lead - cursor / SAMPLE_RATE
                if gap < -1 or cursor / SAMPLE_RATE + gap > (self.duration or LONGEST_GAP):
                    lead -= gap  # the timestamps jumped, as in joined files; the sound did not
                elif gap > CLOCK_TOLERANCE:
                    cursor += round(gap * SAMPLE_RATE)
                for at in range(position, cursor, BLOCK):
                    yield np.zeros(min(BLOCK, cursor - at), np.float32)
                fresh = samples[max(position - cursor, 0) :]
                cursor += len(samples)
                position = max(position, cursor)
                if len(fresh):
                    yield fresh
            if position == 0:
                raise InputError(
                    Message("{name} holds no readable sound.", name=self.path.name), REMEDY
                )
            if position > first:
                # The length of joined files is FFmpeg's guess.
                promised = None if tags.found else self._promised(container, origin)
                self._report(position / SAMPLE_RATE, damage, promised)

    def _open(self) -> InputContainer:
        return open_media(self.path, {"ignore_length": "1"} if self._unfinished else {})

    def _choose(self, container: InputContainer, track: int | None) -> int:
        streams = container.streams.audio
        if not streams:
            raise InputError(
                Message("{name} has no audio track.", name=self.path.name),
                "Choose a file with sound.",
            )
        if track is None:
            defaults = (n for n, s in enumerate(streams) if s.disposition & Disposition.default)
            return next(defaults, 0)
        if track < 1:
            raise UsageError(
                Message("There is no audio track {track}.", track=track), "Tracks count from 1."
            )
        if track > len(streams):
            cause = Message("{name} has no audio track {track}.", name=self.path.name, track=track)
            raise InputError(
                cause, Message("Its tracks are {tracks}.", tracks="; ".join(self.tracks))
            )
        return track - 1

    def _seek(self, container: InputContainer, origin: float, start: float) -> bool:
        if start <= SEEK_LEAD:
            return False
        try:
            container.seek(round((origin + start - SEEK_LEAD) * av.time_base))
        except av.FFmpegError:
            return False  # reading from the beginning gets there too
        return True

    def _frames(
        self, container: InputContainer, origin: float, damage: list[float], tags: InnerTags
    ) -> Iterator[TimedFrame]:
        """Whatever can be decoded, each with its time. `damage` gets the times of the rest."""
        stream = container.streams.audio[self._track]
        if stream.codec_context is None:
            raise InputError(
                Message("{name} uses an audio codec that is unknown.", name=self.path.name), REMEDY
            )
        reached = 0.0
        try:
            for packet in container.demux(stream):
                try:
                    if not (frames := packet.decode()):
                        tags.look_in(packet)
                    for frame in frames:
                        # Again, because the format can change in mid-file.
                        check_format(self.path.name, frame.layout.nb_channels, frame.sample_rate)
                        time = None if frame.time is None else frame.time - origin
                        reached = (reached if time is None else time) + seconds_of(frame)
                        yield time, frame
                except av.FFmpegError:
                    if not tags.explain(packet):
                        damage.append(reached)
        except (av.FFmpegError, IndexError):  # PyAV's sign of a stream that appears mid-file
            damage.append(reached)

    def _promised(self, container: InputContainer, origin: float) -> float | None:
        """Where the file says that the track ends. A film's sound may end before its picture."""
        stream = container.streams.audio[self._track]
        if clock := stream.metadata.get("DURATION"):  # Matroska's way
            with suppress(ValueError):
                return sum(float(n) * 60**i for i, n in enumerate(reversed(clock.split(":"))))
        if "matroska" in container.format.name or not stream.duration or not stream.time_base:
            return self.duration if len(container.streams) == 1 else None
        return float(((stream.start_time or 0) + stream.duration) * stream.time_base) - origin

    def _report(self, end: float, damage: list[float], promised: float | None) -> None:
        name, read = self.path.name, Message("The readable part ends at {end}.", end=_clock(end))
        if self._unfinished:
            self.notices.append(
                Message(
                    "{name} is unfinished: its header and its size disagree. {read}",
                    name=name,
                    read=read,
                )
            )
        elif promised and promised - end > max(1.0, promised / 1000):
            self.notices.append(
                Message(
                    "{name} should last {promised} but is damaged. {read}",
                    name=name,
                    promised=_clock(promised),
                    read=read,
                )
            )
        elif damage:
            self.notices.append(
                Message(
                    "{name} is damaged at {damage}. {read}",
                    name=name,
                    damage=_clock(damage[0]),
                    read=read,
                )
            )
        elif is_unfinished_ogg(self.path):
            self.notices.append(
                Message("{name} is unfinished: its end is missing. {read}", name=name, read=read)
            )


def _packet_times(container: InputContainer, stream: av.AudioStream) -> Iterator[float]:
    origin = origin_of(container)
    with suppress(av.FFmpegError, IndexError):  # Decoding reports the damage.
        for packet in container.demux(stream):
            if packet.pts is not None and packet.time_base:
                yield float(packet.pts * packet.time_base) - origin


def _describe(number: int, stream: av.AudioStream) -> str:
    labels = [stream.metadata.get(key, "") for key in ("language", "title")]
    return f"{number}: {' '.join(label for label in labels if label) or 'unnamed'}"


def _clock(seconds: float) -> str:
    minutes, rest = divmod(round(seconds), 60)
    return f"{minutes // 60}:{minutes % 60:02}:{rest:02}"
