import json
from pathlib import Path

import pytest

from tests.support.scripted_models import names_in, pretend_installed, put_recording


@pytest.mark.parametrize(
    ("options", "expected"),
    [
        ("", "talk.srt talk.txt"),
        ("--to de", "talk.srt talk.txt talk.de.srt talk.de.txt"),
        ("--to German,FR-fr,de --format vtt", "talk.vtt talk.de.vtt talk.fr.vtt"),
        ("--to de --bilingual", "talk.srt talk.txt talk.en-de.srt talk.en-de.txt"),
        ("--task translate", "talk.en.srt talk.en.txt"),
        ("--task translate --to en,de --format srt", "talk.en.srt talk.de.srt"),
        ("--format JSON,docx", "talk.json talk.docx"),
        (
            "--format srt --summary --to de",
            "talk.srt talk.de.srt talk.summary.txt talk.summary.de.txt",
        ),
    ],
)
def test_a_recording_gives_these_files_and_then_is_skipped(headless, tmp_path, options, expected):
    put_recording(tmp_path / "talk.ogg")
    first = headless("talk.ogg", *options.split())
    assert (first.status, first.out, first.statuses) == (0, "", {"talk.ogg": "done"})
    assert names_in(tmp_path) == sorted(["talk.ogg", *expected.split()])
    assert first.files[0]["outputs"] == [str(tmp_path / name) for name in expected.split()]
    assert headless(".", *options.split()).files == [first.files[0] | {"status": "skipped"}]


def test_bilingual_files_hold_both_languages(headless, tmp_path):
    put_recording(tmp_path / "talk.ogg")
    headless("talk.ogg", "--to", "de", "--bilingual")
    lines = Path("talk.en-de.srt").read_text("utf-8").splitlines()
    assert {"The door is open.", "The door is open. DE"} <= set(lines)


def test_a_bilingual_document_is_named_by_its_detected_language(headless, scripted):
    Path("brief.txt").write_text("Wir treffen uns morgen früh vor dem alten Bahnhof.\n", "utf-8")
    assert headless("brief.txt", "--to", "fr", "--bilingual").status == 0
    assert Path("brief.de-fr.txt").read_text("utf-8").count("Bahnhof") == 2
    assert headless(".", "--to", "fr", "--bilingual").statuses == {"brief.txt": "skipped"}


def test_a_format_that_cannot_be_bilingual_says_so(headless, tmp_path):
    Path("notes.md").write_text("# Plans\n")
    ran = headless("notes.md", "--to", "de", "--bilingual")
    assert "cannot be bilingual" in ran.err
    assert Path("notes.de.md").read_text() == "# Plans DE\n"


def test_a_template_gives_one_catalogue_for_each_target(headless):
    Path("app.POT").write_text('msgid "Open"\nmsgstr ""\n')
    assert headless("app.POT", "--to", "de", "--to", "fr").status == 0
    assert 'msgstr "Open DE"' in Path("app.de.po").read_text()
    assert 'msgstr "Open FR"' in Path("app.fr.po").read_text()


def test_the_json_transcript_gains_each_translation(headless, tmp_path):
    put_recording(tmp_path / "talk.ogg")
    headless("talk.ogg", "--format", "json", "--to", "de")
    headless("talk.ogg", "--format", "json", "--to", "fr")
    first = json.loads(Path("talk.json").read_bytes())["segments"][0]
    assert first["translations"] == {"de": "The door is open. DE", "fr": "The door is open. FR"}
    assert headless("talk.ogg", "--format", "json", "--to", "fr").statuses["talk.ogg"] == "skipped"


def test_flags_have_their_place_in_the_report_and_on_standard_error(headless, scripted, tmp_path):
    scripted.lines = [("en", "Hello."), ("en", "Some mumble."), ("en", "Room 13.")]
    put_recording(tmp_path / "talk.ogg")
    Path("note.txt").write_text("Fine.\n\nRoom 13.\n")
    ran = headless("talk.ogg", "note.txt", "--to", "de", "--quiet")
    assert [row["flags"] for row in ran.files] == [
        [
            {"kind": "low-confidence", "place": "0:00:10", "language": None},
            {"kind": "numbers", "place": "0:00:20", "language": "de"},
        ],
        [{"kind": "numbers", "place": "line 3", "language": "de"}],
    ]
    numbers = "The German translation has different numbers from the original."
    assert ran.err.splitlines() == [
        "talk.ogg: check 0:00:10. The transcript may have been misheard.",
        f"talk.ogg: check 0:00:20. {numbers}",
        f"note.txt: check line 3. {numbers}",
    ]


def test_no_speech_gives_empty_files_and_a_note(headless, scripted, tmp_path):
    scripted.lines = []
    put_recording(tmp_path / "hum.ogg")
    ran = headless("hum.ogg", "--to", "de")
    assert (ran.status, "hum.ogg: No speech was found." in ran.err) == (0, True)
    assert Path("hum.srt").read_text().strip() == Path("hum.de.txt").read_text().strip() == ""


def test_each_part_is_translated_from_the_language_spoken(headless, scripted, tmp_path):
    scripted.lines = [("en", "Hello."), ("fr", "Bonjour."), ("de", "Hallo."), ("en", "Bye.")]
    put_recording(tmp_path / "talk.ogg")
    headless("talk.ogg", "--to", "de")
    assert Path("talk.de.txt").read_text().split() == [
        "Hello.",
        "DE",
        "Bonjour.",
        "DE",
        "Hallo.",
        "Bye.",
        "DE",
    ]
    assert {source for source, _, _ in scripted.translated} == {"en", "fr"}


def test_a_part_in_a_language_the_model_lacks_is_kept_and_flagged(headless, scripted, tmp_path):
    pretend_installed("t5-small", "t5")
    scripted.lines = [("en", "Hello."), ("es", "Hola."), ("en", "Bye.")]
    put_recording(tmp_path / "talk.ogg")
    ran = headless("talk.ogg", "--to", "de", "--translation-model", "t5-small")
    assert ran.files[0]["flags"] == [{"kind": "untranslated", "place": "0:00:10", "language": "de"}]
    assert "Hola." in Path("talk.de.txt").read_text()


def test_the_transcript_is_kept_when_its_language_cannot_be_translated(
    headless, scripted, tmp_path
):
    pretend_installed("t5-small", "t5")
    scripted.lines = [("es", "Hola.")]
    put_recording(tmp_path / "talk.ogg")
    ran = headless("talk.ogg", "--to", "de", "--translation-model", "t5-small")
    assert (ran.status, "is in Spanish" in ran.err) == (1, True)
    assert [Path(output).name for output in ran.files[0]["outputs"]] == ["talk.srt", "talk.txt"]


@pytest.mark.parametrize(("option", "name"), [("--from", "talk.txt"), ("--to", "talk.zh-Hant.txt")])
def test_chinese_changes_script_with_no_translation_model(
    headless, scripted, tmp_path, option, name
):
    scripted.lines = [("zh", "我们的头发。")]
    put_recording(tmp_path / "talk.ogg")
    ran = headless("talk.ogg", option, "zh-Hant")
    assert Path(name).read_text("utf-8").strip() == "我們的頭髮。"
    assert ran.files[0]["models"] == ["whisper-small"]
    assert scripted.speech_options[0].language in ("zh", None)


def test_whisper_is_prompted_with_the_glossary(headless, scripted, tmp_path):
    put_recording(tmp_path / "talk.ogg")
    Path("terms.csv").write_text("Stone\nZanzibar\n")
    headless("talk.ogg", "--glossary", "terms.csv", "--prompt", "A hearing.", "--audio-track", "1")
    assert scripted.speech_options[0].hints == "A hearing. Stone, Zanzibar"
    assert scripted.speech_options[0].audio_track == 1


def test_cue_limits_reach_the_subtitles(headless, tmp_path):
    put_recording(tmp_path / "talk.ogg")
    headless("talk.ogg", "--cue-columns", "10")
    assert "\nThe door\nis open.\n" in Path("talk.srt").read_text()


def test_a_summary_goes_through_english_and_is_labelled(headless, scripted, tmp_path):
    scripted.lines = [("de", "Guten Tag."), ("de", "Danke.")]
    put_recording(tmp_path / "talk.ogg")
    assert headless("talk.ogg", "--summary", "--to", "fr").status == 0
    own, french = Path("talk.summary.txt"), Path("talk.summary.fr.txt")
    assert "Machine-written" in own.read_text("utf-8")
    assert own.read_text("utf-8").endswith("0:00:12]\nIn short: Guten Tag. EN DE\n")
    assert french.read_text("utf-8").endswith("In short: Guten Tag. EN FR\n")


def test_a_document_needs_only_summary(headless, scripted):
    Path("notes.txt").write_text("The committee met on Monday and agreed the budget.\n")
    assert headless("notes.txt", "--summary").files[0]["models"] == ["bart-large-cnn"]
    assert "In short: The committee" in Path("notes.summary.txt").read_text()
