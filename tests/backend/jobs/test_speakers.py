import json
from dataclasses import replace

import docx
import pytest

from backend.engine import Engine
from backend.library import edits
from backend.options import JobOptions, WordStyle
from backend.transcripts.json_format import read_json
from tests.support.scripted_models import interview, names_in, put_recording  # noqa: F401
from tests.support.transcripts import shown_cues
from tests.support.works import Desk

TURNS = [
    ("Speaker 1", "Who signed it?"),
    ("Speaker 2", "well Smyth did."),
    ("Speaker 1", "Smyth knew the Smythe family, and"),
    ("Speaker 2", "nobody asked Smyth."),
]
EVERY = ("--format", "srt,vtt,txt,json")


@pytest.fixture(autouse=True)
def talk(interview, tmp_path):  # noqa: F811
    return put_recording(tmp_path / "my talk.ogg")


def turns(path):
    return [(s.get("speaker"), s["text"]) for s in json.loads(path.read_bytes())["segments"]]


def contents(folder):
    return {path.name: path.read_bytes() for path in folder.iterdir()}


def test_every_format_names_the_speakers(headless, scripted, talk):
    formats = "srt,vtt,txt,json,docx,rttm"
    assert headless(talk, "--speakers", "auto", "--format", formats, "--to", "de").status == 0
    file = talk.with_suffix
    assert turns(file(".json")) == TURNS
    assert file(".txt").read_text().strip().split("\n\n") == [f"{n}: {t}" for n, t in TURNS]
    assert shown_cues(file(".srt").read_bytes())[1].lines == ["Speaker 2: well Smyth did."]
    assert shown_cues(file(".de.vtt").read_bytes())[0].lines == ["<v Speaker 1>Who signed it? DE"]
    rows = docx.Document(file(".docx")).tables[0].rows
    assert [tuple(cell.text for cell in row.cells[1:]) for row in rows[1:]] == TURNS
    assert file(".rttm").read_text().splitlines()[:2] == [
        "SPEAKER my_talk 1 0.000 0.900 <NA> <NA> Speaker_1 <NA> <NA>",
        "SPEAKER my_talk 1 0.900 0.960 <NA> <NA> Speaker_2 <NA> <NA>",
    ]
    assert [text for *_, text in scripted.translated] == [text for _, text in TURNS]
    assert not file(".de.rttm").exists()
    assert read_json(file(".json").read_bytes()).segments[1].speaker == "Speaker 2"


def test_without_the_option_the_files_are_the_same_before_and_after(headless, talk, tmp_path):
    headless(talk, *EVERY, "-o", "before")
    headless(talk, *EVERY, "-o", "with", "--speakers", "2")
    headless(talk, *EVERY, "-o", "after")
    assert contents(tmp_path / "before") == contents(tmp_path / "after")
    assert not any(b"peaker" in content for content in contents(tmp_path / "after").values())
    assert headless(talk, *EVERY, "-o", "before").statuses == {talk.name: "skipped"}


def test_a_second_run_adds_speakers_without_transcribing_again(headless, scripted, talk):
    headless(talk, *EVERY, "--to", "de")
    scripted.heard.clear()
    arguments = (talk, *EVERY, "--to", "de", "--speakers")
    assert headless(*arguments, "auto").statuses == {talk.name: "done"}
    assert turns(talk.with_suffix(".json")) == TURNS
    assert talk.with_suffix(".de.txt").read_text().strip().split("\n\n") == [
        f"{n}: {t} DE" for n, t in TURNS
    ]
    again = headless(*arguments, "auto")
    assert (again.statuses, "other options" in again.err) == ({talk.name: "skipped"}, False)
    assert headless(*arguments, "3").statuses == {talk.name: "done"}
    assert turns(talk.with_suffix(".json"))[2][0] == "Speaker 3"
    assert (scripted.heard, scripted.diarized) == ([], [None, 3])
    assert "other options" in headless(talk, *EVERY).err


def test_corrections_and_names_outlast_a_later_run(headless, scripted, talk):
    desk = Desk(Engine(offline=True))
    desk.run(talk, "de", formats=("json",))
    desk.correct(talk, "Who really signed it? well Smith did.")
    scripted.heard.clear()
    arguments = (talk, "--format", "json", "--to", "de", "--speakers")
    ran = headless(*arguments, "auto")
    assert turns(talk.with_suffix(".json"))[:2] == [
        ("Speaker 1", "Who really signed it?"),
        ("Speaker 2", "well Smith did."),
    ]
    assert {flag["kind"] for flag in ran.files[0]["flags"]} == {"stale", "reading-speed"}
    desk.engine.review.save(edits.with_speaker_renamed(desk.open(talk), "Speaker 1", "Ann"))
    assert "other options (speakers)" in headless(*arguments, "3").err
    assert turns(talk.with_suffix(".json"))[0][0] == "Ann"
    assert (scripted.heard, scripted.diarized) == ([], [None])


def test_an_interruption_while_finding_speakers_keeps_what_was_heard(headless, scripted, talk):
    scripted.interrupt_once("speakers", 0)
    assert headless(talk, "--speakers", "auto").status == 130
    assert headless(talk, "--speakers", "auto").status == 0
    assert len(scripted.heard) == 3


def test_a_name_stays_text_and_takes_its_room_in_a_cue(talk, tmp_path):
    desk, name = Desk(Engine(offline=True)), "<b>Ann & Bo</b> --> of the long name"
    desk.run(talk, speakers="auto", formats=("srt", "vtt", "rttm"))
    result = edits.with_speaker_renamed(desk.open(talk), "Speaker 1", name)
    desk.engine.review.save(result)
    assert "<v &lt;b&gt;Ann &amp; Bo&lt;/b&gt; --&gt; of" in talk.with_suffix(".vtt").read_text()
    shown = [
        line for cue in shown_cues(talk.with_suffix(".srt").read_bytes()) for line in cue.lines
    ]
    assert max(len(line.replace("\u2060", "")) for line in shown) <= 42
    assert not any("<b>" in line or "-->" in line for line in shown)
    assert {len(line.split()) for line in talk.with_suffix(".rttm").read_text().splitlines()} == {
        10
    }


@pytest.mark.parametrize("layout", ["prose", "table"])
def test_a_word_export_has_a_title_a_date_and_the_length(talk, tmp_path, layout):
    desk = Desk(Engine(offline=True))
    desk.run(talk, "de", speakers="auto")
    style = WordStyle("Mill <fire>\x0b" + "x" * 300, "3 May 2026", layout)
    desk.engine.review.export(desk.open(talk), tmp_path / "a.docx", "de", True, style)
    document = docx.Document(tmp_path / "a.docx")
    title, *rest = (paragraph.text for paragraph in document.paragraphs)
    assert title.startswith("Mill <fire>")
    assert rest[:3] == ["Date: 3 May 2026", "Length: 0:00:30", "Speakers: Speaker 1, Speaker 2"]
    if layout == "table":
        body = [cell.text for cell in document.tables[0].rows[1].cells]
        assert body == ["0:00:00", "Speaker 1", "Who signed it?", "Who signed it? DE"]
    else:
        assert rest[3:6] == ["Speaker 1  0:00:00", "Who signed it?", "Who signed it? DE"]


@pytest.mark.parametrize(
    ("arguments", "complaint"),
    [
        (("--speakers", "two"), "neither auto nor a number"),
        (("--speakers", "0"), "1 or more"),
        (("--speakers", "500"), "from 1 to 20"),
        (("--format", "rttm"), "--speakers auto"),
        (("--format", "rttm", "--speakers", "2", "--to", "de"), "no text to translate"),
    ],
)
def test_wrong_usage_is_refused_before_any_work(headless, talk, tmp_path, arguments, complaint):
    ran = headless(talk, *arguments)
    assert (ran.status, complaint in ran.err, names_in(tmp_path)) == (2, True, [talk.name])


def test_a_document_needs_no_speaker_model(tmp_path):
    engine = Engine(offline=True)
    engine.models.remove("campplus")
    (tmp_path / "a.txt").write_text("Hello.")
    options = JobOptions(("de",), speakers="auto")
    document, recording = engine.plan([tmp_path / "a.txt", tmp_path / "my talk.ogg"], options)
    assert engine.downloads(document) == ()
    assert [download.name for download in engine.downloads(recording)] == ["campplus"]
    assert engine.downloads(replace(recording, options=JobOptions())) == ()
