"""Run Tolka from a clone. The first run sets up a private environment with pinned versions.

    python packaging/run.py [ARGS]            run `app ARGS`
    python packaging/run.py --test [ARGS]     run `pytest ARGS`, or the quick tests on several cores
    python packaging/run.py --extra NAME ...  first add an extra from pyproject.toml

Only the standard library is used, in syntax old enough that any Python 3.7 gets a clear refusal.
"""

from __future__ import annotations

import ctypes
import hashlib
import importlib.util
import json
import os
import platform
import shutil
import signal
import subprocess
import sys
import time
from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path

ROOT = Path(__file__).resolve().parents[1]
OLDEST_PYTHON, NEWEST_PYTHON = (3, 11), (3, 13)
STAMP_VERSION = 1
ON_SEVERAL_CORES = ("--numprocesses=logical", "--maxprocesses=4", "--dist=loadfile")

# Libraries that Qt's wheels expect from Linux, with the Debian package of each.
QT_LIBRARIES = {
    "libEGL.so.1": "libegl1",
    "libGL.so.1": "libgl1",
    "libdbus-1.so.3": "libdbus-1-3",
    "libfontconfig.so.1": "libfontconfig1",
    "libglib-2.0.so.0": "libglib2.0-0",
    "libgssapi_krb5.so.2": "libgssapi-krb5-2",
    "libxkbcommon.so.0": "libxkbcommon0",
}
X11_LIBRARIES = {
    "libX11-xcb.so.1": "libx11-xcb1",
    "libxcb-cursor.so.0": "libxcb-cursor0",
    "libxcb-icccm.so.4": "libxcb-icccm4",
    "libxcb-keysyms.so.1": "libxcb-keysyms1",
    "libxcb-randr.so.0": "libxcb-randr0",
    "libxcb-shape.so.0": "libxcb-shape0",
    "libxcb-sync.so.1": "libxcb-sync1",
    "libxcb-xfixes.so.0": "libxcb-xfixes0",
    "libxkbcommon-x11.so.0": "libxkbcommon-x11-0",
}
AUDIO_LIBRARIES = {"libportaudio.so.2": "libportaudio2"}

WINDOWLESS_OPTIONS = {"--headless", "--help", "-h", "--version"}
WINDOWLESS_COMMANDS = {"models", "devices", "doctor", "sessions"}


class SetupError(Exception):
    """Says what is missing, and the command that supplies it."""


@dataclass(frozen=True)
class Request:
    test: bool
    extras: frozenset[str]
    arguments: tuple[str, ...]

    @property
    def opens_window(self) -> bool:
        command = WINDOWLESS_COMMANDS.intersection(self.arguments[:1])
        return not (self.test or command or WINDOWLESS_OPTIONS.intersection(self.arguments))


def parse(arguments: Sequence[str]) -> Request:
    """Take this script's own options out. All else is passed on, as is everything after `--`."""
    test, extras, rest = False, set(), []
    remaining = iter(arguments)
    for argument in remaining:
        if argument == "--":
            rest += [argument, *remaining]
        elif argument == "--test":
            test = True
            extras.add("test")
        elif argument == "--extra" or argument.startswith("--extra="):
            extras.update((argument.partition("=")[2] or next(remaining, "")).split(","))
        else:
            rest.append(argument)
    return Request(test, frozenset(extras), tuple(rest))


def check_python(version: tuple[int, int], system: str, machine: str) -> None:
    if not OLDEST_PYTHON <= version <= NEWEST_PYTHON:
        remedy = {
            "win32": "winget install Python.Python.3.13, then: py -3.13 packaging/run.py",
            "darwin": "brew install python@3.13, then: python3.13 packaging/run.py",
        }.get(system, "pipx install uv, then: uv run --no-project -p 3.13 packaging/run.py")
        raise SetupError(
            f"Tolka needs Python 3.11 to 3.13, and this is {version[0]}.{version[1]}. Run: {remedy}"
        )
    if system == "darwin" and machine == "x86_64":
        raise SetupError(
            "LiteRT, which runs the speech models, has no build for Intel Macs. "
            "On Apple silicon, use a native Python: arch -arm64 brew install python@3.13"
        )


def check_libraries(request: Request, variables: Mapping[str, str]) -> None:
    """The window and its tests need some of Linux's libraries. Files on the command line don't."""
    if request.opens_window or request.test:
        needed = dict(QT_LIBRARIES)
        chosen = variables.get("QT_QPA_PLATFORM") or variables.get("WAYLAND_DISPLAY")
        if request.opens_window and variables.get("DISPLAY") and not chosen:
            needed.update(X11_LIBRARIES)
        if missing(needed):
            raise SetupError(
                f"The window needs system libraries. {remedy(missing(needed))}\n"
                "Work with --headless needs none of them."
            )
    if request.opens_window and missing(AUDIO_LIBRARIES):
        say(f"The microphone and playback need PortAudio. {remedy(AUDIO_LIBRARIES)}")


def missing(libraries: Mapping[str, str]) -> dict[str, str]:
    return {name: package for name, package in libraries.items() if not loads(name)}


def loads(library: str) -> bool:
    try:
        ctypes.CDLL(library)
    except OSError:
        return False
    return True


def remedy(libraries: Mapping[str, str]) -> str:
    if shutil.which("apt-get"):
        return "Run: sudo apt-get install " + " ".join(libraries.values())
    for manager in filter(shutil.which, ("dnf", "zypper")):
        return f"Run: sudo {manager} install " + " ".join(f"'{n}()(64bit)'" for n in libraries)
    return "Install the packages that hold " + ", ".join(libraries) + "."


class Environment:
    """A virtual environment inside the clone, which this script alone owns and may replace."""

    def __init__(self, root: Path, name: str = ".venv-tolka") -> None:
        self.root = root
        self.folder = root / name
        self.python = self.folder / ("Scripts/python.exe" if os.name == "nt" else "bin/python")
        self._constraints = root / "packaging" / "constraints.txt"
        self._stamp = self.folder / "tolka.json"

    def provide(self, extras: frozenset[str]) -> None:
        """Install what is missing. With nothing missing, nothing is written or fetched."""
        if self._is_ready(extras):
            return
        self._check_extras(extras)
        with exclusive(self.root / f"{self.folder.name}.lock"):
            if self._is_ready(extras):  # Another run set it up while this one waited.
                return
            extras |= self._known_extras().intersection(self._read_stamp().get("extras", ()))
            if not self._has_pip():
                self._create()
            self._install(extras)
            stamp = {"version": STAMP_VERSION, "inputs": self._inputs(), "extras": sorted(extras)}
            self._stamp.write_text(json.dumps(stamp), encoding="utf-8")

    def _is_ready(self, extras: frozenset[str]) -> bool:
        stamp = self._read_stamp()
        current = self.python.exists() and stamp.get("inputs") == self._inputs()
        return current and extras.issubset(stamp["extras"])

    def _read_stamp(self) -> dict:
        try:
            stamp = json.loads(self._stamp.read_bytes())
            return stamp if stamp["version"] == STAMP_VERSION else {}
        except (OSError, ValueError, KeyError, TypeError):
            return {}

    def _inputs(self) -> str:
        """Changes when the clone moves, or a pull brings other dependencies."""
        files = (self.root / "pyproject.toml").read_bytes() + self._constraints.read_bytes()
        return hashlib.sha256(os.fsencode(self.root) + files).hexdigest()

    def _known_extras(self) -> set[str]:
        import tomllib

        project = tomllib.loads((self.root / "pyproject.toml").read_text(encoding="utf-8"))
        return set(project["project"]["optional-dependencies"])

    def _check_extras(self, extras: frozenset[str]) -> None:
        known = self._known_extras()
        for name in sorted(extras - known):
            raise SetupError(f"There is no extra {name!r}. Choose from {', '.join(sorted(known))}.")

    def _has_pip(self) -> bool:
        command = [str(self.python), "-I", "-m", "pip", "--version"]
        return self.python.exists() and not subprocess.run(command, capture_output=True).returncode

    def _create(self) -> None:
        if not all(map(importlib.util.find_spec, ("venv", "ensurepip"))):
            package = f"python3.{sys.version_info[1]}-venv"
            raise SetupError(f"This Python lacks venv. Run: sudo apt-get install {package}")
        say(f"Setting up Tolka in {self.folder}. This takes a few minutes, once.")
        if run_step(sys.executable, "-I", "-m", "venv", "--clear", str(self.folder)):
            raise SetupError("The environment cannot be made. Check that the disk has room.")

    def _install(self, extras: frozenset[str]) -> None:
        target = f"{self.root}[{','.join(sorted(extras))}]" if extras else str(self.root)
        options = ["--disable-pip-version-check", "-c", str(self._constraints), "-e", target]
        if run_step(str(self.python), "-I", "-m", "pip", "install", *options):
            raise SetupError(
                "pip could not install Tolka's libraries; its messages are above. "
                "Check the connection and the free space, then run this command again. "
                "If pip found no matching version, docs/development.md lists the systems that work."
            )


@contextmanager
def exclusive(path: Path) -> Iterator[None]:
    """Hold a lock that the system releases even if this process is killed."""
    with path.open("ab") as file:
        if sys.platform == "win32":
            import msvcrt

            while True:
                try:
                    msvcrt.locking(file.fileno(), msvcrt.LK_NBLCK, 1)
                    break
                except PermissionError:
                    time.sleep(1)
        else:
            import fcntl

            fcntl.flock(file, fcntl.LOCK_EX)
        yield


def run_step(*command: str) -> int:
    """Standard input and output belong to the app, which may be part of a pipe."""
    return subprocess.run(command, stdin=subprocess.DEVNULL, stdout=sys.stderr).returncode


def say(message: str) -> None:
    print(message, file=sys.stderr, flush=True)


def launch(environment: Environment, request: Request) -> int:
    # -P keeps an app.py or models/ in the user's own folder from being imported.
    module = "pytest" if request.test else "app"
    arguments = request.arguments or (ON_SEVERAL_CORES if request.test else ())
    command = [str(environment.python), "-P", "-m", module, *arguments]
    if request.test and environment.root not in [Path.cwd(), *Path.cwd().parents]:
        os.chdir(environment.root)
    if os.name != "nt":
        os.execv(command[0], command)
    # Windows cannot replace a process. The app gets Ctrl+C itself, and decides the exit status.
    signal.signal(signal.SIGINT, lambda *_: None)
    return subprocess.run(command).returncode


def main() -> int:
    request = parse(sys.argv[1:])
    environment = Environment(ROOT)
    try:
        check_python(sys.version_info[:2], sys.platform, platform.machine())
        if sys.platform == "linux":
            check_libraries(request, os.environ)
        environment.provide(request.extras)
    except SetupError as error:
        say(str(error))
        return 2
    except OSError as error:
        say(f"Tolka cannot be set up: {error}. Clone it into a folder that you may write to.")
        return 2
    except KeyboardInterrupt:
        return 130
    return launch(environment, request)


if __name__ == "__main__":
    sys.exit(main())
