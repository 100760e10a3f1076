"""Small videos whose frames tell their number, and what a file's tracks hold."""

import hashlib
from fractions import Fraction

import av
import numpy as np

from tests.support.media import RATE, silence

FRAME_RATE = 25
CODECS = {
    ".webm": ("libvpx", "libopus"),
    ".wmv": ("wmv2", "wmav2"),
    ".avi": ("mpeg4", "libmp3lame"),
    ".ts": ("mpeg2video", "mp2"),
}


def write_film(path, seconds=4, sound=True, rotation=0, aspect=None):
    """The top half shows the frame's number in binary, and the bottom left corner is red."""
    video_codec, audio_codec = CODECS.get(path.suffix, ("libx264", "aac"))
    with av.open(str(path), "w") as file:
        video = file.add_stream(
            video_codec, rate=FRAME_RATE, width=160, height=96, bit_rate=400_000
        )
        video.codec_context.gop_size = 2 * FRAME_RATE
        if aspect:
            video.codec_context.sample_aspect_ratio = aspect
        if rotation:
            video.set_display_rotation(rotation)
        if sound is not False:
            audio = file.add_stream(audio_codec, rate=RATE, layout="mono", bit_rate=32_000)
            samples = silence(seconds) if sound is True else sound
        for number in range(round(seconds * FRAME_RATE)):
            pixels = np.zeros((96, 160, 3), np.uint8)
            pixels[:48] = np.repeat([255 * (number >> bit & 1) for bit in range(10)], 16)[:, None]
            pixels[48:, :80, 0] = 255
            frame = av.VideoFrame.from_ndarray(pixels, format="rgb24")
            frame.pts = number
            file.mux(video.encode(frame))
            if sound is not False:
                step = RATE // FRAME_RATE
                block = np.array(samples[None, number * step : (number + 1) * step])
                frame = av.AudioFrame.from_ndarray(block, format="fltp", layout="mono")
                frame.sample_rate, frame.time_base, frame.pts = (
                    RATE,
                    Fraction(1, RATE),
                    number * step,
                )
                file.mux(audio.encode(frame))
        file.mux(video.encode())
        if sound is not False:
            file.mux(audio.encode())
    return path


def number_in(picture):
    rows = np.frombuffer(picture.pixels, np.uint8).reshape(picture.height, picture.stride)
    greens = rows[picture.height // 4, 1 : 4 * picture.width : 4]
    return sum(int(greens[(2 * bit + 1) * picture.width // 20] > 127) << bit for bit in range(10))


def packets(path, kind):
    with av.open(str(path)) as file:
        return [hashlib.md5(bytes(p)).digest() for p in file.demux(**{kind: 0}) if p.size]


def tracks(path):
    """For each subtitle track its language, and its cues as start, end and text."""
    with av.open(str(path)) as file:
        found = {s.index: (s.metadata.get("language"), []) for s in file.streams.subtitles}
        origin = max(file.start_time or 0, 0) / av.time_base
        for packet in file.demux(*file.streams.subtitles):
            for cue in packet.decode() if packet.size else ():
                start = float(packet.pts * packet.time_base) - origin
                end = start + float(packet.duration * packet.time_base)
                if text := cue.dialogue.decode():
                    found[packet.stream.index][1].append((round(start, 1), round(end, 1), text))
    return list(found.values())
