"""Gettext catalogues and templates. Existing work is kept; new translations are marked fuzzy."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import replace
from functools import partial

import polib

from backend import languages
from backend.documents.draft import Draft, DraftDocument, Slot
from backend.documents.encoding import DecodedText, decode_text
from backend.documents.inline import Break, Paragraph, Piece, join_text, split_lines
from backend.documents.po import icu
from backend.documents.po.access_keys import with_access_key, without_access_key
from backend.documents.po.icu_message import IcuMessage
from backend.documents.po.plurals import PluralRule, rule_for, stated_rule
from backend.documents.protocol import Document, ReadOptions, WriteOptions
from models.errors import InputError
from models.messages import Message

_CHARSET = re.compile(rb"Content-Type:[^\n]*charset=([\w.:-]+)")
_PLACEHOLDER = re.compile(
    r"""%(?:\([^()]*\)|\d+\$)?[-+#0']*(?:\d+|\*)?(?:\.(?:\d+|\*))?(?:hh|ll|[hlLqjzt])?[a-zA-Z@%]
      | %[LN]?\d+ | %[{<]\w+[}>]                           # Qt, Ruby
      | \{\{[^{}]*\}\} | \$?\{(?:[^{}\s]|\{\w*\})*\}       # Braces
      | \$[A-Za-z_]\w* | \$\d+(?![\d.,]) | &\#?\w+;        # Variables, entities
      | (?<![\w-])--[a-z][\w-]*                            # Options
      | (?P<tag></?[A-Za-z0-9][^<>]*>)""",
    re.VERBOSE,
)
_NAMED = re.compile(r"%\(|%\d+\$|%L?\d+$|[%$]?\{\{?\s*\w|[$&-]")
_SELECTS = re.compile(r",\s*(?:plural|select|selectordinal)\s*,")
_PRINTF_LANGUAGES = ("c", "objc", "python", "php", "perl", "javascript", "java-printf", "ruby")
_LOCALES = {"zh": "zh_CN", "zh-Hans": "zh_CN", "zh-Hant": "zh_TW"}


def read(content: bytes, options: ReadOptions) -> Document:
    declared = _CHARSET.search(content)
    decoded = decode_text(content, options, declared[1].decode("ascii") if declared else None)
    return DraftDocument(lambda: _parse(decoded, options.targets))


def _parse(decoded: DecodedText, targets: tuple[str, ...]) -> Draft:
    catalogue = _load(decoded.text)
    language = languages.find(re.split("[@.]", catalogue.metadata.get("Language", ""))[0])
    entries = [entry for entry in catalogue if not entry.obsolete]
    keeps_work = bool(targets) and all(_is_in(language, target) for target in targets)
    translated: dict[str, list[Piece]] = {}
    in_icu = _icu_sources(entries)
    messages: dict[str, IcuMessage] = {}
    slots: list[Slot] = []
    for entry in entries:
        place = f"line {entry.linenum}"
        for text in () if keeps_work and entry.msgstr else (entry.msgid, entry.msgid_plural):
            if text not in in_icu:
                paragraph = Paragraph(_pieces(without_access_key(text)), place)
                slots.append(Slot(paragraph, partial(_put, translated, text)))
            elif text not in messages:
                messages[text] = IcuMessage(text, _pieces)
                slots += messages[text].slots(place)

    def save(options: WriteOptions) -> bytes:
        # Translations into another language are no use in the target's catalogue.
        same = _is_in(language, options.language)
        stated = stated_rule(catalogue.metadata.get("Plural-Forms", ""))
        has_work = any(entry.msgstr or any(entry.msgstr_plural.values()) for entry in entries)
        rule = stated if stated and same and (language or has_work) else rule_for(options.language)
        translated.update({text: [Piece(kept=each.render())] for text, each in messages.items()})
        for entry in entries:
            if not same:
                entry.msgstr, entry.msgstr_plural = "", {}
            _complete(entry, translated, rule)
        if not (same and language):
            catalogue.metadata["Language"] = _LOCALES.get(options.language, options.language)
        catalogue.metadata["Content-Type"] = "text/plain; charset=UTF-8"
        catalogue.metadata["Plural-Forms"] = rule.header
        return decoded.encode(str(catalogue))

    return Draft(slots, save, decoded.notices)


def _is_in(language: str | None, target: str) -> bool:
    """Whether a catalogue's translations serve for `target`. Unnamed, they are taken to."""
    return language is None or _LOCALES.get(language, language) == _LOCALES.get(target, target)


def _load(text: str) -> polib.POFile:
    try:
        # polib takes a string for a file name if it can; the line end rules that out.
        return polib.pofile(text + "\n", encoding="utf-8")
    except (OSError, ValueError, IndexError) as error:
        line = re.search(r"line (\d+)", str(error))
        raise InputError(
            Message("This is not a valid gettext catalogue at line {number}.", number=line[1])
            if line
            else "This is not a valid gettext catalogue.",
            "Correct it; `msgfmt --check` lists its faults.",
        ) from None


def _icu_sources(entries: Sequence[polib.POEntry]) -> set[str]:
    """Once a catalogue uses ICU, its plain `{name}` messages need ICU's quoting too."""
    patterns = {
        text: pattern
        for entry in entries
        if all("icu" in flag for flag in _formats(entry.flags)) or _SELECTS.search(entry.msgid)
        for text in (entry.msgid, entry.msgid_plural)
        if "{" in text and (pattern := icu.parse(text))
    }
    certain = {text for text, pattern in patterns.items() if icu.has_own_syntax(pattern)}
    return certain and certain | {text for text in patterns if not re.search(r"[%$]\{", text)}


def _formats(flags: list[str]) -> list[str]:
    return [flag for flag in flags if flag.endswith("-format") and not flag.startswith("no-")]


def _pieces(text: str) -> Iterator[Piece]:
    for piece in split_lines(text):
        position = 0
        for match in _PLACEHOLDER.finditer(piece.text):
            yield Piece(piece.text[position : match.start()])
            if match["tag"]:
                breaks = Break.HARD if re.match(r"</?(br|p|li|div)\b", match[0]) else Break.NONE
                yield Piece("", (), match[0], breaks, "tags")
            else:
                # Arguments without a name are filled in from left to right.
                ordered = match[0] != "%%" and not _NAMED.match(match[0])
                yield Piece(match[0], (), match[0], sequence="arguments" if ordered else None)
            position = match.end()
        yield replace(piece, text=piece.text[position:])


def _put(
    translated: dict[str, list[Piece]], source: str, pieces: list[Piece], _: WriteOptions
) -> None:
    translated[source] = with_access_key(pieces, source)


def _complete(entry: polib.POEntry, translated: dict[str, list[Piece]], rule: PluralRule) -> None:
    def translation(source: str) -> str:
        if source not in translated:
            return source
        return join_text(_as_text(piece, entry.flags) for piece in translated[source])

    if entry.msgid_plural:
        blank = [form for form in range(len(rule.counts)) if not entry.msgstr_plural.get(form)]
        for form in blank:
            entry.msgstr_plural[form] = translation(_source_of_form(entry, rule.counts[form]))
        entry.msgstr_plural = {n: entry.msgstr_plural[n] for n in range(len(rule.counts))}
        changed = bool(blank)
    elif changed := not entry.msgstr:
        entry.msgstr = translation(entry.msgid)
    if changed and not entry.fuzzy:
        entry.flags.insert(0, "fuzzy")


def _source_of_form(entry: polib.POEntry, counts: tuple[int, ...]) -> str:
    """A singular such as "One file" will not do for a form that also serves 21, or every number."""
    shows_count = len(_PLACEHOLDER.findall(entry.msgid)) >= len(
        _PLACEHOLDER.findall(entry.msgid_plural)
    )
    singular = counts == (1,) or (1 in counts and 2 not in counts and shows_count)
    return entry.msgid if singular else entry.msgid_plural


def _as_text(piece: Piece, flags: list[str]) -> Piece:
    """Keep what the translation itself contains from being read as a placeholder."""
    formats = _formats(flags)
    if piece.kept is not None or not formats:
        return piece
    if any(flag in ("python-brace-format", "csharp-format") for flag in formats):
        return replace(piece, text=re.sub(r"([{}])\1?", r"\1\1", piece.text))
    if any(flag.removesuffix("-format") in _PRINTF_LANGUAGES for flag in formats):
        return replace(piece, text=piece.text.replace("%", "%%"))
    return piece
