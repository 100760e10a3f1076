"""Dataclasses as the named values that fingerprints are built from."""

from collections.abc import Mapping
from dataclasses import MISSING, Field, fields, is_dataclass
from functools import cache
from typing import Any

# Stored fingerprints were made of these, whatever their values. Never add to it: any other field
# counts only when it is not at its default, so that a new one leaves stored fingerprints true.
_ALWAYS_COUNTED = {
    "CueLimits": "columns lines max_seconds min_seconds",
    "Glossary": "terms language",
    "Passage": "text spans place",
    "PinnedFile": "name size sha256 git_sha1",
    "Span": "start end key verbatim",
    "SpeechOptions": "language task prompt preset sampler audio_track",
    "Term": "text translations",
    "TranslationOptions": "target source preset glossary",
}


def named_values(value: Any) -> Any:
    if isinstance(value, tuple | list):
        return [named_values(each) for each in value]
    if isinstance(value, Mapping):
        return {key: named_values(each) for key, each in value.items()}
    if not is_dataclass(value):
        return value
    kind: Any = type(value)
    return {
        name: named_values(each)
        for name, default in _uncounted(kind).items()
        if (each := getattr(value, name)) != default
    }


def chosen_values(value: Any) -> dict[str, Any]:
    """The fields of a dataclass that are not at their defaults."""
    present = ((field, getattr(value, field.name)) for field in fields(value))
    return {field.name: each for field, each in present if each != _default(field)}


@cache
def _uncounted(kind: Any) -> dict[str, object]:
    """For each field, the value at which it is left out."""
    always = " ".join(_ALWAYS_COUNTED.get(base.__name__, "") for base in kind.__mro__).split()
    return {f.name: MISSING if f.name in always else _default(f) for f in fields(kind)}


def _default(field: Field[Any]) -> object:
    return field.default if field.default_factory is MISSING else field.default_factory()
