"""The languages that some model knows: their codes, names and ways of writing."""

import csv
import difflib
import unicodedata
from functools import cache
from importlib.resources import files

from models.errors import UsageError
from models.messages import Message

_RIGHT_TO_LEFT = frozenset({"ar", "fa", "he", "ps", "sd", "ur", "yi"})
_TWO_CODES = frozenset("bo cs cy de el eu fa fr hy is ka mi mk ms my nl ro sk sq zh".split())  # noqa: SIM905


def all_codes() -> tuple[str, ...]:
    """Every code that `resolve` can return."""
    return tuple(_table())


def find(name: str) -> str | None:
    """The code for a code, tag or name in any letter case (`de-DE`, `German`), if it is known."""
    key = _fold(name)
    # A tag loses subtags from its end until it is known: zh-Hant-TW, then zh-Hant.
    while key and key not in _codes_by_name():
        key = key.rpartition("-")[0]
    return _codes_by_name().get(key)


def resolve(name: str) -> str:
    """Like `find`, for what a user typed: an unknown language is their error."""
    code = find(name)
    if code is not None:
        return code
    remedy = "Give a code or a name, such as de or German."
    for close in difflib.get_close_matches(_fold(name), _codes_by_name(), n=1, cutoff=0.75):
        meant = _codes_by_name()[close]
        remedy = Message("Did you mean {name} ({meant})?", name=english_name(meant), meant=meant)
    raise UsageError(Message("The language {name!r} is not known.", name=name), remedy)


def base_code(code: str) -> str:
    """The code without its script or region, as the models know it: `zh` for `zh-Hant`."""
    return code.partition("-")[0]


def english_name(code: str) -> str:
    """A `Message` if the code is known, so that the window can give it in its own language."""
    return Message(_table()[code]["english"]) if code in _table() else code


def native_name(code: str) -> str:
    return _table()[code]["native"] if code in _table() else code


def three_letter_code(code: str, *, bibliographic: bool = False) -> str:
    """ISO 639-2, as video files name a track's language. Matroska's is the `bibliographic` one."""
    base = base_code(code)
    aliases = _table()[base]["aliases"].split(",") if base in _table() else []
    # The table has the usual code first, and then the other where there are two.
    codes = [each for each in (base, *aliases) if len(each) == 3 and each.islower()]
    if not codes:
        return UNKNOWN_LANGUAGE
    return codes[1] if bibliographic and base in _TWO_CODES else codes[0]


def is_right_to_left(code: str) -> bool:
    return base_code(code) in _RIGHT_TO_LEFT


@cache
def _table() -> dict[str, dict[str, str]]:
    lines = (files("resources") / "languages.tsv").read_text(encoding="utf-8").splitlines()
    return {row["code"]: row for row in csv.DictReader(lines, delimiter="\t")}


@cache
def _codes_by_name() -> dict[str, str]:
    return {
        _fold(name): code
        for code, row in _table().items()
        for name in (code, row["english"], row["native"], *row["aliases"].split(","))
        if name
    }


def _fold(name: str) -> str:
    """Ignore letter case and accents, so that `francais` finds Français."""
    letters = unicodedata.normalize("NFKD", name.strip().replace("_", "-").casefold())
    return "".join(letter for letter in letters if not unicodedata.combining(letter))


UNKNOWN_LANGUAGE = "und"


NO_LANGUAGE = ""
