"""Windows: a per-user NSIS installer, signed if a command or a certificate is given."""

import os
import shlex
import shutil
import tempfile
from pathlib import Path
from typing import Any

from shipping import icons, product
from shipping.tools import BuildError, call

SCRIPT = product.PACKAGING / "windows" / "installer.nsi"
TIMESTAMP_SERVER = "http://timestamp.digicert.com"
FAST = ["-XSetCompressor zlib"]
# The dictionary reaches from one program to the other, which is nearly the same.
SMALL = ["-XSetCompressor /SOLID lzma", "-XSetCompressorDictSize 32"]


def package(bundle: Path, fast: bool) -> list[Path]:
    installer = bundle.with_name(f"tolka-{product.VERSION}-windows-x64-setup.exe")
    sign(*bundle.glob("*.exe"))
    compile_installer(bundle, installer, *(FAST if fast else SMALL))
    sign(installer)
    return [installer]


def compile_installer(bundle: Path, installer: Path, *options: str) -> None:
    with tempfile.TemporaryDirectory() as scratch:
        suffixes = Path(scratch) / "suffixes.nsh"
        lines = [f'!insertmacro ${{ACTION}} "{suffix}"\n' for suffix in product.SUFFIXES]
        suffixes.write_text("".join(lines), encoding="ascii")
        values = {
            "BUNDLE": bundle,
            "ICON": icons.write_ico(Path(scratch)),
            "OUTPUT": installer,
            "PUBLISHER": product.PUBLISHER,
            "SUFFIXES": suffixes,
            "VERSION": product.VERSION,
        }
        defines = [f"-D{name}={value}" for name, value in values.items()]
        call(_find("makensis", "NSIS/makensis.exe"), "-V2", "-WX", *options, *defines, SCRIPT)


def version_resource() -> Any:
    """Explorer takes the name in "Open with" from here."""
    from PyInstaller.utils.win32 import versioninfo as info

    numbers = (*map(int, product.VERSION.split(".")[:3]), 0)
    strings = {
        "CompanyName": product.PUBLISHER,
        "FileDescription": product.NAME,
        "FileVersion": product.VERSION,
        "ProductName": product.NAME,
        "ProductVersion": product.VERSION,
    }
    english = info.StringTable("040904B0", [info.StringStruct(*pair) for pair in strings.items()])
    languages = info.VarFileInfo([info.VarStruct("Translation", [0x0409, 0x04B0])])
    fixed = info.FixedFileInfo(filevers=numbers, prodvers=numbers)
    return info.VSVersionInfo(fixed, [info.StringFileInfo([english]), languages])


def sign(*files: Path) -> None:
    if command := os.environ.get("TOLKA_WINDOWS_SIGN_COMMAND", "").strip():
        program, *arguments = _words(command)
        if not any("{file}" in argument for argument in arguments):
            arguments.append("{file}")
        for file in files:
            filled = [argument.replace("{file}", str(file)) for argument in arguments]
            call(_signtool() if program == "signtool" else program, *filled)
    elif certificate := os.environ.get("TOLKA_WINDOWS_CERTIFICATE"):
        password = os.environ.get("TOLKA_WINDOWS_PASSWORD")
        key = ["/f", certificate, *(["/p", password] if password else [])]
        digests = ["/fd", "SHA256", "/tr", TIMESTAMP_SERVER, "/td", "SHA256"]
        call(_signtool(), "sign", *key, *digests, *files)


def _words(command: str) -> list[str]:
    """Quotes group, and a backslash is part of a path."""
    words = shlex.shlex(command, posix=True)
    words.whitespace_split, words.escape, words.commenters, words.quotes = True, "", "", '"'
    try:
        return list(words)
    except ValueError as error:
        raise BuildError("A quotation mark in TOLKA_WINDOWS_SIGN_COMMAND is not closed.") from error


def _signtool() -> str | Path:
    return _find("signtool", "Windows Kits/10/bin/*/x64/signtool.exe")


def _find(program: str, usual_place: str) -> str | Path:
    """Neither NSIS nor the Windows SDK puts itself on the PATH."""
    programs = Path(os.environ.get("PROGRAMFILES(X86)", "C:/Program Files (x86)"))
    return shutil.which(program) or max(programs.glob(usual_place), default=program)
