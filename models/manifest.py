"""The record kept with each installed model: where it came from, and what made and tested it."""

import json
from collections.abc import Mapping
from dataclasses import asdict, dataclass
from typing import Any

from models.catalog import PinnedFile, SelfTestRow, is_model_name
from models.errors import ModelError
from models.families import FAMILIES
from models.messages import Message
from models.records import NewerRecord, parse_record

MANIFEST_FILE = "manifest.json"
FORMAT_VERSION = 1


@dataclass(frozen=True)
class Manifest:
    name: str
    family: str
    licence: str
    repository: str
    """Or the entry's `url`. Empty, like the revision, for a checkpoint imported from a folder."""
    revision: str
    checkpoint: tuple[PinnedFile, ...]
    files: tuple[PinnedFile, ...]
    """What the converter wrote, without the graphs, which are derived from it."""
    converter_version: int
    converted_with: Mapping[str, str]
    tested_with: Mapping[str, str]
    """The library versions under which the self-test last passed."""
    self_test: tuple[SelfTestRow, ...]

    def to_json(self) -> bytes:
        content = {"version": FORMAT_VERSION} | asdict(self, dict_factory=_without_unset_hashes)
        return json.dumps(content, indent=2, ensure_ascii=False).encode() + b"\n"


@dataclass(frozen=True)
class _OfFamily:
    family: str


class NewerModel(ModelError):
    """The model was installed by a later release, and must be neither used nor replaced."""

    def __init__(self, name: str) -> None:
        super().__init__(
            Message("The model {name} was made by a newer version of Tolka.", name=name),
            Message(
                "Update Tolka, or run `app models remove {name}` and install it again.", name=name
            ),
        )


def parse_manifest(content: bytes, name: str) -> Manifest:
    """Read the manifest of the model called `name`. Raises `ValueError` if it is damaged."""
    try:
        if parse_record(content, _OfFamily, FORMAT_VERSION).family not in FAMILIES:
            raise NewerModel(name)
    except NewerRecord as error:
        raise NewerModel(name) from error
    if not is_model_name(name):
        raise ValueError(f"{name!r} is not a model name")
    return parse_record(content, Manifest, FORMAT_VERSION, name=name)


def _without_unset_hashes(fields: list[tuple[str, Any]]) -> dict[str, Any]:
    return {key: value for key, value in fields if value or key not in ("sha256", "git_sha1")}
