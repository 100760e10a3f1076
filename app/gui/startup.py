"""Why the window cannot open, in words. Nothing here needs Qt."""

import logging
import os
import re
import sys
from typing import TextIO

from models.errors import TolkaError

log = logging.getLogger(__name__)

WITHOUT_A_WINDOW = "To work without a window, run: app --headless FILE"

# What Qt needs on Linux and its wheels do not bring, with Debian's and Fedora's package.
SYSTEM_LIBRARIES = {
    "libEGL.so.1": ("libegl1", "libglvnd-egl"),
    "libGL.so.1": ("libgl1", "libglvnd-glx"),
    "libdbus-1.so.3": ("libdbus-1-3", "dbus-libs"),
    "libfontconfig.so.1": ("libfontconfig1", "fontconfig"),
    "libglib-2.0.so.0": ("libglib2.0-0", "glib2"),
    "libgssapi_krb5.so.2": ("libgssapi-krb5-2", "krb5-libs"),
    "libxkbcommon.so.0": ("libxkbcommon0", "libxkbcommon"),
    "libxkbcommon-x11.so.0": ("libxkbcommon-x11-0", "libxkbcommon-x11"),
    "libxcb-cursor.so.0": ("libxcb-cursor0", "xcb-util-cursor"),
    "libxcb-icccm.so.4": ("libxcb-icccm4", "xcb-util-wm"),
    "libxcb-image.so.0": ("libxcb-image0", "xcb-util-image"),
    "libxcb-keysyms.so.1": ("libxcb-keysyms1", "xcb-util-keysyms"),
    "libxcb-randr.so.0": ("libxcb-randr0", "libxcb"),
    "libxcb-render-util.so.0": ("libxcb-render-util0", "xcb-util-renderutil"),
    "libxcb-shape.so.0": ("libxcb-shape0", "libxcb"),
}


def require_display() -> None:
    if sys.platform != "linux":
        return
    if not any(os.environ.get(name) for name in ("DISPLAY", "WAYLAND_DISPLAY", "QT_QPA_PLATFORM")):
        raise TolkaError("There is no display to open the window on.", WITHOUT_A_WINDOW)


def explain_import_failure(error: ImportError) -> TolkaError:
    if re.search(r"\.so\b", str(error)) and (missing := _missing_libraries()):
        return _explain_missing(missing)
    return TolkaError(
        f"The window's toolkit cannot be loaded ({error}).",
        f"Install Tolka again. {WITHOUT_A_WINDOW}",
    )


def explain_platform_failure() -> TolkaError:
    """For when Qt has loaded but cannot reach the screen."""
    if missing := _missing_libraries():
        return _explain_missing(missing)
    names = ("QT_QPA_PLATFORM", "WAYLAND_DISPLAY", "DISPLAY")
    asked_for = ", ".join(f"{name}={os.environ[name]}" for name in names if name in os.environ)
    return TolkaError(
        f"The display cannot be reached ({asked_for or sys.platform}).",
        f"Start Tolka from a desktop session. {WITHOUT_A_WINDOW}",
    )


def report(error: TolkaError, stream: TextIO | None) -> None:
    """Say it on `stream`. A windowed build has none, so the log gets it too."""
    log.error("The window cannot open: %s", error)
    if stream is not None:
        print(f"{error.cause}\n{error.remedy}", file=stream, flush=True)


def _missing_libraries() -> list[str]:
    if sys.platform != "linux":
        return []
    return [name for name in SYSTEM_LIBRARIES if not _loads(name)]


def _loads(library: str) -> bool:
    import ctypes

    try:
        ctypes.CDLL(library)
    except OSError:
        return False
    return True


def _explain_missing(libraries: list[str]) -> TolkaError:
    debian, fedora = (
        " ".join(dict.fromkeys(packages))
        for packages in zip(*(SYSTEM_LIBRARIES[name] for name in libraries), strict=True)
    )
    return TolkaError(
        f"The window needs system libraries that are missing: {', '.join(libraries)}.",
        f"On Debian or Ubuntu, run: sudo apt install {debian}\n"
        f"On Fedora, run: sudo dnf install {fedora}",
    )
