import pytest
from PySide6.QtWidgets import QMessageBox, QPlainTextEdit, QWidget

import resources
from app.gui.dialogs import Dialogs


@pytest.fixture
def window(qtbot, tmp_path, monkeypatch):
    monkeypatch.setattr(resources, "NOTICES", tmp_path / "NOTICES.txt")
    window = QWidget()
    qtbot.addWidget(window)
    window.dialogs = Dialogs(window)
    return window


def licence_buttons(window):
    window.dialogs.show_about()
    return [b for b in window.findChild(QMessageBox).buttons() if b.text() == "Licences"]


def test_about_shows_a_frozen_builds_notices_as_plain_text(window, qtbot):
    resources.NOTICES.write_text("© Šimon <b>1.0</b>", encoding="utf-8")
    licence_buttons(window)[0].click()
    qtbot.waitUntil(lambda: window.findChild(QPlainTextEdit) is not None)
    assert window.findChild(QPlainTextEdit).toPlainText() == "© Šimon <b>1.0</b>"


def test_a_source_install_bundles_nothing_and_offers_no_notices(window):
    assert licence_buttons(window) == []
