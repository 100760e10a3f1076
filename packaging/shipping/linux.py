"""Linux: a Debian package and a portable archive."""

import filecmp
import os
import platform
import re
import shutil
import tempfile
from pathlib import Path

from shipping import icons, product
from shipping.tools import BuildError, call

# Loaded by name while Tolka runs, so no file's header names them.
UNLINKED_DEPENDENCIES = {"ca-certificates", "libportaudio2"}
MAINTAINER = f"{product.PUBLISHER} <tolka@example.org>"


def package(bundle: Path, fast: bool) -> list[Path]:
    level = "2" if fast else "6"
    _share_programs(bundle)
    archive = bundle.with_name(f"tolka-{product.VERSION}-linux-{platform.machine()}.tar.xz")
    options = ["--owner=0", "--group=0", f"--use-compress-program=xz -T0 -{level}"]
    deb = _write_deb(bundle, level)
    call("tar", "-c", *options, "-f", archive, "-C", bundle.parent, bundle.name)
    return [deb, archive]


def _share_programs(bundle: Path) -> None:
    """On Linux the two are the same file, which holds every module and does not compress."""
    window, command = bundle / product.NAME, bundle / product.COMMAND
    if filecmp.cmp(window, command, shallow=False):
        window.unlink()
        window.hardlink_to(command)


def _write_deb(bundle: Path, level: str) -> Path:
    architecture = call("dpkg", "--print-architecture").strip()
    deb = bundle.with_name(f"tolka_{product.VERSION}_{architecture}.deb")
    with tempfile.TemporaryDirectory(dir=bundle.parent) as staging:
        root = Path(staging)
        stage(bundle, root)
        _write(root / "DEBIAN/control", _control(root, architecture).encode())
        call("chmod", "-R", "u+rwX,go=rX", root)
        call("dpkg-deb", "--root-owner-group", "-Zxz", f"-z{level}", "--build", root, deb)
    return deb


def stage(bundle: Path, root: Path) -> None:
    """Lay the files out under `root` as they are installed."""
    shutil.copytree(bundle, root / "opt/tolka", symlinks=True, copy_function=os.link)
    (root / "usr/bin").mkdir(parents=True)
    for command in product.COMMAND, "tolka":
        (root / "usr/bin" / command).symlink_to(f"/opt/tolka/{product.COMMAND}")
    share = root / "usr/share"
    entry = product.PACKAGING / "linux" / "tolka.desktop"
    _write(share / "applications/tolka.desktop", entry.read_bytes())
    _write(share / "doc/tolka/copyright", (bundle / product.NOTICES).read_bytes())
    _write(share / "icons/hicolor/scalable/apps/tolka.svg", icons.SVG.read_bytes())
    for size in 48, 256:
        _write(share / f"icons/hicolor/{size}x{size}/apps/tolka.png", icons.png(size))


def _control(root: Path, architecture: str) -> str:
    files = [path for path in root.rglob("*") if path.is_file() and not path.is_symlink()]
    fields = {
        "Package": "tolka",
        "Version": product.VERSION,
        "Architecture": architecture,
        "Maintainer": MAINTAINER,
        "Section": "sound",
        "Priority": "optional",
        "Installed-Size": sum(file.stat().st_size for file in files) // 1024,
        "Depends": ", ".join(dependencies(root / "opt/tolka")),
        "Recommends": "libasound2-plugins, xdg-utils, fonts-noto-core",
        "Description": f"{product.SUMMARY}\n"
        " Turns recordings into transcripts and subtitles, and translates text and\n"
        " documents. The network is used only to download models.",
    }
    return "".join(f"{name}: {value}\n" for name, value in fields.items())


def dependencies(bundle: Path) -> list[str]:
    """The Debian packages of the libraries that the bundle links to and does not hold."""
    files = [path for path in bundle.rglob("*") if path.is_file()]
    programs = [file for file in files if not file.is_symlink() and _is_elf(file)]
    headers = call("objdump", "--private-headers", *programs)
    needed = set(re.findall(r"NEEDED +(\S+)", headers)) - {file.name for file in files}
    packages = set(map(debian_package_of, needed)) | UNLINKED_DEPENDENCIES
    glibc = max(map(int, re.findall(r"\bGLIBC_2\.(\d+)", headers)))
    return [f"libc6 (>= 2.{glibc})", *sorted(packages - {"libc6"})]


def debian_package_of(library: str) -> str:
    try:
        owner = call("dpkg-query", "--search", f"*/{platform.machine()}-linux-gnu/{library}")
    except BuildError as error:
        raise BuildError(
            f"The bundle needs {library}, which no installed package holds. "
            "Install the packages in packaging/linux/build-packages.txt."
        ) from error
    return owner.partition(":")[0]


def _is_elf(file: Path) -> bool:
    with file.open("rb") as content:
        return content.read(4) == b"\x7fELF"


def _write(path: Path, content: bytes) -> None:
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_bytes(content)
