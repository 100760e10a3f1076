import polib
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from backend.documents.po.document import read
from backend.documents.protocol import ReadOptions
from models.errors import InputError
from tests.support.documents import passages, rewriting, same, saying, scramble, translate

PLURAL = 'msgid "One file"\nmsgid_plural "%d files"\nmsgstr[0] ""\nmsgstr[1] ""\n'
WORK = (
    'msgid "Open"\nmsgstr "Öffnen"\n\n# Why\n#: a.py:1\nmsgctxt "menu"\nmsgid "Close"\nmsgstr ""\n'
)


def catalogue(entries, language="", charset="UTF-8"):
    header = f"Language: {language}\\nContent-Type: text/plain; charset={charset}\\n"
    return f'msgid ""\nmsgstr "{header}"\n\n{entries}'.encode(charset)


def entry(msgid, flag="c-format"):
    return catalogue(str(polib.POEntry(msgid=msgid, flags=[flag])))


def result(content, *args, **options):
    return polib.pofile(translate(read, content, *args, **options).decode())


def test_placeholders_are_verbatim():
    content = entry("Hi %(name)s, {0} of {total:d} is 50% of %5.2f in <b>$HOME</b>.\n")
    expected = "Hi {%(name)s}, {{0}} of {{total:d}} is 50% of {%5.2f} in {$HOME}."
    assert passages(read, content) == [expected]


def test_only_named_placeholders_change_places():
    assert result(entry("a %s and %d b"), scramble)[0].msgstr == "A %s AND %d B"
    assert result(entry("a %(x)s and %(y)d b"), scramble)[0].msgstr == "A %(y)d AND %(x)s B"


def test_existing_work_is_kept_and_new_entries_are_fuzzy():
    output = result(catalogue(WORK, "de_DE", "ISO-8859-1"))
    assert [(e.msgstr, e.fuzzy) for e in output] == [("Öffnen", False), ("CLOSE", True)]
    assert (output[1].msgctxt, output[1].tcomment) == ("menu", "Why")
    assert output.metadata["Language"] == "de_DE"
    assert output.metadata["Content-Type"].endswith("UTF-8")


def test_finished_entries_are_not_offered_for_translation():
    document = read(catalogue(WORK, "de"), ReadOptions(targets=("de",)))
    assert [passage.text for passage in document.passages] == ["Close"]


def test_another_language_is_translated_afresh():
    output = result(catalogue(WORK, "de"), language="fr")
    assert [e.msgstr for e in output] == ["OPEN", "CLOSE"]
    assert output.metadata["Language"] == "fr"


@pytest.mark.parametrize(
    ("language", "forms"),
    [
        ("de", ["ONE FILE", "%d FILES"]),
        ("ja", ["%d FILES"]),
        ("ru", ["%d FILES"] * 3),
        ("pl", ["ONE FILE", "%d FILES", "%d FILES"]),
        ("ar", ["%d FILES", "ONE FILE", *["%d FILES"] * 4]),
    ],
)
def test_plural_forms_are_the_targets(language, forms):
    output = result(catalogue(PLURAL), language=language)
    assert list(output[0].msgstr_plural.values()) == forms
    assert output.metadata["Plural-Forms"].startswith(f"nplurals={len(forms)};")


def test_translations_stay_text():
    assert result(entry("Half"), saying('"50 %" \\'))[0].msgstr == '"50 %%" \\'
    assert result(entry("Half", "python-brace-format"), saying("{x} %"))[0].msgstr == "{{x}} %"


@pytest.mark.parametrize(
    ("label", "shown", "translation", "expected"),
    [
        ("&Open file...", "Open file...", "Datei öffnen...", "&Datei öffnen..."),
        ("Sa_ve", "Save", "Archivieren", "Archi_vieren"),
        ("E&xit", "Exit", "終了...", "終了(&X)..."),
        ("Save &as", "Save as", "Save as", "Save &as"),
        ("R&D costs", "R&D costs", "Kosten", "Kosten"),
        ("Cut & paste", "Cut & paste", "Verschieben", "Verschieben"),
        ("Set file_name", "Set file_name", "Setzen", "Setzen"),
    ],
)
def test_access_keys_are_hidden_from_the_model_and_put_back(label, shown, translation, expected):
    assert passages(read, entry(label)) == [shown]
    assert result(entry(label), saying(translation))[0].msgstr == expected


def test_syntax_error_names_its_line():
    with pytest.raises(InputError, match="line 4"):
        passages(read, catalogue("nonsense here\n"))


@given(
    st.lists(
        st.sampled_from(["Word", " ", "\n", "\t", "%s", "%%", "{0}", '"', "\\", "<i>"]), min_size=1
    ).map("".join)
)
@settings(derandomize=True, deadline=None)
def test_identity(msgid):
    assert result(entry(msgid), same)[0].msgstr == msgid


def icu(message):
    return entry(message, "icu-format")


@pytest.mark.parametrize(
    "template",
    [
        "{n, plural, offset:1 =0 {TEXT} one {# TEXT {who}} other {# TEXT}}",
        "{n,selectordinal,one{# TEXT}other{# TEXT}}\n",
        "{g, select,\n  male {{n, plural, one {TEXT} other {# TEXT}}}\n  other {<b>TEXT</b>}\n}",
        "TEXT {price, number, ::currency/EUR} TEXT {day, date, short}",
        "{n, plural, other {TEXT '{' '#' ''{who}''}}",
    ],
)
def test_icu_keeps_keywords_and_variables(template):
    assert result(icu(template.replace("TEXT", "some text")))[0].msgstr == template.replace(
        "TEXT", "SOME TEXT"
    )


def test_icu_sentences_are_translated_whole():
    content = icu("There {n, plural, one {is # file} other {are # files}} here.")
    assert passages(read, content) == ["There is {#} file here.", "There are {#} files here."]
    assert result(content)[0].msgstr == (
        "{n, plural, one {THERE IS # FILE HERE.} other {THERE ARE # FILES HERE.}}"
    )


def test_icu_number_sign_stays_with_its_own_count():
    content = icu("{a, plural, other {# cats}} and {b, plural, other {# dogs}}")
    assert (
        result(content)[0].msgstr == "{a, plural, other {# CATS AND {b, plural, other {# DOGS}}}}"
    )


def test_icu_translations_stay_text():
    output = result(icu("{n, plural, other {none}}"), saying("l'un {#} d'"))
    assert output[0].msgstr == "{n, plural, other {l'un '{#}' d''}}"


def test_plain_message_in_an_icu_catalogue_is_quoted_too():
    messages = ("{n, plural, other {#}}", "of {name}")
    content = catalogue("\n".join(str(polib.POEntry(msgid=each)) for each in messages))
    assert result(content, rewriting(lambda _: "d'"))[1].msgstr == "d''{name}"


@pytest.mark.parametrize(
    "broken", ["{n, plural, one {a file}", "{n, plural,}", "{a, select, b {" * 99]
)
def test_broken_icu_is_plain_text(broken):
    assert result(icu(broken), same)[0].msgstr == broken
