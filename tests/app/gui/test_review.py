import json

import numpy as np
import pytest
from PySide6.QtCore import QPoint, Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication, QFileDialog

from app.gui.review.table_model import Column
from app.gui.review.waveform import PEAKS_PER_SECOND
from backend.library.lines import MARGIN_SECONDS, parse_time
from models.errors import UsageError
from tests.support import pdfs
from tests.support.gui import said
from tests.support.media import join, silence, tone, write_audio
from tests.support.transcripts import shown_cues

LINES = (("en", "The door is open."), ("en", "A mumble here."), ("en", "Room 13 has a door."))


@pytest.fixture
def page(user, scripted, tmp_path):
    """Three lines, at 0, 10 and 20 s. Only the second is loud."""
    scripted.lines = LINES
    write_audio(tmp_path / "talk.wav", join(silence(10), tone(3), silence(17)))
    user.settings.update(file_targets=("de", "fr"), formats=("srt", "txt", "json"))
    user.process(tmp_path / "talk.wav")
    return user.review()


def click_cell(page, row, column):
    table = page.editor.table
    centre = table.visualRect(page.editor.lines.index(row, column)).center()
    QTest.mouseClick(table.viewport(), Qt.MouseButton.LeftButton, pos=centre)


def type_into(page, row, column, text):
    table = page.editor.table
    table.setCurrentIndex(page.editor.lines.index(row, column))
    QTest.keyClick(table, Qt.Key.Key_Return)
    editor = table.indexWidget(table.currentIndex())
    editor.selectAll()
    QTest.keyClicks(editor, text)
    return editor


def correct(user, page, row, column, text):
    QTest.keyClick(type_into(page, row, column, text), Qt.Key.Key_Return)
    QApplication.processEvents()
    user.settle()


def cues(path):
    return shown_cues(path.read_bytes())


def test_corrections_reach_every_export_and_can_be_undone(user, page, tmp_path):
    before = {path: path.read_bytes() for path in tmp_path.glob("*.[st]?t")}
    correct(user, page, 0, Column.TEXT, "The gate is open.")
    correct(user, page, 0, Column.TRANSLATION, "Das Tor ist offen.")
    correct(user, page, 0, Column.END, "0:04,5")
    for name in ("talk.srt", "talk.txt", "talk.json"):
        assert "The gate is open." in (tmp_path / name).read_text()
    assert "Das Tor ist offen." in (tmp_path / "talk.de.txt").read_text()
    assert cues(tmp_path / "talk.fr.srt")[0].end == 4.5
    assert page.saving.text() == "Saved"
    for _ in range(3):
        user.press("Ctrl+Z")
    user.settle()
    assert {path: path.read_bytes() for path in tmp_path.glob("*.[st]?t")} == before
    user.click("Redo")
    user.settle()
    assert cues(tmp_path / "talk.srt")[0].lines == ["The gate is open."]


def test_a_line_being_typed_is_saved_on_closing_and_is_there_next_time(user, launch, page):
    type_into(page, 1, Column.TEXT, "Clear words.")
    user.quit()
    again = launch()
    again.settle()
    reopened = again.window.show_page("review")
    again.settle()
    assert reopened.editor.lines.lines[1].text == "Clear words."


def test_a_language_added_later_is_translated_from_the_corrections(user, page, tmp_path):
    correct(user, page, 0, Column.TEXT, "The gate is open.")
    user.settings.update(file_targets=("ro",))
    user.window.show_page("files")
    user.click("Run again")
    user.wait_for_queue()
    assert cues(tmp_path / "talk.ro.srt")[0].lines == ["The gate is open. RO"]


@pytest.mark.parametrize(("typed", "complaint"), [("soon", "not a time"), ("11", "0:00:10.00")])
def test_a_wrong_time_is_refused_with_the_reason(user, page, typed, complaint):
    correct(user, page, 0, Column.END, typed)
    assert complaint in said(page.banner)
    assert not page.draft.history.canUndo()


@pytest.mark.parametrize(
    ("text", "seconds"), [("1:02:03.5", 3723.5), (" 2:03,25 ", 123.25), ("75", 75), ("90:00", 5400)]
)
def test_times_are_read_as_people_type_them(text, seconds):
    assert parse_time(text) == seconds


@pytest.mark.parametrize("text", ["", "-1", "nan", "inf", "1e3", "1:2:3:4", "1:"])
def test_what_is_no_time_is_refused(text):
    with pytest.raises(UsageError):
        parse_time(text)


def test_dragging_an_edge_on_the_waveform_stops_at_the_next_line(user, page, tmp_path):
    waveform, end = page.editor.player.waveform, page.editor.lines.lines[0].end
    grip, far = (QPoint(round(waveform.x_of(time)), 20) for time in (end, 15))
    QTest.mousePress(waveform, Qt.MouseButton.LeftButton, pos=grip)
    QTest.mouseMove(waveform, far)
    QTest.mouseRelease(waveform, Qt.MouseButton.LeftButton, pos=far)
    user.settle()
    assert page.editor.lines.lines[0].end == 10
    assert cues(tmp_path / "talk.srt")[0].end > end


def test_a_click_in_a_pause_stays_there_and_marks_the_next_line(page):
    waveform = page.editor.player.waveform
    QTest.mouseClick(waveform, Qt.MouseButton.LeftButton, pos=QPoint(round(waveform.x_of(6)), 20))
    assert (page.editor.row, page.editor.player.position) == (1, pytest.approx(6, abs=0.1))


def test_the_waveform_shows_where_the_sound_is(page):
    peaks = np.frombuffer(page.editor.player.waveform.peaks, np.uint8)
    loud = np.flatnonzero(peaks > 50) / PEAKS_PER_SECOND
    assert len(peaks) == 30 * PEAKS_PER_SECOND
    assert (loud[0], loud[-1]) == pytest.approx((10, 13), abs=0.05)


@pytest.mark.parametrize("rate", [16_000, 48_000])
def test_a_click_plays_that_line_alone(user, page, speakers, rate):
    speakers.rates = {rate}
    click_cell(page, 1, Column.TEXT)
    user.settle()
    line, played = page.editor.lines.lines[1], np.concatenate(speakers.played)
    assert len(played) / rate == pytest.approx(line.end - line.start + 2 * MARGIN_SECONDS, abs=0.01)
    assert np.argmax(np.abs(played) > 0.1) / rate == pytest.approx(MARGIN_SECONDS, abs=0.01)


def test_space_plays_on_while_the_lines_follow_and_then_pauses(user, page, speakers):
    speakers.pause = 0.002
    QTest.keyClick(page.editor.table, Qt.Key.Key_Space)
    user.wait(lambda: page.editor.row >= 1)
    speakers.pause = 0.05
    QTest.keyClick(page.editor.table, Qt.Key.Key_Space)
    user.settle()
    assert not page.editor.player.playing


def test_without_speakers_the_text_can_still_be_corrected(user, page, speakers, tmp_path):
    speakers.rates = set()
    click_cell(page, 1, Column.TEXT)
    user.settle()
    assert "no working output device" in said(page.banner)
    correct(user, page, 1, Column.TEXT, "Fine.")
    assert "Fine." in (tmp_path / "talk.txt").read_text()


def test_search_steps_through_matches_and_wraps(page):
    finder = page.editor.finder
    QTest.keyClicks(finder.field, "DOOR")
    visited = [page.editor.row]
    for _ in range(4):
        QTest.keyClick(finder.field, Qt.Key.Key_Return)
        visited.append(page.editor.row)
    assert (visited, finder.count.text()) == ([0, 0, 2, 2, 0], "1 of 4")
    finder.field.setText("(.*")
    assert finder.count.text() == "Not found"


def test_flags_are_stepped_through_and_go_once_checked(user, page, tmp_path):
    user.press("F8")
    assert (page.editor.row, page.editor.hint.text()) == (1, "Hard to hear")
    user.click("Looks right")
    user.press("F8")
    assert (page.editor.row, page.editor.hint.text()) == (2, "The numbers differ")
    correct(user, page, 2, Column.TRANSLATION, "Raum 13.")
    assert page.editor.finder.flag_count.text() == "No marks. Errors may remain"
    segments = json.loads((tmp_path / "talk.json").read_text())["segments"]
    assert [segment["flags"] for segment in segments] == [[], [], ["numbers:fr"]]


def test_a_line_is_transcribed_and_translated_again(user, scripted, page):
    scripted.lines = (LINES[0], ("en", "Clear words."), LINES[2])
    page.editor.table.go_to(1)
    user.click("Transcribe again")
    user.settle()
    line = page.editor.lines.lines[1]
    assert (line.text.strip(), line.translation, line.flags) == (
        "Clear words.",
        "Clear words. DE",
        (),
    )
    correct(user, page, 1, Column.TEXT, "Other words.")
    user.click("Translate again")
    user.settle()
    assert page.editor.lines.lines[1].translation == "Other words. DE"


def test_an_answer_never_replaces_a_correction_made_meanwhile(user, gate, page):
    held = gate("speech", 0)
    user.click("Transcribe again")
    user.wait(held.reached.is_set)
    QTest.keyClick(type_into(page, 0, Column.TEXT, "Mine."), Qt.Key.Key_Return)
    held.open()
    user.settle()
    assert page.editor.lines.lines[0].text == "Mine."


def test_a_file_changed_elsewhere_is_replaced_only_on_request(user, page, tmp_path):
    (tmp_path / "talk.txt").write_text("edited by hand")
    correct(user, page, 0, Column.TEXT, "The gate is open.")
    assert (tmp_path / "talk.txt").read_text() == "edited by hand"
    assert page.saving.text() == "Not saved"
    user.click("Replace existing files")
    user.settle()
    assert "The gate is open." in (tmp_path / "talk.txt").read_text()


def test_export_writes_the_corrected_text_in_another_format(user, page, tmp_path):
    correct(user, page, 0, Column.TRANSLATION, "Das Tor.")
    menu = user.button("Export").menu()
    menu.aboutToShow.emit()
    next(entry for entry in menu.actions() if entry.text() == "German…").trigger()
    dialog = page.findChild(QFileDialog)
    dialog.fileSelected.emit(str(tmp_path / "copy.vtt"))
    dialog.reject()
    user.settle()
    assert cues(tmp_path / "copy.vtt")[0].lines == ["Das Tor."]


def test_the_summary_is_made_from_the_corrected_text(user, page, tmp_path):
    correct(user, page, 0, Column.TEXT, "The gate is open.")
    user.click("Summary")
    user.settle()
    assert "In short: The gate is open." in (tmp_path / "talk.summary.txt").read_text()
    assert "talk.summary.txt" in said(page.banner)


def test_a_documents_flagged_sentence_is_corrected_and_the_file_written_again(user, tmp_path):
    (tmp_path / "note.html").write_text("<p>Hello there.</p><p>Room 13.</p>")
    user.settings.update(file_targets=("de",))
    user.process(tmp_path / "note.html")
    page = user.review()
    user.press("F8")
    correct(user, page, page.editor.row, Column.TRANSLATION, "Raum <13>.")
    assert "<p>Raum &lt;13&gt;.</p>" in (tmp_path / "note.de.html").read_text()
    assert not page.editor.player.isVisible()


def test_a_pdf_keeps_its_layout_shows_each_sentences_page_and_takes_corrections(user, tmp_path):
    (tmp_path / "paper.pdf").write_bytes(pdfs.pdf([(50, 100, "Hello.")], [(50, 400, "Room 13.")]))
    user.settings.update(file_targets=("de",))
    user.process(tmp_path / "paper.pdf")
    page = user.review()
    panel = page.editor.page
    user.press("F8")
    user.wait(lambda: panel.place.text() == "Page 2 of 2")
    before = panel.view
    assert before.box.centre[1] / before.height == pytest.approx(0.5, abs=0.02)
    correct(user, page, page.editor.row, Column.TRANSLATION, "Das grosse Zimmer 13.")
    user.wait(lambda: panel.view.box.width > before.box.width)
    assert pdfs.texts((tmp_path / "paper.de.pdf").read_bytes())[1] == "Das grosse Zimmer 13."
    user.click("Original", panel)
    user.wait(lambda: panel.view.box.width < before.box.width)

    user.settings.update(keep_layout=False)
    (tmp_path / "other.pdf").write_bytes(pdfs.pdf([(50, 100, "Goodbye.")]))
    user.process(tmp_path / "other.pdf")
    assert (tmp_path / "other.de.docx").exists()
