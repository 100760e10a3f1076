import shutil
from contextlib import closing
from pathlib import Path

import pytest

from app.cli import main
from app.gui.review.table_model import Column
from backend.engine import Engine
from backend.jobs.retention import tidy_storage
from backend.live.events import Caption, CaptionTranslation
from backend.live.journal import Journal, audio_of, saved_sessions, sound_of
from backend.live.kept_audio import KeptAudio
from backend.options import JobOptions
from backend.storage.places import sessions_folder
from backend.transcripts.transcript import Segment
from models.errors import ModelError
from tests.support.gui import choose, said
from tests.support.media import noise

BETTER = ["The door is open.", "Please come in.", "We start at nine."]


def record(path, loudness=1.0):
    with closing(KeptAudio(path)) as kept:
        kept.add(noise(3) * loudness)


@pytest.fixture
def journal():
    made = Journal()
    made.add(Caption(1, True, Segment(1, 2, "en", "The drawer is hoping.")))
    made.add(CaptionTranslation(1, "de", "Die Schublade hofft."))
    record(audio_of(made.path))
    return made


def open_from_library(user):
    page = user.window.show_page("library")
    user.settle()
    page.commands.open.trigger()
    user.settle()
    assert user.window.current_page is user.window.page("review")
    return user.window.current_page


def texts(page):
    return [line.text for line in page.editor.lines.lines]


@pytest.mark.slow
def test_it_is_corrected_and_transcribed_again_and_nothing_is_lost(user, journal, tmp_path):
    captions, key = journal.path.read_bytes(), journal.path.name
    page = open_from_library(user)
    assert page.editor.player.isVisible()
    assert page.draft.result.transcript.duration == 3
    page.editor.lines.setData(page.editor.lines.index(0, Column.TEXT), "Quimby is here.")
    user.settle()
    assert main(["sessions", "export", "latest", str(tmp_path / "a.txt")]) == 0
    assert (tmp_path / "a.txt").read_text() == "Quimby is here.\n"

    choose(page.session_bar.models, "Most languages (recommended)")
    user.click("Transcribe again", page.session_bar)
    user.wait(lambda: texts(page) == BETTER)
    assert page.editor.lines.lines[0].translation.startswith(BETTER[0])
    choose(page.session_bar.models, "Most languages (recommended)")
    user.settle()
    tidy_storage()
    [entry] = Engine.library.entries("Quimby")
    assert (entry.key, entry.versions, entry.corrected) == (key, 3, True)
    assert Engine.library.entries("drawer") == Engine.library.entries("nine") == [entry]
    assert Engine.library.corrected() == [journal.path.stem]

    user.window.page("library").commands.restore(entry, 1)
    user.settle()
    assert texts(open_from_library(user)) == ["Quimby is here."]
    assert journal.path.read_bytes() == captions
    user.quit()
    Engine.library.delete(key)
    assert list(sessions_folder().iterdir()) == []
    assert not list(sessions_folder().parent.rglob(f"{journal.path.stem}*"))


def test_without_a_translator_the_new_text_is_still_made(user, journal, scripted):
    scripted.interrupt_once("text", 0, ModelError("It is broken.", "Mend it."))
    page = open_from_library(user)
    choose(page.session_bar.models, "Most languages (recommended)")
    user.wait(lambda: texts(page) == BETTER)
    assert "not translated. It is broken." in said(page.banner)


def test_a_model_that_hears_nothing_displaces_nothing(user, journal, scripted):
    scripted.lines = ()
    page = open_from_library(user)
    choose(page.session_bar.models, "Most languages (recommended)")
    user.settle()
    assert "No speech" in said(page.session_bar.banner)
    assert texts(page) == ["The drawer is hoping."]


def test_a_session_of_the_release_opens_without_sound(user):
    stored = Path(__file__).parents[3] / "release" / "0eaf91f" / "home" / "live"
    shutil.copytree(stored, sessions_folder())
    page = open_from_library(user)
    [line] = page.editor.lines.lines
    assert (line.text, line.translation) == ("Good morning.", "Guten Morgen.")
    assert "was not kept" in page.session_bar.words.text()
    assert not (page.session_bar.again.isVisible() or page.editor.transcribe.isEnabled())
    assert said(page.banner) == ""


def test_captions_that_came_after_it_was_opened_are_not_hidden(journal):
    engine, key = Engine(), journal.path.name
    for count in (1, 2):
        engine.library.take_in(key, JobOptions)
        assert len(engine.review.open(key).transcript.segments) == count
        journal.add(Caption(count + 1, True, Segment(count + 2, count + 3, "en", "More.")))
    assert len(engine.library.as_corrected(journal)) == 3


@pytest.mark.slow
def test_corrections_made_while_a_command_still_captions_stay_in_use(user, journal):
    page = open_from_library(user)
    page.editor.lines.setData(page.editor.lines.index(0, Column.TEXT), "Quimby is here.")
    user.settle()
    expected = ["Quimby is here."]
    for number in (2, 3):
        journal.add(Caption(number, True, Segment(number + 2, number + 3, "en", f"No. {number}.")))
        expected.append(f"No. {number}.")
        exported = Engine.library.as_corrected(journal).transcript()
        assert [segment.text for segment in exported.segments] == expected
        assert texts(open_from_library(user)) == expected


def test_sound_in_a_named_file_is_the_last_sessions_and_is_never_deleted(tmp_path):
    record(sound := tmp_path / "réunion 100%.wav")
    first = Journal(sound=sound).create()
    assert sound_of(first) == sound
    record(sound, loudness=0.5)
    assert sound_of(first) is None  # also if the later session had no captions, or is deleted
    second = Journal(sound=sound).create()
    assert (sound_of(first), sound_of(second)) == (None, sound)
    Engine.library.delete(*(path.name for path in saved_sessions()))
    assert sound.exists()


def test_a_named_file_that_was_moved_is_named_and_plays_once_it_is_back(user, tmp_path):
    record(sound := tmp_path / "talk.wav")
    Journal(sound=sound).add(Caption(1, True, Segment(1, 2, "en", "Hello.")))
    moved = sound.rename(tmp_path / "moved.wav")
    assert str(sound) in open_from_library(user).session_bar.words.text()
    moved.rename(sound)
    assert open_from_library(user).editor.player.isVisible()
