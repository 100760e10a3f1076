import json
import shutil

import pytest
from PySide6.QtCore import Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication, QFileDialog

from app.gui.files.queue import State
from app.gui.library.table_model import Column as LibraryColumn
from app.gui.review.table_model import Column
from app.gui.settings.job_options import glossary_path
from backend.storage.job_folder import JobFolder
from backend.storage.places import queue_file
from backend.storage.records import hash_file
from tests.support.gui import said
from tests.support.scripted_models import put_recording
from tests.support.works import holds


@pytest.fixture
def talk(user, tmp_path):
    """Done in the window, with its second line corrected."""
    path = put_recording(tmp_path / "in" / "talk.ogg")
    user.process(path)
    lines = user.review().editor.lines
    lines.setData(lines.index(1, Column.TEXT), "Do come in, Quimby.")
    user.settle()
    return path


def shown(user):
    """The second line of the text that is on the screen."""
    user.settle()
    review = user.window.page("review")
    assert user.window.current_page is review
    return review.editor.lines.lines[1].text


def library(user):
    page = user.window.show_page("library")
    user.wait(lambda: page.count.text())
    user.settle()
    return page


def names(page):
    return [page.entries.index(row, 0).data() for row in range(page.entries.rowCount())]


def choose_file(user, path):
    dialog = user.dialog()
    assert isinstance(dialog, QFileDialog)
    dialog.fileSelected.emit(str(path))
    dialog.reject()


def test_opening_it_again_after_a_new_term_shows_the_correction(user, scripted, talk):
    glossary_path().write_text("Quimby\n")
    user.process(talk)
    assert shown(user) == "Do come in, Quimby."
    assert "“Start over”" in said(user.window.page("review").banner)
    assert (user.states(), len(scripted.heard)) == ({"talk.ogg": State.DONE}, 3)


def test_replacing_a_file_is_not_highlighted_and_keeps_the_correction(user, talk):
    talk.with_suffix(".txt").write_text("Edited elsewhere.")
    user.process(talk)
    assert user.button("Review", user.window.files).isEnabled()
    assert user.button("Replace existing files").property("role") != "primary"
    user.click("Replace existing files")
    user.wait_for_queue()
    assert "Quimby" in talk.with_suffix(".txt").read_text()


def test_starting_over_asks_first_and_the_library_restores(user, scripted, talk):
    files = user.window.show_page("files")
    for answer in ("Keep my text", "Start over"):
        assert len(scripted.heard) == 3
        user.click("Start over", files.panel)
        user.wait(lambda: "talk.ogg has corrections" in said(files.banner))
        user.click(answer, files.banner)
        user.wait_for_queue()
    assert "Quimby" not in talk.with_suffix(".txt").read_text()

    library(user)
    user.click("Versions")
    user.wait(QApplication.activePopupWidget)
    menu = QApplication.activePopupWidget()
    in_use, earlier = menu.actions()
    assert (in_use.isEnabled(), "·  corrected" in earlier.text()) == (False, True)
    earlier.trigger()
    menu.close()
    user.wait(lambda: "Quimby" in talk.with_suffix(".txt").read_text())
    user.settle()
    user.click("Open", user.window.page("library").banner)
    assert shown(user) == "Do come in, Quimby."


def test_search_quotes_the_words_and_opens_at_them(user, talk, tmp_path):
    user.process(put_recording(tmp_path / "other.ogg", "train"))
    page = library(user)
    assert names(page) == ["other.ogg", "talk.ogg"]
    page.table.sortByColumn(LibraryColumn.NAME, Qt.SortOrder.DescendingOrder)
    assert names(page) == ["talk.ogg", "other.ogg"]
    QTest.keyClicks(page.field, "start at")
    user.wait(lambda: page.count.text() == "2 found")
    page.field.setText("quimby")
    user.wait(lambda: names(page) == ["talk.ogg"] and page.entries.excerpts)
    assert "Do come in, Quimby." in "".join(page.entries.excerpts.values())
    QTest.keyClick(page.table, Qt.Key.Key_Return)
    assert shown(user) == "Do come in, Quimby."
    assert user.window.page("review").editor.finder.count.text() == "1 of 1"


def test_a_new_name_and_the_place_in_review_survive_a_restart(user, launch, talk):
    user.window.page("review").editor.table.go_to(2)
    page = library(user)
    user.click("Rename")
    editor = page.table.indexWidget(page.table.currentIndex())
    editor.setText("The mayor")
    QTest.keyClick(editor, Qt.Key.Key_Return)
    user.wait(lambda: names(page) == ["The mayor"])
    user.window.files.panel.clear_finished()
    user.quit()

    again = launch()
    review = again.window.show_page("review")
    again.wait(lambda: review.draft.result)
    assert (review.editor.row, names(library(again))) == (2, ["The mayor"])


def test_a_moved_recording_is_located_from_review(user, talk, tmp_path):
    moved = talk.rename(tmp_path / "interview.ogg")
    review = user.review()
    assert "talk.ogg is no longer in" in said(review.banner)
    user.click("Locate…")
    choose_file(user, put_recording(tmp_path / "other.ogg", "train"))
    user.wait(lambda: "not the file" in said(review.banner))
    user.click("Locate…")
    choose_file(user, moved)
    user.wait(review.editor.player.isVisible)
    assert (review.draft.result.job.input, shown(user)) == (moved, "Do come in, Quimby.")


def test_deleting_warns_of_corrections_and_leaves_no_word(user, talk, tolka_home):
    shutil.rmtree(talk.parent)
    page = library(user)
    user.click("Delete", page.commands)
    assert "corrections" in said(page.banner)
    user.click("Delete", page.banner)
    user.wait(lambda: names(page) == [])
    user.settle()
    assert not holds(tolka_home, "Quimby") and not holds(tolka_home, "quimby")
    assert user.window.page("review").draft.result is None


def test_clearing_the_history_names_the_corrected_work(user, talk):
    page = user.window.show_page("settings")
    user.click("History: Clear…")
    user.wait(
        lambda: (
            "These have corrections, which cannot be brought back: talk.ogg" in said(page.banner)
        )
    )
    assert user.button("Keep").property("role") == "primary"


def test_a_restart_leaves_a_job_that_died_twice_to_its_owner(user, launch, scripted, talk):
    job = user.items[0].job
    user.quit()
    put_recording(talk, "train")
    talk.with_suffix(".srt").unlink()
    talk.with_suffix(".txt").unlink()
    stored = json.loads(queue_file().read_bytes())
    stored["record"][0]["outcome"] = None
    stored["record"][0]["job"]["options"]["sampler"] = "psychic"
    queue_file().write_text(json.dumps(stored))
    never_ended = [JobFolder.of(job).counting_deaths(job, hash_file(talk)) for _ in range(2)]
    for attempt in never_ended:
        attempt.__enter__()

    again = launch()
    again.window.files.make_panel()  # as when the list is slow to load
    again.wait(lambda: again.items)
    again.wait_for_queue()
    assert "1/job/options/sampler" in said(again.window.files.banner)
    assert ("twice" in again.status(), len(scripted.heard)) == (True, 3)
    again.click("Retry")
    again.wait_for_queue()
    assert again.states() == {"talk.ogg": State.DONE}
