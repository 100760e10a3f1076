"""What goes into the bundle beyond the modules that PyInstaller finds, and what stays out."""

import re
import sys
import sysconfig
from collections.abc import Iterable
from importlib.metadata import Distribution
from pathlib import Path, PurePath

from shipping import product

Entry = tuple[str, str, str]
"""PyInstaller's description of a file: its place in the bundle, its source and its kind."""

EXCLUDED_MODULES = [
    # Libraries that ours import where they find them, for work that Tolka never asks of them.
    *("torch", "tensorflow", "tflite", "transformers", "huggingface_hub", "hf_xet", "fsspec"),
    *("pygments", "setuptools", "pkg_resources", "pytest", "IPython", "PIL", "Cython"),
    *("tkinter", "readline", "curses", "numpy.f2py", "numpy.testing"),
    # PyInstaller takes the whole of lxml. The second holds stylesheets that have no licence.
    *("lxml.objectify", "lxml.isoschematron"),
]
LIBRARIES_WITH_DATA = ("budoux", "chardet", "py3langid", "unicode_rbnf")
# These import from compiled code or by name, where PyInstaller cannot see it.
LIBRARIES_WITH_HIDDEN_IMPORTS = ("msgspec", "wcwidth")

_QT_LIBRARY = re.compile(r"^PySide6/(?:.*/)?(?:lib)?Qt6?([A-Z]\w+)\.|^(?:lib)?Qt6?([A-Z]\w+)")
_QT_MODULES = {"Core", "DBus", "Gui", "Network", "Svg", "WaylandClient", "Widgets", "XcbQpa"}
_QT_PLUGINS = re.compile(
    r"/plugins/(styles/|iconengines/|wayland-decoration-client/|\w+/(lib)?q("
    r"cocoa|offscreen|wayland|windows|xcb|svg|xdgdesktopportal)\.|.*(compose|ibus|xdg-shell))"
)
_QT_TRANSLATIONS = {
    f"qtbase_{locale}.qm" for locale in ("ar", "de", "es", "fr", "ja", "pt_BR", "ru", "zh_CN")
}
# Nothing imports cuDNN: CTranslate2 only loads every DLL that it finds in its folder.
_UNUSED = re.compile(
    r"opengl32sw\.dll|cudnn[^/]*\.dll|^opencc/clib/(bin|include|lib(64)?)/|^lxml/isoschematron/"
    r"|\.(pyi|pyx|pxd|c|h)$"
)
# The wheel holds every system's, and some with Steinberg's ASIO, which has terms of its own.
_PORTAUDIO = {"win32": "libportaudio64bit.dll", "darwin": "libportaudio.dylib"}
# Python's own needs, and X helpers that desktops often lack. The rest is the user's system's:
# a bundled C++ runtime, GLib or sound library would not fit its drivers and settings.
_BUNDLED_SYSTEM_LIBRARY = re.compile(
    r"lib(python3|ssl|crypto|ffi|lzma|bz2|sqlite3|uuid|mpdec"
    r"|xcb-(cursor|icccm|image|keysyms|render-util|util))\."
)
_SYSTEM_LIBRARY_FILE = re.compile(r"(/usr)?/lib(64)?/([\w-]+-linux-gnu/)?lib[^/]+")


def own_data() -> list[tuple[str, str]]:
    """Each file and the folder it goes to. Transcripts of the sample are a user's leftovers."""
    files = [*(product.ROOT / "resources").rglob("*"), *(product.ROOT / "models").glob("*.*")]
    return [
        (str(file), str(file.parent.relative_to(product.ROOT)))
        for file in files
        if file.is_file() and file.suffix not in (".py", ".pyc", ".ts")
        if file.suffix == ".mp3" or not file.name.startswith("sample.")
    ]


def wheel_dlls() -> list[tuple[str, str]]:
    """Of a DLL that several wheels hold, PyInstaller takes one copy, yet each wants its own."""
    libraries = Path(sysconfig.get_path("platlib"))
    return [(str(dll), dll.parent.name) for dll in libraries.glob("*.libs/*.dll")]


def gpu_libraries() -> list[tuple[str, str]]:
    """LiteRT opens its runtime and its accelerator by name, where PyInstaller cannot see it."""
    litert = Path(sysconfig.get_path("platlib"), "ai_edge_litert")
    return [(str(library), litert.name) for library in litert.glob("*LiteRt*.*")]


def is_system_library(path: PurePath) -> bool:
    return sys.platform == "linux" and bool(_SYSTEM_LIBRARY_FILE.fullmatch(path.as_posix()))


def trim(entries: Iterable[Entry]) -> list[Entry]:
    return [entry for entry in entries if _is_wanted(*entry)]


def _is_wanted(place: str, source: str, kind: str) -> bool:
    place = PurePath(source if kind == "SYMLINK" and "/" not in place else place).as_posix()
    if is_system_library(PurePath(source)):
        return bool(_BUNDLED_SYSTEM_LIBRARY.match(place))
    if place.startswith("PySide6/") and "/plugins/" in place:
        return bool(_QT_PLUGINS.search(place))
    if place.startswith("PySide6/") and "/translations/" in place:
        return PurePath(place).name in _QT_TRANSLATIONS
    if "/portaudio-binaries/" in place:
        return PurePath(place).name == _PORTAUDIO.get(sys.platform)
    if module := _QT_LIBRARY.search(place):
        return (module[1] or module[2]) in _QT_MODULES
    return not _UNUSED.search(place) and ".dist-info/" not in place


def metadata_of(libraries: Iterable[Distribution]) -> list[Entry]:
    """Manifests and `app doctor` read libraries' versions from these."""
    return [
        (str(file), str(Path(file.locate())), "DATA")
        for library in libraries
        for file in library.files or ()
        if file.name == "METADATA" and len(file.parts) == 2
    ]
