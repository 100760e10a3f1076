"""The formats in which a transcript is written."""

from backend.options import DEFAULT_LIMITS, TRANSCRIPT_FORMATS, CueLimits
from backend.transcripts.json_format import write_json
from backend.transcripts.paragraphs import paragraphs
from backend.transcripts.screens import screens
from backend.transcripts.subtitles import write_srt, write_vtt
from backend.transcripts.transcript import Transcript
from backend.transcripts.txt import write_txt
from models.errors import UsageError
from models.messages import Message


def render(
    transcript: Transcript,
    format: str,
    language: str | None = None,
    bilingual: bool = False,
    limits: CueLimits = DEFAULT_LIMITS,
) -> bytes:
    """The transcript as a file: as spoken, or translated into `language`.

    JSON always holds every translation, and a translated DOCX always has the original beside it.
    """
    check_format(format)
    match format:
        case "srt":
            return write_srt(screens(transcript, language, bilingual, limits))
        case "vtt":
            return write_vtt(screens(transcript, language, bilingual, limits))
        case "txt":
            return write_txt(paragraphs(transcript, language), language, bilingual)
        case "json":
            return write_json(transcript)
        case _:
            # Imported here, since the usual outputs need no XML library.
            from backend.transcripts.docx import ROW_COLUMNS, write_docx

            return write_docx(paragraphs(transcript, language, ROW_COLUMNS), language)


def check_format(name: str) -> None:
    if name not in TRANSCRIPT_FORMATS:
        formats = ", ".join(TRANSCRIPT_FORMATS)
        raise UsageError(
            Message("Transcripts have no format {name!r}.", name=name),
            Message("Choose from {formats}.", formats=formats),
        )
