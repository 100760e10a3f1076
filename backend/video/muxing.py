"""A copy of a video with subtitle tracks. Its picture and sound are not encoded again."""

from collections import deque
from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import BinaryIO

import av
from av.bitstream import BitStreamFilterContext
from av.container import InputContainer, OutputContainer
from av.stream import Disposition, Stream

from backend.audio.container import open_media, origin_of
from backend.events import Notice, Progress, Steps
from backend.languages import three_letter_code
from backend.video import matroska
from backend.video.containers import MUXERS, copy_suffix
from backend.video.film import picture_stream
from backend.video.tracks import Track, add_track
from models.cancellation import CancelToken
from models.errors import InputError
from models.messages import Message

REPORT_EVERY_S = 5.0
_NEVER_IN_MATROSKA = ("pcm_bluray", "pcm_dvd", "s302m")
_REMEDY = "Export the video as MP4 and embed the subtitles in that, or deliver them as files."


def write_copy(
    video: Path, tracks: Sequence[Track], default: Track | None, file: BinaryIO, cancel: CancelToken
) -> Steps[None]:
    """In the container that `copy_suffix` names."""
    muxer, codec = MUXERS[copy_suffix(video)]
    try:
        with open_media(video, {"fflags": "+genpts"}) as source, av.open(file, "w", muxer) as copy:
            streams = yield from _copy_streams(source, copy, video.name)
            width = _reserve_display_width(source, copy, streams) if codec != "mov_text" else 0
            cues = [packet for track in tracks for packet in _add(copy, track, codec, default)]
            waiting = deque(sorted(cues, key=_seconds))
            total, reported = (source.duration or 0) / av.time_base or None, -REPORT_EVERY_S
            for packet in _packets(source, streams):
                cancel.check()
                while waiting and _seconds(waiting[0]) <= _seconds(packet):
                    copy.mux(waiting.popleft())
                if _seconds(packet) >= reported + REPORT_EVERY_S:
                    reported = _seconds(packet)
                    yield Progress("embed", max(reported, 0.0), total)
                copy.mux(packet)
            copy.mux(list(waiting))
    except (av.FFmpegError, IndexError) as error:  # PyAV's sign of a stream that appears mid-file
        cause = Message(
            "{name} cannot be copied as it is: {reason}.",
            name=video.name,
            reason=getattr(error, "strerror", Message("its tracks change on the way")),
        )
        raise InputError(cause, _REMEDY) from error
    file.flush()
    if width and not matroska.set_display_width(Path(file.name), width):
        yield Notice("The copy may be shown too narrow or too wide. Check it in a player.")
    yield Progress("embed", total or 0.0, total)


def _copy_streams(
    source: InputContainer, copy: OutputContainer, name: str
) -> Steps[dict[int, Stream]]:
    copy.metadata.update(source.metadata)
    copy.set_chapters(source.chapters())
    streams = {}
    # Data streams are a camera's notes, and chapters, which have been copied.
    for stream in (each for each in source.streams if each.type not in ("data", "unknown")):
        codec = stream.codec_context.name if stream.codec_context else Message("an unknown codec")
        try:
            streams[stream.index] = made = _add_like(stream, copy)
        except (ValueError, av.FFmpegError) as error:
            cause = Message(
                "{name} has a track in {codec}, which a subtitled copy cannot hold.",
                name=name,
                codec=codec,
            )
            if stream.type in ("video", "audio"):
                raise InputError(cause, _REMEDY) from error
            yield Notice(cause)
            continue
        made.metadata.update(stream.metadata)
        made.disposition = stream.disposition
        if stream.type == "subtitle":
            made.disposition &= ~Disposition.default
        if (
            isinstance(stream, av.VideoStream)
            and isinstance(made, av.VideoStream)
            and made.codec_context
        ):
            _copy_looks(stream, made, is_mp4=copy.format.name in ("mp4", "mov"))
    return streams


def _add_like(stream: Stream, copy: OutputContainer) -> Stream:
    try:
        return copy.add_stream_from_template(stream, opaque=True)
    except ValueError:
        # Matroska holds any codec that has a Windows tag, such as WMV, though PyAV denies it.
        codec = stream.codec_context
        if copy.format.name != "matroska" or not isinstance(
            stream, av.VideoStream | av.AudioStream
        ):
            raise
        if codec is None or codec.name in _NEVER_IN_MATROSKA:
            raise
        made = copy.add_mux_stream("mpeg4" if stream.type == "video" else "mp3")
        BitStreamFilterContext("null", stream, made)  # which copies the codec's parameters
        return made


def _reserve_display_width(
    source: InputContainer, copy: OutputContainer, streams: dict[int, Stream]
) -> int:
    """0 if the pixels are square."""
    picture = picture_stream(source)
    if picture is None or (picture.sample_aspect_ratio or 1) == 1:
        return 0
    copy.container_options.update(matroska.OPTIONS)
    streams[picture.index].metadata.update(matroska.PLACEHOLDERS[copy.format.name])
    return round(picture.width * (picture.sample_aspect_ratio or 1))


def _copy_looks(stream: av.VideoStream, made: av.VideoStream, is_mp4: bool) -> None:
    """What the container says of the picture, beyond its codec's own header."""
    if ratio := stream.sample_aspect_ratio:
        made.codec_context.sample_aspect_ratio = ratio
    if rate := stream.average_rate:
        made.codec_context.framerate = rate
    # Apple's players refuse HEVC under its other tag.
    if is_mp4 and stream.codec_context.codec_tag.isalnum():
        made.codec_context.codec_tag = stream.codec_context.codec_tag


def _add(
    copy: OutputContainer, track: Track, codec: str | None, default: Track | None
) -> list[av.Packet]:
    packets = add_track(copy, track, codec)
    stream = copy.streams[-1]
    # QuickTime's table of languages has Matroska's codes too.
    language = three_letter_code(track.language, bibliographic=copy.format.name != "mp4")
    stream.metadata["language"] = language
    stream.metadata["handler_name" if codec == "mov_text" else "title"] = track.title
    stream.disposition = Disposition.default if track is default else Disposition(0)
    return packets


def _packets(source: InputContainer, streams: dict[int, Stream]) -> Iterator[av.Packet]:
    """On the clock that a player shows, which is the subtitles'."""
    origin = max(origin_of(source), 0.0)
    latest: dict[int, int] = {}
    for packet in source.demux():
        index = packet.stream.index
        if index not in streams or not packet.size or packet.time_base is None:
            continue
        known = [time for time in (packet.pts, packet.dts) if time is not None]
        lead = round(origin / packet.time_base)
        shown = known[0] - lead if known else latest.get(index, 0) + (packet.duration or 1)
        if packet.dts is not None or not known:
            # Broadcasts repeat timestamps, which muxers refuse.
            decoded = shown if packet.dts is None else min(packet.dts - lead, shown)
            packet.dts = latest[index] = max(decoded, latest.get(index, decoded - 1) + 1)
        packet.pts = max(shown, packet.dts if packet.dts is not None else shown)
        packet.stream = streams[index]
        yield packet


def _seconds(packet: av.Packet) -> float:
    return float((packet.pts or 0) * (packet.time_base or 0))
