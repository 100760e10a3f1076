"""Keeping LiteRT's announcement of XNNPACK off standard error."""

import os
import re
import tempfile
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager, suppress
from typing import IO

from models.paths import home

_STDERR = 2
_NOTICE = re.compile(rb"INFO: Created .*XNNPACK.*\n")


@contextmanager
def without_xnnpack_notice() -> Iterator[None]:
    """All threads share standard error, so whatever else is written is passed on afterwards."""
    with ExitStack() as undo:
        with suppress(OSError):  # no standard error, as in a windowed build, or nowhere to write
            original = os.dup(_STDERR)
            undo.callback(os.close, original)
            # A message may name the user's files, which stay out of the temporary folder.
            held = undo.enter_context(tempfile.TemporaryFile(buffering=0, dir=home()))
            undo.callback(_pass_on, held)
            undo.callback(os.dup2, original, _STDERR)
            os.dup2(held.fileno(), _STDERR)
        yield


def _pass_on(held: IO[bytes]) -> None:
    with suppress(OSError):
        held.seek(0)
        os.write(_STDERR, _NOTICE.sub(b"", held.read()))
