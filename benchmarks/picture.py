"""How soon Review shows the frame after a seek, and how a video plays in it.

    python -m benchmarks.picture film.mp4

It needs a display and a sound output. The peer is a bare seek with PyAV: from the key frame,
decode every frame up to the one that is wanted, and show nothing.
"""

import argparse
import os
import random
import statistics
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable
from itertools import accumulate, cycle, islice
from pathlib import Path
from typing import cast

import av
import sounddevice
from PySide6.QtCore import QEventLoop, QTimer
from PySide6.QtWidgets import QApplication

from app.gui.review.editor import Editor
from app.gui.review.page import ReviewPage
from app.gui.session import Session
from app.gui.settings_store import SettingsStore
from app.gui.theme import Theme
from app.gui.window import MainWindow
from backend.transcripts.clock import timestamp

SEEKS = 40
REST_S = 1.0  # between two seeks, as a person looks at the picture
STEPS_S = (3, 3, -3, 3, -0.04, 3)  # from line to line
PLAYED_S = 20
FILM_CUES = 1500


def wait(condition: Callable[[], object]) -> None:
    while not condition():
        QTimer.singleShot(5, lambda: None)
        QApplication.processEvents(QEventLoop.ProcessEventsFlag.WaitForMoreEvents)


def bare_seeks(video: Path, times: list[float]) -> list[float]:
    taken = []
    with av.open(str(video)) as file:
        file.streams.video[0].thread_type = "AUTO"
        for seconds in times:
            began = time.perf_counter()
            file.seek(round(seconds * av.time_base))
            next(frame for frame in file.decode(video=0) if frame.time >= seconds)
            taken.append(time.perf_counter() - began)
    return taken


def seeks(editor: Editor, times: list[float], rate: float) -> list[float]:
    picture, taken = editor.video.picture, []
    for seconds in times:
        rested = time.perf_counter() + REST_S
        wait(lambda until=rested: time.perf_counter() > until)
        began = time.perf_counter()
        editor.player.seek(seconds)
        wait(lambda: -0.001 <= editor.player.position - picture.time < 1 / rate)
        picture.repaint()
        taken.append(time.perf_counter() - began)
    return taken


def play(name: str, editor: Editor, rate: float) -> None:
    player, lags, gaps = editor.player, [], []
    write = sounddevice.OutputStream.write
    sounddevice.OutputStream.write = lambda stream, samples: gaps.append(write(stream, samples))
    shown = editor.video.picture.projector.shown
    watching = shown.connect(lambda _, seconds: lags.append(player.now() - seconds))
    player.seek(0)
    player.toggle()
    wait(lambda: player.position >= PLAYED_S or not player.playing)
    player.pause()
    shown.disconnect(watching)
    sounddevice.OutputStream.write = write
    print(
        f"{name}: {len(lags)} of {round(PLAYED_S * rate)} frames, behind the sound by "
        f"{1000 * statistics.median(lags):.0f} ms (worst {1000 * max(lags):.0f}); "
        f"{sum(gaps[1:])} gaps in {len(gaps)} blocks of sound"
    )


def edits(editor: Editor) -> None:
    taken = []
    for row in range(0, 40, 2):
        began = time.perf_counter()
        editor.lines.setData(editor.lines.index(row, editor.lines.main_column), "Other\nwords.")
        editor.repaint()
        taken.append(time.perf_counter() - began)
    summarise(f"Correcting one of {FILM_CUES} cues", taken)


def summarise(name: str, taken: list[float]) -> None:
    late = sum(each > 0.3 for each in taken)
    print(
        f"{name}: median {1000 * statistics.median(taken):.0f} ms, "
        f"worst {1000 * max(taken):.0f} ms, {late} of {len(taken)} over 300 ms"
    )


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("video", type=Path)
    video = parser.parse_args().video.absolute()
    with tempfile.TemporaryDirectory() as scratch:
        os.environ["TOLKA_HOME"] = scratch
        subtitles = Path(scratch) / "film.srt"
        subtitles.with_suffix(video.suffix).symlink_to(video)
        subtitles.write_text(
            "".join(
                f"{n + 1}\n{timestamp(3 * n, ',')} --> {timestamp(3 * n + 2.5, ',')}\n"
                f"This is subtitle number {n + 1},\nand it has a second line.\n\n"
                for n in range(FILM_CUES)
            )
        )
        Theme(QApplication([])).choose("light")
        window = MainWindow(Session(SettingsStore(Path(scratch) / "settings.json")))
        window.resize(1366, 740)
        window.show()
        wait(lambda: window.current_page)
        window.add_files([subtitles])
        editor = cast(ReviewPage, window.page("review")).editor
        wait(lambda: not (editor.video.picture.image.isNull() or window.session.workers.running))
        media, chance = editor.video.media, random.Random(0)
        times = [chance.uniform(0, media.duration - 1) for _ in range(SEEKS)]
        ours, bare = seeks(editor, times, media.frame_rate), bare_seeks(video, times)
        summarise("A seek, until its frame is painted", ours)
        summarise("A bare seek", bare)
        print(f"Ratio of the totals: {sum(ours) / sum(bare):.2f}")
        near = [at % (media.duration - 1) for at in accumulate(islice(cycle(STEPS_S), SEEKS))]
        summarise("A step to a line nearby", seeks(editor, near, media.frame_rate))
        play("Playing", editor, media.frame_rate)
        count = 2 * (os.cpu_count() or 1)
        rivals = [subprocess.Popen([sys.executable, "-c", "while 1: 0"]) for _ in range(count)]
        try:
            play(f"Playing beside {count} busy processes", editor, media.frame_rate)
        finally:
            for rival in rivals:
                rival.kill()
        edits(editor)
        window.stop_and_close()
        window.session.close()


if __name__ == "__main__":
    main()
