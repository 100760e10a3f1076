"""How live captions and their state are printed."""

import json
import shutil
import sys
from collections import deque

from wcwidth import wcswidth

from app.console import Console
from backend.events import Notice
from backend.live.events import NOTICEABLE_DELAY, Caption, CaptionTranslation, Status
from models.messages import Message

ERASE_LINE = "\r\x1b[K"
RECENT_CAPTIONS = 8


class Printer:
    def print(self, event: Caption | CaptionTranslation) -> None:
        raise NotImplementedError

    def close(self) -> None:
        """Leave the terminal at the start of an empty line. Printing may go on afterwards."""


class JsonPrinter(Printer):
    def print(self, event: Caption | CaptionTranslation) -> None:
        line: dict[str, object] = {"id": event.id}
        if isinstance(event, Caption):
            segment = event.segment
            line |= {"final": event.final, "start": segment.start, "end": segment.end}
            line["text"] = segment.text
        else:
            line |= {"language": event.language, "translation": event.text}
        _write(f"{json.dumps(line, ensure_ascii=False)}\n")


class TextPrinter(Printer):
    """A line for each final caption. A terminal also shows the provisional words below them."""

    def __init__(self) -> None:
        self._provisional = ""
        self._recent: deque[str] = deque(maxlen=RECENT_CAPTIONS)

    def print(self, event: Caption | CaptionTranslation) -> None:
        provisional = self._provisional
        self.close()
        if isinstance(event, CaptionTranslation):
            # Speech that is in the target language already is not printed twice.
            if event.text and event.text not in self._recent:
                _write(f"[{event.language}] {_one_line(event.text)}\n")
        elif event.final:
            provisional = ""
            self._recent.append(event.segment.text)
            _write(f"{_one_line(event.segment.text)}\n")
        else:
            provisional = _one_line(event.segment.text)
        if provisional and sys.stdout.isatty():
            self._provisional = provisional
            _write(f"\x1b[2m{_fitting_end(provisional)}\x1b[0m")

    def close(self) -> None:
        if self._provisional:
            self._provisional = ""
            _write(ERASE_LINE)


PRINTERS: dict[str, type[Printer]] = {"txt": TextPrinter, "jsonl": JsonPrinter}


class StatusReporter:
    """Says on standard error when listening begins, and when captions fall behind or catch up."""

    def __init__(self, console: Console, device: str) -> None:
        self._console = console
        self._device = device
        self._begun = False
        self._told_delay = 0.0

    def report(self, event: Status | Notice, printer: Printer) -> None:
        if isinstance(event, Notice):
            printer.close()
            self._console.warn(event.message)
        elif not self._begun:
            self._begun = True
            self._console.say(
                Message("Listening to '{name}'. Press Ctrl-C to stop.", name=self._device)
            )
        elif event.delay >= max(NOTICEABLE_DELAY, 2 * self._told_delay):
            self._told_delay = event.delay
            behind = Message(
                "Captions are {delay:.0f} s behind. Nothing is lost.", delay=event.delay
            )
            self.report(Notice(behind), printer)
        elif self._told_delay and event.delay < 1:
            self._told_delay = 0.0
            self.report(Notice("Captions have caught up."), printer)


def _write(text: str) -> None:
    """Always UTF-8, as for the other results on standard output."""
    sys.stdout.buffer.write(text.encode(errors="replace"))
    sys.stdout.buffer.flush()


def _one_line(text: str) -> str:
    return "".join(c for c in " ".join(text.split()) if c >= " " and not "\x7f" <= c <= "\x9f")


def _fitting_end(text: str) -> str:
    room = shutil.get_terminal_size().columns - 1
    while text and wcswidth(text) > room:
        text = text[1:]
    return text
