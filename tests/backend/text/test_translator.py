"""The translator's promises, with a scripted model and so for any family."""

import threading

import pytest

from backend.events import Notice, Progress
from backend.text.glossary.terms import Glossary, Term
from backend.text.translation import PassageReady, TranslationOptions
from backend.typography.passage import Passage
from models.cancellation import Cancelled, CancelToken
from models.errors import InputError, UsageError
from tests.support.translating import translate, translate_all

ENGLISH = "The children are playing in the garden behind the house."
GERMAN = "Die Kinder spielen heute im Garten hinter dem Haus."
TELUGU = "పిల్లలు ఇంటి వెనుక ఉన్న తోటలో ఆడుకుంటున్నారు."


def refuse(text):
    raise AssertionError(f"the model was asked about {text!r}")


@pytest.mark.parametrize("text", ["", " \n ", "---", "42", "3.14 %", "🚀", "https://example.org"])
def test_nothing_is_invented_for_text_without_words(scripted, text):
    assert translate(scripted(refuse)[0], text) == (text, ())


def test_each_family_puts_the_languages_where_its_models_expect(scripted):
    translator, model = scripted(lambda text: "Ja")
    assert translate(translator, "Yes", source="en") == ("Ja", ())
    assert model.sources == [["__de__", "▁", "Y", "e", "s", "</s>"]]
    assert (model.calls[0]["target_prefix"], model.calls[0]["use_vmap"]) == (None, True)

    translator, model = scripted(lambda text: "Ja", family="m2m100")
    assert translate(translator, "Yes", source="nn") == ("Ja", ())
    assert model.sources == [["__no__", "▁", "Y", "e", "s", "</s>"]]
    assert (model.calls[0]["target_prefix"], model.calls[0]["use_vmap"]) == ([["__de__"]], False)
    translate(translator, "Bonjour")
    assert model.sources[-1][0] == "__fr__"


@pytest.mark.parametrize(("preset", "beams"), [("accurate", 5), ("fast", 1)])
def test_presets_choose_the_beams_and_input_is_never_truncated(scripted, preset, beams):
    translator, model = scripted(lambda text: "Ja")
    translate(translator, "Yes", preset=preset)
    assert [(call["beam_size"], call["max_input_length"]) for call in model.calls] == [(beams, 0)]


def test_only_new_sentences_reach_the_model(scripted):
    translator, model = scripted({"One.": "Eins.", "Two.": "Zwei.", "Six.": "Sechs."}.get)
    results = translate_all(translator, ["One. Two. One.", "Two."], source="en")
    assert [each.passage.text for each in results] == ["Eins. Zwei. Eins.", "Zwei."]
    assert translate(translator, "One. Six.", source="en") == ("Eins. Sechs.", ())
    assert sorted(model.texts) == ["One.", "Six.", "Two."]


def test_the_memory_of_sentences_is_bounded(scripted, monkeypatch):
    monkeypatch.setattr("backend.text.fallback._REMEMBERED_SENTENCES", 2)
    translator, model = scripted(str.upper)
    for text in ("a", "b", "a", "c", "a", "b"):
        translate(translator, text, source="en")
    assert model.texts == ["a", "b", "c", "b"]


def test_results_come_in_order_before_the_end_and_can_be_resumed(scripted, monkeypatch):
    monkeypatch.setattr("backend.text.translator._LOOK_AHEAD_CHARACTERS", 40)
    translator, model = scripted(lambda text: text.replace("Room", "Raum"), threads=2)
    passages = [Passage(f"Room {number}", place=f"row {number}") for number in range(30)]
    progress, results = [], []
    for event in translator.translate(passages, TranslationOptions("de", "en"), CancelToken(), 4):
        if isinstance(event, Progress):
            progress.append(event)
        else:
            results.append((event.index, event.translation.passage, len(model.sources)))
    assert [result[:2] for result in results] == [
        (n, Passage(f"Raum {n}", place=f"row {n}")) for n in range(4, 30)
    ]
    assert results[0][2] < 10
    assert [each.done for each in progress] == sorted(each.done for each in progress)
    assert (progress[0].done, progress[-1].done) == (24, progress[-1].total)


def test_cancelling_does_not_wait_for_the_model(scripted):
    cancel, release = CancelToken(), threading.Event()

    def stuck(text):
        cancel.cancel()
        release.wait(60)
        finished.append(text)
        return text

    finished = []
    translator, _ = scripted(stuck)
    with pytest.raises(Cancelled):
        translator.translate_texts(["Hello"], TranslationOptions("de"), cancel)
    assert not finished
    release.set()


def test_typed_text_can_use_the_translator_while_a_file_pauses(scripted):
    translator, _ = scripted({"One": "Eins", "Two": "Zwei"}.get)
    typed = set()

    class Pausing(CancelToken):
        def check(self):
            typed.add(translate(translator, "Two")[0])

    assert translator.translate_texts(["One"], TranslationOptions("de"), Pausing()) == ["Eins"]
    assert typed == {"Zwei"}


def test_text_in_the_target_language_is_left_alone(scripted):
    translator, model = scripted({ENGLISH: "Die Kinder spielen im Garten hinter dem Haus."}.get)
    results = translate_all(translator, [f"{ENGLISH} {GERMAN}", GERMAN])
    assert results[0].passage.text == f"Die Kinder spielen im Garten hinter dem Haus. {GERMAN}"
    assert (results[1].passage.text, results[1].language) == (GERMAN, "de")
    assert model.texts == [ENGLISH]


def test_short_passages_take_their_documents_language(scripted):
    passages = [Passage(text) for text in ("Hotel", GERMAN, "Name")]
    events = list(scripted(refuse)[0].translate(passages, TranslationOptions("de"), CancelToken()))
    assert events[0] == Notice("Text that is already in German is left as it is.")
    assert [e.translation.passage for e in events if isinstance(e, PassageReady)] == passages


def test_unsupported_languages_are_refused_with_those_that_work(scripted):
    translator, _ = scripted(lambda text: GERMAN)
    with pytest.raises(UsageError, match=r"into Basque\. It translates into Afrikaans \(af\)"):
        translate(translator, ENGLISH, "eu")
    with pytest.raises(InputError, match=r"from Telugu\. It translates from .* --from"):
        translate(translator, TELUGU)
    results = translate_all(translator, [ENGLISH, TELUGU])
    assert (results[1].passage.text, results[1].flagged[0].flags) == (TELUGU, ("untranslated",))


def test_chinese_sentences_have_no_spaces_between_and_english_ones_do(scripted):
    words = {"Hello.": "你好。", "Hair, good!": "头发,很好!", "你好。": "Hello.", "很好！": "Fine!"}
    translator, _ = scripted(words.get)
    assert translate(translator, "Hello. Hair, good!", "zh")[0] == "你好。头发，很好！"
    assert translate(translator, "Hello.\nHair, good!", "zh-Hant")[0] == "你好。\n頭髮，很好！"
    translator, _ = scripted(lambda text: words.get(text, "Fine!"))
    assert translate(translator, "⟦你好。⟧很好！", "en", source="zh")[0] == "⟦Hello.⟧ Fine!"


def test_chinese_changes_script_without_a_model_except_in_code_and_addresses(scripted):
    text = "头发 ⟪头发⟫ https://example.org/头发"
    result = translate(scripted(refuse)[0], text, "zh-Hant", source="zh")
    assert result == ("頭髮 ⟪头发⟫ https://example.org/头发", ())


def test_white_space_survives_and_a_wrapped_sentence_is_translated_whole(scripted):
    words = {"We walk to the old mill.": "Wir gehen zur alten Mühle.", "Tea": "Tee", "Ice": "Eis"}
    translator, _ = scripted(words.get)
    result = translate(translator, "  We walk to\r\n  the old mill.\n\n- Tea\n- Ice\tTea \n")
    assert result == ("  Wir gehen\r\n  zur alten Mühle.\n\n- Tee\n- Eis\tTee \n", ())


def test_capitals_are_translated_as_ordinary_text(scripted):
    translator, _ = scripted({"Please see X1 now": "Bitte jetzt X1 ansehen"}.get)
    assert translate(translator, "PLEASE SEE ⟪a⟫ NOW")[0] == ("BITTE JETZT ⟪a⟫ ANSEHEN")


def test_placeholders_follow_the_models_word_order(scripted):
    translator, _ = scripted({"Send X1 to X2 now": "An x 2 jetzt X1 senden"}.get)
    assert translate(translator, "Send ⟪{0}⟫ to %(name)s now") == (
        "An %(name)s jetzt ⟪{0}⟫ senden",
        (),
    )


def test_a_lost_marker_is_tried_as_a_number_then_translated_around(scripted):
    translator, _ = scripted({"Open X1 now": "Jetzt auf", "Open 731 now": "Jetzt 731 auf"}.get)
    assert translate(translator, "Open {0} now") == ("Jetzt {0} auf", ())
    translator, _ = scripted(lambda text: {"Open": "Öffne", "now": "jetzt"}.get(text, "Nichts"))
    assert translate(translator, "Open {0} now")[1] == ("pieced",)
    assert translate(translator, "Open {0} now")[0].endswith("ffne {0} jetzt")


def test_a_sentence_is_pieced_if_its_spans_cannot_nest_around_moved_code(scripted):
    words = {"X1 and X2 or X3": "X1 oder X3 und X2", "and": "und", "or": "oder"}
    translator, _ = scripted(lambda text: words.get(text, text))
    assert translate(translator, "⟦⟪a⟫ and ⟪b⟫⟧ or ⟪c⟫") == ("⟦⟪a⟫ und ⟪b⟫⟧ oder ⟪c⟫", ("pieced",))


def test_a_runner_up_that_passes_the_checks_costs_no_second_call(scripted):
    translator, model = scripted(lambda text: ["Zahle 54 Euro", "Zahle 45 Euro"])
    assert translate(translator, "Pay 45 euros") == ("Zahle 45 Euro", ())
    assert len(model.calls) == 1


def test_changed_numbers_are_hidden_from_the_model_in_a_second_attempt(scripted):
    words = {"Pay 45 euros": "Zahle 54 Euro", "Pay X1 euros": "Zahle X1 Euro"}
    assert translate(scripted(words.get)[0], "Pay 45 euros") == ("Zahle 45 Euro", ())


def test_a_dropped_clause_is_recovered_by_translating_the_clauses(scripted):
    first, second = "When the long winter was over at last,", "we all went down to the river."
    words = {first: "Als der lange Winter vorbei war,", second: "gingen wir alle zum Fluss."}
    translator, _ = scripted(lambda text: words.get(text, "Wir gingen."))
    assert translate(translator, f"{first} {second}") == (" ".join(words.values()), ())


@pytest.mark.parametrize(
    ("answer", "expected", "flag"),
    [
        ("Kinder.", "Kinder.", "length"),
        (ENGLISH, ENGLISH, "untranslated"),
        ("und so " * 200, ENGLISH, "untranslated"),
        ("", ENGLISH, "untranslated"),
    ],
)
def test_what_stays_doubtful_is_flagged_and_garbage_never_replaces_the_text(
    scripted, answer, expected, flag
):
    translator, model = scripted(lambda text: answer)
    assert translate(translator, ENGLISH) == (expected, (flag,))
    assert model.calls[1]["repetition_penalty"] > 1


def test_glossary_terms_are_enforced_when_the_model_ignores_them(scripted):
    words = {
        "Stone paid the Faktura": "Stein zahlte die Rechnung",
        "X1 paid the X2": "X1 zahlte die X2",
    }
    glossary = Glossary((Term("Stone"), Term("invoice", {"de": "Faktura"})))
    translator, _ = scripted(words.get)
    text, _ = translate(translator, "Stone paid the ⟦invoice⟧", glossary=glossary)
    assert text == "Stone zahlte die ⟦Faktura⟧"
    assert translate(translator, "Invoice:", glossary=glossary)[0] == "Faktura:"


def test_a_sentence_beyond_the_models_positions_is_flagged_not_cut(
    scripted, letter_folder, tmp_path
):
    for file in letter_folder.iterdir():
        (tmp_path / file.name).write_bytes(file.read_bytes())
    (tmp_path / "checkpoint_config.json").write_text('{"max_position_embeddings": 20}')
    assert translate(scripted(refuse, tmp_path)[0], ENGLISH) == (ENGLISH, ("untranslated",))


@pytest.mark.parametrize(
    ("source", "output", "expected"),
    [
        ("He walked", "Er ging zu Fuß.", "Er ging zu Fuß"),
        ("Look around", "Sieh dich um.", "Sieh dich um"),
        ("Apples and so on", "Birnen usw.", "Birnen usw."),
        ("table of dates", "-Tabelle der Termine", "Tabelle der Termine"),
        ("Come here!", "- Komm her!", "Komm her!"),
        ("minus 5 degrees", "-5 Grad", "-5 Grad"),
    ],
)
def test_no_full_stop_or_dash_is_invented(scripted, source, output, expected):
    assert translate(scripted(lambda text: output)[0], source, source="en")[0] == expected
