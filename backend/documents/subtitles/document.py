"""What the subtitle formats share: only the text of cues is replaced, sentence by sentence."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from itertools import count

from backend.documents.encoding import DecodedText
from backend.documents.protocol import WriteOptions
from backend.documents.subtitles.parsing import Syntax, Turn, read_turns
from backend.documents.subtitles.writing import Share, write_cue
from backend.languages import is_right_to_left
from backend.transcripts.clock import clock
from backend.typography.passage import Passage
from backend.typography.spread import Utterance, group, join, spread
from models.errors import InputError
from models.messages import Message

# A cue holds a few lines. Far more means that the file is something else, or its times are broken.
MAX_CUE_CHARACTERS = 20_000

TIME = r"\d{1,9}(?:[:.,] ?\d{1,9}){1,3}"
_LANGUAGE_HEADER = re.compile(r"^Language:[ \t]*([^\n]*)", re.MULTILINE)


@dataclass(frozen=True)
class Cue:
    """`where` is the cue's text within the file's. Only cues of one `voice` share a sentence."""

    where: slice
    start: float
    end: float
    voice: str = ""


def seconds(time: str) -> float:
    """A match of `TIME`, with or without hours and a fraction, whatever marks divide it."""
    fields = re.split(r"[:.,] ?", time)
    has_fraction = len(fields) == 4 or bool(re.search(r"[.,] ?\d+$", time))
    total = float(f"0.{fields.pop()}") if has_fraction else 0.0
    return total + sum(int(field) * 60**power for power, field in enumerate(reversed(fields)))


def no_cues(format_name: str) -> InputError:
    return InputError(
        Message("The file has no {format_name} cues.", format_name=format_name),
        "Check that its extension is right. If it is plain text, rename it to .txt.",
    )


class Subtitles:
    """A subtitle file as a document. Whatever lies outside its cues' text is copied as it is."""

    def __init__(
        self, file: DecodedText, cues: Sequence[Cue], syntax: Syntax, notices: Sequence[str] = ()
    ) -> None:
        self._file, self._cues, self._syntax = file, cues, syntax
        self.notices = (*file.notices, *notices)
        keys = count()
        self._turns = [self._read(cue, number, keys) for number, cue in enumerate(cues, 1)]
        self._spoken = [turn for turns in self._turns for turn in turns if turn.passage.text]
        self._runs = group(list(self._pieces()))
        self.passages = tuple(join(self._parts(run)) for run in self._runs)

    def write(self, translations: Sequence[Passage], options: WriteOptions) -> bytes:
        right_to_left = is_right_to_left(options.language)
        text, parts, position = self._file.text, [], 0
        for cue, shares in zip(self._cues, self._shares_by_cue(translations), strict=True):
            parts.append(text[position : cue.where.start])
            parts.append(write_cue(shares, self._syntax, right_to_left, options.bilingual))
            position = cue.where.stop
        parts.append(text[position:])
        if not options.bilingual:
            parts[0] = _with_language(parts[0], options.language)
        return self._file.encode("".join(parts))

    def _read(self, cue: Cue, number: int, keys: Iterator[int]) -> list[Turn]:
        place = f"cue {number} at {clock(cue.start)}"
        turns = read_turns(self._file.text[cue.where], self._syntax, keys, place)
        if sum(len(turn.passage.text) for turn in turns) > MAX_CUE_CHARACTERS:
            raise InputError(
                Message(
                    "The text of {place} has more than {max_cue_characters:,} characters.",
                    place=place,
                    max_cue_characters=MAX_CUE_CHARACTERS,
                ),
                "Check the times of the cues after it, or translate the file as .txt.",
            )
        return turns

    def _pieces(self) -> Iterator[Utterance]:
        closed, speaker = False, ""
        for cue, turns in zip(self._cues, self._turns, strict=True):
            for number, turn in enumerate(turn for turn in turns if turn.passage.text):
                speaker = speaker if turn.voice is None else turn.voice
                start = cue.end if number else cue.start
                yield Utterance(
                    turn.passage, start, cue.end, cue.voice + speaker, closed or turn.opens
                )
                closed = turn.closes

    def _parts(self, run: range) -> list[Passage]:
        return [turn.passage for turn in self._spoken[run.start : run.stop]]

    def _shares(self, translations: Sequence[Passage]) -> Iterator[Share]:
        for run, translation in zip(self._runs, translations, strict=True):
            turns = self._spoken[run.start : run.stop]
            # Emphasis may follow its words into another cue of the run.
            markup = {key: tags for turn in turns for key, tags in turn.markup.items()}
            for turn, passage in zip(turns, spread(translation, self._parts(run)), strict=True):
                yield Share(replace(turn, markup=markup), passage)

    def _shares_by_cue(self, translations: Sequence[Passage]) -> Iterator[list[Share]]:
        spoken, latest = self._shares(translations), ""
        for turns in self._turns:
            shares = []
            held = latest
            for turn in turns:
                share = next(spoken) if turn.passage.text else Share(turn, turn.passage)
                if turn.passage.text:
                    # A translation with fewer words than cues stays on screen through the rest.
                    text = share.passage.text or held
                    share = replace(share, passage=replace(share.passage, text=text))
                    latest, held = text or latest, ""
                shares.append(share)
            yield shares


def _with_language(header: str, language: str) -> str:
    declared = _LANGUAGE_HEADER.search(header)
    if not declared:
        return header
    return header[: declared.start(1)] + language + header[declared.end(1) :]
