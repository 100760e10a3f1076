"""The `app` command: picks what to run, and turns how it ended into an exit status."""

import io
import os
import sys
from collections.abc import Sequence
from contextlib import suppress
from pathlib import Path

from app.arguments import build_parser
from backend.faults import explain
from backend.logs import start_logging
from models.cancellation import Cancelled
from models.errors import UsageError

FAILED = 1
WRONG_USAGE = 2
INTERRUPTED = 130


def main(argv: Sequence[str] | None = None) -> int:
    _mend_standard_streams()
    start_logging()
    try:
        status = _dispatch(list(sys.argv[1:] if argv is None else argv))
        sys.stdout.flush()
    except (KeyboardInterrupt, Cancelled):
        _complain("Interrupted.")
        return INTERRUPTED
    except BrokenPipeError:
        # The reader, such as `head`, has had enough. Python would complain again as it exits.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        return FAILED
    except Exception as error:
        _complain(f"Error: {explain(error)}")
        return WRONG_USAGE if isinstance(error, UsageError) else FAILED
    return status


def _dispatch(argv: list[str]) -> int:
    match argv:
        case ["models", *rest]:
            from app.commands import models as models_cli

            return models_cli.main(rest)
        case ["doctor", *rest]:
            from app.commands import doctor

            return doctor.main(rest)
        case ["devices", *rest]:
            from app.commands import devices as devices_cli

            return devices_cli.main(rest)
        case ["sessions", *rest]:
            from app.commands import sessions as sessions_cli

            return sessions_cli.main(rest)
        case ["memory", *rest]:
            from app.commands import memory

            return memory.main(rest)
    parser = build_parser()
    arguments = parser.parse_intermixed_args(argv)
    if arguments.version:
        from importlib.metadata import version

        print(f"Tolka {version('tolka')}")
        return 0
    if arguments.headless and arguments.live:
        from app.commands.live import command as live_cli

        return live_cli.run(arguments)
    if not arguments.live and (arguments.device or arguments.save or arguments.keep_audio):
        raise UsageError("--device, --save and --keep-audio are for live captions.", "Add --live.")
    if arguments.headless:
        from app.commands import headless

        return headless.run(arguments)
    if vars(arguments) | {"paths": []} != vars(parser.parse_args([])) or "-" in arguments.paths:
        raise UsageError("The window takes files, but no options.", "Add --headless.")
    from app.gui import main as window

    return window.run([Path(path).absolute() for path in arguments.paths])


def _mend_standard_streams() -> None:
    """A windowed build has none, and an ASCII locale's cannot carry the user's text."""
    for name, mode in (("stdin", "r"), ("stdout", "w"), ("stderr", "w")):
        stream = getattr(sys, name)
        if stream is None:
            setattr(sys, name, Path(os.devnull).open(mode, encoding="utf-8"))  # noqa: SIM115
        elif mode == "w" and isinstance(stream, io.TextIOWrapper):
            is_ascii = stream.encoding.lower() in ("ascii", "ansi_x3.4-1968", "us-ascii")
            # Windows gives a pipe or a file its old code page, which lacks most scripts.
            is_narrow = is_ascii or (os.name == "nt" and "PYTHONIOENCODING" not in os.environ)
            stream.reconfigure(encoding="utf-8" if is_narrow else None, errors="backslashreplace")


def _complain(message: str) -> None:
    with suppress(OSError):
        print(message, file=sys.stderr)
