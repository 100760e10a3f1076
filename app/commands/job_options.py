"""From parsed arguments to a job's options, refusing whatever is wrong before any work starts."""

from argparse import Namespace
from collections.abc import Iterable

from backend.documents.encoding import check_encoding
from backend.inference.stages import read_glossary
from backend.jobs.report import readable
from backend.languages import resolve
from backend.options import JobOptions
from backend.transcripts.formats import TRANSCRIPT_FORMATS
from backend.transcripts.limits import DEFAULT_LIMITS, CueLimits
from models.errors import InputError, UsageError


def job_options(arguments: Namespace) -> JobOptions:
    source = arguments.source
    options = JobOptions(
        targets=tuple(dict.fromkeys(map(resolve, _items("--to", arguments.to or ())))),
        source=None if source is None or source.lower() == "auto" else resolve(readable(source)),
        output_folder=arguments.output and arguments.output.expanduser(),
        formats=JobOptions.formats if arguments.format is None else _formats(arguments.format),
        speech_model=arguments.speech_model,
        translation_model=arguments.translation_model,
        preset=arguments.preset,
        sampler=arguments.sampler,
        task=arguments.task,
        prompt=readable(arguments.prompt),
        audio_track=arguments.audio_track,
        limits=_limits(arguments),
        bilingual=arguments.bilingual,
        glossary=arguments.glossary and arguments.glossary.expanduser(),
        summary=arguments.summary,
        encoding=arguments.encoding,
        overwrite=arguments.overwrite,
    )
    if options.bilingual and not options.targets:
        raise UsageError("--bilingual needs a second language.", "Name it with --to.")
    if options.encoding is not None:
        check_encoding(options.encoding)
    try:
        read_glossary(options)
    except InputError as error:
        raise UsageError(error.cause, error.remedy) from error
    return options


def _items(option: str, values: Iterable[str]) -> list[str]:
    """The entries of comma-separated lists."""
    items = []
    for value in values:
        entries = [entry.strip() for entry in readable(value).split(",") if entry.strip()]
        if not entries:
            raise UsageError(f"{option} was given nothing.", "Give it a value, or leave it out.")
        items += entries
    return items


def _formats(value: str) -> tuple[str, ...]:
    formats = [name.lower().removeprefix(".") for name in _items("--format", [value])]
    for name in formats:
        if name not in TRANSCRIPT_FORMATS:
            choices = ", ".join(TRANSCRIPT_FORMATS)
            raise UsageError(f"Transcripts have no format {name!r}.", f"Choose from {choices}.")
    return tuple(dict.fromkeys(formats))


def _limits(arguments: Namespace) -> CueLimits:
    default = DEFAULT_LIMITS
    seconds = default.max_seconds if arguments.cue_seconds is None else arguments.cue_seconds
    return CueLimits(
        columns=arguments.cue_columns or default.columns,
        lines=arguments.cue_lines or default.lines,
        max_seconds=seconds,
        min_seconds=min(default.min_seconds, seconds),
    )
