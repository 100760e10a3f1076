"""macOS: the app in a disk image, signed and notarised if credentials are given."""

import json
import os
import platform
import tempfile
from pathlib import Path
from typing import Any

from shipping import product
from shipping.tools import BuildError, call

IDENTIFIER = "app.tolka.Tolka"
OLDEST_SYSTEM = "14.0"  # that of av's wheels
ENTITLEMENTS = product.PACKAGING / "macos" / "entitlements.plist"


def identity() -> str | None:
    """Without one, PyInstaller signs ad hoc, which is enough for the app to run."""
    return os.environ.get("TOLKA_MACOS_IDENTITY") or None


def info_plist() -> dict[str, Any]:
    # The Dock accepts drops of these. "Alternate" leaves each type's usual app in charge.
    opened = {"CFBundleTypeRole": "Viewer", "LSHandlerRank": "Alternate"}
    extensions = [suffix.removeprefix(".") for suffix in product.SUFFIXES]
    return {
        "CFBundleExecutable": product.NAME,
        "CFBundleVersion": product.VERSION,
        "CFBundleDocumentTypes": [
            {"CFBundleTypeName": "File", "CFBundleTypeExtensions": extensions, **opened},
            {"CFBundleTypeName": "Folder", "LSItemContentTypes": ["public.folder"], **opened},
        ],
        "LSApplicationCategoryType": "public.app-category.productivity",
        "LSBackgroundOnly": False,  # PyInstaller would set it, because of the console program
        "LSMinimumSystemVersion": OLDEST_SYSTEM,
        "NSHighResolutionCapable": True,
        "NSMicrophoneUsageDescription": (
            "Tolka listens to the microphone to show live captions. The sound stays on this Mac."
        ),
    }


def package(bundle: Path, fast: bool) -> list[Path]:
    app = bundle.with_suffix(".app")
    image = bundle.with_name(f"tolka-{product.VERSION}-macos-{platform.machine()}.dmg")
    with tempfile.TemporaryDirectory(dir=bundle.parent) as staging:
        call("ditto", app, Path(staging) / app.name)
        call("ditto", bundle / product.NOTICES, Path(staging) / product.NOTICES)
        (Path(staging) / "Applications").symlink_to("/Applications")
        options = ["-volname", product.NAME, "-fs", "HFS+", "-format", "UDZO" if fast else "ULMO"]
        call("hdiutil", "create", "-ov", *options, "-srcfolder", staging, image)
    if signer := identity():
        call("codesign", "--sign", signer, "--timestamp", image)
        if profile := os.environ.get("TOLKA_MACOS_NOTARY_PROFILE"):
            _notarise(image, profile)
    return [image]


def _notarise(image: Path, profile: str) -> None:
    options = ["--keychain-profile", profile, "--wait", "--output-format", "json"]
    verdict = json.loads(call("xcrun", "notarytool", "submit", image, *options))
    if verdict["status"] != "Accepted":
        raise BuildError(f"Apple refused the image. See `xcrun notarytool log {verdict['id']}`.")
    call("xcrun", "stapler", "staple", image)
