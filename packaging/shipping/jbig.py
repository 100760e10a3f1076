"""Keeping JBIG-KIT, which is under the GPL, out of the Linux build.

tesserocr's libtiff links to it, but Tolka gives Tesseract only pixels, so it is never called.
"""

from collections.abc import Iterable
from pathlib import Path

from shipping.contents import Entry
from shipping.tools import call


def without_jbig(entries: Iterable[Entry], work: Path) -> list[Entry]:
    def replaced(place: str, source: str, kind: str) -> Entry:
        is_jbig = kind == "BINARY" and Path(place).name.startswith("libjbig")
        return place, str(_empty_library(Path(source), work)) if is_jbig else source, kind

    return [replaced(*entry) for entry in entries]


def _empty_library(original: Path, work: Path) -> Path:
    """One with the same names in it and no code, which is all that the loader asks for."""
    names = call("nm", "--dynamic", "--defined-only", "--format=just-symbols", original).split()
    assembly, library = work / "jbig.s", work / original.name
    labels = (f".globl {name}\n{name}:\n" for name in names if name.startswith("jbg_"))
    assembly.write_text("".join([".text\n", *labels, ".long 0\n"]), encoding="ascii")
    call("as", "--noexecstack", assembly, "-o", work / "jbig.o")
    call("ld", "-shared", "-soname", original.name, work / "jbig.o", "-o", library)
    return library
