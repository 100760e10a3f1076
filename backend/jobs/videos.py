"""A result's subtitles as the tracks of a copy of its video."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from pathlib import Path
from typing import BinaryIO, cast

from backend.documents.protocol import ReadOptions
from backend.documents.subtitles import srt
from backend.documents.subtitles.document import Subtitles
from backend.events import Steps
from backend.job import Output
from backend.jobs.subtitle_files import SourceSubtitles
from backend.languages import UNKNOWN_LANGUAGE, native_name
from backend.library.result import Result
from backend.transcripts.clock import timestamp
from backend.transcripts.subtitles import write_srt, write_vtt
from backend.video.containers import copy_suffix
from backend.video.muxing import write_copy
from backend.video.tracks import Track
from models.cancellation import CancelToken


def write_video(
    result: Result, video: Path, targets: Sequence[str], file: BinaryIO, cancel: CancelToken
) -> Steps[None]:
    """With a track for the original and one for each of `targets`. The first is the default."""
    tracks = list(_tracks(result, targets, webm=copy_suffix(video) == ".webm"))
    default = tracks[min(1, len(tracks) - 1)] if tracks else None
    return write_copy(video, tracks, default, file, cancel)


def _tracks(result: Result, targets: Sequence[str], webm: bool) -> Iterator[Track]:
    bilingual = result.job.options.bilingual
    for language in (None, *(code for code in targets if code != result.source)):
        if not (screens := [screen for screen in result.screens(language) if screen.lines]):
            continue
        suffix = result.job.input.suffix.lower()
        if webm and suffix != ".vtt":
            plain = [replace(screen, speaker="", flags=()) for screen in screens]
            content, suffix = write_vtt(plain), ".vtt"
        elif result.is_subtitle_file:
            content = _from_file(result, language, bilingual and language is not None)
        else:
            content, suffix = write_srt(screens), ".srt"
        codes = (result.source, language) if bilingual else (language or result.source,)
        title = " + ".join(native_name(c) for c in codes if c and c != UNKNOWN_LANGUAGE)
        yield Track(language or result.source, title, content, suffix)


def _from_file(result: Result, language: str | None, bilingual: bool) -> bytes:
    """With its tags and styles."""
    source = SourceSubtitles(result.job)
    content = source.render(result, Output(result.job.input, "video", "", language, bilingual))
    if not source.document.syntax.numbered:
        return content
    # People write SubRip more loosely than FFmpeg reads it.
    tidy = cast(Subtitles, srt.read(content, ReadOptions("utf-8")))
    return "".join(
        f"{number}\n{timestamp(block.start, ',')} --> {timestamp(block.end, ',')}\n"
        f"{tidy.text[block.where]}\n\n"
        for number, block in enumerate(tidy.blocks, 1)
    ).encode()
