"""A real model, end to end."""

import shutil
from contextlib import closing
from dataclasses import replace

import pytest

from backend.text.glossary.terms import Glossary, Term
from backend.text.selftest import likeness, self_test
from backend.text.translator import Translator
from models.errors import InputError, ModelError
from tests.support.translating import translate, translate_all


@pytest.mark.parametrize(
    ("text", "target", "expected"),
    [
        ("The ⟦red⟧ car is mine.", "de", ["⟦rote⟧ Auto"]),
        ("The ⟦red⟧ car is mine.", "fr", ["voiture ⟦rouge⟧"]),
        ("You must ⟦not⟧ open the door.", "de", ["⟦nicht⟧"]),
        ("⟦Red⟧ cars are ⟦very ⟦fast⟧⟧.", "fr", ["voitures ⟦rouges⟧", "⟦très ⟦rapides⟧⟧."]),
        ("I read ⟦the new book⟧ and ⟦my sister⟧ slept.", "de", ["⟦das neue Buch⟧", "Schwester⟧"]),
        ("⟦Warning:⟧ the road is wet.", "de", ["⟦Warnung:⟧"]),
        ("⟦H⟧ello, my friend.", "de", ["⟦H⟧allo"]),
        ("The treaty⟦⟧ was signed in Paris⟦⟧.", "de", ["Vertrag⟦⟧ ", "⟦⟧."]),
        ("It was ⟦late. Nobody⟧ came.", "de", ["⟦spät. Niemand⟧"]),
        ("Run ⟪make all⟫ and ⟦open ⟪a.c⟫⟧.", "fr", ["⟪make all⟫", "⟦ouvr", "⟪a.c⟫⟧"]),
    ],
)
def test_spans_move_to_the_matching_words(t5, text, target, expected):
    result, flags = translate(t5, text, target)
    assert [part for part in expected if part not in result] == [], result
    assert flags == ()


def test_what_the_model_cannot_write_is_carried_through(t5):
    kept = ["🍕", "me@example.org", "https://example.org/a_b?c=1", "AB-12345", "Martínez", "{name}"]
    text = "I like {} and beer. Write to {} or see {}. Order {} belongs to {} and {}.".format(*kept)
    result, flags = translate(t5, f"{text}\nПривет, как твои дела сегодня?")
    assert [
        part for part in [*kept, "Bier", "Привет, как твои дела сегодня?"] if part not in result
    ] == []
    assert flags == ("untranslated",)


def test_five_sentences_one_without_a_full_stop_are_all_translated(t5):
    text = "The dog is old. The cat is small! Is the house new? The water is cold. The book is good"
    result, _ = translate(t5, text)
    assert all(word in result for word in ("Hund", "Katze", "Haus", "Wasser", "Buch"))


@pytest.mark.parametrize("count", ["⟪#⟫", "%d"])
def test_a_count_is_not_taken_for_a_name(t5, count):
    assert f" {count} Dateien" in translate(t5, f"We found {count} files in this folder.")[0]


@pytest.mark.parametrize(
    ("text", "expected"),
    [("Our opening hours", "Öffnungszeiten"), ("Austria and Egypt", "Österreich und Ägypten")],
)
def test_a_capital_that_has_no_piece_is_written(t5, text, expected):
    result, flags = translate(t5, text)
    assert (expected in result, flags) == (True, ()), result


def test_the_surname_stone_stays_and_a_fixed_term_is_used(t5):
    glossary = Glossary((Term("Stone"), Term("Invoice", {"": "Faktura"})))
    result, _ = translate(t5, "Stone threw a stone at the invoice.", glossary=glossary)
    assert all(word in result.rstrip(".").split() for word in ("Stone", "Stein", "Faktura"))


def test_a_language_that_the_model_cannot_read_is_named(t5):
    with pytest.raises(InputError, match=r"from German\. It translates from English \(en\)"):
        translate(t5, "Die Kinder spielen heute im Garten hinter dem Haus.", "fr")


def test_a_model_loads_from_a_folder_that_is_not_ascii(installed_model, tmp_path):
    folder = shutil.copytree(installed_model("t5-small").folder, tmp_path / "Šimon 测试")
    with closing(Translator(folder, "t5", threads=1)) as translator:
        assert translate(translator, "The house is wonderful.")[0] == "Das Haus ist wunderbar."
    (folder / "model.bin").write_bytes(b"cut short")
    with pytest.raises(ModelError, match="app models verify"):
        Translator(folder, "t5", threads=1)


def test_the_self_test_passes_a_sound_model_and_fails_wrong_answers(installed_model):
    model = installed_model("t5-small")
    rows = model.manifest.self_test
    self_test(model.folder, "t5", rows)
    wrong = [replace(row, text="Bananas grow on tall plants.") for row in rows]
    with pytest.raises(ModelError, match=r"self-test: for 'Bananas grow.* it gave '.*Banan"):
        self_test(model.folder, "t5", wrong)


def test_likeness_allows_other_wording_but_not_gibberish():
    assert likeness("Salut le monde, c'est un petit essai", "Bonjour, c'est un petit test") > 0.4
    assert likeness("ku ku на на", "Bonjour, c'est un petit test") < 0.1


@pytest.mark.slow
def test_two_thousand_words_without_punctuation_are_all_translated(t5):
    things = ["dog", "cat", "house", "book", "garden", "teacher", "river"]
    clauses = [f"on day {n} we saw the {things[n % 7]} again and then" for n in range(100, 300)]
    [result] = translate_all(t5, [" ".join(clauses)], preset="fast")
    assert " ".join(each.source for each in result.sentences) == " ".join(clauses)
    assert sum(str(n) in result.passage.text for n in range(100, 300)) >= 195
    assert result.passage.text.count("Tag") > 150
