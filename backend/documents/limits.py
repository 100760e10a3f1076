"""How large a document may be. Every limit lies far above what people write."""

import math

from models.errors import InputError
from models.messages import Message

MEBIBYTE = 1 << 20

MAX_FILE_BYTES = 1024 * MEBIBYTE  # Slides with video are the largest real documents.
MAX_TEXT_BYTES = 64 * MEBIBYTE  # A 300-page book is under one.
MAX_UNPACKED_BYTES = 2048 * MEBIBYTE
MAX_PART_BYTES = 256 * MEBIBYTE  # One member of an archive that has to be parsed.
MAX_ARCHIVE_MEMBERS = 50_000
MAX_NESTING = 256  # The XML parser's own limit, applied to HTML too.
MAX_PDF_PAGES = 10_000
MAX_PICTURE_PIXELS = 120_000_000  # A phone's 108 megapixels; A3 at 600 dpi has 70.

SPLIT_REMEDY = "Split it into smaller documents."


def check_size(size: int, limit: int, subject: str) -> None:
    """Refuse `subject`, such as "The file", if it has more than `limit` bytes."""
    if size > limit:
        megabytes = math.ceil(size / MEBIBYTE)
        raise InputError(
            Message(
                "{subject} is {megabytes:,} MB, over the limit of {limit:,} MB.",
                subject=subject,
                megabytes=megabytes,
                limit=limit // MEBIBYTE,
            ),
            SPLIT_REMEDY,
        )


def nested_too_deeply(limit: int = MAX_NESTING) -> InputError:
    return InputError(
        Message("The document's markup is nested more than {limit} levels deep.", limit=limit),
        "Save it again from the program that made it, or simplify it.",
    )
