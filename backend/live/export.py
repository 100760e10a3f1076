"""A live session as transcript files."""

from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path

from backend.options import TRANSCRIPT_FORMATS, JobOptions
from backend.storage.records import writing
from backend.transcripts.cues import shape_cues
from backend.transcripts.formats import render
from backend.transcripts.transcript import Transcript
from models.atomic import write_atomically
from models.errors import UsageError
from models.messages import Message


def translated_languages(transcript: Transcript) -> tuple[str, ...]:
    return tuple(dict.fromkeys(code for s in transcript.segments for code in s.translations))


def format_of(path: Path) -> str:
    name = path.suffix.lower().removeprefix(".")
    if name not in TRANSCRIPT_FORMATS:
        endings = ", ".join(f".{each}" for each in TRANSCRIPT_FORMATS)
        raise UsageError(
            Message("{path} names no transcript format.", path=path),
            Message("End its name in {endings}.", endings=endings),
        )
    return name


def export_paths(path: Path, languages: tuple[str, ...]) -> dict[str | None, Path]:
    """`talk.srt`, and `talk.de.srt` for German. JSON holds every language in one file."""
    separate = () if format_of(path) == "json" else languages
    return {None: path} | {code: path.with_stem(f"{path.stem}.{code}") for code in separate}


def export(transcript: Transcript, path: Path, language: str | None, options: JobOptions) -> None:
    """Write the format that the name of `path` asks for, as spoken or in `language`."""
    format = format_of(path)
    if language is None and format != "json":
        # Without their translations, captions can be divided into cues at their words' times.
        spoken = (replace(segment, translations={}) for segment in transcript.segments)
        transcript = replace(transcript, segments=tuple(spoken))
    cues = shape_cues(transcript.segments, options.limits)
    shaped = Transcript(max([transcript.duration, *(cue.end for cue in cues)]), cues)
    bilingual = options.bilingual and language is not None
    with writing(path):
        write_atomically(path, render(shaped, format, language, bilingual, options.limits))


def write_all(transcript: Transcript, paths: Sequence[Path], options: JobOptions) -> None:
    """Each file, and beside it one for each translation."""
    for path in paths:
        for language, file in export_paths(path, translated_languages(transcript)).items():
            export(transcript, file, language, options)
