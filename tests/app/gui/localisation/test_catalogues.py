"""The translations against the source. `python packaging/translate.py` brings them up to date."""

import ast
import re
import shutil
from collections import Counter
from functools import cache

import pytest
from localisation import catalogues, templates
from lxml import etree

from app.gui.localisation.catalogues import FOLDER, LOCALES, catalogue, interface_language
from app.gui.localisation.stored import TEMPLATES

TRANSLATED = sorted(set(LOCALES) - {"en"})
FIXED = re.compile(r"\{[^{}]*\}|%n|\*\.\w+|;;|`[^`]+`")
QUOTED = re.compile(r"“([^{”]+)”")
ISOLATES = dict.fromkeys((0x2068, 0x2069))


@cache
def entries(file):
    """Each text's translation, or its plural forms, by context, text and note."""
    return {
        (context.findtext("name"), message.findtext("source"), message.findtext("comment")): [
            "" if message.find("translation").get("type") else form.text or ""
            for form in message.findall("*/numerusform") or [message.find("translation")]
        ]
        for context in etree.parse(file).iter("context")
        for message in context.iter("message")
    }


def translations(language):
    return entries(FOLDER / f"tolka_{language}.ts")


@pytest.fixture(scope="module")
def extracted(tmp_path_factory, theme):
    folder = tmp_path_factory.mktemp("translations")
    for language in ("en", "de"):
        shutil.copy(FOLDER / f"tolka_{language}.ts", folder)
    catalogues.update(folder, ["en", "de"])
    return folder


@pytest.mark.parametrize("language", LOCALES)
def test_every_text_of_the_source_is_translated(language, extracted):
    wanted = entries(extracted / ("tolka_en.ts" if language == "en" else "tolka_de.ts"))
    assert set(translations(language)) == set(wanted)
    assert [key for key, forms in translations(language).items() if not all(forms)] == []


def test_the_list_of_the_engines_templates_is_up_to_date(extracted):
    assert TEMPLATES.read_text("utf-8") == (extracted / TEMPLATES.name).read_text("utf-8")


def test_lupdate_overlooks_no_text_and_every_text_is_a_literal(extracted):
    known = {text for _, text, _ in entries(extracted / "tolka_de.ts")}
    texts = [
        node.args[0 if name == "self.tr" else 1]
        for path in (templates.ROOT / "app/gui").rglob("*.py")
        if path.parent.name != "localisation"
        for node in ast.walk(ast.parse(path.read_bytes()))
        if isinstance(node, ast.Call)
        and (name := ast.unparse(node.func)) in ("self.tr", "translate")
    ]
    assert len(texts) > 700
    assert [ast.unparse(t) for t in texts if getattr(t, "value", None) not in known] == []


@pytest.mark.parametrize("language", LOCALES)
def test_a_translation_keeps_its_placeholders_filters_and_commands(language):
    changed = []
    for (_, text, _), forms in translations(language).items():
        # A plural form may spell its number out.
        optional = Counter(["%n", "{count}"] if len(forms) > 1 else [])
        wanted = Counter(FIXED.findall(text))
        for form in forms:
            found = Counter(FIXED.findall(form))
            if (
                found - wanted
                or wanted - found - optional
                or re.search("[{}]", FIXED.sub("", form))
            ):
                changed.append(form)
    assert changed == []


@pytest.mark.parametrize("language", TRANSLATED)
def test_a_message_names_a_control_as_the_control_does(language):
    def plain(text):
        return text.rstrip("…").casefold()

    names = {}
    for (_, text, _), forms in translations(language).items():
        names.setdefault(plain(text), set()).add(plain(forms[0]))
    misnamed = [
        (control, forms[0])
        for (_, text, _), forms in translations(language).items()
        for control in QUOTED.findall(text)
        if plain(control) in names
        and not any(n in forms[0].casefold() for n in names[plain(control)])
    ]
    assert misnamed == []


@pytest.mark.parametrize("language", LOCALES)
def test_the_compiled_file_says_what_its_source_says(language, qapp):
    compiled = catalogue(language)
    for (context, text, note), forms in translations(language).items():
        counts = (0, 1, 2, 3, 11, 100) if len(forms) > 1 else (-1,)
        said = {compiled.translate(context, text, note, n).translate(ISOLATES) for n in counts}
        assert said == set(forms), text


@pytest.mark.parametrize(
    ("chosen", "preferred", "language"),
    [
        ("", ["de-CH", "de"], "de"),
        ("", ["ca-ES", "es-ES", "en"], "es"),
        ("", ["en-GB", "fr"], "en"),
        ("", ["zh-Hans-CN"], "zh"),
        ("", ["pl-PL"], "en"),
        ("", ["C"], "en"),
        ("ja", ["de"], "ja"),
        ("from a later release", ["ru"], "ru"),
    ],
)
def test_the_language_is_the_chosen_one_or_the_first_of_the_systems(chosen, preferred, language):
    assert interface_language(chosen, preferred) == language


def test_the_engines_texts_are_found_however_they_are_made():
    source = '''
"""A docstring is none."""
REMEDY = "Choose another."
log.info("Nor is a log line.")
execute("DELETE FROM entries WHERE id = ?")
raise InputError(Message("{name} is odd: {why}.", name=name, why=Message("it is")), "Mend it.")
'''
    found = set(templates.templates_in(ast.parse(source)))
    assert found == {"Choose another.", "{name} is odd: {why}.", "it is", "Mend it."}
