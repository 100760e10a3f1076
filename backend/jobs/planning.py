"""From the paths that a user gave to one job for each input."""

import glob
import os
import stat
from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace
from itertools import takewhile
from pathlib import Path

from backend.documents.formats import PAGE_SUFFIXES, is_lock_file
from backend.job import Job, Output
from backend.jobs.inputs import has_media_suffix, is_document, is_picture
from backend.jobs.ledger import maker_of
from backend.jobs.outputs import list_outputs
from backend.options import JobOptions
from backend.storage.records import real_path
from backend.text.glossary.terms import Glossary
from backend.video.containers import TAG
from models.paths import home


def plan_jobs(paths: Iterable[Path], options: JobOptions) -> list[Job]:
    """A file that is named always gets a job, so that it fails with its cause if it must."""
    options = replace(
        options,
        output_folder=options.output_folder and options.output_folder.absolute(),
        glossary=options.glossary and options.glossary.absolute(),
        memory=options.memory and options.memory.absolute(),
    )
    named: dict[Path, Job] = {}
    found: dict[Path, Job] = {}
    for path in expand_wildcards(paths):
        if os.path.isdir(path):  # noqa: PTH112  (Path.is_dir raises on a name that is too long)
            for job in _folder_jobs(path, options):
                found.setdefault(_identity(job.input), job)
        else:
            job = Job(path, options.output_folder or path.parent, options)
            named.setdefault(_identity(path), job)
    inputs = named | {key: job for key, job in found.items() if key not in named}
    # Even without the ledger, report.de.docx beside report.docx is no input for `--to de`.
    translations = {
        _identity(output.path)
        for job in inputs.values()
        for output in _outputs(job)
        if output.role != "transcript"
    }

    def is_output(key: Path) -> bool:
        if key not in named:
            return key in translations
        maker = maker_of(key)  # A shell's `*` names our outputs along with their inputs.
        return maker is not None and _identity(maker) in inputs

    return _settle_clashes([job for key, job in inputs.items() if not is_output(key)])


def involves(job: Job, path: Path) -> bool:
    """Whether the job reads or writes this file."""
    used = [
        job.input,
        job.options.glossary,
        job.options.memory,
        *(output.path for output in _outputs(job)),
    ]
    return real_path(path) in {real_path(each) for each in used if each}


def expand_wildcards(paths: Iterable[Path]) -> Iterator[Path]:
    """Absolute paths. Windows shells leave wildcards to the program."""
    for path in paths:
        matches = [] if os.path.lexists(path) else _matches(path)
        yield from (match.absolute() for match in matches or [path])


def walk(root: Path, options: JobOptions) -> Iterator[Path]:
    """The visible files of a supported type under `root`, and any folder that cannot be read."""
    for _, paths in walk_folders(root, options):
        yield from paths


def walk_folders(root: Path, options: JobOptions) -> Iterator[tuple[Path, list[Path]]]:
    """Each folder that `walk` enters, with what it finds there."""
    ours = {real_path(path) for path in (options.output_folder, options.glossary, home()) if path}
    our_names = {path.name.casefold() for path in ours}
    faults: list[OSError] = []

    def is_input(path: Path) -> bool:
        supported = has_media_suffix(path) or is_document(path)
        if is_picture(path) and not options.pictures:
            return False
        is_ours = path.name.casefold() in our_names and _identity(path) in ours
        return supported and not is_ours and not _is_hidden(path)

    for place, subfolders, names in os.walk(root, onerror=faults.append):
        folder = Path(place)
        inside = (folder / name for name in sorted(subfolders))
        subfolders[:] = [p.name for p in inside if not _is_hidden(p) and real_path(p) not in ours]
        yield folder, list(filter(is_input, (folder / name for name in sorted(names))))
    yield from ((Path(fault.filename), [Path(fault.filename)]) for fault in faults)


def _matches(pattern: Path) -> list[Path]:
    # Brackets are common in file names, and no wildcard on Windows.
    return sorted(map(Path, glob.glob(str(pattern).replace("[", "[[]"))))  # noqa: PTH207


def _folder_jobs(root: Path, options: JobOptions) -> list[Job]:
    paths = [p for p in walk(root, options) if not _may_be_ours(p) or maker_of(p) is None]
    if not options.targets and not options.summary:
        # Notes beside recordings are no failure; a folder of documents alone lacks its --to.
        scans = PAGE_SUFFIXES if options.pictures else ()
        paths = [p for p in paths if not is_document(p) or p.suffix.lower() in scans] or paths
    mirror = options.output_folder or root
    return [Job(path, mirror / (path.relative_to(root).parent), options) for path in paths]


def _may_be_ours(path: Path) -> bool:
    return is_document(path) or path.stem.endswith(TAG)


def _is_hidden(path: Path) -> bool:
    if path.name.startswith(".") or is_lock_file(path):
        return True
    if os.name != "nt":
        return False
    try:
        return bool(getattr(path.lstat(), "st_file_attributes", 0) & stat.FILE_ATTRIBUTE_HIDDEN)
    except OSError:
        return False


def _settle_clashes(jobs: Sequence[Job]) -> list[Job]:
    jobs = _separate_namesakes(jobs)
    claims = Counter({_name_on_disk(p) for job in jobs for p in (job.input, real_path(job.input))})
    names = [{_name_on_disk(output.path) for output in _outputs(job)} for job in jobs]
    for wanted in names:
        claims.update(wanted)
    return [
        replace(job, keep_suffix=any(claims[name] > 1 for name in wanted))
        for job, wanted in zip(jobs, names, strict=True)
    ]


def _separate_namesakes(jobs: Sequence[Job]) -> list[Job]:
    """monday/talk.mp3 and friday/talk.mp3, sent to one folder, each get a folder inside it."""
    parents = defaultdict(set)
    for job in jobs:
        parents[_name_on_disk(job.folder / job.input.name)].add(_identity(job.input).parent)

    def separated(job: Job) -> Job:
        rivals = parents[_name_on_disk(job.folder / job.input.name)]
        if len(rivals) == 1:
            return job
        levels = zip(*(rival.parts for rival in rivals), strict=False)
        shared = len(list(takewhile(lambda names: len(set(names)) == 1, levels)))
        parts = _identity(job.input).parent.parts[shared:]
        # Inputs on different Windows drives share nothing: the letter becomes the folder.
        return replace(job, folder=job.folder.joinpath(*(p.strip(":\\/") for p in parts)))

    return [separated(job) for job in jobs]


def _outputs(job: Job) -> list[Output]:
    supported = is_document(job.input) or has_media_suffix(job.input)
    return list_outputs(job, Glossary()) if supported else []


def _identity(path: Path) -> Path:
    """One spelling for each file, but a link keeps its own name."""
    return real_path(path.parent) / path.name


def _name_on_disk(path: Path) -> str:
    """Letter case is ignored, as Windows and macOS ignore it."""
    return str(_identity(path)).casefold()
