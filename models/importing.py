"""Installing a checkpoint that the user brings: from a file, a folder or the hub."""

import re
import shutil
from collections.abc import Collection, Generator, Iterator, Sequence
from contextlib import contextmanager, suppress
from dataclasses import dataclass, replace
from pathlib import Path

from models.cancellation import CancelToken
from models.catalog import Entry, is_model_name, load_catalog
from models.checkpoint import read_json
from models.download import Pause, describe_with_pauses, download_with_pauses
from models.errors import ModelError, UsageError
from models.hashing import matches, pin_file
from models.hub import hub_address
from models.inspection import add_whisper_tokenizer, choose_family, files_to_convert
from models.install import SelfTest, announce_wait, convert_and_commit, fetch_checkpoint, paused
from models.messages import Message
from models.pack import import_pack
from models.pinned_import import find_language_data, find_pinned_file, not_the_pinned_file
from models.pins import check_libraries
from models.progress import InstallProgress
from models.store import Store, already_installed

Import = Generator[InstallProgress, None, str]
"""Yields progress, and returns the name under which the model was installed."""


@dataclass(frozen=True)
class ImportOptions:
    name: str | None = None
    family: str | None = None
    """Needed for M2M-100's architecture, whose files do not say how the model was trained."""
    overwrite: bool = False


def import_models(
    store: Store, source: str, options: ImportOptions, self_test: SelfTest, cancel: CancelToken
) -> Generator[InstallProgress, None, list[str]]:
    """Install from a pack, a checkpoint or a hub name. Returns the models' names."""
    path = Path(source).expanduser()
    if path.is_file() and (path.suffix == ".safetensors" or path.name == "config.json"):
        path = path.parent
    with _reading():
        languages = find_language_data(path)
        found = None if languages else find_pinned_file(path)
    if languages:
        return (yield from _import_languages(store, languages, options, self_test, cancel))
    if found:
        return [(yield from _import_pinned(store, *found, options, self_test, cancel))]
    if path.is_dir():
        return [(yield from import_folder(store, path, options, self_test, cancel))]
    if path.is_file():
        if options.name or options.family:
            raise UsageError(
                "Models that Tolka has saved keep their names and kinds.",
                "Leave out --name and --family.",
            )
        return (yield from import_pack(store, path, self_test, cancel, overwrite=options.overwrite))
    if name := hub_name(source):
        return [(yield from import_from_hub(store, name, options, self_test, cancel))]
    raise UsageError(
        Message("There is no file or folder {source}.", source=source),
        "Give a file of models that Tolka has saved, a model's folder, or its name on Hugging "
        "Face, such as openai/whisper-medium.",
    )


def hub_name(source: str) -> str | None:
    """The `owner/name[@revision]` that `source` means, unless it is a path, even a mistyped one."""
    if page := re.match(rf"{re.escape(hub_address())}/([^/]+/[^/?#]+)(?:/tree/([^/?#]+))?", source):
        source = "@".join(filter(None, page.groups()))
    elif Path(source).exists() or Path(source).parent.is_dir() or source.endswith(".zip"):
        return None
    return source if re.fullmatch(r"\w[\w.-]*/\w[\w.-]*(@[\w./-]+)?", source, re.ASCII) else None


def import_folder(
    store: Store, folder: Path, options: ImportOptions, self_test: SelfTest, cancel: CancelToken
) -> Import:
    """The folder is only read, and nothing connects."""
    with _reading():
        present = [path.name for path in folder.iterdir() if path.is_file()]
        family = _family_in(folder, present, options)
        files = tuple(pin_file(folder / name) for name in files_to_convert(family, present))
    entry = _identify(Entry(folder.resolve().name, family, "", "", "unknown", files), options)
    yield from announce_wait(store, entry.name)
    with store.locked(entry.name, cancel):
        _check_ready(store, entry, options)
        # The converter then sees the chosen files alone, in a folder that we may add to.
        checkpoint = store.new_draft(entry.name)
        for file in entry.files:
            _link((folder / file.name).resolve(), checkpoint / file.name)
        add_whisper_tokenizer(entry.family, checkpoint)
        yield from convert_and_commit(store, entry, checkpoint, self_test, cancel)
    return entry.name


def import_from_hub(
    store: Store, source: str, options: ImportOptions, self_test: SelfTest, cancel: CancelToken
) -> Import:
    """`source` is `owner/name`, or `owner/name@revision`. The manifest pins the commit."""
    repository, _, revision = source.partition("@")
    for step in describe_with_pauses(repository, revision or "main", cancel):
        if isinstance(step, Pause):
            yield paused(step, repository)
        else:
            found = step
    listed = {file.name: file for file in found.files}
    name = _folder_name(repository.rpartition("/")[2]) or "import"
    yield from announce_wait(store, name)
    with store.locked(name, cancel):
        # The configuration first, so that an unusable checkpoint costs no large download.
        preview = store.new_draft(name)
        if config := listed.get("config.json"):
            target = preview / config.name
            steps = download_with_pauses(repository, found.revision, config, target, cancel)
            yield from (paused(step, name) for step in steps if isinstance(step, Pause))
        family = _family_in(preview, listed, options)
    files = tuple(listed[name] for name in files_to_convert(family, listed))
    entry = Entry(name, family, repository, found.revision, found.licence, files)
    entry = _identify(entry, options)
    yield from announce_wait(store, entry.name)
    with store.locked(entry.name, cancel):
        _check_ready(store, entry, options)
        checkpoint = store.checkpoint_folder(entry.name)
        yield from fetch_checkpoint(entry, checkpoint, cancel)
        add_whisper_tokenizer(entry.family, checkpoint)
        yield from convert_and_commit(store, entry, checkpoint, self_test, cancel)
    return entry.name


def _import_pinned(
    store: Store,
    entry: Entry,
    file: Path,
    options: ImportOptions,
    self_test: SelfTest,
    cancel: CancelToken,
) -> Import:
    if options.family not in (None, entry.family):
        raise UsageError(
            Message("{file} is the file of {name}.", file=file.name, name=entry.name),
            Message("Use --family {families}.", families=entry.family),
        )
    entry = _named(entry, entry, options)
    yield from announce_wait(store, entry.name)
    with store.locked(entry.name, cancel):
        _check_ready(store, entry, options)
        # A copy, hashed again: the user's file could change between its hashing and its opening.
        checkpoint, (pinned,) = store.new_draft(entry.name), entry.files
        if not matches(shutil.copyfile(file, checkpoint / pinned.name), pinned):
            raise not_the_pinned_file(entry, file)
        yield from convert_and_commit(store, entry, checkpoint, self_test, cancel)
    return entry.name


def _import_languages(
    store: Store,
    found: Sequence[tuple[Entry, Path]],
    options: ImportOptions,
    self_test: SelfTest,
    cancel: CancelToken,
) -> Generator[InstallProgress, None, list[str]]:
    if options.name:
        raise UsageError("Language data is found by its name.", "Leave out --name and --family.")
    for entry, file in found:
        if options.overwrite or not store.get(entry.name) or store.verify(entry.name):
            mending = replace(options, overwrite=True)
            yield from _import_pinned(store, entry, file, mending, self_test, cancel)
    return [entry.name for entry, _ in found]


@contextmanager
def _reading() -> Iterator[None]:
    try:
        yield
    except OSError as error:
        raise ModelError(
            Message(
                "{filename} cannot be read: {reason}.",
                filename=error.filename,
                reason=error.strerror,
            ),
            "Check its permissions.",
        ) from error


def _family_in(folder: Path, present: Collection[str], options: ImportOptions) -> str:
    if "config.json" in present:
        return choose_family(read_json(folder / "config.json"), options.family)
    if "adapter_config.json" in present:
        raise ModelError(
            "This is a LoRA adapter, not a whole model.",
            "Merge it into its base model (PEFT's merge_and_unload), save that, and import it.",
        )
    raise ModelError(
        "The model has no config.json.",
        "Give the folder that holds config.json and model.safetensors.",
    )


def _identify(entry: Entry, options: ImportOptions) -> Entry:
    same = (other for other in load_catalog().values() if _same_checkpoint(entry, other))
    return _named(entry, next(same, None), options)


def _named(entry: Entry, known: Entry | None, options: ImportOptions) -> Entry:
    """A catalogue name is kept for the very checkpoint that the catalogue pins."""
    catalog = load_catalog()
    name = options.name or (known.name if known else _folder_name(entry.name))
    if not is_model_name(name):
        raise UsageError(
            Message("{name!r} cannot be a model's name.", name=options.name or entry.name),
            "Give --name up to 64 lower-case letters and digits, with dots, hyphens or _ between "
            "them.",
        )
    if name in catalog and catalog[name] != known:
        raise UsageError(
            Message("{name} is the name of a different model that Tolka offers.", name=name),
            "Choose another with --name.",
        )
    return replace(known or entry, name=name)


def _same_checkpoint(entry: Entry, known: Entry) -> bool:
    if entry.family != known.family:
        return False
    if entry.repository and (entry.repository, entry.revision) == (
        known.repository,
        known.revision,
    ):
        return True
    return set(known.files) <= set(entry.files)


def _folder_name(title: str) -> str:
    return re.sub(r"[^a-z0-9._]+", "-", title.lower())[:64].strip("._-")


def _check_ready(store: Store, entry: Entry, options: ImportOptions) -> None:
    check_libraries(entry.family)
    if not options.overwrite and store.get(entry.name):
        raise already_installed(entry.name)


def _link(source: Path, target: Path) -> None:
    """Windows may forbid symbolic links, and hard links do not cross disks."""
    for link in (target.symlink_to, target.hardlink_to):
        with suppress(OSError):
            link(source)
        if target.exists():  # Wine reports success for a symbolic link that it has not made.
            return
    shutil.copyfile(source, target)
