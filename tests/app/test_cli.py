import io
import sys
from pathlib import Path
from types import SimpleNamespace

import pytest

import app.gui
from app.cli import main
from tests.support.scripted_models import headless, names_in, put_recording, scripted

__all__ = ["headless", "scripted"]


@pytest.fixture(autouse=True)
def no_log(monkeypatch):
    monkeypatch.setattr("app.cli.start_logging", lambda: None)


@pytest.fixture
def pipe(monkeypatch):
    return lambda content: monkeypatch.setattr("sys.stdin", io.TextIOWrapper(io.BytesIO(content)))


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        ("", "nothing to work on"),
        ("talk.ogg --to Germann", "Did you mean German"),
        ("talk.ogg --to ,", "given nothing"),
        ("talk.ogg --from xx", "not known"),
        ("talk.ogg --to de --translation-model whisper-tiny", "no translation model"),
        ("talk.ogg --translation-model nonsense", "no translation model"),
        ("talk.ogg --to ja --translation-model t5-small", "French (fr), German (de)"),
        ("talk.ogg --speech-model nonsense", "whisper-tiny"),
        ("talk.ogg --format srt,pdf", "no format 'pdf'"),
        ("talk.ogg --bilingual", "--to"),
        ("talk.ogg --threads 0", "whole number"),
        ("talk.ogg --cue-columns 3", "10 to 1000 columns"),
        ("talk.ogg --cue-seconds nan", "1 to 600 seconds"),
        ("talk.ogg --encoding klingon", "klingon"),
        ("talk.ogg --glossary missing.csv", "missing.csv"),
        ("talk.ogg -o talk.ogg", "cannot be written"),
        ("talk.ogg --report talk.ogg", "an input"),
        ("talk.ogg --report talk.srt", "an output"),
        ("talk.ogg --watch", "not a folder"),
        ("talk.ogg --overwrit", "unrecognized"),
        ("-", "--to"),
        ("- --to de,fr", "one language"),
        ("- talk.ogg --to de", "cannot be mixed"),
    ],
)
def test_wrong_usage_is_refused_before_any_work(headless, scripted, tmp_path, arguments, message):
    content = put_recording(tmp_path / "talk.ogg").read_bytes()
    ran = headless(*arguments.split())
    assert (ran.status, ran.out, scripted.heard) == (2, "", [])
    assert message in ran.err
    assert (names_in(tmp_path), Path("talk.ogg").read_bytes()) == (["talk.ogg"], content)


def test_a_missing_model_stops_the_batch_before_it_starts(headless, scripted, tmp_path):
    Path("a.txt").write_text("Hello.")
    put_recording(tmp_path / "b.ogg")
    ran = headless(".", "--to", "de", "--speech-model", "whisper-tiny")
    assert (ran.status, set(ran.statuses.values()), scripted.translated) == (1, {"failed"}, [])
    assert ran.err.count("app models install whisper-tiny") == 1


def test_paths_and_options_mix_in_any_order(headless):
    for name in ("a.txt", "-b.txt"):
        Path(name).write_text("Hello.")
    ran = headless("a.txt", "--to", "Deutsch", "./-b.txt", "--quiet")
    assert (ran.statuses, ran.err) == ({"a.txt": "done", "-b.txt": "done"}, "")


def test_the_report_of_an_interrupted_run_lists_what_was_finished(headless, scripted):
    Path("a.txt").write_text("One.")
    Path("b.txt").write_text("One.\n\nTwo.")
    scripted.interrupt_once("text", 1)
    ran = headless(".", "--to", "de")
    assert (ran.status, ran.statuses) == (130, {"a.txt": "done"})
    assert set(ran.files[0]) == {"input", "status", "outputs", "error", "models", "flags"}


@pytest.mark.parametrize(
    ("content", "options", "expected"),
    [
        (b"One.\r\n\r\nTwo.\r\n", [], "One. DE\r\n\r\nTwo. DE\r\n"),
        ("Café.".encode("utf-16"), [], "Café. DE"),
        ("Мир.".encode("cp1251"), ["--encoding", "cp1251"], "Мир. DE"),
        (b"", [], ""),
    ],
)
def test_standard_input_goes_to_standard_output(headless, pipe, content, options, expected):
    pipe(content)
    ran = headless("-", "--to", "de", *options)
    assert (ran.status, ran.out, ran.statuses) == (0, expected, {"-": "done"})


def test_standard_input_can_be_summarised(headless, pipe):
    pipe(b"The committee met on Monday and agreed the budget.")
    assert "In short: The committee" in headless("-", "--summary").out


def test_audio_on_standard_input_is_refused(headless, pipe, tmp_path):
    pipe(put_recording(tmp_path / "talk.ogg").read_bytes())
    ran = headless("-", "--to", "de")
    assert (ran.status, ran.out, ran.statuses) == (1, "", {"-": "failed"})


def test_a_build_with_no_standard_streams_works(scripted, tmp_path, monkeypatch):
    for name in ("stdin", "stdout", "stderr"):
        monkeypatch.setattr(sys, name, None)
    status = main(["--headless", "--offline", str(put_recording(tmp_path / "talk.ogg"))])
    for stream in (sys.stdin, sys.stdout, sys.stderr):
        stream.close()
    assert (status, (tmp_path / "talk.srt").exists()) == (0, True)


def test_files_without_headless_go_to_the_window(monkeypatch, capsys):
    opened = []
    window = SimpleNamespace(run=lambda files: opened.append(files) or 7)
    monkeypatch.setattr(app.gui, "main", window, raising=False)
    assert (main(["talk.mp3"]), opened) == (7, [[Path("talk.mp3").absolute()]])
    assert (main(["talk.mp3", "--to", "de"]), len(opened)) == (2, 1)
    assert "--headless" in capsys.readouterr().err
