"""`app --headless --live`: captions on standard output until interrupted."""

import signal
import threading
from argparse import Namespace
from collections.abc import Iterator
from contextlib import closing, contextmanager
from pathlib import Path
from typing import TYPE_CHECKING

from app.commands.job_options import job_options
from app.commands.live.output import PRINTERS, StatusReporter
from app.commands.live.saving import check_destinations
from app.console import Console
from backend.engine import Engine
from backend.events import Notice
from backend.live.events import Caption, Status
from backend.options import JobOptions
from models.cancellation import CancelToken
from models.errors import UsageError
from models.messages import Message

if TYPE_CHECKING:
    from backend.live.saving import Saver
    from backend.live.session import LiveSession

INTERRUPTED = 130
FILE_OPTIONS = (
    *("output", "report", "watch", "summary"),
    *("audio_track", "encoding", "sampler", "speakers", "embed_subtitles"),
    *("keep_layout", "pictures"),
)


def run(arguments: Namespace) -> int:
    format = _check(arguments)
    options = job_options(Namespace(**vars(arguments) | {"format": None}))
    saved = [path.expanduser() for path in arguments.save or ()]
    audio: Path | None = arguments.keep_audio and arguments.keep_audio.expanduser()
    with (
        closing(Engine(arguments.threads, arguments.compute, arguments.offline)) as engine,
        Console(arguments.quiet) as console,
    ):
        files = engine.live.saved.destinations(saved, options.targets)
        check_destinations([*files, *filter(None, [audio])], options.overwrite)
        device = engine.live.find_input(arguments.device)
        session = engine.live.microphone_session(arguments.device, audio or False)
        for event in engine.live.prepare(options, CancelToken()):
            console.show(event)
        console.end_progress()
        try:
            with (
                _stopped_by_signals(session),
                closing(engine.live.save_as_heard(session, saved, options, console)) as saver,
            ):
                _show(engine, session, options, format, StatusReporter(console, device.name), saver)
        finally:
            if path := session.journal.path:
                console.say(
                    Message(
                        "Saved as session {name}. `app sessions` exports or deletes it.",
                        name=path.stem,
                    )
                )
    return INTERRUPTED


def _show(
    engine: Engine,
    session: "LiveSession",
    options: JobOptions,
    format: str,
    reporter: StatusReporter,
    saver: "Saver",
) -> None:
    with (
        closing(PRINTERS[format]()) as printer,
        closing(engine.live.run(session, options, CancelToken())) as events,
    ):
        for event in events:
            if isinstance(event, Status | Notice):
                reporter.report(event, printer)
                continue
            printer.print(event)
            if not isinstance(event, Caption) or event.final:
                saver.request()


def _check(arguments: Namespace) -> str:
    """The format for standard output."""
    if arguments.paths:
        raise UsageError("--live listens to a device, not to files.", "Leave out the paths.")
    for name in FILE_OPTIONS:
        if getattr(arguments, name, None):
            raise UsageError(
                Message("--{option} does not apply to --live.", option=name.replace("_", "-")),
                "Leave it out. To write the captions to a file, use --save."
                if name == "output"
                else "Leave it out.",
            )
    if arguments.keep_audio and arguments.keep_audio.suffix.lower() != ".wav":
        raise UsageError("--keep-audio writes a WAV file.", "End its name in .wav.")
    format = "txt" if arguments.format is None else arguments.format.lower()
    if format not in PRINTERS:
        raise UsageError(
            Message(
                "Live captions are printed as txt or jsonl, not as {format!r}.",
                format=arguments.format,
            ),
            "For other formats, add --save with a name such as talk.srt.",
        )
    return str(format)


@contextmanager
def _stopped_by_signals(session: "LiveSession") -> Iterator[None]:
    """The first Ctrl-C lets the last words through. A second does not wait for them."""

    def stop(number: int, frame: object) -> None:
        signal.signal(number, signal.default_int_handler)
        session.stop()

    may_handle = threading.current_thread() is threading.main_thread()
    numbers = (signal.SIGINT, signal.SIGTERM) if may_handle else ()
    previous = {number: signal.signal(number, stop) for number in numbers}
    try:
        yield
    finally:
        for number, handler in previous.items():
            signal.signal(number, handler)
