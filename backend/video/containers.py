"""Which kind of file a subtitled copy is. Apart from FFmpeg, which is slow to import."""

from pathlib import Path

# FFmpeg's name for each container that is kept, and for its kind of subtitles.
MUXERS = {
    ".mp4": ("mp4", "mov_text"),
    ".m4v": ("mp4", "mov_text"),
    ".mov": ("mov", "mov_text"),
    ".mkv": ("matroska", None),
    ".webm": ("webm", "webvtt"),
}
TAG = ".subtitled"


def copy_suffix(video: Path) -> str:
    return suffix if (suffix := video.suffix.lower()) in MUXERS else ".mkv"
