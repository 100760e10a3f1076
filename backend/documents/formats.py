"""Which module reads which kind of file."""

from collections.abc import Callable
from pathlib import Path

from backend.documents.limits import MAX_FILE_BYTES, check_size
from backend.documents.protocol import Document, ReadOptions
from models.errors import InputError
from models.messages import Message

Reader = Callable[[bytes, ReadOptions], Document]

SUBTITLE_SUFFIXES = frozenset({".srt", ".vtt", ".ass", ".ssa"})
BILINGUAL_SUFFIXES = SUBTITLE_SUFFIXES | {".txt", ".docx", ".pdf"}
DOCUMENT_SUFFIXES = BILINGUAL_SUFFIXES | {
    *(".md", ".markdown", ".html", ".htm", ".xhtml", ".epub"),
    *(".pptx", ".xlsx", ".odt", ".po", ".pot"),
}
PICTURE_SUFFIXES = frozenset({".jpg", ".jpeg", ".png", ".webp", ".tif", ".tiff"})
PAGE_SUFFIXES = PICTURE_SUFFIXES | {".pdf"}
# A job can also take a picture for a document, as it has a model to recognise the text with.
TEXT_SUFFIXES = DOCUMENT_SUFFIXES | PICTURE_SUFFIXES

_CONVERTED = dict.fromkeys(PAGE_SUFFIXES, ".docx") | {".pot": ".po"}
_SYNONYMS = {".markdown": ".md", ".htm": ".html", ".ssa": ".ass", ".jpeg": ".jpg", ".tif": ".tiff"}
_SAVE_AS = {".doc": ".docx", ".rtf": ".docx", ".xls": ".xlsx", ".ppt": ".pptx"}
_PLAYLISTS = (".m3u", ".m3u8", ".ffconcat", ".mpd", ".pls", ".xspf", ".cue")


def output_suffix(path: Path) -> str:
    """The extension, in lower case, of this document's translation."""
    suffix = path.suffix.lower()
    return _CONVERTED.get(suffix, suffix)


def is_lock_file(path: Path) -> bool:
    """Whether this is the marker that an office program leaves beside an open document."""
    return path.name.startswith(("~$", ".~lock."))


def format_of(path: Path) -> str:
    """One extension for each format, so that a document stays the same under another."""
    suffix = path.suffix.lower()
    return _SYNONYMS.get(suffix, suffix)


def open_document(path: Path, options: ReadOptions) -> Document:
    """Read a document of any supported format. Raises InputError for every other file."""
    return parse_document(path, read_content(path), options)


def read_content(path: Path) -> bytes:
    if is_lock_file(path):
        raise InputError(
            "This is the lock file of a document that is open in an office program.",
            "Choose the document itself.",
        )
    if path.suffix.lower() not in TEXT_SUFFIXES:
        raise unsupported(path.suffix.lower())
    try:
        check_size(path.stat().st_size, MAX_FILE_BYTES, Message("The file"))
        return path.read_bytes()
    except OSError as error:
        raise InputError(
            Message("The file cannot be read: {reason}.", reason=error.strerror),
            "Check that it exists and that you may open it.",
        ) from error


def parse_document(path: Path, content: bytes, options: ReadOptions) -> Document:
    return _reader(path.suffix.lower())(content, options)


def _reader(suffix: str) -> Reader:
    # Imported on demand for a quick start, and by name so that a frozen build finds them.
    match suffix:
        case ".txt":
            from backend.documents.txt import read
        case ".md" | ".markdown":
            from backend.documents.markup.markdown.document import read
        case ".html" | ".htm" | ".xhtml":
            from backend.documents.markup.html.document import read
        case ".epub":
            from backend.documents.markup.epub import read
        case ".po" | ".pot":
            from backend.documents.po.document import read
        case ".docx":
            from backend.documents.office.docx.document import read
        case ".pptx":
            from backend.documents.office.pptx import read
        case ".xlsx":
            from backend.documents.office.xlsx.document import read
        case ".odt":
            from backend.documents.office.odt.document import read
        case ".pdf":
            from backend.documents.pdf.document import read
        case ".srt":
            from backend.documents.subtitles.srt import read
        case ".vtt":
            from backend.documents.subtitles.vtt import read
        case ".ass" | ".ssa":
            from backend.documents.subtitles.ass import read
        case _:
            raise unsupported(suffix)
    return read


def unsupported(suffix: str) -> InputError:
    if suffix in _PLAYLISTS:
        return InputError(
            Message(
                "A {suffix} file is a playlist, and a recording must be one file.", suffix=suffix
            ),
            "Choose the files that it lists.",
        )
    if suffix in _SAVE_AS:
        return InputError(
            Message("{suffix} is an old Office format, which Tolka does not read.", suffix=suffix),
            Message(
                "Open the file in your office program and save it as {newer}.",
                newer=_SAVE_AS[suffix],
            ),
        )
    return InputError(
        Message("Tolka does not read {suffix} files.", suffix=suffix)
        if suffix
        else "Tolka does not read files without an extension.",
        Message(
            "Save it in one of these formats: {formats}.",
            formats=", ".join(
                sorted(DOCUMENT_SUFFIXES if suffix in PICTURE_SUFFIXES else TEXT_SUFFIXES)
            ),
        ),
    )
