"""A job makes what it can without a model that cannot be had, and a later run adds the rest."""

from functools import partial
from pathlib import Path

import pytest

from app.cli import main
from models.store import Store
from tests.support.hub import empty_hub  # noqa: F401
from tests.support.scripted_models import LINES, names_in, pretend_installed, put_recording


@pytest.fixture
def talk(scripted, tmp_path):
    return put_recording(tmp_path / "talk.ogg")


@pytest.mark.parametrize("target", ["de", "ja"])  # the stand-in knows only the first
@pytest.mark.parametrize("why", ["offline", "refused", "no network"])
def test_without_a_translator_the_transcript_is_made(
    headless, scripted, hub, talk, tmp_path, why, target
):
    Store().remove("small100")
    if why == "no network":
        hub.__exit__()
    ran = headless(talk, "--to", target, offline=why == "offline")
    (row,) = ran.files
    assert (ran.status, row["status"], row["missing"]) == (1, "failed", ["translation"])
    assert [Path(path).name for path in row["outputs"]] == ["talk.srt", "talk.txt"]
    assert "The transcript is ready. The translation is missing." in ran.err
    assert headless(talk, "--to", target).files[0]["outputs"] == row["outputs"]

    pretend_installed("small100", "small100")
    ran = headless(talk, "--to", target)
    assert (ran.status, "missing" in ran.files[0], len(scripted.heard)) == (0, False, len(LINES))
    assert f"open. {target.upper()}" in (tmp_path / f"talk.{target}.txt").read_text()


@pytest.fixture(params=["offline", "refused", "no network"])
def with_stand_in(request, headless, hub):
    Store().remove("small100")
    pretend_installed("t5-small", "t5")
    if request.param == "no network":
        hub.__exit__()
    return partial(headless, offline=request.param == "offline")


def test_speech_that_turns_out_beyond_the_stand_in_says_what_is_missing(
    with_stand_in, scripted, talk
):
    scripted.lines = (("fr", "La porte est ouverte."),)
    ran = with_stand_in(talk, "--to", "de")
    assert (ran.status, ran.files[0]["missing"]) == (1, ["translation"])
    assert ran.files[0]["error"].startswith("The transcript is ready. The translation is missing.")


def test_one_line_beyond_the_stand_in_is_flagged_and_the_rest_translated(
    with_stand_in, scripted, talk, tmp_path
):
    scripted.lines = (*LINES, ("fr", "Merci."))
    ran = with_stand_in(talk, "--to", "de")
    assert (ran.status, [flag["kind"] for flag in ran.files[0]["flags"]]) == (0, ["untranslated"])
    assert "open. DE" in (tmp_path / "talk.de.txt").read_text()


def test_a_batch_asks_once_and_prints_the_address(headless, hub, talk, tmp_path):
    Store().remove("small100")
    put_recording(tmp_path / "other.ogg", "train")
    (tmp_path / "note.txt").write_text("Hello.")
    ran = headless(tmp_path, "--to", "de", "--translation-model", "small100", offline=False)
    assert len(hub.requests) == 1
    assert [row.get("missing") for row in ran.files] == [None, ["translation"], ["translation"]]
    assert all(hub.address in row["error"] for row in ran.files) and "HF_ENDPOINT" in ran.err


def test_speech_in_the_target_language_lacks_nothing(headless, talk):
    Store().remove("small100")
    assert headless(talk, "--to", "en").status == 0


def test_without_the_summariser_the_translation_is_made(headless, scripted, tmp_path):
    Store().remove("bart-large-cnn")
    (tmp_path / "note.txt").write_text("Hello.")
    ran = headless("note.txt", "--to", "de", "--summary")
    assert (ran.status, ran.files[0]["missing"]) == (1, ["summary"])
    assert names_in(tmp_path) == ["note.de.txt", "note.txt"]
    pretend_installed("bart-large-cnn", "bart")
    assert headless("note.txt", "--to", "de", "--summary").status == 0
    assert "note.summary.de.txt" in names_in(tmp_path)


def test_without_the_speaker_model_a_later_run_adds_the_speakers(
    headless, scripted, talk, tmp_path
):
    command = (talk, "--speakers", "auto", "--to", "de", "--format", "txt,rttm")
    for _ in range(2):
        ran = headless(*command)
        assert (ran.status, ran.files[0]["missing"]) == (1, ["speakers"])
        assert names_in(tmp_path) == ["talk.de.txt", "talk.ogg", "talk.txt"]
    pretend_installed("campplus", "campplus")
    assert (headless(*command).status, len(scripted.heard)) == (0, len(LINES))
    assert all("Speaker 2" in (tmp_path / name).read_text() for name in ("talk.txt", "talk.de.txt"))
    assert "talk.rttm" in names_in(tmp_path)


def test_without_the_speech_model_nothing_is_made(headless, talk, tmp_path):
    Store().remove("whisper-small")
    ran = headless(talk, "--to", "de")
    assert (ran.status, "missing" in ran.files[0], names_in(tmp_path)) == (1, False, ["talk.ogg"])


def test_an_error_that_ends_the_command_is_printed_with_its_address(hub, capsys, monkeypatch):
    monkeypatch.setattr("app.cli.start_logging", lambda: None)
    assert main(["models", "install", "whisper-tiny"]) == 1
    assert f"{hub.address}/openai/whisper-tiny/" in capsys.readouterr().err
