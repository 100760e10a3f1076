import pytest

from backend import languages
from backend.text.families import source_languages, supports, target_languages
from models.errors import UsageError


@pytest.mark.parametrize(
    ("names", "code"),
    [
        (["de", "DE", "de-DE", "de_AT", "German", " deutsch ", "deu", "ger"], "de"),
        (["Français", "francais"], "fr"),
        (["zh", "Chinese", "中文"], "zh"),
        (["zh-hant", "zh-TW", "zh-Hant-HK", "Traditional Chinese"], "zh-Hant"),
        (["zh-Hans", "zh_CN"], "zh-Hans"),
        (["nb", "nb-NO"], "no"),
        (["jw"], "jv"),
    ],
)
def test_codes_tags_and_names_resolve(names, code):
    assert {languages.resolve(name) for name in names} == {code}


def test_no_name_leads_to_another_language():
    for code in languages.all_codes():
        names = (code, languages.english_name(code), languages.native_name(code))
        assert {languages.resolve(name) for name in names} == {code}


def test_an_unknown_language_gets_a_suggestion():
    with pytest.raises(UsageError, match=r"Did you mean German \(de\)"):
        languages.resolve("Germen")
    with pytest.raises(UsageError, match="such as de"):
        languages.resolve("")


def test_direction():
    assert [languages.is_right_to_left(code) for code in ("ar", "he", "en")] == [True, True, False]


def test_what_each_family_translates():
    assert {*source_languages("small100"), *target_languages("small100")} < {*languages.all_codes()}
    assert supports("small100", "zh-Hant", "yue")
    assert not supports("small100", "yue")
    assert supports("t5", "de", "en")
    assert not supports("t5", "en", "de")
