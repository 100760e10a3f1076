import pytest
from PySide6.QtCore import Qt
from PySide6.QtGui import QGuiApplication
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication

from models.store import Store
from tests.support.gui import said
from tests.support.scripted_models import pretend_installed, put_recording

ENGLISH = "The children are playing in the garden behind the house."


@pytest.fixture
def page(user):
    user.settings.update(text_target="de")
    return user.window.show_page("text")


def shows(user, page, text):
    user.wait(lambda: page.translation.toPlainText() == text)


def test_typing_is_translated_and_its_language_is_detected(user, page):
    QTest.keyClicks(page.original, ENGLISH)
    shows(user, page, f"{ENGLISH} DE")
    assert page.source.text() == "English (detected)"
    user.click("Copy")
    assert QGuiApplication.clipboard().text() == f"{ENGLISH} DE"


def test_the_newest_request_replaces_those_that_wait(user, scripted, gate, page, qtbot):
    held = gate("text", 0)
    page.original.setPlainText("First.")
    user.wait(held.reached.is_set)
    for text in ("Second.", "Third."):
        page.original.setPlainText(text)
        user.wait(lambda: not page.translator.pause.isActive())
    held.open()
    shows(user, page, "Third. DE")
    assert [text for _, _, text in scripted.translated] == ["First.", "Third."]


def test_a_late_answer_does_not_fill_a_cleared_page(user, gate, page):
    held = gate("text", 0)
    page.original.setPlainText("First.")
    user.wait(held.reached.is_set)
    user.click("Clear")
    held.open()
    user.settle()
    assert page.translation.toPlainText() == ""
    page.original.undo()
    shows(user, page, "First. DE")


def test_swap_exchanges_languages_and_texts(user, page):
    page.original.setPlainText(ENGLISH)
    shows(user, page, f"{ENGLISH} DE")
    user.press("Ctrl+Shift+S")
    shows(user, page, f"{ENGLISH} DE EN")
    assert (user.settings.current.text_source, user.settings.current.text_target) == ("de", "en")


def test_markup_stays_text_and_arabic_runs_right_to_left(user, page):
    user.pick(page.target, "العرب")
    page.original.setPlainText("<b>Bold</b> &amp; more.")
    shows(user, page, "<b>Bold</b> &amp; more. AR")
    pane = page.translation
    line = pane.document().firstBlock().layout().lineAt(0)
    assert pane.document().defaultTextOption().textDirection() == Qt.LayoutDirection.RightToLeft
    assert line.naturalTextRect().right() > 0.9 * pane.viewport().width()


def test_typing_is_answered_during_a_file_job(user, gate, page, tmp_path):
    held = gate("speech", 1)
    user.drop(put_recording(tmp_path / "talk.ogg"))
    user.wait(held.reached.is_set)
    page.original.setPlainText("Hello.")
    shows(user, page, "Hello. DE")


def test_an_unsupported_language_names_those_that_work(user, page):
    pretend_installed("t5-small", "t5")
    user.settings.update(translation_model="t5-small")
    user.pick(page.target, "japanese")
    page.original.setPlainText(ENGLISH)
    user.wait(lambda: "Romanian" in said(page.banner))
    user.pick(page.target, "french")
    shows(user, page, f"{ENGLISH} FR")
    assert said(page.banner) == ""


def test_typing_asks_before_downloading_and_shows_a_refusal(user, page, hub):
    Store().remove("small100")
    user.settings.update(translation_model="small100")
    page.original.setPlainText("Hello.")
    user.wait(lambda: "small100" in said(page.question))
    assert hub.requests == []
    user.click("Download")
    user.wait(lambda: said(page.banner))
    assert page.banner.property("role") == "error"


@pytest.mark.parametrize(
    ("typed", "code"),
    [("de", "de"), ("francais", "fr"), ("日本", "ja"), ("PORT", "pt"), ("tradit", "zh-Hant")],
)
def test_languages_are_found_by_code_and_by_either_name(user, page, typed, code):
    user.pick(page.target, "swedish")
    user.pick(page.target, typed)
    assert page.target.language == code


def test_recent_languages_come_first_and_arrows_reach_them(user, page):
    for name in ("swedish", "czech"):
        user.pick(page.target, name)
    QTest.mouseClick(page.source, Qt.MouseButton.LeftButton)
    search = QApplication.activePopupWidget().search
    for key in (Qt.Key.Key_Down, Qt.Key.Key_Down, Qt.Key.Key_Return):
        QTest.keyClick(search, key)
    assert page.source.language == "sv"
