"""Empty libraries in place of those under the GPL that wheels link to and Tolka never calls.

FFmpeg needs x264 and x265 only to encode video. libtiff needs JBIG-KIT only to read files, and
Tolka gives Tesseract pixels. The loader still wants a file for each, with the names in it.
"""

import re
import sys
from collections.abc import Iterable
from pathlib import Path

from shipping.components import library_name
from shipping.contents import Entry
from shipping.macos import OLDEST_SYSTEM
from shipping.tools import call

MARK = "An empty stand-in, made by Tolka's build"
# Each library, and how its symbols begin.
_PREFIXES = {"x264": b"x264_", "x265": b"x265_", "jbig": b"jbg_"}


def replace_gpl(entries: Iterable[Entry], work: Path) -> list[Entry]:
    def replaced(place: str, source: str, kind: str) -> Entry:
        if kind == "SYMLINK" or library_name(Path(place).name) not in _PREFIXES:
            return place, source, kind
        return place, str(write(Path(source), work)), kind

    return [replaced(*entry) for entry in entries]


def write(original: Path, folder: Path, system: str = sys.platform) -> Path:
    """Nothing is taken from the original but its file name."""
    source, library = folder / "stand_in.c", folder / original.name
    export = "__declspec(dllexport) " if system == "win32" else ""
    lines = [f'const char tolka_stand_in[] = "{MARK}";']
    lines += [f"void *{name}(void) {{ return 0; }}" for name in _wanted_symbols(original)]
    source.write_text("".join(f"{export}{line}\n" for line in lines), encoding="ascii")
    call(*_compiler(system, original.name), source, "-o", library)
    return library


def _wanted_symbols(original: Path) -> list[str]:
    """ELF, PE and Mach-O all spell out the libraries and the symbols that a file imports."""
    symbol = re.compile(_PREFIXES[library_name(original.name)] + rb"\w+(?=\0)")
    neighbours = [file for file in original.parent.iterdir() if file.is_file() and file != original]
    users = (data for data in map(Path.read_bytes, neighbours) if original.name.encode() in data)
    return sorted({name.decode() for content in users for name in symbol.findall(content)})


def _compiler(system: str, name: str) -> list[str]:
    if system == "win32":
        # Unlike Microsoft's compiler, this needs no prepared shell.
        target = "--target=x86_64-pc-windows-msvc"
        return ["clang", target, "-fuse-ld=lld", "-shared", "-nostdlib", "-Wl,-noentry"]
    if system == "darwin":
        # The loader refuses a version below the one linked to. PyInstaller rewrites the header.
        return [
            *("cc", "-dynamiclib", f"-mmacosx-version-min={OLDEST_SYSTEM}"),
            f"-Wl,-install_name,@rpath/{name},-headerpad_max_install_names",
            "-Wl,-compatibility_version,9999,-current_version,9999",
        ]
    return ["cc", "-shared", "-fPIC", "-nostdlib", f"-Wl,-soname,{name}"]
