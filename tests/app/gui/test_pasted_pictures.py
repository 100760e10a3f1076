# ruff: noqa: F811
import numpy as np
import pytest
from PySide6.QtCore import QMimeData
from PySide6.QtGui import QGuiApplication, QImage

from app.gui.text.pictures import picture_in
from backend.documents.scans.plain_text import PictureText
from backend.engine import Engine
from models.store import Store
from tests.support.gui import said
from tests.support.language_data import hub_has, system_has  # noqa: F401
from tests.support.printed_pages import ENGLISH, encoded, note

WHITE = np.full((60, 80), 255, np.uint8)


@pytest.fixture
def page(user):
    user.settings.update(text_target="de")
    yield user.window.show_page("text")
    QGuiApplication.clipboard().clear()


def paste(page, pixels):
    QGuiApplication.clipboard().setImage(QImage.fromData(encoded(pixels)))
    page.original.paste()


def test_a_pasted_picture_is_read_and_translated_and_nothing_is_stored(
    user,
    page,
    system_has,
    tolka_home,
):
    system_has("eng")
    paste(page, note(ENGLISH))
    user.wait(page.translation.toPlainText)
    assert page.original.toPlainText() == ENGLISH
    assert page.translation.toPlainText().endswith("longer hours. DE")
    files = filter(lambda path: path.is_file(), tolka_home.rglob("*"))
    assert [file for file in files if b"committee" in file.read_bytes()] == []


def test_doubtful_words_are_marked_until_they_are_corrected(user, page, monkeypatch, tmp_path):
    found = PictureText("😀 Pay 1O0 by Mondav", ((6, 9), (13, 19)))
    monkeypatch.setattr(Engine, "read_picture", lambda *arguments: found)
    (tmp_path / "bill.JPG").write_bytes(b"a picture")
    user.drop(tmp_path / "bill.JPG")
    user.wait(page.original.toPlainText)

    def marked():
        return [mark.cursor.selectedText() for mark in page.original.extraSelections()]

    assert (marked(), user.window.current_page) == (["1O0", "Mondav"], page)
    assert "1O0" in said(page.pictures.banner)
    page.original.find(
        "O",
        page.original.document().FindFlag.FindBackward
        | page.original.document().FindFlag.FindCaseSensitively,
    )
    page.original.insertPlainText("0")
    assert marked() == ["Mondav"]


@pytest.mark.slow
def test_a_picture_without_text_or_a_damaged_one_says_so(user, page, system_has, tmp_path):
    system_has("eng")
    paste(page, WHITE)
    user.settle()
    assert "No text was found" in said(page.pictures.banner)
    (tmp_path / "cut.png").write_bytes(encoded(WHITE)[:50])
    user.drop(tmp_path / "cut.png")
    user.settle()
    assert ("cut short" in said(page.pictures.banner), page.original.toPlainText()) == (True, "")


def test_text_goes_before_its_picture_and_a_jpeg_stays_as_it_is(qapp):
    content = QMimeData()
    content.setData("image/jpeg", b"the file")
    content.setText("https://example.org/photo.jpg")
    assert picture_in(content)() == b"the file"
    content.setText("cells of a spreadsheet")
    assert picture_in(content) is None


@pytest.mark.slow
def test_language_data_is_downloaded_once_that_is_agreed(hub_has, hub, launch):
    hub_has("eng", "osd")
    user = launch()
    page = user.window.show_page("text")
    paste(page, note(ENGLISH))
    user.settle()
    assert ("tesseract-osd" in said(page.pictures.banner), hub.requests) == (True, [])
    user.click("Download", page.pictures.banner)
    user.wait(page.original.toPlainText)
    assert page.original.toPlainText() == ENGLISH


@pytest.mark.slow
def test_the_models_page_installs_a_language_from_its_menu(hub_has, launch):
    hub_has("deu")
    user = launch()
    page = user.window.show_page("models")
    user.settle()
    assert [name for name in page.rows if name.startswith("tesseract")] == []
    page.languages.choice.setCurrentIndex(page.languages.choice.findData("tesseract-deu"))
    user.click("Install the language")
    user.settle()
    assert (Store().verify("tesseract-deu"), "tesseract-deu" in page.rows) == ([], True)
