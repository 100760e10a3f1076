import json
import os
import re
import subprocess
import sys

import pytest
from PySide6.QtCore import QCoreApplication
from PySide6.QtGui import QAction
from PySide6.QtWidgets import QAbstractButton, QComboBox, QLabel, QLineEdit

from app.gui.localisation.catalogues import LOCALES
from app.gui.localisation.names import in_order_of_name, language_label, language_name
from app.gui.localisation.places import place_text
from app.gui.localisation.stored import TEMPLATES, recognise
from app.gui.wording import for_window, speaker_counts
from backend.audio.limits import check_format
from backend.documents.containers.archive import damaged
from backend.text.families import check_languages
from models.errors import TolkaError
from models.messages import Message

ENGLISH = re.compile(r"\b(the|is|and|to|of|a|it|with)\b", re.IGNORECASE)


def refusal(call, *arguments):
    with pytest.raises(TolkaError) as raised:
        call(*arguments)
    return raised.value


def test_an_error_is_translated_with_its_parts_while_the_command_line_keeps_english(speaking):
    speaking("ja")
    error = damaged("DOCX", Message("{name} is missing", name="word/document.xml"))
    said = for_window(error.message)
    assert "word/document.xml" in said
    assert not ENGLISH.search(said)
    assert str(error).startswith("This is not a readable DOCX file: word/document.xml is missing.")


def test_a_stored_message_reads_as_the_fresh_one_did(speaking):
    speaking("ru")
    errors = (
        damaged("PDF", Message("it is cut short or of another type")),
        refusal(check_format, "Dr. No. is empty.wav", 99, 16_000),
    )
    for error in errors:
        assert for_window(str(error)) == for_window(error.message) != str(error)
    assert "Dr. No. is empty.wav" in for_window(str(errors[1]))


def test_every_sentence_of_the_engine_is_recognised_once_stored(speaking):
    speaking("zh")
    whole = [t for t in json.loads(TEMPLATES.read_bytes()) if re.fullmatch(r"[^\[]*\w\.", t)]
    stored = [re.sub(r"\{\w+(!r)?[^}]*\}", lambda m: "'7'" if m[1] else "7", t) for t in whole]
    assert len(stored) > 300
    assert [text for text in stored if not re.search("[\u4e00-\u9fff]", for_window(text))] == []


def test_text_that_no_template_explains_is_kept(speaking):
    speaking("de")
    assert for_window("Odd {words}. Choose a video.").startswith("Odd {words}. ")
    assert recognise("") == for_window("") == ""


def test_languages_are_named_and_ordered_in_the_windows_language(speaking):
    speaking("fr")
    assert (language_name("de"), language_label("de")) == ("allemand", "Allemand")
    assert in_order_of_name(["es", "fi", "de", "et"]) == ["de", "es", "et", "fi"]
    error = refusal(check_languages, "t5", "ja")
    assert "japonais" in for_window(error.cause) == for_window(str(error.cause))
    assert "roumain (ro)" in for_window(error.remedy)


def test_a_file_that_is_named_like_a_language_keeps_its_name(speaking):
    speaking("de")
    message = Message("{name} is empty.", name="German")
    assert for_window(message).startswith("German ")
    assert for_window(str(message)).startswith("German ")


def test_numbers_and_plurals_follow_the_language(speaking):
    speaking("de")
    assert "9.000.000" in for_window(refusal(check_format, "a.wav", 1, 9_000_000).cause)
    speaking("ar")
    assert "2" not in speaker_counts()[2]  # a dual
    assert "5" in speaker_counts()[5]
    speaking("en")
    left_out = "Entries that have no text in two languages are left out: {count}."
    assert for_window(Message(left_out, count=1)).startswith("One entry has")
    assert for_window(Message(left_out, count=3)).startswith("3 entries have")


def test_a_place_is_translated_but_not_a_sheets_name(speaking):
    speaking("de")
    assert place_text("Costs 2!A1, comment") == "Costs 2!A1, Kommentar"
    assert place_text("slide 2") == "Folie 2"


@pytest.mark.parametrize("language", sorted(set(LOCALES) - {"en"}))
def test_qts_own_dialogs_speak_the_language(language, speaking, qapp):
    speaking(language)
    assert QCoreApplication.translate("QPlatformTheme", "Cancel") != "Cancel"
    assert qapp.isRightToLeft() == (language == "ar")


def test_no_page_shows_english_in_japanese(speaking, scripted, launch):
    speaking("ja")
    user = launch()
    for name in user.window.entries:
        user.window.show_page(name)
        user.settle()
    find = user.window.findChildren
    texts = [each.text() for kind in (QLabel, QAbstractButton, QAction) for each in find(kind)]
    texts += [each.toolTip() for each in find(QAbstractButton)]
    texts += [each.placeholderText() for each in find(QLineEdit)]
    texts += [menu.itemText(row) for menu in find(QComboBox) for row in range(menu.count())]
    assert len(texts) > 300
    assert [text for text in texts if ENGLISH.search(re.sub(r"\(&.\)|\S+\+\S+", "", text))] == []


def test_a_language_is_found_by_its_name_in_the_windows_language(speaking, scripted, launch):
    speaking("de")
    user = launch()
    user.pick(user.window.show_page("text").target, "ungarisch")
    assert user.settings.current.text_target == "hu"


CHOOSE_FRENCH_AND_REOPEN = """
from PySide6.QtWidgets import QApplication, QComboBox, QPushButton
from app.cli import main

def use(*_):
    (window,) = (w for w in QApplication.topLevelWidgets() if w.isVisible())
    print(window.entries["settings"].title)
    if window.session.settings.current.interface_language:
        return window.close()
    page = window.show_page("settings")
    (menu,) = (each for each in page.findChildren(QComboBox) if each.findData("zh") > 0)
    menu.setCurrentIndex(menu.findData("fr"))
    menu.activated.emit(menu.currentIndex())
    (offer,) = (b for b in page.banner.findChildren(QPushButton) if b.property("role") == "primary")
    print(offer.text())
    offer.click()

QApplication.exec = use
raise SystemExit(main([]))
"""


@pytest.mark.skipif(sys.platform != "linux", reason="only here do variables set the language")
def test_the_window_follows_the_system_and_reopens_in_a_chosen_language(speaking):
    variables = os.environ | {"LANGUAGE": "de_DE", "PYTHONUTF8": "1"}
    command = [sys.executable, "-c", CHOOSE_FRENCH_AND_REOPEN]
    said = subprocess.check_output(command, env=variables, encoding="utf-8", timeout=120)
    speaking("fr")
    reopen = QCoreApplication.translate("LanguageRow", "Reopen now")
    assert said.splitlines() == ["Einstellungen", reopen, "Paramètres"]


REOPEN_DURING_A_JOB = """
from PySide6.QtCore import QTimer
from PySide6.QtWidgets import QApplication, QMessageBox
from app.cli import main

run, windows = QApplication.exec, []

def use(*_):
    (window,) = (w for w in QApplication.topLevelWidgets() if w.isVisible())
    windows.append(window)
    print("opened")
    if windows[1:]:
        return window.close()
    window.session.workers.start(lambda cancel: cancel.sleep(60), job=True)
    window.session.reopen_requested.emit()
    box = window.findChild(QMessageBox)
    (stop,) = (b for b in box.buttons() if b is not box.defaultButton())
    QTimer.singleShot(0, stop.click)
    QTimer.singleShot(10_000, window.stop_and_close)
    run()

QApplication.exec = use
raise SystemExit(main([]))
"""


@pytest.mark.slow
def test_the_window_reopens_once_its_jobs_may_be_stopped():
    command = [sys.executable, "-c", REOPEN_DURING_A_JOB]
    variables = os.environ | {"WAKEPY_FAKE_SUCCESS": "1"}
    said = subprocess.check_output(command, env=variables, encoding="utf-8", timeout=120)
    assert said.split() == ["opened", "opened"]
