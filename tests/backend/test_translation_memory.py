import sqlite3
from contextlib import closing

import docx
import pytest

from app.cli import main
from backend.engine import Engine
from backend.library import edits, lines
from backend.library.finding import Place
from backend.options import JobOptions
from backend.storage.places import memory_file
from models.cancellation import CancelToken
from models.errors import OutputError, UsageError
from tests.support.memories import letters, machine, model, tmx, unit, write_memory  # noqa: F401
from tests.support.scripted_models import headless, put_recording, scripted  # noqa: F401
from tests.support.works import Desk, holds

EITHER = "Either party may end this agreement."
JEDE = "Jede Partei kann diesen Vertrag kündigen."
memory = Engine.memory
pytestmark = pytest.mark.usefixtures("model")


@pytest.fixture
def desk():
    with closing(Engine(offline=True)) as engine:
        made = Desk(engine)
        made.lessons = []
        yield made


def opened(desk, path, content=None):
    if content is not None:
        path.write_text(content, "utf-8")
    assert desk.run(path, "de", source="en", use_memory=True).status == "done"
    return desk.open(path)


def corrected(desk, before, edit, *arguments):
    after, lesson = edits.learnt(before, edit(before, *arguments))
    desk.engine.review.save(after)
    if lesson:
        memory.learn(lesson)
        desk.lessons.append(lesson)
    return after


def shown(result):
    return [(line.translation, line.author) for line in lines.lines_of(result, "de")]


def held():
    return [(entry.source, entry.target) for entry in memory.search("", 99).entries]


def srt(*texts):
    return "".join(
        f"{n}\n00:00:{2 * n:02},000 --> 00:00:{2 * n + 1:02},900\n{text}\n\n"
        for n, text in enumerate(texts, 1)
    )


def test_a_correction_comes_again_everywhere(desk, tmp_path):
    first = opened(desk, tmp_path / "a.txt", f"{EITHER} Sign here.\n\n{EITHER}")
    first = corrected(desk, first, edits.with_translation, 0, "de", JEDE)
    assert shown(first) == [(JEDE, "person"), ("Fvta urer.", ""), (JEDE, "memory")]
    assert shown(desk.open(tmp_path / "a.txt")) == shown(first)

    next_version = docx.Document()
    paragraph = next_version.add_paragraph("Be brief. ")
    paragraph.add_run(EITHER).bold = True
    next_version.save(tmp_path / "b.docx")
    assert shown(opened(desk, tmp_path / "b.docx"))[1] == (JEDE, "memory")
    runs = docx.Document(tmp_path / "b.de.docx").paragraphs[0].runs
    assert [run.text for run in runs if run.bold] == [JEDE]

    subtitles = opened(desk, tmp_path / "c.srt", srt("Either party may", "end this\nagreement."))
    cues = shown(desk.engine.subtitler.editable(subtitles))
    assert (" ".join(text for text, _ in cues), {a for _, a in cues}) == (JEDE, {"memory"})

    typed = JobOptions(("de",), use_memory=True)
    assert desk.engine.translate_text(EITHER, typed, CancelToken()).text == JEDE
    assert desk.engine.translate_text(EITHER, JobOptions(("de",)), CancelToken()).text != JEDE


def test_undoing_brings_the_earlier_translation_back(desk, tmp_path):
    memory.remember("en", EITHER, "de", JEDE)
    before = opened(desk, tmp_path / "a.txt", EITHER)
    confirmed = corrected(desk, before, edits.as_checked, 0, "de")
    typo = corrected(desk, confirmed, edits.with_translation, 0, "de", "Jdee.")
    corrected(desk, typo, edits.with_translation, 0, "de", "Jede.")
    assert held() == [(EITHER, "Jede."), (EITHER, JEDE)]
    memory.unlearn(desk.lessons.pop())
    assert held() == [(EITHER, "Jdee."), (EITHER, JEDE)]
    for lesson in reversed(desk.lessons):
        memory.unlearn(lesson)
    assert held() == [(EITHER, JEDE)]


def test_undoing_leaves_what_others_approved_and_the_order_of_entries(desk, tmp_path):
    first = opened(desk, tmp_path / "a.txt", EITHER)
    corrected(desk, first, edits.with_translation, 0, "de", JEDE)
    second = opened(desk, tmp_path / "b.txt", f"{EITHER} Go.")
    corrected(desk, second, edits.as_checked, 0, "de")
    memory.unlearn(desk.lessons[0])
    memory.remember("en", EITHER, "de", "Neu.")
    corrected(desk, first, edits.with_translation, 0, "de", JEDE)
    memory.unlearn(desk.lessons[-1])
    assert held() == [(EITHER, "Neu."), (EITHER, JEDE)]


@pytest.mark.parametrize("number", ["1.1 ", "§ 3 "])
def test_a_clause_is_the_same_under_another_number(desk, tmp_path, number):
    result = opened(desk, tmp_path / "a.txt", number + EITHER)
    corrected(desk, result, edits.with_translation, 0, "de", number + JEDE)
    opened(desk, tmp_path / "b.txt", f"2.4.1 {EITHER}\n\n{EITHER}")
    assert (tmp_path / "b.de.txt").read_text("utf-8") == f"2.4.1 {JEDE}\n\n{JEDE}"


def film(desk, path, *cues):
    return desk.engine.subtitler.editable(opened(desk, path, srt(*cues)))


def test_sounds_and_songs_are_sentences_of_their_own(desk, tmp_path):
    result = film(desk, tmp_path / "a.srt", "[phone rings]", "<i>I will get it</i>", "♪ La la ♪")
    result = corrected(desk, result, edits.with_wording, 1, "de", "Ich gehe")
    result = corrected(desk, result, edits.with_translation, 2, "de", "♪ Tra la ♪")
    assert dict(held()) == {"I will get it": "Ich gehe", "La la": "Tra la"}
    assert shown(result)[0] == ("[cubar evatf]", "")


def test_nothing_is_approved_by_standing_near_a_correction(desk, tmp_path):
    cues = "- Stand up.\n- Thank you.", "Wait here.", "We will not pay", "the rent now."
    result = film(desk, tmp_path / "a.srt", *cues)
    result = corrected(desk, result, edits.with_translation, 0, "de", "- Steh auf. - Gunax lbh.")
    result = corrected(desk, result, edits.with_translation, 3, "de", "")
    result = corrected(desk, result, edits.with_lines_merged, [0, 1])
    result = corrected(desk, result, edits.with_borrowed, 1, "de", "Wir zahlen im Mai.")
    place = Place(1, True, 0, 3)
    result = corrected(desk, result, edits.with_replacements, "de", [[place]], "Sie")
    assert held() == [("Stand up.", "Steh auf.")]
    assert "borrowed" in lines.line_of(result, 1, "de").flags


def test_sentences_that_changed_places_are_remembered_together(desk, tmp_path):
    result = film(desk, tmp_path / "a.srt", "I am sorry. He is dead.", "He is dead.")
    crossed = machine("He is dead. I am sorry.")
    result = corrected(desk, result, edits.with_translation, 0, "de", crossed)
    assert held() == [("I am sorry. He is dead.", crossed)]
    assert shown(result)[1] == (machine("He is dead."), "")


def test_a_short_word_of_another_language_is_not_used(desk):
    memory.remember("fr", "Pain", "de", "Brot")
    typed = JobOptions(("de",), use_memory=True)
    assert desk.engine.translate_text("Pain", typed, CancelToken()).text == "Cnva"


def test_only_what_a_person_approved_is_learnt(desk, tmp_path):
    result = opened(desk, tmp_path / "a.txt", "Go on. Stop now. Wait here.")
    result = corrected(desk, result, edits.with_translation, 0, "de", "Again.", "")
    result = corrected(desk, result, edits.with_borrowed, 1, "de", "Halt.")
    assert (held(), lines.line_of(result, 1, "de").flags) == ([], ("borrowed",))
    corrected(desk, result, edits.as_checked, 2, "de")
    assert held() == [("Wait here.", machine("Wait here."))]


def test_a_repeat_that_was_worded_otherwise_stays(desk, tmp_path):
    result = opened(desk, tmp_path / "a.txt", "Go on.\n\nGo on.\n\nGo on.")
    result = edits.with_translation(result, 1, "de", "Los.", "")  # as a release stored corrections
    result = corrected(desk, result, edits.with_translation, 0, "de", "Weiter.")
    result = corrected(desk, result, edits.with_translation, 2, "de", "Mach.")
    assert [text for text, _ in shown(result)] == ["Weiter.", "Los.", "Mach."]


def test_subtitles_are_learnt_by_sentences_not_by_cues(desk, tmp_path):
    cues = (
        "- Step inside.\n- Thank you.",
        "We start",
        "at nine.",
        "Sit down. Thank you.",
        "We start at nine.",
    )
    result = desk.engine.subtitler.editable(opened(desk, tmp_path / "a.srt", srt(*cues)))
    for row, text in enumerate(("- Herein. - Danke.", "Wir beginnen", "um neun.")):
        result = corrected(desk, result, edits.with_translation, row, "de", text)
    assert dict(held()) == {
        "Step inside.": "Herein.",
        "Thank you.": "Danke.",
        "We start at nine.": "Wir beginnen um neun.",
    }
    assert shown(result)[3:] == [
        ("Fvg qbja. Danke.", "partly-memory"),
        ("Wir beginnen um neun.", "memory"),
    ]
    assert "Wir beginnen um neun." in (tmp_path / "a.de.srt").read_text("utf-8")


def test_a_translation_of_misheard_words_is_taken_back(desk, tmp_path):
    result = opened(desk, put_recording(tmp_path / "talk.ogg"))
    result = corrected(desk, result, edits.with_translation, 0, "de", "Die Tür ist offen.")
    assert held() == [("The door is open.", "Die Tür ist offen.")]
    assert shown(opened(desk, put_recording(tmp_path / "other.ogg", "train")))[0][1] == "memory"
    corrected(desk, result, edits.with_text, 0, "The gate is open.")
    assert held() == []


def test_alternatives_are_for_the_whole_sentence_and_keep_its_code(desk, model, tmp_path):  # noqa: F811
    result = opened(desk, tmp_path / "a.md", "Now *please* `run` it.")
    model.script = lambda text: [machine(text), "Starte es.", "Bitte X1 starten."]
    [other] = desk.engine.review.alternatives(result, 0, "de", CancelToken())
    corrected(desk, result, edits.with_wording, 0, "de", other.text)
    assert (tmp_path / "a.de.md").read_text("utf-8").replace("*", "") == "Bitte `run` starten."


def test_similar_sentences_come_with_their_differences():
    memory.remember("en", EITHER, "de", JEDE)
    memory.remember("en", "The rent is due each month.", "de", "Die Miete ist monatlich fällig.")
    memory.remember("zh", "任何一方均可终止本协议。", "de", JEDE)
    [match] = memory.similar(f"N{EITHER.lower()}", "de")
    assert (match.entry.target, match.percent) == (JEDE, 86)
    assert match.differences[:2] == (("removed", "Either"), ("added", "Neither"))
    assert ("added", "不") in memory.similar("任何一方均不可终止本协议。", "de")[0].differences
    assert memory.similar(EITHER.upper(), "de")[0].percent == 99
    assert memory.similar(JEDE.replace("Jede", "Keine"), "en")[0].entry.target == EITHER
    assert memory.similar(EITHER, "fr") == memory.similar('" OR * NEAR(', "de") == []


def test_entries_are_searched_edited_and_leave_no_trace(tolka_home):
    memory.remember("en", "Zebediah pays.", "de", "Zebediah zahlt.")
    memory.remember("en", EITHER, "de", "Erst so.")
    memory.remember("en", EITHER, "de", JEDE)
    found = memory.search("PARTY", 9)
    assert [entry.id in found.overruled for entry in found.entries] == [False, True]
    assert [memory.search(query).total for query in ("kundig", 'a" OR "b', "")] == [1, 0, 3]
    memory.edit(found.entries[1], EITHER, "Dann\nso.")
    assert memory.similar(EITHER, "de")[0].entry.target == "Dann so."
    with pytest.raises(UsageError):
        memory.edit(found.entries[0], EITHER, " ")
    memory.delete(memory.search("zebediah", 9).entries)
    assert not any(holds(tolka_home, word) for word in ("ebediah", "Erst"))


def test_a_damaged_memory_says_so_and_can_be_cleared(desk, tmp_path):
    memory.remember("en", EITHER, "de", JEDE)
    with closing(sqlite3.connect(memory_file())) as database:
        database.execute("PRAGMA user_version = 2")
    with pytest.raises(OutputError, match="newer version"):
        memory.search()
    memory_file().write_bytes(b"damaged" * 999)
    (tmp_path / "a.txt").write_text(EITHER)
    assert "clear the memory" in desk.run(tmp_path / "a.txt", "de", use_memory=True).error
    memory.clear()
    assert held() == []
    assert not memory_file().exists()


def test_a_batch_uses_only_the_memory_that_it_is_given(headless, tmp_path, tolka_home):  # noqa: F811
    memory.remember("en", "Sign here.", "de", "Hier unterschreiben.")
    (tmp_path / "a.txt").write_text(f"{EITHER} Sign here.")
    command = "a.txt", "--from", "en", "--to", "de"
    assert headless(*command, "-o", "plain").status == 0
    assert (tmp_path / "plain" / "a.de.txt").read_text() == machine(f"{EITHER} Sign here.")

    file = write_memory(tmp_path / "firm.tmx", {EITHER: JEDE})
    assert headless(*command, "--memory", file).status == 0
    assert (tmp_path / "a.de.txt").read_text("utf-8") == f"{JEDE} Fvta urer."
    assert not holds(tolka_home, "Jede Partei")
    file.write_bytes(tmx(unit(EITHER, JEDE), encoding="utf-16"))
    assert headless(*command, "--memory", file).statuses == {"a.txt": "skipped"}
    write_memory(file, {EITHER: "Anders."})
    for memories in (("--memory", file), ()):
        assert "made with other options" in headless(*command, *memories).err
    assert headless(*command, "--memory", file, "--overwrite").status == 0
    assert (tmp_path / "a.de.txt").read_text() == "Anders. Fvta urer."
    missing = headless(*command, "--memory", "none.tmx")
    assert (missing.status, "none.tmx cannot be read" in missing.err) == (2, True)


def test_the_command_imports_exports_and_clears(tmp_path, capsys, monkeypatch):
    monkeypatch.setattr("app.cli.start_logging", lambda: None)
    source, copy = str(write_memory(tmp_path / "a.tmx", {EITHER: JEDE})), str(tmp_path / "b.tmx")
    commands = [["import", source, source], ["export", copy], ["export", copy], ["clear"], []]
    assert [main(["memory", *command]) for command in commands] == [0, 0, 2, 0, 0]
    out, err = capsys.readouterr()
    assert ("Entries: 0" in out, "0 added, 1 known already" in err) == (True, True)
    assert main(["memory", "import", copy]) == 0
    assert held() == [(EITHER, JEDE)]
