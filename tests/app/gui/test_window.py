import threading

import pytest
from PySide6.QtCore import Qt
from PySide6.QtGui import QAccessible, QColor
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QAbstractButton, QApplication, QLabel, QWidget

from app.gui.awake import WakeLock
from app.gui.progress import ProgressReader
from app.gui.theme import DARK, LIGHT, colours
from app.gui.wording import for_window
from backend.events import Progress
from tests.support.gui import said
from tests.support.scripted_models import put_recording


@pytest.fixture
def pages(user, tmp_path):
    """Every page in turn, with something on it."""
    user.settings.update(file_targets=("de",))
    user.process(put_recording(tmp_path / "talk.ogg"))

    def visit():
        for number, name in enumerate(user.window.entries, start=1):
            user.press(f"Ctrl+{number}")
            user.settle()
            assert user.window.current_page is user.window.page(name)
            QApplication.processEvents()
            yield user.window.current_page

    return visit()


def test_every_control_has_a_name_and_is_reached_by_tab(pages):
    for page in pages:
        controls = {
            widget
            for widget in page.findChildren(QWidget)
            if widget.isVisible()
            and widget.isEnabled()
            and (
                widget.focusPolicy() & Qt.FocusPolicy.TabFocus
                or isinstance(widget, QAbstractButton)
            )
            and not widget.inherits("QToolButton")  # the icon inside a search field
            and widget.focusProxy() is None
        }
        reached = set()
        for _ in range(len(controls) + 10):
            QTest.keyClick(QApplication.focusWidget() or page, Qt.Key.Key_Tab)
            reached.add(QApplication.focusWidget())
        assert controls
        assert controls <= reached
        for control in controls:
            assert control.accessibleName() or control.text(), control
            assert QAccessible.queryAccessibleInterface(control).text(QAccessible.Text.Name)


def test_no_label_reads_markup_and_every_page_fits_a_small_screen(user, pages):
    for page in pages:
        assert {label.textFormat() for label in page.findChildren(QLabel)} == {
            Qt.TextFormat.PlainText
        }
        needed = user.window.minimumSizeHint()
        assert needed.width() <= 1024
        assert needed.height() <= 700


def test_closing_during_a_job_asks_first(user, gate, tmp_path):
    held = gate("speech", 1)
    user.drop(put_recording(tmp_path / "talk.ogg"))
    user.wait(held.reached.is_set)
    for answer, stays in (("Keep working", True), ("Stop and quit", False)):
        user.window.close()
        next(b for b in user.dialog().buttons() if b.text() == answer).click()
        QApplication.processEvents()
        assert user.window.isVisible() == stays
    held.open()
    user.settle()
    assert not (tmp_path / "talk.txt").exists()


def test_the_engine_is_never_called_on_the_windows_thread(user, pages, monkeypatch, tmp_path):
    from backend.engine import Engine

    threads = set()

    def spy(engine, name):
        threads.add(threading.current_thread())
        return object.__getattribute__(engine, name)

    with monkeypatch.context() as patch:
        patch.setattr(Engine, "__getattribute__", spy)
        user.process(put_recording(tmp_path / "other.ogg"))
        list(pages)
    assert threads
    assert threading.main_thread() not in threads


def test_the_computer_is_kept_awake_just_while_a_job_runs(
    scripted, launch, gate, tmp_path, monkeypatch
):
    asked = []
    monkeypatch.setattr(WakeLock, "set_held", lambda self, held: asked.append(held))
    user, held = launch(), gate("speech", 1)
    user.drop(put_recording(tmp_path / "talk.ogg"))
    user.wait(held.reached.is_set)
    assert asked[-1] is True
    held.open()
    user.settle()
    assert asked[-1] is False


def test_a_bug_on_a_worker_is_reported_without_its_text(user, monkeypatch, tmp_path):
    def fail(*arguments):
        raise ValueError("private words")

    monkeypatch.setattr("backend.engine.Engine.plan", fail)
    user.process(tmp_path)
    assert "(ValueError)" in said(user.window.files.banner)
    assert "private" not in said(user.window.files.banner)


def test_the_help_menu_lists_each_pages_shortcuts(user):
    user.press("F1")
    shown = {label.text() for label in user.dialog().findChildren(QLabel)}
    assert {"Retry", "Swap languages", "Next doubt", "F8"} <= shown


def test_the_dark_theme_reaches_the_pixels(user, theme):
    theme.choose("dark")
    try:
        assert colours() is DARK
        assert user.window.grab().toImage().pixelColor(4, 400).name() == DARK.sidebar
    finally:
        theme.choose("light")


@pytest.mark.parametrize("scheme", [LIGHT, DARK])
def test_text_has_the_contrast_that_wcag_asks_for(scheme):
    def luminance(colour):
        channels = QColor(colour).getRgbF()[:3]
        red, green, blue = (
            c / 12.92 if c < 0.04045 else ((c + 0.055) / 1.055) ** 2.4 for c in channels
        )
        return 0.2126 * red + 0.7152 * green + 0.0722 * blue + 0.05

    inks = (scheme.text, scheme.muted, scheme.accent_text, scheme.warning, scheme.danger)
    grounds = (scheme.window, scheme.surface, scheme.accent_soft, scheme.warning_soft)
    for pair in [("white", scheme.accent), *((ink, ground) for ink in inks for ground in grounds)]:
        darker, lighter = sorted(map(luminance, pair))
        assert lighter / darker >= 4.5, pair


def test_time_left_counts_from_where_a_resumed_job_started(qapp):
    reader = ProgressReader(clock=iter([0, 0, 60]).__next__)
    reader.read(Progress("transcribe", 3000, 6000))
    assert reader.text == "Transcribing  ·  0:50:00 of 1:40:00"
    reader.read(Progress("transcribe", 3600, 6000))
    assert (reader.fraction, reader.text) == (
        0.6,
        "Transcribing  ·  1:00:00 of 1:40:00  ·  about 4 min left",
    )


def test_remedies_name_controls_and_file_names_stay_as_they_are(qapp):
    assert (
        for_window("Run `app models install t5-small`.")
        == "Install the model t5-small on the Models page."
    )
    assert for_window("a--to-b.mp3 is empty.") == "a--to-b.mp3 is empty."
