import json
import wave
import zipfile

import pytest

from app.cli import main
from app.commands.live.output import Printer, StatusReporter
from app.console import Console
from backend.live.events import Status
from backend.live.journal import saved_sessions
from models.errors import DeviceError
from tests.support.live import Speaker, script_live
from tests.support.scripted_models import names_in, scripted  # noqa: F401


@pytest.fixture
def app(scripted, monkeypatch, tmp_path, capsys):  # noqa: F811
    speaker = Speaker(0.5, "The door is open.", 1.5, "Please come in, Šimon.")
    source = script_live(monkeypatch, speaker)
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr("app.cli.start_logging", lambda: None)

    def run(*arguments, ending=None):
        if "--live" in arguments:
            source.put(speaker.samples, ending or EOFError())
            arguments = ("--headless", "--offline", *arguments)
        return main(arguments), *capsys.readouterr()

    return run


def test_text_is_a_line_for_each_caption(app):
    status, out, err = app("--live")
    assert (status, out) == (130, "The door is open.\nPlease come in, Šimon.\n")
    assert "Listening to 'Desk microphone'" in err


def test_speech_in_the_target_language_is_printed_once(app):
    lines = app("--live", "--to", "en,de")[1].splitlines()
    assert [line for line in lines if "door" in line] == [
        "The door is open.",
        "[de] The door is open. DE",
    ]


def test_json_lines(app):
    lines = map(json.loads, app("--live", "--format", "jsonl", "--to", "German")[1].splitlines())
    assert [line for line in lines if line["id"] == 1 and line.get("final", True)] == [
        {"id": 1, "final": True, "start": 0.5, "end": 2.0, "text": "The door is open."},
        {"id": 1, "language": "de", "translation": "The door is open. DE"},
    ]


def test_every_format_is_saved_even_when_the_device_fails(app, tmp_path):
    saves = [f"--save=out/a.{format}" for format in ("srt", "vtt", "txt", "json", "docx")]
    unplugged = DeviceError("It was unplugged.", "Plug it in.")
    status, _, err = app("--live", "--to=de", "--keep-audio=out/a.wav", *saves, ending=unplugged)
    assert status == 1
    assert "It was unplugged." in err
    out = tmp_path / "out"
    assert len(names_in(out)) == 10
    assert "00:00:00,500 --> " in (out / "a.srt").read_text("utf-8")
    assert "Šimon. DE" in (out / "a.de.vtt").read_text("utf-8")
    assert json.loads((out / "a.json").read_bytes())["segments"][0]["translations"]["de"]
    with zipfile.ZipFile(out / "a.de.docx") as document:
        assert b"open. DE" in document.read("word/document.xml")
    with wave.open(str(out / "a.wav")) as sound:
        assert sound.getnframes() / sound.getframerate() == pytest.approx(5.2)


def test_a_saved_session_is_listed_exported_and_deleted(app, tmp_path):
    app("--live", "--to", "de")
    name, _, count = app("sessions")[1].strip().split("\t")
    assert count == "2 captions"
    status, _, err = app("sessions", "export", "latest", "a.txt", "--bilingual")
    assert (status, err) == (0, "Wrote a.txt, a.de.txt.\n")
    assert (tmp_path / "a.de.txt").read_text("utf-8").count("The door is open.") == 2
    assert app("sessions", "export", name, "a.txt")[0] == 2
    assert app("sessions", "delete", name)[0] == 0
    assert app("sessions", "list")[1] == ""
    assert app("sessions", "export", "latest", "b.txt")[0] == 2


def test_a_session_is_named_and_found_by_its_name(app):
    app("--live")
    assert app("sessions", "rename", "latest", " Board\tmeeting ")[0] == 0
    assert app("sessions")[1].endswith("\t2 captions\tBoard meeting\n")
    assert app("sessions", "delete", "Board meeting")[0] == 0
    assert saved_sessions() == []


def test_exporting_a_damaged_session_says_what_is_missing(app, tmp_path):
    app("--live")
    (path,) = saved_sessions()
    path.write_bytes(path.read_bytes()[:-9])
    status, _, err = app("sessions", "export", "latest", "a.txt")
    assert (status, (tmp_path / "a.txt").read_text("utf-8")) == (0, "The door is open.\n")
    assert "Damaged lines are left out: 1" in err


def test_devices(app):
    listing = "Desk microphone\t(default)\nComputer sound: Monitor of Speakers\t(system audio)\n"
    assert app("devices") == (0, listing, "")


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        (["--live", "talk.mp3"], "not to files"),
        (["--live", "--format", "srt"], "txt or jsonl"),
        (["--live", "-o", "out"], "use --save"),
        (["--live", "--save", "a.pdf"], "no transcript format"),
        (["--live", "--save", "mine.srt", "--to", "de"], "mine.de.srt exists"),
        (["--live", "--keep-audio", "a.mp3"], "WAV"),
        (["--live", "--device", "TV"], "no input called 'TV'"),
        (["--live", "--to", "Klingon"], "Klingon"),
        (["--headless", "talk.mp3", "--save", "a.srt"], "Add --live"),
    ],
)
def test_wrong_usage(app, tmp_path, arguments, message):
    (tmp_path / "mine.de.srt").write_text("mine")
    status, out, err = app(*arguments)
    assert (status, out) == (2, "")
    assert message in err
    assert (tmp_path / "mine.de.srt").read_text() == "mine"


def test_a_growing_delay_is_told_without_flooding(capsys):
    reporter = StatusReporter(Console(quiet=True), "Desk")
    for delay in (0, 1, 3, 4, 5, 6, 7, 2, 0.5, 0.4):
        reporter.report(Status("speech", delay=delay), Printer())
    assert capsys.readouterr().err.splitlines() == [
        "Captions are 3 s behind. Nothing is lost.",
        "Captions are 6 s behind. Nothing is lost.",
        "Captions have caught up.",
    ]
