import pytest

from backend.text.glossary.terms import Glossary, Term
from backend.text.memory.file_memory import FileMemory
from backend.text.memory.tmx import read_tmx
from tests.support.memories import machine, tmx, unit
from tests.support.translating import shown, translate_all

EITHER = "Either party may end it."
JEDE = "Jede Partei kann kündigen."


@pytest.fixture
def run(scripted, monkeypatch):
    monkeypatch.setattr("backend.text.fallback.find_doubts", lambda *args: ())
    translator, model = scripted(machine)

    def translated(text, *units, target="de", source="en", **options):
        memory = FileMemory(read_tmx(tmx(*(units or [unit(EITHER, JEDE)]))))
        [made] = translate_all(translator, [text], target, source=source, memory=memory, **options)
        return shown(made.passage), [sentence.author for sentence in made.sentences]

    translated.model = model
    return translated


def test_a_known_sentence_never_reaches_the_model(run):
    assert run(f"- Be brief. {EITHER}") == (f"- {machine('Be brief.')} {JEDE}", ["", "memory"])
    assert run.model.texts == ["Be brief."]


@pytest.mark.parametrize(
    "other", ["Neither party may end it.", "Either party may end it?", "Either Party may end it."]
)
def test_a_similar_sentence_is_the_models(run, other):
    assert run(other) == (machine(other), [""])


def test_spacing_and_the_shape_of_quotes_do_not_count(run):
    known = unit('It\'s the "final" offer, Zoë.', "Es gilt.")
    assert run("It’s the “final”\u00a0of\u00adfer,  Zoe\u0308.", known) == ("Es gilt.", ["memory"])


def test_formatting_code_and_line_breaks_are_put_back(run):
    known = unit("Ask Miller to run ls -l today, as usual.", "Heute soll ls -l bei Miller laufen.")
    text, authors = run("Ask ⟦Miller⟧ to run ⟪ls -l⟫ today,\nas usual.", known)
    assert text.replace("\n", " ") == "Heute soll ⟪ls -l⟫ bei ⟦Miller⟧ laufen."
    assert (text.count("\n"), authors) == (1, ["memory"])


def test_a_field_is_not_put_inside_another_number(run):
    known = unit("Within 14 days, see clause 4.", "Ziffer 4 nennt 14 Tage.")
    assert run("Within 14 days, see clause ⟪4⟫.", known)[0] == "Ziffer ⟪4⟫ nennt 14 Tage."


def test_an_entry_that_lacks_the_passages_code_is_passed_over(run):
    assert run("Now ⟪run⟫ it.", unit("Now run it.", "Starte es.")) == ("Abj ⟪run⟫ vg.", [""])


def test_an_entry_may_hold_a_numbered_paragraph_or_a_few_sentences(run):
    assert run("1. Go. Stop.", unit("1. Go. Stop.", "§ 1 Los, halt."))[0] == "§ 1 Los, halt."
    assert run("Be. Go. Stop.", unit("Go. Stop.", "Los, halt."))[0] == "Or. Los, halt."
    assert run("Go.\tStop.", unit("Go. Stop.", "Los, halt."))[0] == "Tb.\tFgbc."


def test_a_later_correction_of_one_sentence_overrules_its_paragraph(run):
    def dated(year, *texts):
        return unit(*texts, attributes=f'changedate="{year}0101T000000Z"')

    whole = dated(2020, "Go. Stop.", "Los. Halt.")
    assert run("Go. Stop.", whole, dated(2019, "Go.", "Geh."))[0] == "Los. Halt."
    assert run("Go. Stop.", whole, dated(2021, "Go.", "Geh."))[0] == "Geh. Fgbc."


def test_a_word_of_another_language_is_not_the_same_word(run):
    assert run("Gift", unit("Gift", "Poison", ("de", "fr")), target="fr")[0] == "Tvsg"


def test_a_persons_wording_outranks_the_glossary_and_the_script_converter(run):
    assert run(EITHER, glossary=Glossary((Term("party", {"": "Seite"}),))) == (JEDE, ["memory"])
    assert run("Taipei", unit("Taipei", "台北", ("en", "zh-TW")), target="zh-Hant")[0] == "台北"
