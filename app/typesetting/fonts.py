"""The installed font that is most like a PDF's."""

from functools import cache

from PySide6.QtGui import QFont, QFontDatabase

from backend.documents.pdf.typesetting.typesetter import Run

# Of each kind, first those as narrow as Times, Helvetica and Courier, which most PDFs are set in.
_ALIKE = {
    "serif": (
        "Times New Roman",
        "Liberation Serif",
        "Tinos",
        "Times",
        "Noto Serif",
        "DejaVu Serif",
    ),
    "sans": ("Arial", "Liberation Sans", "Arimo", "Helvetica", "Noto Sans", "DejaVu Sans"),
    "mono": ("Courier New", "Liberation Mono", "Cousine", "Noto Sans Mono", "DejaVu Sans Mono"),
}
_HINTS = {
    "serif": QFont.StyleHint.Serif,
    "sans": QFont.StyleHint.SansSerif,
    "mono": QFont.StyleHint.Monospace,
}
# The same character has another form in each of these languages.
_HAN = {
    "zh": ("Noto {} CJK SC", "Microsoft YaHei", "PingFang SC"),
    "zh-Hant": ("Noto {} CJK TC", "Microsoft JhengHei", "PingFang TC"),
    "ja": ("Noto {} CJK JP", "Yu Gothic", "Hiragino Sans"),
    "ko": ("Noto {} CJK KR", "Malgun Gothic", "Apple SD Gothic Neo"),
}


def font_for(run: Run, language: str, pixels: int) -> QFont:
    kind = run.kind if run.kind in _ALIKE else "serif"
    font = QFont(_families("" if run.kind == "math" else run.family, kind, language))
    font.setStyleHint(_HINTS[kind])
    font.setHintingPreference(QFont.HintingPreference.PreferNoHinting)
    font.setPixelSize(max(pixels, 1))
    font.setBold(run.bold)
    font.setItalic(run.italic)
    font.setUnderline(run.underlined)
    font.setStrikeOut(run.struck)
    font.setFeature(QFont.Tag("liga"), 0)  # A search for "file" would miss "ﬁle".
    return font


@cache
def _families(family: str, kind: str, language: str) -> list[str]:
    installed = _installed()
    han = (name.format("Serif" if kind == "serif" else "Sans") for name in _HAN.get(language, ()))
    wanted = map(_key, (family, *_ALIKE[kind], *han))
    return [installed[key] for key in dict.fromkeys(wanted) if key in installed]


@cache
def _installed() -> dict[str, str]:
    scalable = filter(QFontDatabase.isSmoothlyScalable, QFontDatabase.families())
    return {_key(family): family for family in scalable}


def _key(family: str) -> str:
    return family.replace(" ", "").casefold()
