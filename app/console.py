"""Progress and messages on standard error: bars on a terminal, plain lines anywhere else."""

from __future__ import annotations

import re
import sys
from contextlib import suppress
from dataclasses import replace
from typing import TYPE_CHECKING, Self

from backend.events import Notice, Progress
from backend.faults import readable
from backend.languages import english_name
from backend.transcripts.clock import clock
from models.progress import InstallProgress, readable_size

if TYPE_CHECKING:
    import rich.progress

PLAIN_STEP_PERCENT = 10

_CONTROL_CHARACTERS = re.compile(r"[\x00-\x1f\x7f-\x9f]")
_VERBS = {
    "wait": "Waiting for another Tolka to finish with",
    "download": "Downloading",
    "pause": "Waiting, as the server asks, to go on downloading",
    "convert": "Converting",
    "self-test": "Testing",
    "transcribe": "Transcribing",
    "diarize": "Finding the speakers in",
    "recognise": "Recognising the text of",
    "translate": "Translating",
    "typeset": "Setting the pages of",
    "summarise": "Summarising",
    "embed": "Embedding the subtitles in a copy of",
}


class Console:
    """Use it as a context manager. `quiet` leaves only warnings and errors."""

    def __init__(self, quiet: bool = False) -> None:
        self._quiet = quiet
        self._bars: rich.progress.Progress | None = None
        self._label: str | None = None
        self._step = -1

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.end_progress()

    def show(self, event: object, name: str = "") -> None:
        """Render an event of the work on the input called `name`."""
        if isinstance(event, Notice):
            message = f"{event.message} {event.details}" if event.details else event.message
            self.warn(f"{name}: {message}" if name else message)
        elif isinstance(event, Progress | InstallProgress) and not self._quiet:
            label = _printable(_label(event, name))
            if isinstance(event, Progress):
                event = replace(event, done=event.done + event.begun)
            if label != self._label:
                self.end_progress()
                self._label = label
            if sys.stderr.isatty():
                self._draw_bar(label, event)
            else:
                self._print_step(label, event)

    def say(self, message: str) -> None:
        if not self._quiet:
            self.warn(message)

    def warn(self, message: str) -> None:
        line = _printable(message)
        # A closed or full standard error must not cost the user their results.
        with suppress(OSError):
            if self._bars:
                self._bars.console.out(line, highlight=False)
            else:
                sys.stderr.write(f"{line}\n")
                sys.stderr.flush()

    def end_progress(self) -> None:
        if self._bars:
            self._bars.stop()
        self._bars, self._label, self._step = None, None, -1

    def _print_step(self, label: str, event: Progress | InstallProgress) -> None:
        percent = min(int(100 * event.done / event.total), 100) if event.total else 0
        if percent // PLAIN_STEP_PERCENT > self._step:
            self._step = percent // PLAIN_STEP_PERCENT
            line = f"{label}: {percent}% {_amount(event)}" if event.total else label
            self.warn(line.rstrip())

    def _draw_bar(self, label: str, event: Progress | InstallProgress) -> None:
        if self._bars is None:
            self._bars = _new_bars()
            self._bars.add_task(label, total=event.total, completed=int(event.done), amount="")
            self._bars.start()
        task = self._bars.task_ids[0]
        self._bars.update(task, total=event.total, completed=event.done, amount=_amount(event))


def _new_bars() -> rich.progress.Progress:
    from rich import console, progress, table

    label = table.Column(no_wrap=True, overflow="ellipsis", max_width=44)
    return progress.Progress(
        progress.TextColumn("{task.description}", markup=False, table_column=label),
        progress.BarColumn(),
        progress.TaskProgressColumn(),
        progress.TextColumn("{task.fields[amount]}"),
        progress.TimeRemainingColumn(compact=True),
        console=console.Console(stderr=True),
        transient=True,
        refresh_per_second=4,
        speed_estimate_period=120,
        redirect_stdout=False,
    )


def _label(event: Progress | InstallProgress, name: str) -> str:
    match event.stage:
        case "translate":
            words = (name, "into", english_name(event.subject))
        case "transcribe" | "diarize" | "recognise" | "typeset" | "summarise" | "embed":
            words = (name, "", "")
        case _:
            words = (event.subject, "", "")
    return " ".join(filter(None, (_VERBS.get(event.stage, event.stage.capitalize()), *words)))


def _amount(event: Progress | InstallProgress) -> str:
    if event.total and event.stage == "download":
        return f"({readable_size(event.done)} of {readable_size(event.total)})"
    if event.total and event.stage in ("transcribe", "pause"):
        return f"({clock(event.done)} of {clock(event.total)})"
    return ""


def _printable(text: str) -> str:
    """A file's name must not be able to move the cursor or start a line of its own."""
    return _CONTROL_CHARACTERS.sub(lambda found: repr(found[0])[1:-1], readable(text))
