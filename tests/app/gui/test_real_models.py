"""The window with whisper-tiny and t5-small."""

import shutil

import pytest
from PySide6.QtTest import QTest

import resources
from app.cli import main
from app.gui.review.table_model import Column

MODELS = {"speech_model": "whisper-tiny", "translation_model": "t5-small"}


@pytest.fixture
def user(use_models, launch):
    use_models(*MODELS.values())
    return launch(**MODELS, offline=True, file_targets=("de",), text_target="de")


def test_a_drop_gives_the_command_lines_result_and_review_works_on_it(user, tmp_path, monkeypatch):
    monkeypatch.setattr("app.cli.start_logging", lambda: None)
    talk = shutil.copy(resources.SAMPLE, tmp_path / "talk.mp3")
    user.process(talk)
    assert "museum" in (tmp_path / "talk.srt").read_text("utf-8").lower()
    assert "Bahnhof" in (tmp_path / "talk.de.txt").read_text("utf-8")

    models = ["--speech-model", "whisper-tiny", "--translation-model", "t5-small", "--offline"]
    assert main(["--headless", str(talk), "--to", "de", "-o", str(tmp_path / "cli"), *models]) == 0
    for name in ("talk.srt", "talk.txt", "talk.de.srt", "talk.de.txt"):
        assert (tmp_path / name).read_bytes() == (tmp_path / "cli" / name).read_bytes()

    lines = user.review().editor.lines
    lines.setData(lines.index(0, Column.TEXT), "The house is red.")
    user.click("Translate again")
    user.settle()
    assert "Das Haus ist rot." in (tmp_path / "talk.de.srt").read_text("utf-8")
    user.click("Transcribe again")
    user.settle()
    assert "good morning" in (tmp_path / "talk.srt").read_text("utf-8").lower()


def test_typing_translates_only_the_sentence_that_changed(user, monkeypatch):
    from backend.text import runtime

    page = user.window.show_page("text")
    page.original.setPlainText("The weather is very cold today.")
    user.wait(lambda: "kalt" in page.translation.toPlainText())

    sent, generate = [], runtime.Runtime.generate

    def spy(self, requests, *rest, **options):
        sent.extend(token for request in requests for token in request.source)
        return generate(self, requests, *rest, **options)

    monkeypatch.setattr(runtime.Runtime, "generate", spy)
    page.original.moveCursor(page.original.textCursor().MoveOperation.End)
    QTest.keyClicks(page.original, " The house is red.")
    user.wait(lambda: page.translation.toPlainText().endswith("Das Haus ist rot."))
    assert "▁house" in sent
    assert "▁weather" not in sent
