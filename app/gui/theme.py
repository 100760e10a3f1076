"""Colours, icons and the style sheet, in light and dark."""

from dataclasses import asdict, dataclass
from functools import cache
from string import Template

from PySide6.QtCore import QDir, QObject, Qt
from PySide6.QtGui import QColor, QIcon, QPalette, QPixmap
from PySide6.QtWidgets import QApplication

import resources

SMALLEST_POINTS = 10.0

# Icons are drawn once, in tones that stand out on both themes.
GREY_TONE = "#7a8396"
ACCENT_TONE = "#6270f0"
WARNING_TONE = "#c27c0e"
DANGER_TONE = "#e0504f"
SUCCESS_TONE = "#27995f"

_ON_LIGHT = "#1f62c9 #b4480b #147a4b #9339b8 #b3236b #0b7383 #756208 #565f73"
_ON_DARK = "#7fb3ff #ffab70 #68d39b #d6a0f0 #ff94c2 #62cfdf #d9c75c #b3bacb"


@dataclass(frozen=True)
class Colours:
    window: str
    sidebar: str
    surface: str
    hover: str
    border: str
    outline: str
    text: str
    muted: str
    faint: str
    accent: str
    accent_hover: str
    accent_soft: str
    accent_text: str
    warning: str
    warning_soft: str
    danger: str
    danger_soft: str
    success_soft: str
    match: str
    pointed: str = "#ffb454"
    speakers: tuple[str, ...] = tuple(_ON_LIGHT.split())


LIGHT = Colours(
    window="#f6f7fa",
    sidebar="#eef0f5",
    surface="#ffffff",
    hover="#e8eaf1",
    border="#e0e3eb",
    outline="#cbd0dc",
    text="#1a1d27",
    muted="#5b6376",
    faint="#959cad",
    accent="#4353e0",
    accent_hover="#3644c7",
    accent_soft="#e1e5fd",
    accent_text="#3442c4",
    warning="#85530a",
    warning_soft="#fcf1d8",
    danger="#b3262a",
    danger_soft="#fde7e6",
    success_soft="#ddf3e6",
    match="#ffe27a",
)
DARK = Colours(
    window="#17191f",
    sidebar="#121419",
    surface="#1f222a",
    hover="#2a2e39",
    border="#2e323d",
    outline="#434958",
    text="#e9ebf2",
    muted="#a0a8b9",
    faint="#6b7386",
    accent="#5161ea",
    accent_hover="#6372f2",
    accent_soft="#282e55",
    accent_text="#a9b3ff",
    warning="#f0bd63",
    warning_soft="#372d18",
    danger="#ff9a96",
    danger_soft="#3f2226",
    success_soft="#1b3528",
    match="#6f5a10",
    pointed="#9c5410",
    speakers=tuple(_ON_DARK.split()),
)


class Theme(QObject):
    """Dresses the application, and does so again when the system changes its scheme."""

    def __init__(self, application: QApplication) -> None:
        super().__init__(application)
        self._application = application
        self._choice = ""
        self._worn: Colours | None = None
        QDir.setSearchPaths("icons", [str(resources.FOLDER / "icons")])
        font = application.font()
        font.setPointSizeF(max(font.pointSizeF(), SMALLEST_POINTS))
        application.setFont(font)
        application.styleHints().colorSchemeChanged.connect(self._dress)

    def choose(self, choice: str) -> None:
        """`choice` is "system", "light" or "dark"."""
        if choice == self._choice:
            return
        self._choice = choice
        schemes = {"light": Qt.ColorScheme.Light, "dark": Qt.ColorScheme.Dark}
        # This reaches what a style sheet cannot: title bars and the system's own dialogs.
        self._application.styleHints().setColorScheme(schemes.get(choice, Qt.ColorScheme.Unknown))
        self._dress()

    def _dress(self) -> None:
        system_is_dark = self._application.styleHints().colorScheme() == Qt.ColorScheme.Dark
        dark = system_is_dark if self._choice == "system" else self._choice == "dark"
        wanted = DARK if dark else LIGHT
        if wanted is not self._worn:
            self._worn = wanted
            self._application.setPalette(_palette(wanted))
            points = self._application.font().pointSizeF()
            self._application.setStyleSheet(_style_sheet(wanted, points))


def colours() -> Colours:
    """The colours in use, for widgets that paint themselves."""
    return DARK if QApplication.palette().window().color().lightnessF() < 0.5 else LIGHT


def application_icon() -> QIcon:
    return QIcon(str(resources.FOLDER / "icon.svg"))


@cache
def icon(name: str, tone: str | None = None, size: int = 20) -> QIcon:
    """One of resources/icons, in its own grey or in `tone`."""
    made = QIcon()
    for pixels in (size, 2 * size, 3 * size):
        made.addPixmap(icon_pixmap(name, tone, pixels))
    # Qt's own greying leaves a grey icon looking as it did.
    made.addPixmap(icon_pixmap(name, None, 2 * size, opacity=0.4), QIcon.Mode.Disabled)
    return made


def icon_pixmap(name: str, tone: str | None, pixels: int, opacity: float = 1.0) -> QPixmap:
    drawing = (resources.FOLDER / "icons" / f"{name}.svg").read_text(encoding="utf-8")
    drawing = drawing.replace(GREY_TONE, tone or GREY_TONE)
    attributes = f'width="{pixels}" height="{pixels}" stroke-opacity="{opacity}"'
    pixmap = QPixmap()
    pixmap.loadFromData(drawing.replace("<svg", f"<svg {attributes}").encode())
    return pixmap


def _style_sheet(scheme: Colours, points: float) -> str:
    scales = {"title_size": 1.6, "heading_size": 1.2, "pane_size": 1.35}
    sizes = {name: f"{points * scale:.1f}pt" for name, scale in scales.items()}
    sheet = Template((resources.FOLDER / "window.qss").read_text(encoding="utf-8"))
    return sheet.substitute(asdict(scheme) | sizes)


def _palette(scheme: Colours) -> QPalette:
    role = QPalette.ColorRole
    palette = QPalette(QColor(scheme.surface), QColor(scheme.window))
    for part, colour in {
        role.Base: scheme.surface,
        role.AlternateBase: scheme.window,
        role.PlaceholderText: scheme.muted,
        role.Highlight: scheme.accent,
        role.HighlightedText: "#ffffff",
        role.Accent: scheme.accent,
        role.Link: scheme.accent_text,
    }.items():
        palette.setColor(part, QColor(colour))
    for part in (role.WindowText, role.Text, role.ButtonText):
        palette.setColor(part, QColor(scheme.text))
        palette.setColor(QPalette.ColorGroup.Disabled, part, QColor(scheme.faint))
    return palette
