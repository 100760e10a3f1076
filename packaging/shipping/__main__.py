"""Freeze Tolka, then make this system's installers. packaging/build.py provides the libraries."""

import shutil
import sys
from argparse import ArgumentParser
from pathlib import Path

import PyInstaller.__main__

from shipping import audit, linux, macos, product, windows
from shipping.tools import BuildError

PACKAGERS = {"linux": linux.package, "win32": windows.package, "darwin": macos.package}


def main() -> int:
    parser = ArgumentParser(prog="packaging/build.py", description="Build Tolka's installers.")
    parser.add_argument("--output", type=Path, default=product.ROOT / "dist", metavar="DIR")
    parser.add_argument("--fast", action="store_true", help="compress lightly, for trying out")
    arguments = parser.parse_args()
    try:
        bundle = freeze(arguments.output.absolute())
        downloads = PACKAGERS[sys.platform](bundle, arguments.fast)
        for download in downloads:
            print(f"{download} ({download.stat().st_size / 1e6:.1f} MB)")
        # Elsewhere --fast means zlib, whose sizes say little about a release's.
        if sys.platform == "linux" or not arguments.fast:
            audit.check_sizes(downloads)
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
    audit.check(bundle / "_internal")
    shutil.copy(bundle / "_internal" / "resources" / product.NOTICES, bundle)
    return bundle


if __name__ == "__main__":
    sys.exit(main())
