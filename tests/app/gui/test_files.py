import pytest
from PySide6.QtCore import Qt, QUrl
from PySide6.QtWidgets import QApplication, QCheckBox

from app.gui.files.queue import State
from models.store import Store
from tests.support.checkpoints import write_m2m100
from tests.support.gui import said
from tests.support.scripted_models import names_in, put_recording


@pytest.fixture
def talk(tmp_path):
    return put_recording(tmp_path / "talk.ogg")


def test_a_dropped_recording_is_transcribed_and_translated(user, talk, tmp_path):
    user.pick(user.window.files.choices.target, "deutsch")
    assert user.drop(talk) == Qt.DropAction.CopyAction  # even with Shift held
    user.wait_for_queue()
    assert names_in(tmp_path) == ["talk.de.srt", "talk.de.txt", "talk.ogg", "talk.srt", "talk.txt"]
    assert "The door is open. DE" in (tmp_path / "talk.de.srt").read_text()
    assert user.status() == "Done  ·  talk.srt, talk.txt, talk.de.srt, talk.de.txt"


def test_a_file_dropped_on_the_text_pane_is_queued_and_not_typed(user, talk):
    page = user.window.show_page("text")
    QApplication.processEvents()
    user.drop(talk, on=page.original)
    user.wait_for_queue()
    assert page.original.toPlainText() == ""
    assert user.window.current_page is user.window.files
    assert user.states() == {"talk.ogg": State.DONE}


def test_a_dropped_web_address_is_refused(user):
    assert user.drop(QUrl("https://example.invalid/talk.mp3")) is None
    user.settle()
    assert user.items == []


def test_a_folder_is_mirrored_into_the_output_folder(user, tmp_path):
    put_recording(tmp_path / "in" / "Šimon 测试" / "a.ogg")
    user.settings.update(output_folder=str(tmp_path / "out"), formats=("vtt",))
    user.process(tmp_path / "in")
    assert names_in(tmp_path / "out") == ["Šimon 测试/a.vtt"]


def test_a_folder_with_nothing_to_do_says_so(user, tmp_path):
    user.process(tmp_path)
    assert "nothing to do" in said(user.window.files.banner)


def test_one_failure_is_shown_in_place_and_stops_nothing(user, talk, tmp_path):
    (tmp_path / "notes.txt").write_text("Hello there.")
    user.process(tmp_path / "notes.txt", tmp_path / "gone.mp3", talk)
    assert list(user.states().values()) == [State.FAILED, State.FAILED, State.DONE]
    assert "“Translate into”" in user.status(0)
    assert "--" not in user.status(0)
    assert user.window.files.panel.tally.text() == "1 of 3 done  ·  2 failed"


def test_retry_takes_the_choices_made_since(user, tmp_path):
    (tmp_path / "notes.txt").write_text("Hello there.")
    user.process(tmp_path / "notes.txt")
    user.pick(user.window.files.choices.target, "fr")
    user.click("Add another language")
    user.choose_in_list("german")
    user.click("Retry")
    user.wait_for_queue()
    assert (tmp_path / "notes.fr.txt").read_text() == "Hello there. FR"
    assert (tmp_path / "notes.de.txt").read_text() == "Hello there. DE"


def test_a_file_in_the_way_is_replaced_only_on_request(user, talk, tmp_path):
    (tmp_path / "talk.txt").write_text("mine")
    user.process(talk)
    assert (tmp_path / "talk.txt").read_text() == "mine"
    assert "“Replace existing files”" in user.status()
    user.click("Replace existing files")
    user.wait_for_queue()
    assert "The door is open." in (tmp_path / "talk.txt").read_text()


def test_more_options_reach_the_engine(user, scripted, talk, tmp_path):
    user.settings.update(file_targets=("de",), prompt="Tolka")
    user.click("More options")
    boxes = {box.accessibleName(): box for box in user.dialog().findChildren(QCheckBox)}
    boxes["Both languages"].click()
    user.click("Done")
    user.process(talk)
    assert "talk.en-de.srt" in names_in(tmp_path)
    assert "Tolka" in scripted.speech_options[0].prompt


def test_parakeet_is_recommended_for_its_languages_until_a_model_is_chosen(user, talk):
    advice = user.window.show_page("files").choices.advice
    user.settings.update(file_source="de")
    assert not advice.isVisible()
    user.process(talk)
    for settings, is_advised in (
        ({"file_source": "ja"}, False),
        ({"file_source": "de", "task": "translate"}, False),
        ({"task": "transcribe"}, True),
    ):
        user.settings.update(**settings)
        assert advice.isVisible() == is_advised
    user.click("Use it")
    assert user.settings.current.speech_model == "parakeet-v3"
    assert not advice.isVisible()


def test_progress_shows_what_was_heard_and_notices_stay(user, scripted, gate, talk):
    scripted.lines = (("en", "It is damaged."), ("en", "A mumble."))
    held = gate("speech", 1)
    user.drop(talk)
    user.wait(lambda: user.items and user.items[0].heard == "It is damaged.")
    assert user.status().startswith("Transcribing")
    held.open()
    user.wait_for_queue()
    assert "Part of the recording is damaged." in user.items[0].notices
    assert "Places to check in Review: 1" in user.status()


def test_cancel_stops_one_file_and_retry_continues_it(user, scripted, gate, talk, tmp_path):
    held = gate("speech", 1)
    user.drop(talk, put_recording(tmp_path / "other.ogg", "train"))
    user.wait(held.reached.is_set)
    user.click("Cancel")
    held.open()
    user.wait_for_queue()
    assert user.states() == {"talk.ogg": State.CANCELLED, "other.ogg": State.DONE}
    assert not (tmp_path / "talk.srt").exists()
    user.click("Retry")
    user.wait_for_queue()
    assert (tmp_path / "talk.txt").read_text() == (tmp_path / "other.txt").read_text()


def test_the_queue_survives_a_restart(user, launch, gate, talk, tmp_path):
    user.process(put_recording(tmp_path / "done.ogg", "train"), tmp_path / "gone.mp3")
    held = gate("speech", 1)
    user.drop(talk, put_recording(tmp_path / "no.ogg"), put_recording(tmp_path / "next.ogg"))
    user.wait(held.reached.is_set)
    user.select(3)
    user.click("Cancel")
    user.window.stop_and_close()
    held.open()
    user.quit()
    assert not (tmp_path / "talk.srt").exists()

    again = launch()
    again.wait_for_queue()
    assert again.states() == {
        "done.ogg": State.DONE,
        "gone.mp3": State.FAILED,
        "talk.ogg": State.DONE,
        "no.ogg": State.CANCELLED,
        "next.ogg": State.DONE,
    }
    assert (tmp_path / "talk.txt").read_text() == (tmp_path / "done.txt").read_text()


def test_dropping_a_finished_file_again_does_not_repeat_it(user, scripted, talk):
    user.process(talk)
    user.process(talk)
    assert len(user.items) == 1
    assert user.status().startswith("Already done")
    assert len(scripted.heard) == 3


def test_results_are_opened_and_rows_are_removed_by_keyboard(user, opened, talk, tmp_path):
    user.settings.update(formats=("txt",))
    user.process(talk)
    user.click("Open result")
    user.click("Show in folder")
    assert opened == [tmp_path / "talk.txt"] * 2
    user.press("Del")
    assert user.items == []
    assert (tmp_path / "talk.txt").exists()


def test_a_watched_folder_gives_its_new_files_until_stopped(user, tmp_path, monkeypatch):
    monkeypatch.setattr("backend.jobs.watch.POLL_SECONDS", 0.02)
    monkeypatch.setattr("backend.jobs.watch.SETTLE_SECONDS", 0)
    (tmp_path / "inbox").mkdir()
    user.window.files.watch(tmp_path / "inbox")
    put_recording(tmp_path / "late.ogg").rename(tmp_path / "inbox" / "late.ogg")
    user.wait(lambda: user.states() == {"late.ogg": State.DONE})
    user.click("Stop watching")
    user.settle()
    assert names_in(tmp_path / "inbox") == ["late.ogg", "late.srt", "late.txt"]


def test_the_sample_is_one_click_away(user, tolka_home):
    user.click("Try a sample")
    user.wait_for_queue()
    assert user.states() == {"sample.mp3": State.DONE}
    assert (tolka_home / "sample" / "sample.srt").exists()


class TestFirstRun:
    @pytest.fixture
    def asked(self, scripted, launch, hub, tmp_path, tmp_path_factory, monkeypatch):
        Store().remove("small100")
        checkpoint = write_m2m100(tmp_path_factory.mktemp("checkpoint"))
        catalog = tmp_path_factory.mktemp("catalog") / "catalog.toml"
        for name, value in hub.publish("small100", "small100", checkpoint, catalog).items():
            monkeypatch.setenv(name, value)
        monkeypatch.setattr("backend.inference.choice.self_test", lambda model: None)
        user = launch(file_targets=("de",))
        for name in ("a.txt", "b.txt"):
            (tmp_path / name).write_text("Hello there.")
        user.process(tmp_path / "a.txt", tmp_path / "b.txt")
        return user

    def test_it_asks_then_downloads_and_carries_on(self, asked, hub, tmp_path):
        question = said(asked.window.files.question)
        assert all(fact in question for fact in ("small100", " kB", "MIT licence"))
        assert hub.requests == []
        asked.click("Download")
        asked.wait_for_queue()
        assert (tmp_path / "b.de.txt").read_text() == "Hello there. DE"
        assert asked.items[0].notices == []

    def test_not_now_downloads_nothing_and_asks_no_more(self, asked, hub):
        asked.click("Not now")
        asked.wait_for_queue()
        assert set(asked.states().values()) == {State.CANCELLED}
        assert (hub.requests, said(asked.window.files.question)) == ([], "")

    def test_a_download_can_be_cancelled(self, asked, hub):
        hub.misbehave("model.safetensors", "stall")
        asked.click("Download")
        asked.wait(hub.stalling.is_set)
        asked.click("Cancel all")
        asked.wait_for_queue()
        assert set(asked.states().values()) == {State.CANCELLED}
        assert Store().get("small100") is None

    def test_the_offline_switch_forbids_it(self, asked, hub):
        asked.click("Not now")
        asked.settings.update(offline=True)
        asked.click("Retry")
        asked.wait_for_queue()
        assert "on the Models page" in asked.status()
        assert hub.requests == []
