"""The catalogue: which models can be installed, from where, and what their files must hash to."""

import os
import re
import string
import tomllib
from collections.abc import Mapping
from dataclasses import dataclass
from pathlib import Path
from typing import Any
from urllib.parse import quote

from models import tessdata
from models.errors import ModelError
from models.families import FAMILIES, Family, Kind
from models.messages import Message

FORMAT_VERSION = 1
_BUILT_IN = Path(__file__).with_name("catalog.toml")
# Notepad and PowerShell add a byte order mark, or write UTF-16.
_UNICODE = ("utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32")
# Names become folder names, on file systems that ignore case and drop a final dot.
_MODEL_NAME = re.compile(r"[a-z0-9]([a-z0-9._-]{0,62}[a-z0-9])?")
_FILE_NAME = re.compile(r"\w[\w.-]*", re.ASCII)
_FOLDER_URL = re.compile(r"https?://[^/?#@\s]+(/[^?#]*)?")
MODEL_NAME_RULE = "up to 64 lower-case letters and digits, with dots, hyphens or _ between them"


def is_model_name(name: str) -> bool:
    return _MODEL_NAME.fullmatch(name) is not None


def is_file_name(name: str) -> bool:
    """Whether the name stays inside whatever folder it is joined to, on any system."""
    return _FILE_NAME.fullmatch(name) is not None


@dataclass(frozen=True)
class PinnedFile:
    """A file and what it must hash to. The hub gives only a git hash for small files."""

    name: str
    size: int
    sha256: str = ""
    git_sha1: str = ""

    def __post_init__(self) -> None:
        if not is_file_name(self.name):
            raise ValueError(f"{self.name!r} is not a plain file name")
        if not isinstance(self.size, int) or self.size < 0:
            raise ValueError(f"the size of {self.name} is not a whole number of bytes")
        digest, length = (self.git_sha1, 40) if self.git_sha1 else (self.sha256, 64)
        if not re.fullmatch(f"[0-9a-fA-F]{{{length}}}", digest):
            raise ValueError(f"the hash of {self.name} is not {length} hexadecimal digits")


@dataclass(frozen=True)
class SelfTestRow:
    """A sentence, and roughly what a sound model makes of it in the `target` language."""

    target: str
    text: str
    expected: str
    source: str = "en"

    def __post_init__(self) -> None:
        if not all(isinstance(value, str) and value for value in vars(self).values()):
            raise ValueError("a self-test row has an empty value, or one that is not text")


@dataclass(frozen=True)
class Entry:
    """A checkpoint, pinned. Its files lie on the hub, or in the folder at `url`."""

    name: str
    family: str
    repository: str
    revision: str
    licence: str
    files: tuple[PinnedFile, ...]
    self_test: tuple[SelfTestRow, ...] = ()
    description: str = ""
    transcribes_only: bool = False
    url: str = ""

    @property
    def kind(self) -> Kind:
        return FAMILIES[self.family].kind

    @property
    def download_size(self) -> int:
        return sum(file.size for file in self.files)


def load_catalog() -> Mapping[str, Entry]:
    """The built-in entries, joined or replaced by those in the file that `TOLKA_CATALOG` names."""
    entries = _read_catalog(_BUILT_IN, "utf-8")
    entries |= {name: _read_entry(name, table) for name, table in tessdata.catalog_tables().items()}
    if further := os.environ.get("TOLKA_CATALOG"):
        entries |= _read_catalog(Path(further).expanduser())
    return entries


def _read_catalog(path: Path, encoding: str | None = None) -> dict[str, Entry]:
    def fault(detail: str) -> ModelError:
        return ModelError(
            Message("The catalogue {path} cannot be used: {detail}.", path=path, detail=detail),
            "Correct it (docs/models.md gives the format), or unset TOLKA_CATALOG.",
        )

    try:
        raw = path.read_bytes()
        content = tomllib.loads(raw.decode(encoding or _detect_encoding(raw)))
    except OSError as error:
        raise fault(error.strerror or str(error)) from error
    except UnicodeError as error:
        raise fault(Message("it is not saved as UTF-8 text")) from error
    except ValueError as error:
        raise fault(Message("it is not TOML ({error})", error=str(error))) from error
    if content.get("version") != FORMAT_VERSION:
        raise fault(Message("it lacks the line `version = {number}`", number=FORMAT_VERSION))
    if not isinstance(content.get("models"), dict):
        raise fault(Message("it has no [models.NAME] table"))
    entries = {}
    for name, table in content["models"].items():
        try:
            entries[name] = _read_entry(name, table)
        except KeyError as error:
            raise fault(Message("{name} has no {error}", name=name, error=str(error))) from error
        except (TypeError, ValueError) as error:
            raise fault(Message("in {name}, {error}", name=name, error=str(error))) from error
    return entries


def _detect_encoding(raw: bytes) -> str:
    """No code page: TOML allows none, and a few words among hashes are too few to guess one."""
    import chardet

    guess = chardet.detect(
        raw, compat_names=False, include_encodings=_UNICODE, no_match_encoding="utf-8"
    )
    return guess["encoding"] or "utf-8"


def _read_entry(name: str, table: dict[str, Any]) -> Entry:
    if not is_model_name(name):
        raise ValueError(f"the name must be {MODEL_NAME_RULE}")
    if "url" in table:
        table = {"repository": "", "revision": "", **table, "url": _read_url(table["url"])}
    for key in ("family", "repository", "revision", "licence"):
        if not isinstance(table[key], str):
            raise ValueError(f"{key} is not text")
    if table["family"] not in FAMILIES:
        raise ValueError(f"the family must be one of {', '.join(FAMILIES)}")
    files = tuple(PinnedFile(**file) for file in table["files"])
    rows = tuple(SelfTestRow(**row) for row in table.get("self_test", ()))
    _check_files(FAMILIES[table["family"]], files)
    if table.get("url", "").endswith(tuple(f"/{file.name}" for file in files)):
        raise ValueError("url must name the folder that holds the files, not one of them")
    if not isinstance(table.get("transcribes_only", False), bool):
        raise ValueError("transcribes_only is neither true nor false")
    fields: dict[str, Any] = {**table, "name": name, "files": files, "self_test": rows}
    return Entry(**fields)


def _read_url(url: object) -> str:
    """No user name or query, since the address is shown in messages and names are added to it."""
    if not isinstance(url, str) or not _FOLDER_URL.fullmatch(url.strip()):
        raise ValueError("url is not a folder's address, such as https://example.org/models")
    return quote(url.strip().rstrip("/"), safe=string.punctuation)


def _check_files(family: Family, files: tuple[PinnedFile, ...]) -> None:
    if family.torch_file:
        if len(files) != 1 or files[0].git_sha1:
            raise ValueError("the files must be one torch file, with its sha256")
    elif family.is_one_file:
        if len(files) != 1 or not files[0].name.endswith(tessdata.SUFFIX):
            raise ValueError(f"the files must be one {tessdata.SUFFIX} file")
    elif missing := {"config.json", *family.files} - {file.name for file in files}:
        raise ValueError(f"the files lack {', '.join(sorted(missing))}")
    elif not any(file.name.endswith(".safetensors") for file in files):
        raise ValueError("the files lack the weights, such as model.safetensors")
