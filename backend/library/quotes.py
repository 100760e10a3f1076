"""Lines as a quotation that says who spoke, and when."""

from collections.abc import Iterable

from backend.library.finding import Place
from backend.library.lines import segments_of
from backend.library.result import Result
from backend.transcripts.clock import clock
from backend.transcripts.splitting import running_text
from backend.transcripts.translation import text_in
from backend.transcripts.words import time_at

OMISSION = "[…]"


def quote(result: Result, rows: Iterable[int], language: str | None = None) -> str:
    """A paragraph for each turn. Lines that are left out within one are marked."""
    segments = segments_of(result)
    turns: list[list[int]] = []
    for row in sorted(row for row in set(rows) if text_in(segments[row], language)):
        if turns and all(s.speaker == segments[row].speaker for s in segments[turns[-1][-1] : row]):
            turns[-1].append(row)
        else:
            turns.append([row])
    paragraphs = []
    for turn in turns:
        parts = []
        for earlier, row in zip([turn[0], *turn], turn, strict=False):
            skips = any(text_in(segment, language) for segment in segments[earlier + 1 : row])
            parts += [OMISSION] * skips + [text_in(segments[row], language)]
        first = segments[turn[0]]
        paragraphs.append(_attributed(running_text(parts), first.speaker, first.start))
    return "\n\n".join(paragraphs)


def quote_part(result: Result, place: Place, language: str | None) -> str:
    """Some words of one line."""
    segment = segments_of(result)[place.row]
    text = segment.translations.get(language or "", "") if place.in_translation else segment.text
    start = segment.start if place.in_translation else time_at(segment, place.start)
    return _attributed(text.strip()[place.start : place.end].strip(), segment.speaker, start)


def _attributed(text: str, speaker: str, start: float) -> str:
    return f"“{text}” ({', '.join(filter(None, (speaker, clock(start))))})"
