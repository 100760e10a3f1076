"""Subtitle files as the packets of a video's track."""

import io
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from fractions import Fraction
from itertools import pairwise
from typing import cast

import av
from av.container import OutputContainer
from av.subtitles.codeccontext import SubtitleCodecContext
from av.subtitles.stream import SubtitleStream
from av.subtitles.subtitle import AssSubtitle, SubtitleSet

MILLISECOND = Fraction(1, 1000)
_READERS = {".srt": "srt", ".vtt": "webvtt", ".ass": "ass", ".ssa": "ass"}


@dataclass(frozen=True)
class Track:
    """`content` is a UTF-8 subtitle file of the type `suffix`."""

    language: str
    title: str
    content: bytes
    suffix: str


def add_track(copy: OutputContainer, track: Track, codec: str | None) -> list[av.Packet]:
    """A new stream's packets, in order. Only MP4's codec is converted to: the others are files'."""
    with av.open(io.BytesIO(track.content), "r", _READERS[track.suffix]) as file:
        source = file.streams.subtitles[0]
        packets = [packet for packet in file.demux(source) if packet.size and packet.duration]
        if codec == "mov_text":
            events = [event for packet in packets for event in _events(packet)]
            stream = cast(SubtitleStream, copy.add_stream(codec, time_base=MILLISECOND))
            encoder = cast(SubtitleCodecContext, stream.codec_context)
            encoder.subtitle_header = source.codec_context.subtitle_header
            packets = [encoder.encode_subtitle(each) for each in _one_at_a_time(events)]
            for packet in packets:
                packet.time_base = MILLISECOND
        else:
            stream = copy.add_stream_from_template(source)
    for packet in packets:
        packet.stream = stream
    return packets


def _events(packet: av.Packet) -> Iterator[tuple[int, int, AssSubtitle]]:
    assert packet.pts is not None and packet.duration and packet.time_base
    start, length = (round(n * packet.time_base * 1000) for n in (packet.pts, packet.duration))
    shown = (each for each in packet.decode() if isinstance(each, AssSubtitle))
    # A drawing's outline would be shown as text.
    return (
        (start, start + length, e) for e in shown if e.dialogue.strip() and b"\\p1" not in e.ass
    )


def _one_at_a_time(events: Sequence[tuple[int, int, AssSubtitle]]) -> Iterator[SubtitleSet]:
    """In MP4 a cue ends the one before it, so cues that overlap are shown as one."""
    waiting = sorted(events, key=lambda event: event[0], reverse=True)
    showing: list[tuple[int, int, AssSubtitle]] = []
    for start, end in pairwise(sorted({time for event in events for time in event[:2]})):
        while waiting and waiting[-1][0] <= start:
            showing.append(waiting.pop())
        showing = [event for event in showing if event[1] > start]
        first, *others = {each.dialogue: each.ass for *_, each in showing}.values() or [b""]
        if first:
            text = b"{\\r}\\N".join([first, *(each.split(b",", 8)[-1] for each in others)])
            yield SubtitleSet.create(text, 0, end - start, start)
