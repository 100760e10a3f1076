"""Freeze Tolka, then make this system's installers. packaging/build.py provides the libraries."""

import shutil
import sys
from argparse import ArgumentParser
from pathlib import Path

import PyInstaller.__main__

from shipping import linux, macos, product, windows
from shipping.tools import BuildError

PACKAGERS = {"linux": linux.package, "win32": windows.package, "darwin": macos.package}


def main() -> int:
    parser = ArgumentParser(prog="packaging/build.py", description="Build Tolka's installers.")
    parser.add_argument("--output", type=Path, default=product.ROOT / "dist", metavar="DIR")
    parser.add_argument("--fast", action="store_true", help="compress lightly, for trying out")
    arguments = parser.parse_args()
    try:
        bundle = freeze(arguments.output.absolute())
        for download in PACKAGERS[sys.platform](bundle, arguments.fast):
            size = download.stat().st_size
            print(f"{download} ({size / 1e6:.0f} MB)")
            if size > product.LARGEST_DOWNLOAD and not arguments.fast:
                raise BuildError("That is too large. See what shipping/contents.py lets in.")
    except BuildError as error:
        print(error, file=sys.stderr)
        return 1
    return 0


def freeze(output: Path) -> Path:
    """Returns the folder that holds the two programs."""
    spec, work = product.PACKAGING / "tolka.spec", product.ROOT / "build" / "pyinstaller"
    folders = ["--distpath", str(output), "--workpath", str(work)]
    PyInstaller.__main__.run([str(spec), *folders, "--noconfirm", "--log-level", "WARN"])
    bundle = output / product.NAME
    shutil.copy(bundle / "_internal" / "resources" / product.NOTICES, bundle)
    return bundle


if __name__ == "__main__":
    sys.exit(main())
