"""From parsed arguments to a job's options, refusing whatever is wrong before any work starts."""

from argparse import Namespace
from collections.abc import Iterable
from dataclasses import fields, replace

from backend.engine import Engine
from backend.faults import readable
from backend.languages import resolve
from backend.options import DEFAULT_LIMITS, CueLimits, JobOptions
from models.errors import UsageError


def job_options(arguments: Namespace) -> JobOptions:
    """An argument that has an option's name is that option."""
    alike = {f.name: getattr(arguments, f.name) for f in fields(JobOptions) if f.name in arguments}
    source = arguments.source
    options = replace(
        JobOptions(**alike),
        targets=tuple(dict.fromkeys(map(resolve, _items("--to", arguments.to or ())))),
        source=None if source is None or source.lower() == "auto" else resolve(readable(source)),
        output_folder=arguments.output and arguments.output.expanduser(),
        formats=JobOptions.formats if arguments.format is None else _formats(arguments.format),
        prompt=readable(arguments.prompt),
        limits=_limits(arguments),
        glossary=arguments.glossary and arguments.glossary.expanduser(),
        memory=arguments.memory and arguments.memory.expanduser(),
    )
    Engine.check(options)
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
    return tuple(dict.fromkeys(formats))


def _limits(arguments: Namespace) -> CueLimits:
    default = DEFAULT_LIMITS
    seconds = default.max_seconds if arguments.cue_seconds is None else arguments.cue_seconds
    return CueLimits(
        columns=arguments.cue_columns or default.columns,
        lines=arguments.cue_lines or default.lines,
        max_seconds=seconds,
        min_seconds=min(default.min_seconds, seconds),
        speed=arguments.cue_speed,
    )
