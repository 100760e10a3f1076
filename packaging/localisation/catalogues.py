"""Updating and compiling Qt Linguist's files."""

import json
import re
import subprocess
import sys
import tempfile
from collections.abc import Iterable, Iterator
from pathlib import Path
from string import Formatter

import PySide6
from PySide6.QtCore import QLocale, Qt

from app.gui.localisation import messages, names
from app.gui.localisation.catalogues import LOCALES
from app.gui.localisation.stored import TEMPLATES
from app.gui.wording import window_wordings
from backend.languages import all_codes, english_name
from localisation.templates import ROOT, engine_templates

_TOOLS = Path(PySide6.__file__).parent
_TRANSLATION = re.compile(r"<(translation|numerusform)>[^<]*")
_LATIN = re.compile(r"\{[^{}]*\}|(?<!\S)(--|\.)[a-z]+")  # values, options and extensions
_VERBATIM = re.compile(r"\*\.|`|pip ")  # file filters and commands


def update(folder: Path, languages: Iterable[str] = LOCALES) -> None:
    """Add the source's new texts to the `.ts` files in `folder`, and drop those that are gone."""
    templates = engine_templates()
    listing = (
        json.dumps(sorted({*templates, *window_wordings()}), ensure_ascii=False, indent=0) + "\n"
    )
    (folder / TEMPLATES.name).write_text(listing, encoding="utf-8", newline="\n")
    files = {language: folder / f"tolka_{language}.ts" for language in languages}
    for language, file in files.items():
        if not file.exists():
            file.write_text(f'<TS version="2.1" language="{LOCALES[language]}"/>', encoding="utf-8")
    with tempfile.TemporaryDirectory() as scratch:
        # lupdate reads only calls, so the engine's texts are written as such.
        calls = Path(scratch) / "engine.py"
        calls.write_text("\n".join(_calls(templates)), encoding="utf-8")
        common = ["-silent", "-extensions", "py", "-locations", "none", "-no-obsolete"]
        common += ["-disable-heuristic", "similartext", str(ROOT / "app/gui"), str(calls)]
        if english := files.pop("en", None):
            _run("lupdate", *common, "-pluralonly", "-ts", english)
        if files:
            _run("lupdate", *common, "-ts", *files.values())


def compile_all(sources: Path, folder: Path) -> None:
    for language, locale in LOCALES.items():
        text = (sources / f"tolka_{language}.ts").read_text(encoding="utf-8")
        if QLocale(locale).textDirection() == Qt.LayoutDirection.RightToLeft:
            text = _TRANSLATION.sub(_isolated, text)
        with tempfile.TemporaryDirectory() as scratch:
            source = Path(scratch) / "source.ts"
            source.write_text(text, encoding="utf-8")
            compiled = folder / f"tolka_{language}.qm"
            _run("lrelease", "-silent", "-nounfinished", source, "-qm", compiled)


def _isolated(translation: re.Match[str]) -> str:
    """A Latin name or path would otherwise trade places with the marks around it."""
    has_words = not _LATIN.sub("", translation[0]).isascii()
    if _VERBATIM.search(translation[0]) or not has_words:
        return translation[0]
    return _LATIN.sub("\u2068\\g<0>\u2069", translation[0])


def _calls(templates: list[str]) -> Iterator[str]:
    reworded = window_wordings()
    for template in (each for each in templates if each not in reworded):
        is_counted = any(field == messages.COUNT for _, field, _, _ in Formatter().parse(template))
        yield _call(messages.CONTEXT, messages.source_text(template), is_counted)
    for code in all_codes():
        yield _call(names.CONTEXT, english_name(code), is_counted=False)


def _call(context: str, text: str, is_counted: bool) -> str:
    quoted = json.dumps(text, ensure_ascii=False)
    return f'translate("{context}", {quoted}{", None, n" if is_counted else ""})'


def _run(tool: str, *arguments: object) -> None:
    program = _TOOLS / (f"{tool}.exe" if sys.platform == "win32" else tool)
    subprocess.run([program, *map(str, arguments)], check=True)
