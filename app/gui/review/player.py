"""Play and pause, the waveform, and a slider over the whole recording."""

from collections.abc import Iterator
from functools import partial
from pathlib import Path

from PySide6.QtCore import Qt, Signal
from PySide6.QtWidgets import QFrame, QSlider

from app.gui.review.waveform import PEAKS_PER_SECOND, Waveform
from app.gui.theme import icon
from app.gui.widgets.controls import button, column, label, row
from app.gui.worker import Task, Workers
from backend.transcripts.clock import clock
from models.cancellation import CancelToken


class Player(QFrame):
    """`heard` follows the playhead, except while a single line is played."""

    heard = Signal(float)
    failed = Signal(object)

    def __init__(self, workers: Workers) -> None:
        super().__init__()
        self.setProperty("role", "card")
        self._workers = workers
        self._recording: tuple[Path, int | None] | None = None
        self._playing: Task | None = None
        self._drawing: Task | None = None
        self._duration = self.position = 0.0
        self._one_line = self._seeking = False
        self._button = button(self.tr("Play"), self.toggle, "round", "play")
        self.waveform = Waveform()
        self.waveform.sought.connect(self.seek)
        self._time = label(role="muted")
        self._slider = QSlider(Qt.Orientation.Horizontal)
        self._slider.setAccessibleName(self.tr("Position in seconds"))
        self._slider.setSingleStep(2)
        self._slider.setPageStep(20)
        self._slider.actionTriggered.connect(lambda: self.seek(self._slider.sliderPosition()))
        timeline = column(self.waveform, row(self._slider, self._time, gap=12), gap=2)
        self.setLayout(row(self._button, timeline, gap=16, margins=(16, 10, 16, 6)))

    @property
    def playing(self) -> bool:
        return self._playing is not None

    def load(self, path: Path, track: int | None, duration: float) -> None:
        self.unload()
        self._recording, self._duration = (path, track), duration
        self.waveform.reset(duration)
        self._slider.setMaximum(round(duration))
        self._move_to(0.0)
        self._drawing = self._workers.start(partial(_read_peaks, path, track))
        self._drawing.reported.connect(self._draw)
        self._drawing.failed.connect(self.failed)

    def unload(self) -> None:
        self.pause()
        if self._drawing is not None:
            self._drawing.cancel()
        self._recording = self._drawing = None

    def toggle(self) -> None:
        if self.playing:
            self.pause()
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

    def cue(self, start: float, end: float) -> None:
        """Mark a line, and unless something is playing, make ready to play from it."""
        self.waveform.mark((start, end))
        if not (self.playing or self._seeking or start <= self.position < end):
            self._move_to(start)

    def pause(self) -> None:
        if self._playing is not None:
            self._playing.cancel()
        self._set_playing(None)

    def _play(self, start: float, end: float | None) -> None:
        self.pause()
        if self._recording is not None:
            self._one_line = end is not None
            self._move_to(start)
            task = self._workers.start(
                partial(_play, *self._recording, start, end or self._duration)
            )
            task.reported.connect(self._advance)
            task.succeeded.connect(partial(self._arrive, task, end or self._duration))
            task.failed.connect(self.failed)
            task.ended.connect(self._stopped)
            self._set_playing(task)

    def _set_playing(self, task: Task | None) -> None:
        self._playing = task
        name = self.tr("Pause") if task else self.tr("Play")
        self._button.setIcon(icon("pause" if task else "play", "white"))
        self._button.setAccessibleName(name)
        self._button.setToolTip(name)

    def _draw(self, peaks: bytes) -> None:
        if self.sender() is self._drawing:
            self.waveform.add_peaks(peaks)

    def _advance(self, seconds: float) -> None:
        if self.sender() is self._playing:
            self._move_to(seconds)
            if not self._one_line:
                self.heard.emit(seconds)

    def _arrive(self, task: Task, end: float, result: object) -> None:
        if task is self._playing:
            self._move_to(end)

    def _stopped(self) -> None:
        if self.sender() is self._playing:
            self._set_playing(None)

    def _move_to(self, seconds: float) -> None:
        self.position = seconds
        self.waveform.set_position(seconds)
        self._time.setText(f"{clock(seconds)} / {clock(self._duration)}")
        if not self._slider.isSliderDown():
            self._slider.setValue(round(seconds))


# The engine is imported by the worker, which can afford the wait.
def _read_peaks(path: Path, track: int | None, cancel: CancelToken) -> Iterator[bytes]:
    from backend.engine import Engine

    return Engine.playback.peaks(path, track, cancel, PEAKS_PER_SECOND)


def _play(
    path: Path, track: int | None, start: float, end: float, cancel: CancelToken
) -> Iterator[float]:
    from backend.engine import Engine

    return Engine.playback.play(path, track, start, end, cancel)
