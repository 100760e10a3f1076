"""The engine's progress in words: what is happening, how far it is, and how long is left."""

import time
from collections.abc import Callable
from dataclasses import replace

from PySide6.QtCore import QCoreApplication, QLocale

from app.gui.model_names import with_purpose
from backend.events import Progress
from backend.transcripts.clock import clock

# An estimate made sooner than this jumps about.
SETTLING_SECONDS = 3.0
STEADY_SECONDS = 45.0  # of sound

translate = QCoreApplication.translate


class ProgressReader:
    """Follows one task. `fraction` is None while a stage cannot tell how far it is."""

    def __init__(self, clock: Callable[[], float] = time.monotonic) -> None:
        self._clock = clock
        self._first: Progress | None = None
        self._began = self._start = 0.0
        self.text = translate("Progress", "Getting ready…")
        self.fraction: float | None = None

    def read(self, event: Progress) -> None:
        # Begun work is too uneven to time until there is a fair amount of it.
        is_steady = not event.begun or event.done + event.begun - self._start > STEADY_SECONDS
        event = replace(event, done=event.done + event.begun)
        first = self._first
        if first is None or (first.stage, first.subject) != (event.stage, event.subject):
            first = self._first = event
            self._began, self._start = self._clock(), event.done
        parts = [_activity(event)]
        self.fraction = min(event.done / event.total, 1.0) if event.total else None
        if event.total and event.stage == "pause":
            parts.append(_time_left(event.total - event.done))
        elif event.total and event.stage not in ("wait", "convert", "self-test"):
            parts.append(_amount(event, event.total))
            # Counted from the first event, since a resumed job starts part of the way along.
            elapsed, advance = self._clock() - self._began, event.done - first.done
            if (
                is_steady
                and elapsed >= SETTLING_SECONDS
                and advance > 0
                and event.done < event.total
            ):
                parts.append(_time_left((event.total - event.done) * elapsed / advance))
        self.text = "  ·  ".join(parts)


def size_text(size: float) -> str:
    digits = 1 if size >= 1e9 else 0
    return QLocale().formattedDataSize(round(size), digits, QLocale.DataSizeFormat.DataSizeSIFormat)


def _activity(event: Progress) -> str:
    return {
        "wait": translate("Progress", "Waiting for another Tolka that is installing: {model}"),
        "download": translate("Progress", "Downloading: {model}"),
        "pause": translate("Progress", "The server is busy, and has asked Tolka to wait"),
        "convert": translate("Progress", "Preparing for this computer: {model}"),
        "self-test": translate("Progress", "Testing: {model}"),
        "transcribe": translate("Progress", "Transcribing"),
        "diarize": translate("Progress", "Telling the speakers apart"),
        "recognise": translate("Progress", "Recognising the text"),
        "translate": translate("Progress", "Translating"),
        "typeset": translate("Progress", "Laying out the pages"),
        "summarise": translate("Progress", "Summarising"),
        "embed": translate("Progress", "Copying the video with its subtitles"),
        "fit": translate("Progress", "Comparing the subtitles with the speech"),
    }[event.stage].format(model=with_purpose(event.subject))


def _amount(event: Progress, total: float) -> str:
    # One per cent of a long recording takes too long to show that anything is happening.
    if in_units := {"download": size_text, "transcribe": clock}.get(event.stage):
        text = translate("Progress", "{done} of {total}")
        return text.format(done=in_units(event.done), total=in_units(total))
    return translate("Progress", "{percent}%").format(percent=int(100 * min(event.done / total, 1)))


def _time_left(seconds: float) -> str:
    if seconds < 55:
        return translate("Progress", "about {s} s left").format(s=5 * (int(seconds / 5) + 1))
    hours, minutes = divmod(round(seconds / 60), 60)
    if hours:
        return translate("Progress", "about {h} h {m} min left").format(h=hours, m=minutes)
    return translate("Progress", "about {m} min left").format(m=minutes)
