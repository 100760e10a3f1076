"""The versions of the libraries that models depend on, and those known to give wrong results."""

import sys
from dataclasses import dataclass
from importlib import metadata

from packaging.requirements import Requirement

from models.errors import ModelError
from models.families import FAMILIES
from models.messages import Message

UNKNOWN = "unknown"


@dataclass(frozen=True)
class BadVersion:
    versions: str
    effect: str
    fix: str
    alongside: str | None = None
    """The fault appears only when this is installed too."""


_SOUND_CTRANSLATE2 = "ctranslate2>=4.7.0"
KNOWN_BAD = (
    BadVersion(
        "ctranslate2<3.3.0",
        Message("it cannot convert a model whose encoder and decoder differ in depth"),
        _SOUND_CTRANSLATE2,
    ),
    BadVersion(
        "ctranslate2<3.4.0",
        Message("it shifts M2M-100's vocabulary by one, which gives gibberish"),
        _SOUND_CTRANSLATE2,
        alongside="transformers>=4.24",
    ),
    BadVersion(
        "ctranslate2<4.5.0",
        Message("it fails to convert M2M-100"),
        _SOUND_CTRANSLATE2,
        alongside="transformers>=4.41",
    ),
    BadVersion(
        "ctranslate2<4.7.0",
        Message("it is not supported"),
        _SOUND_CTRANSLATE2,
        alongside="transformers>=5",
    ),
)


def installed_version(library: str) -> str:
    try:
        return metadata.version(library)
    except metadata.PackageNotFoundError:
        return UNKNOWN


def library_versions(family: str) -> dict[str, str]:
    return {library: installed_version(library) for library in FAMILIES[family].libraries}


def check_libraries(family: str) -> None:
    """Raise `ModelError`, with the command that fixes it, if the family needs a bad version."""
    for bad in KNOWN_BAD:
        library = Requirement(bad.versions).name
        if library not in FAMILIES[family].libraries or not _is_installed(bad.versions):
            continue
        if bad.alongside is None or _is_installed(bad.alongside):
            version = installed_version(library)
            culprit = " + ".join(filter(None, (f"{library} {version}", bad.alongside)))
            raise ModelError(
                Message(
                    "Tolka cannot work with {library} {version}.", library=library, version=version
                ),
                Message(
                    'Run: "{executable}" -m pip install --upgrade "{fix}"',
                    executable=sys.executable,
                    fix=bad.fix,
                ),
                Message("{libraries}: {effect}.", libraries=culprit, effect=bad.effect),
            )


def _is_installed(requirement: str) -> bool:
    parsed = Requirement(requirement)
    version = installed_version(parsed.name)
    return version != UNKNOWN and parsed.specifier.contains(version, prereleases=True)
