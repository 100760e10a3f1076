"""Reading the versioned JSON records that are kept with models."""

import json
from dataclasses import dataclass
from typing import TypeVar

import msgspec

T = TypeVar("T")


class NewerRecord(ValueError):
    """A later release wrote the record, so its shape is unknown."""


@dataclass(frozen=True)
class _Versioned:
    version: int


def parse_record(content: bytes, kind: type[T], version: int, **known: object) -> T:
    """Raises `ValueError` unless the record fits `kind`. What is `known` overrides its fields."""
    try:
        # Not msgspec's parser, which refuses the escapes that stand for an undecodable path.
        fields = json.loads(content)
        if msgspec.convert(fields, _Versioned).version > version:
            raise NewerRecord
        return msgspec.convert(fields | known, kind)
    except (msgspec.ValidationError, RecursionError) as error:
        raise ValueError(str(error)) from error
