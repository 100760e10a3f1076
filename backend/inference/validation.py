"""Refusing options that are wrong whatever the input, before any work starts."""

from backend.documents.encoding import check_encoding
from backend.inference.stages import open_memory, read_glossary
from backend.options import MOST_SPEAKERS, JobOptions
from backend.transcripts.formats import check_format
from models.errors import InputError, UsageError
from models.messages import Message


def check_options(options: JobOptions) -> None:
    """Raises `UsageError`."""
    for name in options.formats:
        check_format(name)
    if options.bilingual and not options.targets:
        raise UsageError("--bilingual needs a second language.", "Name it with --to.")
    if options.speakers not in (None, "auto", *range(1, MOST_SPEAKERS + 1)):
        raise UsageError(
            Message("{speakers!r} is no number of speakers.", speakers=options.speakers),
            Message("Give auto, or a number from 1 to {most}.", most=MOST_SPEAKERS),
        )
    if "rttm" in options.formats and not options.speakers:
        raise UsageError("The format rttm says who spoke when.", "Add --speakers auto.")
    if options.formats == ("rttm",) and options.targets:
        raise UsageError(
            "The format rttm holds no text to translate.", "Add srt or txt to --format."
        )
    if options.encoding is not None:
        check_encoding(options.encoding)
    try:
        read_glossary(options)
        open_memory(options)
    except InputError as error:
        raise UsageError(error.cause, error.remedy) from error
