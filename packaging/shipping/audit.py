"""Refusing a build that holds code under the GPL or of unknown licence, or is too large."""

import re
import sys
from collections.abc import Iterator, Sequence
from importlib.metadata import Distribution, distributions
from pathlib import Path

from shipping import components, product, stand_ins
from shipping.components import Component
from shipping.tools import BuildError

# ELF, PE, and Mach-O for one processor or several.
_MAGIC = (b"\x7fELF", b"MZ", b"\xcf\xfa\xed\xfe", b"\xca\xfe\xba\xbe")
# These show under any file name, and when compiled into another library.
_SIGNATURES = {
    b"videolan.org/x264.html": "x264",
    b"http://x265.org": "x265",
    b"JBIG-KIT": "JBIG-KIT",
    b"rl_readline_name": "GNU Readline",
    b"gdbm_open": "GNU dbm",
    b" license: GPL version": "an FFmpeg built with --enable-gpl",
    b" license: nonfree": "an FFmpeg built with --enable-nonfree",
}
_GPL = re.compile(r"\bA?GPL|GNU (Affero )?General Public")
# Qt is also under the LGPL, and the loader has an exception for frozen programs.
_ALSO_UNDER_OTHER_TERMS = {"pyinstaller", "pyside6_essentials", "shiboken6"}


def check(folder: Path, system: str = sys.platform) -> None:
    """`folder` holds the bundle's libraries and their metadata."""
    wheels = list(distributions(path=[str(folder)]))
    known = components.inside([wheel.name for wheel in wheels], system)
    faults = [f"{wheel.name} is under the GPL." for wheel in wheels if _is_gpl(wheel)]
    for file in sorted(folder.rglob("*")):
        if file.is_file() and not file.is_symlink():
            place = file.relative_to(folder)
            faults += [f"{place.as_posix()} {fault}." for fault in _faults(file, place, known)]
    if faults:
        remedy = (
            "Leave each out in shipping/contents.py or replace it in shipping/stand_ins.py. "
            f"If its licence allows it to be shipped, add it to {components.TABLE.name}."
        )
        raise BuildError("\n".join(["This build may not be published:", *faults, remedy]))


def check_sizes(downloads: Sequence[Path]) -> None:
    for download in downloads:
        if download.stat().st_size > product.LARGEST_DOWNLOAD:
            raise BuildError(
                f"{download.name} is over {product.LARGEST_DOWNLOAD / 1e6:.0f} MB. "
                "See what shipping/contents.py lets in."
            )


def _is_gpl(wheel: Distribution) -> bool:
    metadata = wheel.metadata
    # Past its first line, License may be a whole text that only mentions the GPL.
    fields = ("License-Expression", "License", "Classifier")
    claims = [value.partition("\n")[0] for field in fields for value in metadata.get_all(field, [])]
    return wheel.name.lower() not in _ALSO_UNDER_OTHER_TERMS and any(map(_GPL.search, claims))


def _faults(file: Path, place: Path, known: Sequence[Component]) -> Iterator[str]:
    content = file.read_bytes()
    if not content.startswith(_MAGIC):
        return
    if found := [name for signature, name in _SIGNATURES.items() if signature in content]:
        yield f"holds {' and '.join(found)}"
        return
    # A module comes under its wheel's licence, and contents.py picks Qt's plugins by name.
    is_module = b"PyInit_" in content or (place.parts[0] == "PySide6" and "plugins" in place.parts)
    is_ours = stand_ins.MARK.encode() in content
    if not (is_module or is_ours or any(component.owns(file.name) for component in known)):
        yield "is a library of unknown licence"
