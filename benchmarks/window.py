"""How soon the window is visible, how long it stalls during a job, and how a long result scrolls.

    python benchmarks/window.py start
    python benchmarks/window.py job talk.mp3 --to de --speech-model whisper-base
    python -m benchmarks.window review

It needs a display (`xvfb-run` will do). `job` uses the models in TOLKA_HOME, which must be
installed; everything is written to a temporary folder.
"""

import argparse
import json
import os
import random
import shutil
import statistics
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable
from itertools import pairwise
from pathlib import Path
from typing import Any

# Both programs get the same hook. It prints the time at which their window has been painted, and
# the time at which it has nothing more to do: Tolka paints its frame before its first page.
STOP_WHEN_VISIBLE = """
import os, time
from PySide6.QtWidgets import QApplication

def until_visible(*_):
    while not any(window.isExposed() for window in QApplication.topLevelWindows()):
        QApplication.processEvents()
    visible = time.time()
    for _ in range(5):
        QApplication.processEvents()
    print(visible, time.time(), flush=True)
    os._exit(0)

QApplication.exec = until_visible
"""
BARE = """
from PySide6.QtWidgets import QMainWindow
application = QApplication([])
window = QMainWindow()
window.resize(1120, 740)
window.show()
application.exec()
"""
TOLKA = """
from app.cli import main
main([])
raise SystemExit("the window did not open")
"""

TICK_MILLISECONDS = 2
CUE_SECONDS = 3.5


def measure_start(runs: int) -> dict[str, Any]:
    # Installed packages have their bytecode; the first round writes it and fills the disk cache.
    environment = {k: v for k, v in os.environ.items() if k != "PYTHONDONTWRITEBYTECODE"}

    def launch(program: str) -> list[float]:
        command, began = [sys.executable, "-c", STOP_WHEN_VISIBLE + program], time.time()
        moments = subprocess.check_output(command, env=environment).split()
        return [(float(moment) - began) * 1000 for moment in moments]

    rounds = [launch(BARE) + launch(TOLKA) for _ in range(runs + 1)][1:]
    bare, _, visible, ready = map(statistics.median, zip(*rounds, strict=True))
    return {
        "bare_ms": bare,
        "visible_ms": visible,
        "visible_ratio": visible / bare,
        "first_page_ms": ready,
        "first_page_ratio": ready / bare,
    }


def in_window(script: Callable[[Any], dict[str, Any]]) -> dict[str, Any]:
    """Start the real application, and run `script(window)` in place of its event loop."""
    from PySide6.QtWidgets import QApplication

    from app.gui.main import run
    from app.gui.window import MainWindow

    figures: dict[str, Any] = {}

    def drive(*_: object) -> None:
        window = next(w for w in QApplication.topLevelWidgets() if isinstance(w, MainWindow))
        while window.current_page is None:
            QApplication.processEvents()
        figures.update(script(window))
        window.stop_and_close()

    QApplication.exec = drive
    run([])
    return figures


def measure_job(window: Any, paths: list[Path], settings: dict[str, Any]) -> dict[str, Any]:
    """From the drop on, so that loading the engine and the models counts."""
    from PySide6.QtCore import QEventLoop, Qt, QTimer

    from app.gui.files.queue import State

    window.session.settings.update(**settings)
    wait(1000)  # as nobody drops a file sooner
    queue, loop = window.files.queue, QEventLoop()
    ticks = [time.perf_counter()]

    def tick() -> None:
        ticks.append(time.perf_counter())
        if queue.items and not queue.in_state(State.WAITING, State.RUNNING):
            loop.quit()

    timer = QTimer(interval=TICK_MILLISECONDS, timerType=Qt.TimerType.PreciseTimer)
    timer.timeout.connect(tick)
    timer.start()
    window.files.add(paths)
    loop.exec()
    timer.stop()
    for item in queue.items:
        if item.state != State.DONE:
            raise SystemExit(f"{item.job.input.name}: {queue.status(item)}")
    gaps = [(after - before, before - ticks[0]) for before, after in pairwise(ticks)]
    return {
        "job_s": ticks[-1] - ticks[0],
        "longest_stall_ms": max(gaps)[0] * 1000,
        "stalls_over_100_ms": [
            f"{gap * 1000:.0f} ms at {at:.1f} s" for gap, at in gaps if gap > 0.1
        ],
    }


def measure_review(window: Any, folder: Path, hours: float) -> dict[str, Any]:
    from PySide6.QtWidgets import QApplication

    page = window.show_page("review")
    result, editor = long_result(folder, hours), page.editor
    bar, field = editor.table.verticalScrollBar(), editor.finder.field

    def timed(step: Callable[..., object], *arguments: object) -> float:
        began = time.perf_counter()
        step(*arguments)
        QApplication.processEvents()
        return (time.perf_counter() - began) * 1000

    opening = timed(page.draft.open, result)
    while window.session.workers.running:
        QApplication.processEvents()
    places = [*range(0, 300, 3), *random.Random(1).sample(range(bar.maximum()), 100)]
    frames = [timed(bar.setValue, place) for place in places]
    keys = [timed(field.setText, "tickets at the"[:length]) for length in range(1, 15)]
    field.clear()
    idle, saving = (measure_edits(page, timed, during_a_save) for during_a_save in (False, True))
    return {
        "lines": len(editor.lines.lines),
        "open_ms": opening,
        "scroll_frame_median_ms": statistics.median(frames),
        "scroll_frame_worst_ms": max(frames),
        "search_key_median_ms": statistics.median(keys),
        "search_key_worst_ms": max(keys),
        **{f"{name}_ms": statistics.median(times) for name, times in idle.items()},
        "edit_worst_ms": max(map(max, idle.values())),
        **{f"{name}_saving_ms": statistics.median(times) for name, times in saving.items()},
        "edit_saving_worst_ms": max(map(max, saving.values())),
    }


def measure_edits(
    page: Any, timed: Callable[..., float], during_a_save: bool
) -> dict[str, list[float]]:
    """Each from the command until the window has been painted."""
    from app.gui.review.table_model import Column
    from backend.library import edits

    draft, editor, chance = page.draft, page.editor, random.Random(during_a_save)
    model, table = editor.lines, editor.table
    commands: dict[str, Callable[[int], object]] = {
        "correct": lambda row: model.setData(model.index(row, Column.TEXT), "A corrected line."),
        "split": lambda row: draft.apply(lambda r: edits.with_line_split(r, row, 5), row),
        "merge": lambda row: editor.commands.merge.trigger(),
        "delete": lambda row: editor.commands.delete.trigger(),
        "give": lambda row: table.digit_pressed.emit(3),
        "rename": lambda row: draft.apply(
            lambda r: edits.with_speaker_renamed(r, model.lines[row].speaker, f"Name {row}"), row
        ),
        "undo": lambda row: page.undo(),
    }
    times: dict[str, list[float]] = {name: [] for name in commands}
    for _ in range(10 if during_a_save else 2):
        for name, command in commands.items():
            row = chance.randrange(len(model.lines) - 1)
            if name != "undo":
                table.go_to(row)
            wait(chance.randrange(20, 300))
            while draft.saver.busy and not during_a_save:
                wait(20)
            if during_a_save and not draft.saver.busy:
                draft.save()
                wait(chance.randrange(1, 300))
            before = draft.result
            times[name].append(timed(command, row))
            if draft.result is before or draft.error:
                raise SystemExit(f"{name} changed nothing, or was not saved: {draft.error}")
    return times


def wait(milliseconds: int) -> None:
    """In a real event loop, which unlike QTest's lets the workers run."""
    from PySide6.QtCore import QEventLoop, QTimer

    loop = QEventLoop()
    QTimer.singleShot(milliseconds, loop.quit)
    loop.exec()


def long_result(folder: Path, hours: float) -> Any:
    """The sample's words, shuffled into cues with word times and a second column of text."""
    import resources
    from backend.job import Job
    from backend.jobs.outputs import list_outputs
    from backend.library.result import Result
    from backend.options import JobOptions
    from backend.text.glossary.terms import Glossary
    from backend.transcripts.transcript import Segment, Transcript, Word

    chance, vocabulary = random.Random(0), resources.SAMPLE_TEXT.split()
    segments = []
    for number in range(int(hours * 3600 / CUE_SECONDS)):
        start = number * CUE_SECONDS
        said = chance.choices(vocabulary, k=chance.randint(4, 14))
        words = tuple(
            Word(start + n / 5, start + (n + 1) / 5, f" {w}", chance.random() ** 0.2)
            for n, w in enumerate(said)
        )
        flags = ("low-confidence",) if number % 40 == 7 else ()
        other = {"de": " ".join(reversed(said))}
        speaker = f"Speaker {1 + number // 7 % 2}"
        text = " ".join(said)
        segments.append(Segment(start, start + 3, "en", text, other, words, flags, speaker))
    job = Job(Path(shutil.copy(resources.SAMPLE, folder)), folder, JobOptions(targets=("de",)))
    outputs = tuple(list_outputs(job, Glossary()))
    return Result(job, "", "", "en", Transcript(hours * 3600, tuple(segments)), outputs=outputs)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    targets = parser.add_subparsers(dest="target", required=True)
    targets.add_parser("start").add_argument("--runs", type=int, default=9)
    targets.add_parser("review").add_argument("--hours", type=float, default=3.0)
    job = targets.add_parser("job")
    job.add_argument("paths", nargs="+", type=Path)
    job.add_argument("--to", default="")
    job.add_argument("--speech-model", default="")
    job.add_argument("--translation-model", default="")
    for switch in ("--speakers", "--summary", "--embed-subtitles"):
        job.add_argument(switch, action="store_true")
    arguments = parser.parse_args()
    # CTranslate2 imports these if it finds them, and an everyday install has neither.
    sys.modules.update(torch=None, transformers=None)

    from models.paths import home

    with tempfile.TemporaryDirectory() as scratch:
        folder = Path(scratch)
        if arguments.target == "job":
            (folder / "models").symlink_to(home() / "models", target_is_directory=True)
        os.environ["TOLKA_HOME"] = scratch
        if arguments.target == "start":
            figures = measure_start(arguments.runs)
        elif arguments.target == "review":
            figures = in_window(lambda window: measure_review(window, folder, arguments.hours))
        else:
            settings = {
                "file_targets": tuple(filter(None, arguments.to.split(","))),
                "speech_model": arguments.speech_model,
                "translation_model": arguments.translation_model,
                "speakers": "auto" if arguments.speakers else "",
                "summary": arguments.summary,
                "embed_subtitles": arguments.embed_subtitles,
                "output_folder": str(folder / "results"),
                "offline": True,
            }
            figures = in_window(lambda window: measure_job(window, arguments.paths, settings))
    print(json.dumps({k: round(v, 2) if isinstance(v, float) else v for k, v in figures.items()}))


if __name__ == "__main__":
    main()
