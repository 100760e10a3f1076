"""Refusing options that are wrong whatever the input, before any work starts."""

from backend.documents.encoding import check_encoding
from backend.inference.stages import read_glossary
from backend.options import JobOptions
from backend.transcripts.formats import check_format
from models.errors import InputError, UsageError


def check_options(options: JobOptions) -> None:
    """Raises `UsageError`."""
    for name in options.formats:
        check_format(name)
    if options.bilingual and not options.targets:
        raise UsageError("--bilingual needs a second language.", "Name it with --to.")
    if options.encoding is not None:
        check_encoding(options.encoding)
    try:
        read_glossary(options)
    except InputError as error:
        raise UsageError(error.cause, error.remedy) from error
