"""Recognising, among a user's files, the single files that catalogue entries pin."""

from collections.abc import Iterable
from pathlib import Path

from models import tessdata
from models.catalog import Entry, load_catalog
from models.errors import ModelError
from models.families import FAMILIES
from models.hashing import matches, size_on_disk
from models.hub import file_address
from models.messages import Message

_HEADER_BYTES = 512


def find_pinned_file(path: Path) -> tuple[Entry, Path] | None:
    """The entry whose file is `path` or lies in it, under any name. Nothing is unpickled.

    Raises `ModelError` for what can only have been meant as such a file.
    """
    entries = [entry for entry in load_catalog().values() if FAMILIES[entry.family].torch_file]
    files = sorted(filter(Path.is_file, path.iterdir() if path.is_dir() else [path]))
    for entry in entries:
        for file in files:
            if matches(file, entry.files[0]):
                return entry, file
    if entries and not any(file.name.endswith(("config.json", ".safetensors")) for file in files):
        for file in filter(lambda file: _looks_like_one(file, entries), files):
            named = (entry for entry in entries if entry.files[0].name == file.name)
            raise not_the_pinned_file(next(named, entries[0]), file)
    return None


def find_language_data(path: Path) -> list[tuple[Entry, Path]]:
    """The entries whose Tesseract data is `path` or lies in it, each with its file.

    Raises `ModelError` if there is such data, but none that the catalogue pins.
    """
    files = sorted(path.iterdir() if path.is_dir() else [path])
    files = [file for file in files if tessdata.SUFFIX in file.name and file.is_file()]
    entries = [entry for entry in load_catalog().values() if entry.family == tessdata.FAMILY]
    found = {e.name: (e, file) for file in files for e in entries if matches(file, e.files[0])}
    if files and not found:
        raise ModelError(
            Message(
                "{file} is not the language data that Tolka expects, or is damaged.",
                file=files[0].name,
            ),
            "Download it again, and import that.",
            Message(
                "Its address is {address}. Other data is used from the folder that "
                "TESSDATA_PREFIX names.",
                address=f"{tessdata.FOLDER_URL}/{files[0].name}",
            ),
        )
    return list(found.values())


def not_the_pinned_file(entry: Entry, file: Path) -> ModelError:
    (pinned,) = entry.files
    size = size_on_disk(file)
    detail = Message("it has {size:,} bytes, not {pinned:,}", size=size, pinned=pinned.size)
    return ModelError(
        Message(
            "{file} is not the file of {name}, or is damaged or cut short.",
            file=file.name,
            name=entry.name,
        ),
        "Download it again, and import that. Any other model must be a folder with config.json "
        "and model.safetensors.",
        Message(
            "Tolka opens a torch file only if it knows its hash, and {detail}. Its address is "
            "{address}.",
            detail=Message("its hash differs") if size == pinned.size else detail,
            address=file_address(entry.repository, entry.revision, pinned.name, entry.url),
        ),
    )


def _looks_like_one(file: Path, entries: Iterable[Entry]) -> bool:
    pins = [entry.files[0] for entry in entries]
    if any(pin.name in file.name or pin.size == size_on_disk(file) for pin in pins):
        return True
    with file.open("rb") as content:
        return file.suffix == ".pt" or b"/data.pkl" in content.read(_HEADER_BYTES)
