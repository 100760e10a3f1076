import pytest
from PySide6.QtCore import Qt
from PySide6.QtGui import QTextCursor

from app.gui.live.overlay import Overlay
from app.gui.live.page import LivePage
from app.gui.live.scrollback import Scrollback
from app.gui.live.status import StatusLine
from app.gui.session import Session
from app.gui.settings_store import SettingsStore
from app.gui.theme import DARK, LIGHT
from backend.live.events import Caption, CaptionTranslation, Status
from backend.live.journal import Journal, saved_sessions, session_name
from backend.storage.places import sessions_folder
from backend.transcripts.transcript import Segment
from models.errors import DeviceError, ModelError
from tests.support.gui import said as banner_text
from tests.support.live import Speaker, script_live
from tests.support.media import RATE, silence
from tests.support.portaudio import FakeSoundDevice, install
from tests.support.scripted_models import scripted  # noqa: F401

PATIENCE_MS = 60_000
SPOKEN = ("The <b>door</b> is open.", "Please come in.")


@pytest.fixture
def speaker():
    return Speaker(0.5, SPOKEN[0], 1.5, SPOKEN[1])


@pytest.fixture
def source(scripted, speaker, monkeypatch):  # noqa: F811
    return script_live(monkeypatch, speaker)


@pytest.fixture
def settings(qapp, tolka_home):
    store = SettingsStore(tolka_home / "settings.json")
    yield store
    store.flush()


@pytest.fixture
def page(source, settings, qtbot):
    settings.update(live_target="de", offline=True)
    session = Session(settings)
    page = LivePage(session, "Live")
    qtbot.addWidget(page)
    yield page
    page.leave_for_good()
    session.close()


@pytest.fixture
def wait(qtbot):
    return lambda condition: qtbot.waitUntil(condition, timeout=PATIENCE_MS)


def said(number, text, final=True):
    return Caption(number, final, Segment(number, number + 1, "en", text))


def test_start_pause_stop_export_and_reopen(page, source, speaker, wait, tmp_path):
    assert not page.keep_audio.isChecked()
    page.show_overlay.setChecked(True)
    source.put(speaker.samples)
    page.start_button.click()
    wait(lambda: SPOKEN[1] in page.scrollback.toPlainText())
    page.overlay.pause_button.click()
    wait(lambda: page.overlay.trouble.text() == "Paused")
    assert page.overlay.pause_button.text() == page.pause_button.text() == "Resume"
    page.overlay.start_button.click()
    wait(lambda: not page.listener.running)
    shown = "".join(f"{text}\n{text} DE\n" for text in SPOKEN)
    assert page.scrollback.toPlainText() == shown
    assert page.overlay.original.shown == " ".join(SPOKEN)
    assert page.overlay.translation.shown == " ".join(f"{text} DE" for text in SPOKEN)
    assert page.overlay.trouble.text() == "Not listening"

    page.scrollback.reset()
    page.saved.open(saved_sessions()[0])
    wait(lambda: page.scrollback.toPlainText() == shown)
    page.saved.export(tmp_path / "talk.de.srt", "de")
    wait(lambda: page.banner.headline.text() == "Exported.")
    assert "Please come in. DE" in (tmp_path / "talk.de.srt").read_text("utf-8")


def test_a_damaged_session_opens_with_a_warning(page, wait):
    journal = Journal()
    for number, text in enumerate(SPOKEN):
        journal.add(Caption(number, True, Segment(number, number + 1, "en", text)))
    journal.path.write_bytes(journal.path.read_bytes()[:-9])
    page.saved.open(journal.path)
    wait(lambda: page.banner.headline.text() == "Damaged lines are left out: 1.")
    assert page.scrollback.toPlainText().strip() == SPOKEN[0]


def save_session(text):
    journal = Journal()
    journal.add(said(0, text))
    return journal.path


def test_a_session_that_is_deleted_elsewhere_leaves_the_page(page, wait):
    shown, other = save_session("Shown."), save_session("Other.")
    page.saved.open(shown)
    wait(lambda: "Shown." in page.scrollback.toPlainText())
    page.forget_session(other)
    assert page.export.isEnabled()
    page.forget_session(shown)
    assert (page.scrollback.toPlainText(), page.export.isEnabled()) == ("", False)


def test_a_warning_goes_when_its_cause_does(page, source, speaker, wait):
    later = Speaker(4.5, SPOKEN[0], 1.5)
    speaker.words = later.words
    source.put(silence(4))
    page.start_button.click()
    wait(lambda: "no signal at all" in banner_text(page.warnings))
    source.put(later.samples[4 * RATE :])
    wait(lambda: SPOKEN[0] in page.scrollback.toPlainText())
    wait(lambda: "no signal" not in banner_text(page.warnings))
    source.put(DeviceError("It was unplugged.", "Plug it in."))
    wait(lambda: not page.listener.running)
    assert (banner_text(page.warnings), page.overlay.trouble.text()) == ("", "It was unplugged.")
    page.devices.activated.emit(0)
    assert (banner_text(page.banner), page.overlay.trouble.text()) == ("", "Not listening")


def test_that_nothing_was_saved_is_still_said_after_the_end(page, source, speaker, wait):
    sessions_folder().write_text("in the way")
    source.put(speaker.samples, EOFError())
    page.start_button.click()
    wait(lambda: page.export.isEnabled() and not page.listener.running)
    assert "not being saved" in banner_text(page.warnings)


def test_a_name_typed_beforehand_is_that_of_the_next_session_only(
    page, source, speaker, wait, qtbot
):
    qtbot.keyClicks(page.name, "Board & staff")
    for count in (1, 2):
        source.put(speaker.samples, EOFError())
        page.start_button.click()
        wait(lambda n=count: len(saved_sessions()) == n and not page.session.workers.running)
    assert list(map(session_name, saved_sessions())) == ["", "Board & staff"]


def test_translations_follow_the_theme(theme, qtbot):
    view = Scrollback("Captions", "")
    qtbot.addWidget(view)
    view.show()
    view.show_caption(said(0, "Hello."))
    view.show_translation(CaptionTranslation(0, "de", "Hallo."))
    view.show_caption(said(1, "and", final=False))
    for choice, scheme in (("dark", DARK), ("light", LIGHT)):
        theme.choose(choice)
        styles = [QTextCursor(view.document().findBlockByNumber(n)).charFormat() for n in range(3)]
        assert styles[0].foreground().style() == Qt.BrushStyle.NoBrush
        assert [s.foreground().color().name() for s in styles[1:]] == [
            scheme.accent_text,
            scheme.muted,
        ]


def test_a_long_session_follows_the_theme_in_steps(theme, qtbot, monkeypatch):
    monkeypatch.setattr("app.gui.live.scrollback.BLOCKS_AT_ONCE", 2)
    theme.choose("light")
    view = Scrollback("Captions", "")
    qtbot.addWidget(view)
    view.show()
    for number in range(9):
        view.show_caption(said(number, "Hello."))
        view.show_translation(CaptionTranslation(number, "de", "Hallo."))
    theme.choose("dark")
    first = QTextCursor(view.document().findBlockByNumber(1))
    assert first.charFormat().foreground().color().name() == LIGHT.accent_text
    qtbot.waitUntil(lambda: first.charFormat().foreground().color().name() == DARK.accent_text)


@pytest.mark.parametrize("window", [Qt.LayoutDirection.LeftToRight, Qt.LayoutDirection.RightToLeft])
def test_each_caption_begins_on_its_own_side(qtbot, window):
    view = Scrollback("Captions", "")
    qtbot.addWidget(view)
    view.setLayoutDirection(window)
    view.resize(600, 300)
    view.show()
    view.show_caption(said(0, "Hello."))
    view.show_translation(CaptionTranslation(0, "ar", "مرحبا بكم."))
    view.grab()
    starts = [QTextCursor(view.document().findBlockByNumber(n)) for n in range(2)]
    english, arabic = (view.cursorRect(start).x() for start in starts)
    assert english < 100 and arabic > 500


def test_speech_that_cannot_be_translated_reaches_the_overlay(
    page,
    settings,
    source,
    speaker,
    scripted,  # noqa: F811
    wait,
):
    scripted.interrupt_once("text", 0, ModelError("It is broken.", "Mend it."))
    settings.update(overlay_shows="translation")
    page.show_overlay.setChecked(True)
    source.put(speaker.samples[: 3 * RATE], silence(1))
    page.start_button.click()

    def is_shown():
        source.put(silence(0.1))
        return SPOKEN[0] in page.overlay.translation.shown

    wait(is_shown)
    assert page.listener.running and not page.scrollback.placeholderText()


def test_a_failed_input_keeps_the_text_and_can_be_started_again(page, source, speaker, wait):
    source.put(speaker.samples, DeviceError("It was unplugged.", "Plug it in."))
    page.start_button.click()
    wait(lambda: page.banner.headline.text() == "It was unplugged." and not page.listener.running)
    assert SPOKEN[1] in page.scrollback.toPlainText()
    assert page.export.isEnabled()
    source.put(speaker.samples, EOFError())
    page.start_button.click()
    wait(lambda: len(saved_sessions()) == 2)
    assert page.banner.isHidden()


def test_closing_the_window_saves_the_last_words(page, source, speaker, wait):
    source.put(speaker.samples)
    page.start_button.click()
    wait(lambda: SPOKEN[1] in page.scrollback.toPlainText())
    page.session.close()
    assert f"{SPOKEN[1]} DE" in saved_sessions()[0].read_text("utf-8")


def test_a_missing_model_is_not_downloaded_unasked(page, wait):
    page.session.settings.update(live_model="whisper-tiny")
    page.start_button.click()
    wait(lambda: not page.question.isHidden())
    assert not page.listener.running


def test_inputs_are_offered_and_their_absence_explained(page, wait, monkeypatch, tmp_path):
    page.session.settings.update(live_device="Headset")
    page.show()
    wait(lambda: page.devices.count() == 4)
    assert page.devices.itemText(2) == "Computer sound: Monitor of Speakers"
    assert page.devices.currentText() == "Headset (not connected)"
    install(monkeypatch, FakeSoundDevice())
    monkeypatch.setattr("backend.audio.devices.ALSA_NODES", tmp_path)
    page.devices.refresh()
    wait(lambda: page.banner.headline.text().startswith("No microphone"))
    page.session.settings.update(live_device="Monitor of Speakers")
    install(monkeypatch, FakeSoundDevice("Monitor of Speakers", "Desk"))
    page._looker.start(0)
    wait(page.banner.isHidden)
    assert page.devices.currentText() == "Computer sound: Monitor of Speakers"


def test_the_status_tells_silence_from_failure_and_shows_delay(qtbot):
    line = StatusLine()
    qtbot.addWidget(line)
    texts = set()
    for state in ("quiet", "speech", "no-signal", "stalled", "paused"):
        line.show_status(Status(state))
        texts.add(line.words.text())
    assert len(texts) == 5
    line.show_status(Status("speech", level=0.1, delay=7.2))
    assert line.words.text().endswith("7 s behind")
    assert line.meter.value() == 40


def test_scrollback_follows_unless_the_reader_has_scrolled_up(qtbot):
    view = Scrollback("Captions", "")
    qtbot.addWidget(view)
    view.show()
    for number in range(100):
        view.show_caption(said(number, "guess", final=False))
        view.show_caption(said(number, f"Line {number}."))
    bar = view.verticalScrollBar()
    assert bar.value() == bar.maximum() > 0
    bar.setValue(5)
    view.show_caption(said(100, "and then", final=False))
    view.show_translation(CaptionTranslation(98, "de", "Zeile 98."))
    assert bar.value() == 5
    assert view.toPlainText().endswith("Line 98.\nZeile 98.\nLine 99.\nand then")


def test_scrollback_follows_when_its_room_shrinks(qtbot, qapp):
    view = Scrollback("Captions", "")
    qtbot.addWidget(view)
    view.show()
    for number in range(30):
        view.show_caption(said(number, "A line that is long enough to be wrapped again. " * 2))
        if number == 20:
            view.resize(view.width() // 2, view.height() // 2)
        qapp.processEvents()
    assert view.verticalScrollBar().value() == view.verticalScrollBar().maximum() > 0


def test_the_overlay_stays_on_top_and_remembers_its_look_and_place(settings, qtbot):
    overlay = Overlay(settings)
    qtbot.addWidget(overlay)
    overlay.show()
    overlay.show_caption(said(1, "Hello."))
    assert overlay.windowFlags() & Qt.WindowType.WindowStaysOnTopHint
    overlay.larger.trigger()
    overlay.contrast.trigger()
    overlay.contrast.trigger()
    overlay.resize(500, 300)
    overlay.close()
    again = Overlay(settings)
    qtbot.addWidget(again)
    assert settings.current.overlay_points == 29
    assert (again.width(), again.height()) == (500, 300)
    assert again.grab().toImage().pixelColor(250, 5).name() == "#ffffff"
