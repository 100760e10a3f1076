"""The licence notices of everything in a bundle, as one text."""

import json
import platform
import re
import shutil
import sys
import sysconfig
from collections.abc import Iterable, Iterator, Sequence
from importlib.metadata import Distribution, distributions
from pathlib import Path

from shipping import components, product
from shipping.components import LICENCES, Component
from shipping.contents import is_system_library
from shipping.linux import debian_package_of
from shipping.tools import BuildError

_LICENCE_FILE = re.compile(r"licen[cs]e|copying|notice", re.IGNORECASE)
_NOT_TEXT = (".py", ".pyc", ".docx", ".rtf")
_ALWAYS_INSIDE = {"tolka", "pyinstaller"}  # the second supplies the programs' loader


def distributions_of(sources: Iterable[Path]) -> list[Distribution]:
    """The installed libraries that these files come from, by name."""
    bundled = set(sources)
    installed = distributions(path=list({sysconfig.get_path(n) for n in ("purelib", "platlib")}))
    used = [
        library
        for library in installed
        if library.name in _ALWAYS_INSIDE
        or any(Path(file.locate()) in bundled for file in library.files or ())
    ]
    return sorted(used, key=lambda library: library.name.lower())


def compose(libraries: Sequence[Distribution], sources: Iterable[Path]) -> str:
    others = [library for library in libraries if library.name != "tolka"]
    terms = _read(LICENCES / "terms.txt") + "\n" + _read(product.ROOT / "LICENSE")
    sections = [
        (f"{product.NAME} {product.VERSION}", terms),
        *((f"{library.name} {library.version}", notice_of(library)) for library in others),
        (f"Python {platform.python_version()}", _python_licence()),
        *map(_component_notice, components.inside([library.name for library in others])),
        *_system_notices(sources),
        *((file.stem, _read(file)) for file in sorted((LICENCES / "full").glob("*.txt"))),
    ]
    rule = "=" * 78
    return "\n".join(f"{rule}\n{title}\n{rule}\n\n{text.strip()}\n" for title, text in sections)


def notice_of(library: Distribution) -> str:
    """The wheel's licence files, and what packaging/licences adds for those that lack some."""
    files = [
        Path(file.locate())
        for file in library.files or ()
        if _LICENCE_FILE.search(str(file)) and file.suffix.lower() not in _NOT_TEXT
    ]
    addition = LICENCES / "wheels" / f"{library.name.lower()}.txt"
    texts = [_read(file) for file in (addition, *files) if file.is_file()]
    if not texts:
        raise BuildError(f"{library.name} comes with no licence file. Write {addition}.")
    return "\n\n".join([*dict.fromkeys(texts), *_rust_crates(library)])


def _rust_crates(library: Distribution) -> Iterator[str]:
    """A wheel that is written in Rust lists them in its bill of materials."""
    for file in library.files or ():
        if file.name.endswith(".cyclonedx.json"):
            lines = ["It is built with these Rust crates. Each one's source is at crates.io."]
            for crate in json.loads(_read(Path(file.locate())))["components"]:
                licences = ", ".join(each["expression"] for each in crate["licenses"])
                authors = f", by {crate['author']}" if "author" in crate else ""
                lines.append(f"{crate['name']} {crate['version']} ({licences}){authors}")
            yield "\n".join(lines)


def _component_notice(component: Component) -> tuple[str, str]:
    summary = f"Licence: {component.licence}"
    text = _read(LICENCES / "components" / component.text) if component.text else ""
    return f"{component.name}, in {', '.join(component.inside)}", f"{summary}\n\n{text}"


def _python_licence() -> str:
    for folder in sys.base_prefix, sysconfig.get_path("stdlib"):
        for file in Path(folder).glob("LICENSE*.txt"):
            return _read(file)
    raise BuildError("This Python comes with no LICENSE.txt. Build with one from python.org.")


def _system_notices(sources: Iterable[Path]) -> Iterator[tuple[str, str]]:
    if shutil.which("dpkg-query"):
        names = {source.name for source in sources if is_system_library(source)}
        for package in sorted(set(map(debian_package_of, names))):
            yield package, _read(Path("/usr/share/doc") / package / "copyright")


def _read(file: Path) -> str:
    return file.read_text(encoding="utf-8", errors="replace")
