"""A subtitle file as a transcript whose cues are all set, so that it is edited as a recording's."""

from collections.abc import Collection, Iterator, Sequence
from dataclasses import replace
from itertools import accumulate

from backend.authorship import joint_author
from backend.documents.encoding import DecodedText
from backend.documents.formats import format_of
from backend.documents.protocol import WriteOptions
from backend.documents.subtitles import ass, srt, vtt
from backend.documents.subtitles.blocks import Block
from backend.documents.subtitles.document import Subtitles
from backend.documents.subtitles.parsing import Syntax, plain_text
from backend.documents.subtitles.retagging import marked_up
from backend.documents.subtitles.rewriting import rewritten
from backend.documents.subtitles.writing import below
from backend.flags import segment_flag, without_flags_of
from backend.job import Job
from backend.languages import is_right_to_left
from backend.options import CueLimits
from backend.pacing import paced
from backend.text.translation import Translation
from backend.transcripts.screens import screens
from backend.transcripts.set_cues import set_cues, with_cues
from backend.transcripts.splitting import text_of
from backend.transcripts.transcript import ORIGINAL, Cue, Segment, Transcript, with_author
from backend.typography.wrapping import wrap

_SYNTAXES = {".srt": srt.SYNTAX, ".vtt": vtt.SYNTAX, ".ass": ass.SYNTAX}

Placed = tuple[int, Cue]
"""A cue, and the index of its segment."""


def transcript_of(document: Subtitles, language: str) -> tuple[Transcript, list[Placed]]:
    """One segment for each block, in order of time, and where each block has gone."""
    cues = []
    for number, block in enumerate(document.blocks, 1):
        markup = document.text[block.where]
        text = plain_text(markup, document.syntax)
        cues.append(Cue(block.start, block.end, text, False, markup, number, block.layer))
    ordered = sorted(cues, key=lambda cue: cue.start)
    segments = tuple(
        Segment(c.start, c.end, language, text_of([c]), cues={ORIGINAL: (c,)}, pinned=True)
        for c in ordered
    )
    rows = {cue.block: row for row, cue in enumerate(ordered)}
    duration = max((cue.end for cue in cues), default=0.0)
    return Transcript(duration, segments), [(rows[cue.block], cue) for cue in cues]


def as_corrected(
    document: Subtitles, transcript: Transcript, limits: CueLimits
) -> tuple[Subtitles, list[Placed]]:
    """The original's cues as they now are, to translate from."""
    placed = list(written_cues(document.syntax, transcript, None, limits))
    models = [document.blocks[max(cue.block, 1) - 1] for _, cue in placed]
    return _document_of(placed, models, document.syntax), placed


def sentence_rows(job: Job, transcript: Transcript) -> list[range]:
    """The runs of segments that no sentence leaves. Sounds, songs and voices end one too."""
    syntax = _SYNTAXES[format_of(job.input)]
    placed = list(written_cues(syntax, transcript, None, job.options.limits))
    models = [Block(slice(0), cue.start, cue.end, cue.layer) for _, cue in placed]
    runs: list[range] = []
    for blocks in _document_of(placed, models, syntax).blocks_of_passages():
        rows = {placed[block][0] for block in blocks}
        if runs and min(rows) < runs[-1].stop:
            rows.update(runs.pop())
        runs.append(range(min(rows), max(rows) + 1))
    return runs


def _document_of(placed: Sequence[Placed], models: Sequence[Block], syntax: Syntax) -> Subtitles:
    starts = accumulate((len(cue.markup) + 1 for _, cue in placed), initial=0)
    blocks = [
        replace(model, where=slice(at, at + len(cue.markup)), start=cue.start, end=cue.end)
        for (_, cue), model, at in zip(placed, models, starts, strict=False)
    ]
    text = DecodedText("\n".join(cue.markup for _, cue in placed), "utf-8")
    return Subtitles(text, blocks, syntax)


def with_translations(
    transcript: Transcript,
    document: Subtitles,
    placed: Sequence[Placed],
    translations: Sequence[Translation],
    options: WriteOptions,
    rows: Collection[int] | None = None,
) -> Transcript:
    """With a translation for each of the document's passages, in these `rows` or in all."""
    language, segments = options.language, list(transcript.segments)
    cues: dict[int, list[Cue]] = {row: [] for row in range(len(segments))}
    markups = document.markups([each.passage for each in translations], options)
    for (row, cue), markup in zip(placed, markups, strict=True):
        text = plain_text(markup, document.syntax)
        cues[row].append(replace(cue, text=text, markup=markup, automatic=False))
    flags: dict[int, dict[str, None]] = {row: {} for row in cues}
    authors: dict[int, list[str]] = {row: [] for row in cues}
    for translation, blocks in zip(translations, document.blocks_of_passages(), strict=True):
        kinds = (kind for sentence in translation.sentences for kind in sentence.flags)
        flags[placed[blocks[0]][0]] |= {segment_flag(kind, language): None for kind in kinds}
        for block in blocks:
            authors[placed[block][0]] += (sentence.author for sentence in translation.sentences)
    for row in cues if rows is None else rows:
        segment = with_cues(without_flags_of(language, segments[row]), language, cues[row])
        segment = with_author(segment, language, joint_author(authors[row]))
        texts = {**segment.translations, language: text_of(cues[row])}
        segments[row] = replace(segment, translations=texts, flags=(*segment.flags, *flags[row]))
    return replace(transcript, segments=tuple(segments))


def write_file(
    document: Subtitles,
    transcript: Transcript,
    language: str | None,
    bilingual: bool,
    limits: CueLimits,
) -> bytes:
    placed = list(written_cues(document.syntax, transcript, language, limits))
    if bilingual:
        originals = list(written_cues(document.syntax, transcript, None, limits))
        by_row: dict[int, list[Cue]] = {}
        for row, cue in originals:
            by_row.setdefault(row, []).append(cue)
        for index, (row, cue) in enumerate(placed):
            above = (o for o in by_row.get(row, ()) if o.start <= cue.end and cue.start <= o.end)
            during = sorted(above, key=lambda o: max(o.start, cue.start) - min(o.end, cue.end))
            if during:
                both = below(during[0].markup, cue.markup, document.syntax)
                placed[index] = row, replace(cue, markup=both)
    cues = sorted((cue for _, cue in placed), key=lambda cue: cue.start)
    return document.encode(rewritten(document, cues), None if bilingual else language)


def written_cues(
    syntax: Syntax, transcript: Transcript, language: str | None, limits: CueLimits
) -> Iterator[Placed]:
    """Each with the markup that shows its present text."""
    for row, segment in enumerate(paced(transcript.segments)):
        if (cues := set_cues(segment, language)) is None:  # one that was inserted
            shown = screens(Transcript(0, (segment,)), language, False, limits)
            cues = tuple(Cue(each.start, each.end, each.text) for each in shown if each.lines)
        right_to_left = is_right_to_left(language or segment.language)
        for cue in cues:
            lines = "\n".join(wrap(cue.text, limits.columns)) if cue.automatic else cue.text
            markup = marked_up(lines, cue.markup, syntax, right_to_left)
            yield row, replace(cue, markup=markup)
