"""Play and pause, the waveform, and a slider over the whole recording."""

import time
from collections.abc import Iterator
from functools import partial
from pathlib import Path

from PySide6.QtCore import Qt, Signal
from PySide6.QtWidgets import QFrame, QSlider

from app.gui.review.waveform import PEAKS_PER_SECOND, Waveform
from app.gui.settings.fields import Menu
from app.gui.theme import icon
from app.gui.widgets.controls import button, column, label, row
from app.gui.worker import Task, Workers
from backend.transcripts.clock import clock
from models.cancellation import CancelToken

SPEEDS = (0.5, 0.75, 1, 1.25, 1.5, 1.75, 2)
SKIP_SECONDS = 3.0
LONGEST_GUESS_SECONDS = 0.25  # the sound says nothing more while its buffer runs out


class Player(QFrame):
    """`heard` follows the playhead, except while a single line is played. `moved` always does.

    While it is `spotting`, a click on the waveform moves the playhead alone, and a line that has
    been played is returned to.
    """

    moved = Signal()
    heard = Signal(float)
    failed = Signal(object)
    stopped = Signal()

    def __init__(self, workers: Workers) -> None:
        super().__init__()
        self.setProperty("role", "card")
        self.setLayoutDirection(Qt.LayoutDirection.LeftToRight)  # as time runs in every player
        self._workers = workers
        self._recording: tuple[Path, int | None] | None = None
        self._playing: Task | None = None
        self._drawing: Task | None = None
        self._duration = self.position = 0.0
        self._one_line = self._seeking = self._mute = self.spotting = False
        self._heard_at: float | None = None
        self._latest = 0.0
        self._end: float | None = None
        self._button = button(self.tr("Play"), self.toggle, "round", "play")
        self.waveform = Waveform()
        self.waveform.sought.connect(self._go_to_click)
        self.waveform.picked.connect(self.seek)
        self._time = label(role="muted")
        self._slider = QSlider(Qt.Orientation.Horizontal)
        self._slider.setAccessibleName(self.tr("Position in seconds"))
        self._slider.setSingleStep(2)
        self._slider.setPageStep(20)
        self._slider.actionTriggered.connect(lambda: self.seek(self._slider.sliderPosition()))
        self.speed = Menu({str(speed): f"{speed:g}×" for speed in SPEEDS})
        self.speed.setFixedWidth(92)
        self.speed.setAccessibleName(self.tr("Speed"))
        self.speed.setToolTip(self.tr("Speed"))
        self.speed.setCurrentIndex(SPEEDS.index(1))
        self.speed.currentIndexChanged.connect(self._play_on)
        back = button(self.tr("Skip back"), partial(self.skip, -1), "icon", "back")
        timeline = column(self.waveform, row(self._slider, self._time, gap=12), gap=2)
        controls = row(back, self._button, gap=4)
        self.setLayout(row(controls, timeline, self.speed, gap=14, margins=(10, 10, 14, 6)))

    @property
    def playing(self) -> bool:
        return self._playing is not None

    @property
    def by_line(self) -> bool:
        """Whether what plays, or has played to its end, is a single line."""
        return self._one_line

    def now(self) -> float:
        """The position between two reports from the sound. While that plays, it never runs back."""
        if self._heard_at is not None:
            passed = min(time.monotonic() - self._heard_at, LONGEST_GUESS_SECONDS)
            guess = self.position + passed * SPEEDS[self.speed.currentIndex()]
            self._latest = max(self._latest, min(guess, self._end or self._duration))
        return self._latest

    def load(self, path: Path, track: int | None, duration: float, *, mute: bool = False) -> None:
        self.unload()
        self._mute = mute
        self._recording, self._duration = (path, track), duration
        self.waveform.reset(duration)
        self._slider.setMaximum(round(duration))
        self._move_to(0.0)
        if not mute:
            self._drawing = self._workers.start(partial(_read_peaks, path, track))
            self._drawing.reported.connect(self._draw)
            self._drawing.failed.connect(self.failed)

    def go_on_mute(self) -> None:
        """The picture plays even if its sound cannot."""
        self._mute = True
        self._play_on()

    def unload(self) -> None:
        self.pause()
        if self._drawing is not None:
            self._drawing.cancel()
        self._recording = self._drawing = None
        self._one_line = False

    def toggle(self) -> None:
        if self.playing:
            self.pause()
            self._one_line = False
        else:
            self._play(self.position if self.position < self._duration - 0.2 else 0.0, None)

    def play_line(self, start: float, end: float) -> None:
        """Play just this line or, if the recording is playing on, go on from it."""
        self._play(start, None if self.playing and not self._one_line else end)

    def seek(self, seconds: float) -> None:
        if self.playing:
            self._play(seconds, None)
        else:
            self._move_to(seconds)
        self._seeking = True
        self.heard.emit(seconds)
        self._seeking = False

    def place(self, seconds: float) -> None:
        """Stop, with the playhead here and the current line as it is."""
        self.pause()
        self._move_to(min(max(seconds, 0.0), self._duration))

    def skip(self, direction: int) -> None:
        """A few seconds back or on, and play from there."""
        seconds = min(max(self.position + direction * SKIP_SECONDS, 0.0), self._duration)
        self._play(seconds, self._end if direction < 0 and self._one_line else None)

    def change_speed(self, steps: int) -> None:
        self.speed.setCurrentIndex(min(max(self.speed.currentIndex() + steps, 0), len(SPEEDS) - 1))

    def cue(self, start: float, end: float) -> None:
        """Mark a line, and unless something is playing, make ready to play from it."""
        self.waveform.mark((start, end))
        if not (self.playing or self._seeking or start <= self.position < end):
            self._move_to(start)
            self._end = end

    def pause(self) -> None:
        if self._playing is not None:
            self._playing.cancel()
            self.position = self.now()
        self._set_playing(None)

    def _go_to_click(self, seconds: float) -> None:
        (self.place if self.spotting and not self.playing else self.seek)(seconds)

    def _play_on(self) -> None:
        if self.playing:
            self._play(self.position, self._end if self._one_line else None)

    def _play(self, start: float, end: float | None) -> None:
        self.pause()
        if self._recording is not None:
            self._one_line, self._end = end is not None, end
            self._move_to(start)
            speed = SPEEDS[self.speed.currentIndex()]
            play = _keep_time if self._mute else partial(_play, *self._recording)
            task = self._workers.start(partial(play, start, end or self._duration, speed))
            rest = start if self.spotting and end else end or self._duration
            task.reported.connect(self._advance)
            task.succeeded.connect(partial(self._arrive, task, rest))
            task.failed.connect(self.failed)
            task.ended.connect(self._stopped)
            self._set_playing(task)

    def _set_playing(self, task: Task | None) -> None:
        self._playing, self._heard_at = task, None
        name = self.tr("Pause") if task else self.tr("Play")
        self._button.setIcon(icon("pause" if task else "play", "white"))
        self._button.setAccessibleName(name)
        self._button.setToolTip(name)
        if task is None:
            self.stopped.emit()

    def _draw(self, peaks: bytes) -> None:
        if self.sender() is self._drawing:
            self.waveform.add_peaks(peaks)

    def _advance(self, seconds: float) -> None:
        if self.sender() is self._playing:
            if seconds > self.position:  # before that, the sound is still on its way out
                self._heard_at = time.monotonic()
            self._move_to(seconds)
            if not self._one_line:
                self.heard.emit(seconds)

    def _arrive(self, task: Task, end: float, result: object) -> None:
        if task is self._playing:
            self._heard_at = None
            self._move_to(end)

    def _stopped(self) -> None:
        if self.sender() is self._playing:
            self._set_playing(None)

    def _move_to(self, seconds: float) -> None:
        self.position = seconds
        if self._heard_at is None:
            self._latest = seconds
        self.waveform.set_position(seconds)
        self._time.setText(f"{clock(seconds)} / {clock(self._duration)}")
        if not self._slider.isSliderDown():
            self._slider.setValue(round(seconds))
        self.moved.emit()


# The engine is imported by the worker, which can afford the wait.
def _read_peaks(path: Path, track: int | None, cancel: CancelToken) -> Iterator[bytes]:
    from backend.engine import Engine

    return Engine.playback.peaks(path, track, cancel, PEAKS_PER_SECOND)


def _play(
    path: Path, track: int | None, start: float, end: float, speed: float, cancel: CancelToken
) -> Iterator[float]:
    from backend.engine import Engine

    return Engine.playback.play(path, track, start, end, cancel, speed)


def _keep_time(start: float, end: float, speed: float, cancel: CancelToken) -> Iterator[float]:
    from backend.engine import Engine

    return Engine.playback.keep_time(start, end, cancel, speed)
