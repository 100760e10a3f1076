"""The hub refuses small100, and t5-small would stand in: that too has to be agreed to."""

import pytest

from models.store import Store
from tests.support.checkpoints import write_m2m100
from tests.support.gui import said
from tests.support.live import Speaker, script_live
from tests.support.scripted_models import pretend_installed, put_recording


@pytest.fixture
def user(scripted, launch, hub, tmp_path, monkeypatch):
    Store().remove("small100")
    # Any checkpoint that converts will do, since the scripted model translates.
    checkpoint = write_m2m100(tmp_path / "checkpoint")
    for name, value in hub.publish("t5-small", "small100", checkpoint, tmp_path / "c.toml").items():
        monkeypatch.setenv(name, value)
    monkeypatch.setattr("backend.text.selftest.self_test", lambda *arguments: None)
    return launch(text_target="de", live_target="de")


def agree_to_small100(user, page, hub):
    user.wait(lambda: "small100" in said(page.question))
    assert hub.requests == []
    user.click("Download", page)
    user.wait(lambda: "t5-small" in said(page.question))
    user.settle()
    assert said(page.banner) == ""
    assert user.window.session.agreed_downloads == {"small100"}
    assert len(hub.requests) == 1


def test_typing_asks_for_the_stand_in_and_carries_on(user, hub):
    page = user.window.show_page("text")
    page.original.setPlainText("Hello.")
    agree_to_small100(user, page, hub)
    user.click("Download", page)
    user.wait(lambda: page.translation.toPlainText() == "Hello. DE")
    assert Store().get("t5-small")


def test_a_download_is_followed_by_a_new_translation(user):
    pretend_installed("m2m100-418m", "m2m100")
    user.settings.update(translation_model="m2m100-418m")
    page = user.window.show_page("text")
    page.original.setPlainText("Hello.")
    user.wait(lambda: page.translation.toPlainText() == "Hello. DE")
    user.settings.update(translation_model="t5-small")
    page.original.setPlainText("Goodbye.")
    user.wait(lambda: "download of" in said(page.question))
    user.click("Download", page)
    user.wait(lambda: page.translation.toPlainText() == "Goodbye. DE")


@pytest.fixture
def live(user, monkeypatch):
    speaker = Speaker(0.5, "Come in.")
    script_live(monkeypatch, speaker).put(speaker.samples, EOFError())
    page = user.window.show_page("live")
    user.click("Start", page)
    return page


def test_live_captions_ask_for_the_stand_in_and_carry_on(user, live, hub):
    agree_to_small100(user, live, hub)
    user.click("Download", live)
    user.wait(lambda: "Come in. DE" in live.scrollback.toPlainText())
    assert Store().get("t5-small")


def test_a_declined_stand_in_is_not_fetched(user, live, hub):
    agree_to_small100(user, live, hub)
    user.click("Not now", live)
    user.settle()
    assert (len(hub.requests), Store().get("t5-small")) == (1, None)
    assert live.start_button.isEnabled() and not live.listener.running


def test_a_model_that_is_missed_only_as_captions_start_is_asked_for(user, live, hub):
    user.wait(lambda: said(live.question))
    user.click("Not now", live)
    live.listener.start(keep_audio=False)
    agree_to_small100(user, live, hub)


def test_a_file_asks_for_the_stand_in_and_carries_on(user, hub, tmp_path):
    (tmp_path / "note.txt").write_text("Hello.")
    user.settings.update(file_targets=("de",))
    user.drop(tmp_path / "note.txt")
    agree_to_small100(user, user.window.files, hub)
    user.click("Download", user.window.files)
    user.wait_for_queue()
    assert (tmp_path / "note.de.txt").read_text() == "Hello. DE"


def test_a_model_that_turns_out_to_be_needed_is_asked_for(user, scripted, hub, tmp_path):
    """Whether speech needs translating into traditional Chinese shows only once it is heard."""
    user.settings.update(file_targets=("zh-Hant",))
    user.process(put_recording(tmp_path / "talk.ogg"))
    assert ("small100" in said(user.window.files.question), hub.requests) == (True, [])
    user.click("Not now")
    user.wait_for_queue()
    assert user.items[0].is_partly_done
    assert "The door is open." in (tmp_path / "talk.txt").read_text()
