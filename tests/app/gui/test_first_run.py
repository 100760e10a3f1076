"""The first job's choice of models, and what is left when a download is declined or fails."""

import pytest
from PySide6.QtCore import QLocale
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication, QRadioButton

from app.gui.files.queue import State
from app.gui.progress import ProgressReader
from backend.events import Progress
from backend.inference.priority import Priority
from backend.inference.stages import Stages
from backend.options import JobOptions
from backend.typography.passage import Passage
from models.store import Store
from tests.support.gui import said
from tests.support.live import Speaker, script_live
from tests.support.scripted_models import LINES, names_in, pretend_installed, put_recording


@pytest.fixture
def talk(tmp_path, monkeypatch):
    monkeypatch.setattr("models.install.require_space", lambda *arguments: None)
    return put_recording(tmp_path / "talk.ogg")


def options(user):
    found = user.window.current_page.question.findChildren(QRadioButton)
    return {option.objectName(): option for option in found if option.isVisible()}


def picked(user):
    return [name for name, option in options(user).items() if option.isChecked()]


@pytest.mark.parametrize(
    ("system", "settings", "accurate", "recommended"),
    [
        ("de_DE", {}, ["parakeet-v3"], "parakeet-v3"),
        ("ja_JP", {}, ["whisper-large-v3-turbo"], "whisper-small"),
        ("de_DE", {"file_source": "ja"}, ["whisper-large-v3-turbo"], "whisper-small"),
        ("ja_JP", {"file_source": "fr"}, ["parakeet-v3"], "parakeet-v3"),
        ("de_DE", {"task": "translate"}, [], "whisper-small"),
    ],
)
def test_one_of_a_few_is_recommended_for_the_language(
    user, hub, talk, monkeypatch, system, settings, accurate, recommended
):
    monkeypatch.setattr(QLocale, "system", lambda: QLocale(system))
    Store().remove("whisper-small")
    user.settings.update(**settings)
    user.process(talk)
    assert list(options(user)) == ["whisper-base", *accurate, "whisper-small"]
    assert (picked(user), hub.requests) == ([recommended], [])
    options(user)["whisper-base"].click()
    assert "293 MB" in said(user.window.files.question)
    user.click("Download")
    user.wait_for_queue()
    assert user.settings.current.speech_model == "whisper-base"
    assert user.window.session.agreed_downloads == {"whisper-base"}


@pytest.mark.parametrize("offline", [False, True])
def test_what_is_installed_is_offered_first_and_serves_every_waiting_file(
    user, hub, talk, tmp_path, offline
):
    for name in ("whisper-small", "small100"):
        Store().remove(name)
    pretend_installed("whisper-tiny", "whisper")
    pretend_installed("my-translator", "m2m100")
    user.settings.update(file_targets=("de",), offline=offline)
    user.process(talk, put_recording(tmp_path / "other.ogg", "train"))
    assert picked(user) == ["whisper-tiny", "my-translator"]
    assert ("small100" in options(user)) != offline
    user.click("Continue")
    user.wait_for_queue()
    assert (set(user.states().values()), hub.requests) == ({State.DONE}, [])
    assert user.settings.current.translation_model == "my-translator"


def test_after_a_failed_download_another_model_can_be_chosen(user, talk, monkeypatch):
    monkeypatch.setattr(QLocale, "system", lambda: QLocale("de_DE"))
    Store().remove("whisper-small")
    user.process(talk)
    options(user)["whisper-base"].click()
    for step in ("Download", "Retry"):
        user.click(step)
        user.wait_for_queue()
    assert list(options(user)) == ["whisper-base", "parakeet-v3", "whisper-small"]
    assert picked(user) == ["whisper-base"]


def test_the_translator_from_english_does_not_bar_other_languages(user, talk, tmp_path):
    Store().remove("small100")
    pretend_installed("t5-small", "t5")
    user.settings.update(file_targets=("de",))
    user.process(talk)
    user.click("Continue")
    user.wait_for_queue()
    assert "t5-small" in user.items[0].outcome.models
    user.settings.update(file_targets=("ja",))
    user.process(put_recording(tmp_path / "other.ogg", "train"))
    assert "small100" in said(user.window.files.question)


@pytest.mark.parametrize(("name", "family"), [("my-translator", "m2m100"), ("t5-small", "t5")])
def test_typing_offers_what_is_installed(user, hub, name, family):
    Store().remove("small100")
    pretend_installed(name, family)
    user.settings.update(text_target="de")
    page = user.window.show_page("text")
    page.original.setPlainText("Hello")
    user.wait(lambda: picked(user) == [name])
    options(user)["small100"].click()
    page.original.setPlainText("Hello.")
    user.wait(lambda: not page.translator.pause.isActive())
    user.settle()
    assert picked(user) == ["small100"]
    options(user)[name].click()
    user.click("Continue")
    user.wait(lambda: page.translation.toPlainText() == "Hello. DE")
    assert (said(page.question), hub.requests) == ("", [])


def test_speech_beyond_the_accepted_translator_is_not_offered_it_again(user, scripted, talk):
    Store().remove("small100")
    pretend_installed("t5-small", "t5")
    scripted.lines = (("fr", "La porte est ouverte."),)
    user.settings.update(file_targets=("de",))
    user.process(talk)
    user.click("Continue")
    user.wait_for_queue()
    assert "small100" in said(user.window.files.question) and not options(user)
    user.click("Not now")
    user.wait_for_queue()
    assert user.items[0].is_partly_done


def test_live_captions_offer_what_is_installed(user, hub, monkeypatch):
    speaker = Speaker(0.5, "Come in.")
    script_live(monkeypatch, speaker).put(speaker.samples, EOFError())
    Store().remove("whisper-base")
    page = user.window.show_page("live")
    user.click("Start", page)
    user.wait(lambda: picked(user) == ["whisper-small"])
    user.click("Continue")
    user.wait(lambda: "Come in." in page.scrollback.toPlainText())
    chosen = user.settings.current
    assert (chosen.live_model, chosen.speech_model, hub.requests) == ("whisper-small", "", [])


def test_a_caption_beyond_the_accepted_translator_says_which_language_it_lacks(user):
    Store().remove("small100")
    pretend_installed("t5-small", "t5")
    user.window.session.agreed_downloads.add("t5-small")
    errors = []

    def translate(engine, cancel):
        stages = Stages(engine.loaded, JobOptions(targets=("de",)), cancel, Priority.LIVE)
        return stages.translate([Passage("Merci.")], "fr", "de")

    user.window.session.start(translate).failed.connect(errors.append)
    user.settle()
    assert [error.cause for error in errors] == ["This model cannot translate from French."]


def test_a_declined_translator_leaves_the_transcripts_and_retry_adds_the_rest(
    user, scripted, talk, tmp_path
):
    Store().remove("small100")
    (tmp_path / "note.txt").write_text("Hello.")
    user.settings.update(file_targets=("de",))
    user.process(talk, tmp_path / "note.txt")
    user.click("Not now")
    user.wait_for_queue()
    assert user.states() == {"talk.ogg": State.FAILED, "note.txt": State.CANCELLED}
    assert user.status().startswith("The transcript is ready. The translation is missing.")
    assert "1 partly done" in user.window.files.panel.tally.text()
    assert user.button("Review", user.window.files).isEnabled() and "talk.txt" in names_in(tmp_path)
    pretend_installed("small100", "small100")
    user.click("Retry")
    user.wait_for_queue()
    assert ("talk.de.txt" in names_in(tmp_path), len(scripted.heard)) == (True, len(LINES))


def test_one_download_of_several_can_be_left_out(user, hub, talk):
    Store().remove("whisper-small")
    Store().remove("small100")
    pretend_installed("whisper-tiny", "whisper")
    user.settings.update(file_targets=("de",))
    user.process(talk)
    options(user)["no-translation"].click()
    user.click("Continue")
    user.wait_for_queue()
    assert (user.items[0].outcome.missing, hub.requests) == (("translation",), [])


@pytest.mark.parametrize("target", ["de", "ja"])
def test_a_refused_translator_leaves_the_transcript_each_time(user, hub, talk, tmp_path, target):
    Store().remove("small100")
    user.settings.update(file_targets=(target,))
    user.process(talk)
    for attempt in ("Download", "Retry"):
        user.click(attempt)
        user.wait_for_queue()
        if target == "de" and attempt == "Download":  # the stand-in, which is refused too
            assert "refused the download of the usual one" in said(user.window.files.question)
            assert "talk.txt" in names_in(tmp_path)
        if user.states()["talk.ogg"] == State.ASKING:
            user.click("Download")
            user.wait_for_queue()
        assert user.items[0].is_partly_done and "talk.txt" in names_in(tmp_path)
        assert f"{hub.address.removeprefix('http://')} refused" in user.status()
        assert not any(word in user.status() for word in ("http", "HF_ENDPOINT", "`app"))


def test_addresses_are_under_details(user, hub, talk):
    Store().remove("bart-large-cnn")
    user.settings.update(summary=True)
    user.process(talk)
    user.click("Download")
    user.wait_for_queue()
    user.click("Details")
    details = user.window.files.banner.details
    assert details.isVisible() and hub.address in details.text()

    page = user.window.show_page("models")
    user.settle()
    user.click("Install: whisper-tiny")
    user.settle()
    banner = page.rows["whisper-tiny"].banner
    assert "http" not in said(banner) and not banner.details.isVisible()
    user.click("Details", banner)
    assert banner.details.isVisible() and "HF_ENDPOINT" in banner.details.text()


def test_the_servers_wait_is_counted_down(qapp):
    reader = ProgressReader()
    reader.read(Progress("pause", 61, 241, "small100"))
    assert reader.text.endswith("asked Tolka to wait  ·  about 3 min left")


@pytest.mark.parametrize(
    ("picker", "typed", "first", "listed"),
    [
        ("target", "No", "No translation", "Norwegian"),
        ("target", "no tr", "No translation", "No translation"),
        ("target", "transl", "No translation", "No translation"),
        ("target", "nor", "Nor", "Norwegian"),
        ("source", "de", "German", "Detect language"),
        ("source", "detect", "Detect language", "Detect language"),
        ("source", "xyzzy", "No such language", "No such language"),
    ],
)
def test_the_entry_for_no_language_is_found_by_typing(user, picker, typed, first, listed):
    getattr(user.window.files.choices, picker).click()
    popup = QApplication.activePopupWidget()
    QTest.keyClicks(popup.search, typed)
    shown = [popup.list.item(row).text() for row in range(popup.list.count())]
    popup.close()
    assert shown[0].startswith(first) and any(text.startswith(listed) for text in shown)
