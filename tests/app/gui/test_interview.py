"""A journalist's job in Review: speakers, lines, replacing, listening, quotes and Word."""

import os
from datetime import datetime

import docx
import numpy as np
import pytest
from PySide6.QtGui import QGuiApplication
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication, QFileDialog

from app.gui.review.table_model import Column
from app.gui.settings.job_options import glossary_path
from tests.support.gui import choose, said
from tests.support.media import tone, write_audio


@pytest.fixture
def talk(interview, tmp_path):
    write_audio(tmp_path / "talk.wav", tone(30))
    return tmp_path / "talk.wav"


@pytest.fixture
def page(user, talk):
    user.settings.update(file_targets=("de",))
    user.process(talk)
    return user.review()


def shown(page, name="text"):
    return [getattr(line, name) for line in page.editor.lines.lines]


def answer(user, text):
    user.dialog().setTextValue(text)
    user.dialog().accept()


def type_keys(text):
    QTest.keyClicks(QApplication.focusWidget(), text)


def test_the_switch_gives_speakers_who_are_renamed_and_merged(user, talk):
    user.window.files.choices.speakers.click()
    user.process(talk)
    page = user.review()
    model, menu = page.editor.lines, page.editor.speakers
    colours = [model.colour_of(name) for name in model.speakers]
    choose(menu, "Rename Speaker 1…")
    answer(user, "Ann & Co")
    user.settle()
    assert shown(page, "speaker") == ["Ann & Co", "Speaker 2"] * 2
    assert [model.colour_of(name) for name in ("Ann & Co", "Speaker 2")] == colours
    assert len(set(colours)) == 2
    assert talk.with_suffix(".txt").read_text().startswith("Ann & Co: Who signed it?\n")
    choose(menu, "Merge", "Speaker 2 into", "Ann && Co")
    assert set(shown(page, "speaker")) == {"Ann & Co"}


def test_speakers_are_found_in_text_that_is_corrected_meanwhile(user, gate, interview, page):
    interview.heard.clear()
    held = gate("speakers", 0)
    choose(page.editor.speakers, "Find speakers", "2 speakers")
    user.wait(held.reached.is_set)
    page.editor.lines.setData(page.editor.lines.index(0, Column.TEXT), "Who signed it? I did.")
    held.open()
    user.settle()
    assert list(zip(shown(page, "speaker"), shown(page), strict=True))[:2] == [
        ("Speaker 1", "Who signed it?"),
        ("Speaker 2", "I did."),
    ]
    assert (interview.heard, page.editor.table.isColumnHidden(Column.SPEAKER)) == ([], False)
    user.press("Ctrl+Z")
    assert (shown(page)[0], page.editor.table.isColumnHidden(Column.SPEAKER)) == (
        "Who signed it? I did.",
        True,
    )


def test_speakers_that_arrive_wait_for_the_line_being_typed(user, page):
    choose(page.editor.speakers, "Find speakers", "Any number")
    page.editor.table.edit_line(1, Column.TEXT)
    user.settle()
    page.editor.table.line_editor.insertPlainText(" so")
    user.press("Return")
    user.wait(lambda: len(shown(page)) == 4)
    assert shown(page)[1:3] == ["well Smyth did.", "Smyth knew the Smythe family, and so"]


def test_a_save_offers_to_pause_between_lines(user, page, talk, monkeypatch):
    pauses = []
    monkeypatch.setattr(page.draft, "_pause", lambda: pauses.append(None))
    page.editor.lines.setData(page.editor.lines.index(0, Column.TEXT), "Who?")
    user.settle()
    assert len(pauses) > len(shown(page))
    assert talk.with_suffix(".txt").read_text().startswith("Who?")


def test_selected_lines_are_given_speakers_by_hand_and_quoted(user, page):
    user.press("1")
    user.press("Down")
    user.press("Shift+Down")
    choose(page.editor.speakers, "Give to a new speaker…")
    answer(user, "Bo")
    assert shown(page, "speaker") == ["Speaker 1", "Bo", "Bo"]
    user.press("Ctrl+Shift+C")
    quote = "“Smyth knew the Smythe family, and nobody asked Smyth.” (Bo, 0:00:10)"
    assert QGuiApplication.clipboard().text() == quote
    page.editor.table.edit_line(1, Column.TEXT, (22, 28))
    user.press("Ctrl+Shift+C")
    assert QGuiApplication.clipboard().text() == "“family” (Bo, 0:00:11)"


def test_lines_are_split_merged_inserted_and_deleted_and_all_is_undone(user, page, tmp_path):
    files = {path: path.read_bytes() for path in tmp_path.glob("talk*.[st]?t")}
    before, table = shown(page), page.editor.table
    table.edit_line(0, Column.TEXT, (14, 14))
    table.line_editor.insertPlainText(" 😀")
    user.press("Ctrl+Return")
    assert shown(page)[:2] == ["Who signed it? 😀", "well Smyth did."]
    user.press("Backspace")
    assert shown(page)[0] == "Who signed it? 😀 well Smyth did."
    user.press("Ctrl+I")
    user.press("Esc")
    assert len(shown(page)) == 3
    user.press("Ctrl+Shift+I")
    type_keys("Hm.")
    user.press("Return")
    user.press("Down")
    user.press("Ctrl+J")
    assert shown(page)[1:] == ["Hm.", f"{before[1]} {before[2]}"]
    user.press("Ctrl+A")
    user.press("Del")
    assert shown(page) == []
    while page.draft.history.canUndo():
        page.undo()
    user.settle()
    assert (shown(page), {path: path.read_bytes() for path in files}) == (before, files)


def test_a_name_is_replaced_at_once_undone_at_once_and_kept_in_the_glossary(user, page):
    before = shown(page)
    user.press("Ctrl+H")
    type_keys("smyth")
    page.editor.finder.wording.setText("Smith")
    assert page.editor.finder.count.text() == "1 of 3"
    user.click("Replace all")
    assert shown(page)[1] == "Smith knew the Smythe family, and"
    assert said(page.banner).startswith("Replacements made: 3.")
    user.click("Add to glossary")
    user.settle()
    assert "Smith" in glossary_path().read_text(encoding="utf-8-sig")
    page.undo()
    assert shown(page) == before
    user.click("Next match")
    user.click("Replace")
    assert ["Smith" in text for text in shown(page)] == [False, True, False]


def test_a_documents_translation_is_replaced_and_its_original_is_not(user, tmp_path):
    (tmp_path / "note.txt").write_text("Ask Smyth.\n\nOr Smyth.")
    user.settings.update(file_targets=("de",))
    user.process(tmp_path / "note.txt")
    page = user.review()
    user.press("Ctrl+H")
    type_keys("Smyth")
    page.editor.finder.wording.setText("Smith")
    user.click("Replace all")
    user.settle()
    assert (tmp_path / "note.de.txt").read_text().count("Smith") == 2
    assert shown(page) == ["Ask Smyth.", "Or Smyth."]


def test_stale_sentences_are_translated_again_whole_and_others_are_left(user, interview, page):
    model = page.editor.lines
    model.setData(model.index(0, Column.TRANSLATION), "Meins.")
    model.setData(model.index(2, Column.TEXT), "nobody told him.")
    assert shown(page, "is_stale") == [False, False, True]
    interview.translated.clear()
    user.click("Update the translations of changed lines")
    user.settle()
    whole = "Smyth knew the Smythe family, and nobody told him."
    assert [text for *_, text in interview.translated] == [whole]
    assert " ".join(shown(page, "translation")) == f"Meins. {whole} DE"
    assert not any(shown(page, "is_stale"))


def test_the_flag_keys_step_through_doubtful_words_ready_to_type_over(user, page):
    assert page.editor.finder.flag_count.text() == "4 to check"
    for keys in ("F8", "F8", "F8", "Return"):
        user.press(keys)
    type_keys("Smith")
    user.press("F8")
    assert shown(page)[1] == "Smyth knew the Smith family, and"
    assert page.editor.table.line_editor.textCursor().selectedText() == "Smyth"
    assert page.editor.row == 2


def test_tab_goes_to_the_next_line_while_the_sound_plays_on(user, page, speakers):
    speakers.pause = 0.05
    table, player = page.editor.table, page.editor.player
    user.press("Space")
    user.press("Return")
    type_keys(" And then some more words, which need further lines of the editor." * 2)
    user.wait(lambda: player.position > 0 and table.rowHeight(0) > table.rowHeight(2))
    assert table.line_editor.geometry().bottom() < table.rowViewportPosition(1)
    user.press("Tab")
    assert (page.editor.row, table.editing, player.playing) == (1, True, True)
    assert shown(page)[0].endswith("of the editor.")
    assert player.position < page.editor.lines.lines[1].start - 1
    player.seek(20)
    user.press("Ctrl+B")
    assert (17 <= player.position < 20, page.editor.row, table.editing) == (True, 1, True)


def test_a_search_takes_the_sound_along(user, page, speakers):
    speakers.pause = 0.05
    user.press("Space")
    page.editor.finder.field.setText("family and nobody")
    start = page.editor.player.position
    user.wait(lambda: page.editor.player.position > start)
    assert (page.editor.row, page.editor.finder.count.text()) == (1, "1 of 2")
    assert start == pytest.approx(10.3, abs=0.1)


@pytest.mark.parametrize(("steps", "speed"), [(-9, 0.5), (2, 1.5), (9, 2)])
def test_another_speed_keeps_the_pitch(user, page, speakers, steps, speed):
    def pitch(samples):
        return np.abs(np.fft.rfft(samples)).argmax() * 16_000 / len(samples)

    page.editor.player.change_speed(steps)
    page.editor.player.play_line(2, 8)
    user.settle()
    played = np.concatenate(speakers.played)
    assert len(played) / 16_000 == pytest.approx(6 / speed, abs=0.1)
    assert pitch(played) == pytest.approx(440, abs=3)


def test_the_word_export_suggests_a_title_and_the_recordings_date(user, page, talk, tmp_path):
    os.utime(talk, (0, datetime(2024, 3, 9, 12).astimezone().timestamp()))
    choose(user.button("Export").menu(), "Word document…")
    user.settle()
    assert user.dialog().title.text() == "talk"
    user.dialog().title.setText("The mill")
    user.click("Save…", user.dialog())
    dialog = page.findChild(QFileDialog)
    dialog.fileSelected.emit(str(tmp_path / "copy.docx"))
    dialog.reject()
    user.settle()
    paragraphs = [each.text for each in docx.Document(tmp_path / "copy.docx").paragraphs]
    assert paragraphs[:5] == [
        "The mill",
        "Date: 2024-03-09",
        "Length: 0:00:30",
        "0:00:00",
        shown(page)[0],
    ]


def test_the_text_appears_while_it_is_heard(user, gate, talk):
    held = gate("speech", 2)
    user.drop(talk)
    user.wait(
        lambda: user.window.files.panel and user.window.files.panel.preview.text.blockCount() == 2
    )
    preview = user.window.files.panel.preview
    assert preview.isVisible()
    assert preview.text.toPlainText().endswith("0:00:10   Smyth knew the Smythe family, and")
    for draft in ("nobody", "no body asked"):
        user.window.files.runner.drafted.emit("talk.wav", draft)
    assert preview.text.toPlainText().endswith("family, and\nno body asked…")
    held.open()
    user.wait_for_queue()
    assert not preview.isVisible()
