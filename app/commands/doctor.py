"""`app doctor`: what is installed and what this machine offers. It never connects."""

import os
import platform
import shutil
import sys
from argparse import ArgumentParser
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from typing import TYPE_CHECKING

from backend.logs import log_file
from models.errors import ModelError, TolkaError
from models.families import FAMILIES
from models.paths import home
from models.progress import readable_size

if TYPE_CHECKING:
    from backend.inference.manager import Installation
    from backend.litert.gpu.trials import Trial

# Those that decide how fast int8 and float32 matrices multiply.
_X86_FEATURES = ("SSE42", "AVX", "AVX2", "FMA3", "F16C", "AVX512F", "AVX512VNNI", "AVX512BF16")
_ARM_FEATURES = ("NEON", "ASIMDHP", "ASIMDDP", "SVE")
_OTHER_LIBRARIES = ("av", "safetensors", "sounddevice", "PySide6-Essentials")
_UNKNOWN = "unknown"


@dataclass(frozen=True)
class Problem:
    """A line that makes the exit status 1."""

    message: str


Lines = Iterator[str | Problem]


def main(argv: Sequence[str]) -> int:
    ArgumentParser(prog="app doctor", description=__doc__).parse_args(argv)
    sections: dict[str, Lines] = {
        "System": _system(),
        "Libraries": _libraries(),
        "GPU": _gpu(),
        "Text recognition": _recognition(),
        "Audio devices": _audio_devices(),
        "Folders": _folders(),
        "Models": _models(),
    }
    problems = 0
    for title, section in sections.items():
        print(title)
        for line in _guarded(section):
            problems += isinstance(line, Problem)
            print(f"  PROBLEM: {line.message}" if isinstance(line, Problem) else f"  {line}")
        print()
    print(f"Problems found: {problems}" if problems else "No problems found.")
    return int(problems > 0)


def _guarded(section: Lines) -> Lines:
    """This command is run when things are broken, so a failing section must not end it."""
    try:
        yield from section
    except (TolkaError, ImportError, OSError) as error:
        yield Problem(str(error))


def _installation() -> "Installation":
    """Imported within a section, which then reports any library that the engine lacks."""
    from backend.engine import ModelManager

    return ModelManager.installation


def _version() -> Lines:
    build = "packaged build" if getattr(sys, "frozen", False) else sys.executable
    version = _installation().version("tolka") or _UNKNOWN
    yield f"Tolka {version}, Python {platform.python_version()} ({build})"


def _system() -> Lines:
    yield from _guarded(_version())
    yield platform.platform()
    yield f"CPU: {platform.machine()}, {os.cpu_count()} cores"
    from numpy._core._multiarray_umath import __cpu_features__ as detected

    features = [name for name in (*_X86_FEATURES, *_ARM_FEATURES) if detected.get(name)]
    yield f"CPU features: {' '.join(features) or 'none that speed up models'}"


def _libraries() -> Lines:
    installation = _installation()
    families = (family for family in FAMILIES.values() if family.kind != "recognition")
    needed = sorted({library for family in families for library in family.libraries})
    for library in (*needed, *_OTHER_LIBRARIES):
        version = installation.version(library)
        if version is None and library in needed:
            yield Problem(f"{library} is not installed. Install Tolka again.")
        else:
            yield f"{library} {version or _UNKNOWN}"
    installation.check_libraries()


def _gpu() -> Lines:
    adapter = _installation().gpu()
    if isinstance(adapter, str):
        yield f"none for speech: {adapter}"
        return
    yield adapter.name + (" (software: only --compute gpu uses it)" if adapter.is_software else "")
    for name, trial in _installation().gpu_trials(adapter).items():
        yield f"{name}: {_outcome(trial) if trial else 'no trial yet'}"


def _outcome(trial: "Trial") -> str:
    if trial.failure:
        return f"the trial failed: {trial.failure}. --compute gpu tries again."
    verdict = "agrees with" if trial.agrees else "differs from"
    return (
        f"{verdict} the CPU (cosine {trial.agreement:.4f}), at {trial.cpu / trial.gpu:.2g} times "
        f"its speed, after {trial.start_seconds:.1f} s to start"
    )


def _recognition() -> Lines:
    """Its absence is no problem of the installation: on macOS 14 it is to be expected."""
    try:
        yield _installation().tesseract()
    except ModelError as error:
        yield f"none: {error}"
    languages = _installation().system_languages()
    for folder in dict.fromkeys(languages.values()):
        yield f"In {folder}: {' '.join(name for name, at in languages.items() if at == folder)}"


def _audio_devices() -> Lines:
    try:
        import sounddevice
    except OSError:
        yield "none: the microphone and playback need PortAudio (apt install libportaudio2)"
        return
    try:
        devices = sounddevice.query_devices()
    except sounddevice.PortAudioError as error:
        yield Problem(f"The audio devices cannot be listed: {error}")
        return
    if not devices:
        yield "none"
    for device in devices:
        channels = f"{device['max_input_channels']} in, {device['max_output_channels']} out"
        yield f"{device['name']} ({channels}, {device['default_samplerate']:.0f} Hz)"


def _folders() -> Lines:
    nearest = next(folder for folder in (home(), *home().parents) if folder.exists())
    yield f"Home: {home()} ({readable_size(shutil.disk_usage(nearest).free)} free)"
    if not nearest.is_dir() or not os.access(nearest, os.W_OK):
        yield Problem(f"{nearest} is not a writable folder. Set TOLKA_HOME to one.")
    yield f"Models: {_installation().folder}"
    yield f"Log: {log_file()}"
    yield f"Hub: {_installation().hub}"
    if further := os.environ.get("TOLKA_CATALOG"):
        yield f"Further catalogue: {further}"


def _models() -> Lines:
    installation = _installation()
    names = installation.names()
    if not names:
        yield "none installed"
    for name in names:
        yield from _guarded(_model(installation, name))
    for name, cause in installation.refusals().items():
        yield f"{name}: {cause} `app models install {name}` asks again."


def _model(installation: "Installation", name: str) -> Lines:
    model = installation.model(name)
    manifest = model.manifest
    yield f"{name} ({model.family}, {readable_size(model.size)}, licence {manifest.licence})"
    if model.kind == "recognition":  # There may be dozens, all alike.
        installation.check_sizes(model)
        return
    origin = " at ".join(filter(None, (manifest.repository, manifest.revision)))
    yield f"  from {origin or 'a folder'}"
    yield f"  converter version {manifest.converter_version}, with {_join(manifest.converted_with)}"
    changed = installation.needs_new_test(model)
    again = "; libraries have changed, so it runs again before the next use" if changed else ""
    yield f"  self-test passed with {_join(manifest.tested_with)}{again}"
    for file in manifest.files:
        yield f"  {file.sha256}  {file.name}"
    installation.check_sizes(model)


def _join(versions: Mapping[str, str]) -> str:
    return ", ".join(f"{library} {version}" for library, version in versions.items())
