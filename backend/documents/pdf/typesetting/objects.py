"""Making and finding pypdf's objects."""

from collections.abc import Mapping
from typing import Any

from pypdf import PdfWriter
from pypdf.generic import (
    ArrayObject,
    DecodedStreamObject,
    DictionaryObject,
    FloatObject,
    IndirectObject,
    NameObject,
    PdfObject,
)

from backend.documents.pdf.geometry import Box


def value_of(holder: DictionaryObject, key: str, default: Any = None) -> Any:
    """Unlike `get`, this follows a reference."""
    return holder[key] if key in holder else default  # noqa: SIM401


def entry(holder: DictionaryObject, key: str) -> DictionaryObject:
    """An empty dictionary if there is none."""
    value = value_of(holder, key)
    return value if isinstance(value, DictionaryObject) else DictionaryObject()


def named(values: Mapping[Any, Any]) -> DictionaryObject:
    """A plain string is a name. An object that the file holds is referred to."""

    def held(value: Any) -> PdfObject:
        if not isinstance(value, PdfObject):
            return NameObject(value)
        return getattr(value, "indirect_reference", None) or value

    return DictionaryObject({NameObject(key): held(value) for key, value in values.items()})


def array(*values: float) -> ArrayObject:
    return ArrayObject(map(FloatObject, values))


def numbers(*values: float) -> bytes:
    return b" ".join(b"%.5f" % value for value in values)


def added(writer: PdfWriter, value: PdfObject) -> IndirectObject:
    return writer._add_object(value)  # pypdf has no public way


def stream(
    writer: PdfWriter, data: bytes, entries: Mapping[Any, Any] | None = None, compress: bool = True
) -> IndirectObject:
    made = DecodedStreamObject()
    made.update(named(entries or {}))
    made.set_data(data)
    return added(writer, made.flate_encode() if compress else made)


def form_xobject(writer: PdfWriter, data: bytes, box: Box, resources: PdfObject) -> IndirectObject:
    entries = {"/Type": "/XObject", "/Subtype": "/Form", "/BBox": array(*box)}
    return stream(writer, data, entries | {"/Resources": resources})
