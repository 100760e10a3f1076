"""Asking before a download: what is needed, how large it is, and under which licence."""

from collections.abc import Callable, Sequence
from typing import TYPE_CHECKING

from PySide6.QtCore import QCoreApplication

from app.gui.model_names import description, with_purpose
from app.gui.progress import size_text
from app.gui.session import Session
from app.gui.widgets.banner import Banner
from app.gui.wording import for_window

if TYPE_CHECKING:
    from backend.events import Download

translate = QCoreApplication.translate


def download_headline(size: int) -> str:
    headline = translate("Download", "This needs a one-time download of {size}")
    return headline.format(size=size_text(size))


def ask_to_download(
    banner: Banner,
    downloads: Sequence["Download"],
    accepted: Callable[[], object],
    declined: Callable[[], object] = lambda: None,
) -> None:
    line = translate("Download", "{name}  ·  {size}  ·  {licence} licence")
    lines = []
    for each in downloads:
        name, size = with_purpose(each.name), size_text(each.size)
        if each.reason:
            lines += [for_window(each.reason), description(each.name)]
        lines.append(line.format(name=name, size=size, licence=each.licence))
    lines.append(
        translate("Download", "After that, Tolka carries on and works without the internet.")
    )
    banner.ask(
        download_headline(sum(download.size for download in downloads)),
        "\n".join(lines),
        (translate("Download", "Download"), accepted),
        (translate("Download", "Not now"), declined),
    )


def ask_first(
    session: Session,
    banner: Banner,
    downloads: Sequence["Download"],
    accepted: Callable[[], object],
    declined: Callable[[], object] = lambda: None,
) -> None:
    """The window's engine fetches only what has been agreed to here."""

    def agree() -> None:
        session.agreed_downloads.update(download.name for download in downloads)
        accepted()

    ask_to_download(banner, downloads, agree, declined)
