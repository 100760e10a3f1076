"""What passes between Tolka and its GPU process: byte strings, each behind its length."""

import struct
from typing import IO

LENGTH = struct.Struct("<Q")


def send(pipe: IO[bytes], *messages: bytes) -> None:
    for message in messages:
        pipe.write(LENGTH.pack(len(message)))
        pipe.write(message)
    pipe.flush()


def receive(pipe: IO[bytes]) -> bytes:
    """Raises `EOFError` if the other side has gone."""
    (length,) = LENGTH.unpack(_read(pipe, LENGTH.size))
    return _read(pipe, length)


def _read(pipe: IO[bytes], length: int) -> bytes:
    content = pipe.read(length)
    if len(content) < length:
        raise EOFError
    return content
