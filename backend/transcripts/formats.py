"""The formats in which a transcript is written."""

from dataclasses import replace

from backend.options import DEFAULT_LIMITS, OUTPUT_FORMATS, CueLimits, WordStyle
from backend.pacing import paced
from backend.transcripts.json_format import write_json
from backend.transcripts.paragraphs import paragraphs
from backend.transcripts.rttm import write_rttm
from backend.transcripts.screens import screens, with_speed_flags
from backend.transcripts.set_cues import in_step
from backend.transcripts.stale import as_seen_in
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
    *,
    recording: str = "",
    style: WordStyle | None = None,
    named: bool = True,
) -> bytes:
    """The transcript as a file: as spoken, or translated into `language`.

    JSON always holds every translation, and a translated DOCX table has the original beside it.
    RTTM names the `recording`. A DOCX with no `style` is a bare table. JSON flags the cues that
    are too fast in SRT, which has its speakers `named`, or else in VTT.
    """
    check_format(format)
    if format == "json":
        transcript = replace(transcript, segments=tuple(map(in_step, transcript.segments)))
        return write_json(with_speed_flags(transcript, limits, named=named))
    seen = tuple(as_seen_in(segment, language) for segment in paced(transcript.segments))
    transcript = replace(transcript, segments=seen)
    match format:
        case "srt":
            return write_srt(screens(transcript, language, bilingual, limits, named=True))
        case "vtt":
            return write_vtt(screens(transcript, language, bilingual, limits))
        case "txt":
            return write_txt(paragraphs(transcript, language), language, bilingual)
        case "rttm":
            return write_rttm(transcript, recording)
        case _:
            # Imported here, since the usual outputs need no XML library.
            from backend.transcripts.docx import ROW_COLUMNS, write_docx, write_prose

            if style and style.layout == "prose":
                prose = paragraphs(transcript, language)
                return write_prose(prose, language, bilingual, style, transcript.duration)
            rows = paragraphs(transcript, language, ROW_COLUMNS)
            return write_docx(rows, language, style, transcript.duration)


def check_format(name: str) -> None:
    if name not in OUTPUT_FORMATS:
        formats = ", ".join(OUTPUT_FORMATS)
        raise UsageError(
            Message("Transcripts have no format {name!r}.", name=name),
            Message("Choose from {formats}.", formats=formats),
        )
