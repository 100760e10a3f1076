"""The formats in which a transcript is written."""

from backend.transcripts.json_format import write_json
from backend.transcripts.limits import DEFAULT_LIMITS, CueLimits
from backend.transcripts.paragraphs import paragraphs
from backend.transcripts.screens import screens
from backend.transcripts.subtitles import write_srt, write_vtt
from backend.transcripts.transcript import Transcript
from backend.transcripts.txt import write_txt
from models.errors import UsageError

TRANSCRIPT_FORMATS = ("srt", "vtt", "txt", "json", "docx")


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
    match format:
        case "srt":
            return write_srt(screens(transcript, language, bilingual, limits))
        case "vtt":
            return write_vtt(screens(transcript, language, bilingual, limits))
        case "txt":
            return write_txt(paragraphs(transcript, language), language, bilingual)
        case "json":
            return write_json(transcript)
        case "docx":
            # Imported here, since the usual outputs need no XML library.
            from backend.transcripts.docx import ROW_COLUMNS, write_docx

            return write_docx(paragraphs(transcript, language, ROW_COLUMNS), language)
    raise UsageError(
        f"Transcripts have no format {format!r}.", f"Choose from {', '.join(TRANSCRIPT_FORMATS)}."
    )
