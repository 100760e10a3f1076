"""The files that a job gives: their names, and the options that their content depends on."""

import errno
import os
import sys
from collections.abc import Iterable
from pathlib import Path

from backend.audio.suffixes import VIDEO_SUFFIXES
from backend.inference.choice import DEFAULT_MODELS
from backend.job import Job, Output, Role
from backend.jobs.glossaries import glossary_fingerprints
from backend.jobs.kinds import source_of
from backend.languages import UNKNOWN_LANGUAGE
from backend.library import recipes
from backend.storage.records import real_path
from backend.text.glossary.terms import Glossary
from backend.video.containers import TAG, copy_suffix
from models.errors import OutputError
from models.messages import Message

LONGEST_NAME = 255


def list_outputs(
    job: Job,
    glossary: Glossary,
    source: str = UNKNOWN_LANGUAGE,
    translator: str | None = None,
    memory: str = "",
) -> list[Output]:
    """Bilingual names hold the original's language, so they are right only once it is known.

    `translator` is the model that would now be used by default, and `memory` a fingerprint.
    """
    options, kind = job.options, source_of(job)
    reading = kind.recipe(glossary)
    default = recipes.by_default(translator or DEFAULT_MODELS["translation"])
    model = options.translation_model or default
    translating = translation_recipe(job, glossary, reading, model, memory)
    outputs: list[Output] = []

    def add(tail: str, role: Role, language: str | None = None, bilingual: bool = False) -> None:
        path = job.folder / f"{job.output_stem}{tail}"
        made = reading if role == "transcript" else translating
        recipe = recipes.for_file(made, path.suffix, options.limits)
        outputs.append(Output(path, role, recipe, language, bilingual))

    if kind.original_tag is not None:
        for suffix in kind.suffixes:
            add(f"{kind.original_tag}{suffix}", "transcript")
    for target in kind.targets:
        tag = f"{source}-{target}" if kind.bilingual else target
        for suffix in (each for each in kind.suffixes if each != ".rttm"):
            add(f".{tag}{suffix}", "translation", target, kind.bilingual)
    if options.embed_subtitles and job.input.suffix.lower() in VIDEO_SUFFIXES:
        outputs.append(Output(copy_path(job), "video", recipes.for_video(reading, options)))
    if options.summary:
        add(".summary.txt", "summary")
        for target in options.targets:
            add(f".summary.{target}.txt", "summary", target)
    return outputs


def copy_path(job: Job) -> Path:
    """Of the video with its subtitles."""
    return job.folder / f"{job.output_stem}{TAG}{copy_suffix(job.input)}"


def reading_recipe(job: Job, glossary: Glossary) -> str:
    """Names the options that decide what text is got out of the input."""
    return source_of(job).recipe(glossary)


def translation_recipe(
    job: Job, glossary: Glossary, reading: str, model: str, memory: str = ""
) -> str:
    return recipes.for_translation(
        reading, job.options, model, glossary_fingerprints(glossary).whole, memory
    )


def check_spares(export: Path, *originals: Path) -> None:
    if real_path(export) in map(real_path, originals):
        raise OutputError(
            Message("{path} is the original itself.", path=export), "Choose another name."
        )


def check_names(outputs: Iterable[Output]) -> None:
    for path in (output.path for output in outputs):
        # Linux counts bytes, where Windows and macOS count letters.
        length = len(os.fsencode(path.name)) if sys.platform == "linux" else len(path.name)
        if length > LONGEST_NAME or _is_refused(path):
            raise OutputError(
                Message(
                    "The name {name} is too long: a disk allows {limit} bytes at most.",
                    name=path.name,
                    limit=LONGEST_NAME,
                ),
                "Give the input a shorter name.",
            )


def _is_refused(path: os.PathLike[str]) -> bool:
    """Some disks allow less, as encrypted ones do."""
    try:
        os.lstat(path)
    except OSError as error:
        return error.errno == errno.ENAMETOOLONG
    return False
