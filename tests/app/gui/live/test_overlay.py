"""The overlay on a clock of the test's own, judged only by what it has on screen."""

import re
from collections import Counter
from types import SimpleNamespace

import pytest
from PySide6.QtCore import QRect
from PySide6.QtWidgets import QAbstractButton, QComboBox

from app.gui.live.overlay import Overlay
from app.gui.live.pacing import LEAST_SECONDS
from app.gui.live.rolling_text import RollingText
from app.gui.settings_store import SettingsStore
from backend.live.events import Caption, CaptionTranslation
from backend.transcripts.transcript import Segment

STEP = 0.25
ARABIC = "بتثجحخدذرز"
# Each word is unlike every other, so that it can be followed on screen.
SCRIPTS = {
    "latin": (lambda n: f"word{n:03}x", " ", r"word\d+x"),
    "chinese": (lambda n: chr(0x4E00 + n), "", r"[一-鿿]"),
    "arabic": (lambda n: "".join(ARABIC[int(d)] for d in f"{n:04}") + "ة", " ", r"\w{4}ة"),
}


class Reader:
    def __init__(self, qtbot, pattern, points=24, lines=2):
        self.now, self.pattern = 0.0, pattern
        self.seconds, self.first = Counter(), {}
        self.pane = RollingText("Captions", lambda: self.now)
        qtbot.addWidget(self.pane)
        self.pane.set_look(points, "#fff")
        self.pane.resize(700, self.pane.height_for(lines))

    def watch(self, seconds):
        for _ in range(round(seconds / STEP)):
            for word in re.findall(self.pattern, self.pane.shown):
                self.seconds[word] += STEP
                self.first.setdefault(word, self.now)
            self.now += STEP
            self.pane.tick()


@pytest.mark.parametrize(
    ("script", "per_second", "points"),
    [("latin", 4, 24), ("latin", 4, 60), ("chinese", 10, 24), ("arabic", 5, 35)],
)
def test_every_word_of_a_fast_speaker_stays_and_none_comes_ever_later(
    qtbot, script, per_second, points
):
    spell, gap, pattern = SCRIPTS[script]
    reader, came = Reader(qtbot, pattern, points), {}
    for _ in range(10):
        words = [spell(len(came) + n) for n in range(10 * per_second)]
        came |= dict.fromkeys(words, reader.now)
        reader.pane.add(gap.join(words))
        reader.watch(10)
    reader.watch(20)
    assert min(reader.seconds[word] for word in came) >= LEAST_SECONDS
    assert list(reader.first) == list(came)
    waits = [reader.first[word] - at for word, at in came.items()]
    assert max(waits[len(waits) // 2 :]) < 12
    assert reader.pane.points == points


def test_a_long_sentence_is_shown_from_its_start_at_reading_speed(qtbot):
    reader = Reader(qtbot, r"word\d+x")
    reader.pane.add(" ".join(f"word{n:03}x" for n in range(12)))
    first = reader.pane.shown
    reader.watch(LEAST_SECONDS - STEP)
    assert reader.pane.shown == first
    assert first.startswith("word000x") and "word011x" not in first
    reader.watch(60)
    assert reader.pane.shown.endswith("word011x")
    reader.pane.set_look(29, "#fff")
    assert reader.pane.points == 29


def test_a_word_that_is_put_right_after_it_has_left_comes_back(qtbot):
    reader = Reader(qtbot, r"\w+")
    rest = " ".join(f"word{n}" for n in range(20))
    reader.pane.add(f"Take fifty {rest}", final=False)
    reader.watch(15)
    assert "fifty" not in reader.pane.shown
    reader.pane.add(f"Take fifteen {rest}.")
    reader.watch(15)
    assert reader.seconds["fifteen"] >= LEAST_SECONDS
    assert reader.pane.shown.endswith("word19.")


def test_withdrawn_words_go_and_each_direction_has_its_own_line(qtbot):
    pane = Reader(qtbot, "").pane
    pane.add("Hello 👋.")
    pane.add("um", final=False)
    pane.add("", final=False)
    pane.add("مرحبا بكم")
    assert pane.shown == "Hello 👋.\nمرحبا بكم"


def test_original_translation_or_both(overlay):
    both, original, translation = overlay.choices.actions()

    def on_screen():
        return [pane.shown for pane in (overlay.original, overlay.translation) if pane.isVisible()]

    original.trigger()
    overlay.show_caption(Caption(1, True, Segment(0, 1, "en", "Hello.")))
    overlay.show_translation(CaptionTranslation(1, "de", "Hallo."))
    assert on_screen() == ["Hello."]
    both.trigger()
    assert on_screen() == ["Hello.", "Hallo."]
    translation.trigger()
    assert on_screen() == ["Hallo."]
    overlay.set_translating(False)
    assert on_screen() == ["Hello."]


@pytest.mark.parametrize("size", ["smallest", "maximised"])
def test_it_opens_over_no_control_wherever_it_was(launch, size):
    user = launch(live_target="de", overlay_points=50)
    screen = user.window.screen().availableGeometry()
    user.window.setGeometry(screen if size == "maximised" else QRect(0, 0, 880, 560))
    page = user.window.show_page("live")
    user.settle()
    for _ in range(2):
        page.show_overlay.setChecked(True)
        controls = [
            c for kind in (QAbstractButton, QComboBox) for c in user.window.findChildren(kind)
        ]
        places = [
            QRect(c.mapToGlobal(c.rect().topLeft()), c.size()) for c in controls if c.isVisible()
        ]
        assert not any(place.intersects(page.overlay.geometry()) for place in places)
        assert page.overlay.geometry().intersects(screen)
        page.overlay.move(page.start_button.mapToGlobal(page.start_button.rect().topLeft()))
        page.show_overlay.setChecked(False)


@pytest.fixture
def clock():
    return SimpleNamespace(now=0.0)


@pytest.fixture
def overlay(qapp, qtbot, tolka_home, clock):
    settings = SettingsStore(tolka_home / "settings.json")
    overlay = Overlay(settings, lambda: clock.now)
    qtbot.addWidget(overlay)
    overlay.reset(translating=True)
    overlay.show()
    yield overlay
    settings.flush()


@pytest.mark.parametrize(("later", "word"), [(1, "word000x"), (60, "word059x")])
def test_a_sentence_that_has_just_come_is_shown_from_its_start_after_a_switch(
    overlay, clock, later, word
):
    _, original, translation = overlay.choices.actions()
    original.trigger()
    overlay.show_translation(
        CaptionTranslation(1, "de", " ".join(f"word{n:03}x" for n in range(60)))
    )
    clock.now += later
    translation.trigger()
    assert word in overlay.translation.shown


def test_what_was_not_translated_is_shown_as_it_was_said(overlay):
    overlay.choices.actions()[2].trigger()
    for number, text in enumerate(("Oui.", "Yes.", "Non.", "No."), 1):
        overlay.show_caption(Caption(number, True, Segment(0, 1, "en", text)))
    overlay.show_translation(CaptionTranslation(2, "de", "Ja."))
    assert overlay.translation.shown == "Oui. Ja."
    for _ in range(2):
        overlay.show_untranslated(3)
    assert overlay.translation.shown == "Oui. Ja. Non."
