"""What a font's name and descriptor say about its look."""

import re
from collections.abc import Mapping
from functools import lru_cache

from backend.documents.pdf.page import Font, FontKind

_FIXED_PITCH, _SERIF, _ITALIC_FLAG = 1, 2, 64  # In a font descriptor's flags.
_BOLD = re.compile(r"bold|black|heavy|demi|-medi\b|-mediital|cmbx|sfbx|-bd|^cmb\d", re.IGNORECASE)
_ITALIC = re.compile(r"ital|oblique|-\w*it\b|cmti|sfti|cmsl|cmmi|cmbxti", re.IGNORECASE)
_KINDS: dict[FontKind, str] = {
    "math": r"^(cm|lm|eu)(mi|sy|ex|bsy|f[mb]|s[mb]\d)|^ms[ab]m|math|^symbol|^mt(mi|sy|ex|extra)"
    r"|[tp]x(mi|sy|ex)|rsfs|stmary|wasy|dings",
    "mono": r"mono(?!type)|courier|consol|menlo|monaco|typewriter"
    r"|^(cm|sf)(sl|i)?tt|(?<!uni)code|nimbusmon",
    "sans": r"sans|arial|helvet|calibri|verdana|tahoma|segoe|myriad|gothic|grotes|futura|roboto"
    r"|frutiger|univers|trebuchet|aptos|carlito|ubuntu|lato|^(cm|sf)ss|nimbussan|hei|meiryo",
    "serif": r"serif|times|roman|georgia|garamond|cambria|palat|minion|book|century|charter"
    r"|baskerv|caslon|libertin|^(cm|sf)[rbtcs]|nimbusrom|song|sun|min(cho|g)|batang|naskh",
}
_STYLE = re.compile(r"[-,].*|(PS)?(MT)?$")


@lru_cache(maxsize=256)
def look_of(name: str, flags: int) -> tuple[Font, bool, bool]:
    """The font, and whether it is bold and italic. Names tell more truly than flags."""
    name = name.rpartition("+")[2]
    named = (kind for kind, pattern in _KINDS.items() if re.search(pattern, name, re.IGNORECASE))
    flagged: FontKind = "mono" if flags & _FIXED_PITCH else "serif" if flags & _SERIF else "sans"
    font = Font(_STYLE.sub("", name, 1).removesuffix("PS"), next(named, flagged))
    return font, bool(_BOLD.search(name)), bool(_ITALIC.search(name) or flags & _ITALIC_FLAG)


def is_monospaced(widths: Mapping[str, float]) -> bool:
    """For a font whose name does not say so, from the widths of the letters that it shows."""
    narrow, wide = ([widths[each] for each in own if each in widths] for own in ("ilrt", "mwnou"))
    return bool(narrow and wide) and max(*narrow, *wide) < 1.1 * min(*narrow, *wide)
