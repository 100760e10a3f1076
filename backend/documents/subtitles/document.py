"""What the subtitle formats share: only the text of cues is replaced, sentence by sentence."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import count

from backend.documents.encoding import DecodedText
from backend.documents.protocol import WriteOptions
from backend.documents.subtitles.blocks import Block
from backend.documents.subtitles.echoes import Part, parts_of
from backend.documents.subtitles.parsing import Syntax, Turn, plain_text, read_turns
from backend.documents.subtitles.retagging import marked_up
from backend.documents.subtitles.writing import Share, below, write_cue
from backend.languages import is_right_to_left
from backend.transcripts.clock import clock
from backend.typography.passage import Passage
from backend.typography.spread import Utterance, group, join, spread
from models.errors import InputError
from models.messages import Message

# A cue holds a few lines. Far more means that the file is something else, or its times are broken.
MAX_CUE_CHARACTERS = 20_000

_LANGUAGE_HEADER = re.compile(r"^Language:[ \t]*([^\n]*)", re.MULTILINE)


def no_cues(format_name: str) -> InputError:
    return InputError(
        Message("The file has no {format_name} cues.", format_name=format_name),
        "Check that its extension is right. If it is plain text, rename it to .txt.",
    )


class Subtitles:
    """A subtitle file as a document. Whatever lies outside its cues' text is copied as it is."""

    def __init__(
        self, file: DecodedText, cues: Sequence[Block], syntax: Syntax, notices: Sequence[str] = ()
    ) -> None:
        self._file, self.text, self.blocks, self.syntax = file, file.text, cues, syntax
        self.notices = (*file.notices, *notices)
        keys = count()
        self._parts = parts_of(file.text, cues, syntax)
        self._turns = [self._read(part, keys) for part in self._parts]
        self._spoken = [
            (part.block, turn)
            for part, turns in zip(self._parts, self._turns, strict=True)
            for turn in turns
            if turn.passage.text
        ]
        self._runs = group(list(self._utterances()))
        self.passages = tuple(join(self._passages(run)) for run in self._runs)

    def write(self, translations: Sequence[Passage], options: WriteOptions) -> bytes:
        pieces, position = [], 0
        for block, markup in zip(self.blocks, self.markups(translations, options), strict=True):
            pieces += [self.text[position : block.where.start], markup]
            position = block.where.stop
        text = "".join([*pieces, self.text[position:]])
        return self.encode(text, None if options.bilingual else options.language)

    def encode(self, text: str, language: str | None) -> bytes:
        """A changed copy of the file's text, whose header names `language` if it names any."""
        header = self.blocks[0].where.start if self.blocks else len(text)
        if language and (declared := _LANGUAGE_HEADER.search(text, 0, header)):
            text = text[: declared.start(1)] + language + text[declared.end(1) :]
        return self._file.encode(text)

    def markups(self, translations: Sequence[Passage], options: WriteOptions) -> list[str]:
        """The translated text of each block."""
        right_to_left = is_right_to_left(options.language)
        wrapping = replace(self.syntax, columns=options.limits.columns)
        unwrapped = replace(self.syntax, columns=None)
        alone: list[str] = []
        pieces: list[list[str]] = [[] for _ in self.blocks]
        positions = [block.where.start for block in self.blocks]
        for part, shares in zip(
            self._parts, self._shares_by_part(translations, options), strict=True
        ):
            original = self.text[part.where]
            if part.repeats is None:
                syntax = unwrapped if part.rolling or self.blocks[part.block].sign else wrapping
                markup = write_cue(shares, syntax, right_to_left, False)
            else:
                markup = alone[part.repeats]
            if part.rolling or part.repeats is not None:
                words = plain_text(markup, self.syntax)
                markup = marked_up(words, original, self.syntax, right_to_left)
            alone.append(markup)
            if options.bilingual:
                markup = below(original, markup, self.syntax)
            pieces[part.block] += [self.text[positions[part.block] : part.where.start], markup]
            positions[part.block] = part.where.stop
        return [
            "".join(own) + self.text[position : block.where.stop]
            for own, position, block in zip(pieces, positions, self.blocks, strict=True)
        ]

    def blocks_of_passages(self) -> list[list[int]]:
        """For each passage, the indices of the blocks that show it, echoes last."""
        echoes: dict[int, list[int]] = {}
        sources: list[int] = []
        for part in self._parts:
            sources.append(part.block if part.repeats is None else sources[part.repeats])
            echoes.setdefault(sources[-1], []).append(part.block)
        owns = ([self._spoken[index][0] for index in run] for run in self._runs)
        return [list(dict.fromkeys([*own, *(n for b in own for n in echoes[b])])) for own in owns]

    def _read(self, part: Part, keys: Iterator[int]) -> list[Turn]:
        if part.repeats is not None:
            return []
        place = f"cue {part.block + 1} at {clock(self.blocks[part.block].start)}"
        raw = self.text[part.where]
        if part.rolling:  # its tags time single words, and are no emphasis to be looked for
            raw = self.syntax.escape(plain_text(raw, self.syntax))
        turns = read_turns(raw, self.syntax, keys, place)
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

    def _utterances(self) -> Iterator[Utterance]:
        closed, speaker, latest = False, "", None
        for number, turn in self._spoken:
            block = self.blocks[number]
            speaker = speaker if turn.voice is None else turn.voice
            start = block.end if number == latest else block.start
            voice = block.voice + speaker
            yield Utterance(turn.passage, start, block.end, voice, closed or turn.opens)
            closed, latest = turn.closes, number

    def _passages(self, run: range) -> list[Passage]:
        return [turn.passage for _, turn in self._spoken[run.start : run.stop]]

    def _rooms(self, speed: float) -> list[float]:
        """The characters that each spoken turn has time for, by its share of its cue."""
        lengths = [0] * len(self.blocks)
        for number, turn in self._spoken:
            lengths[number] += len(turn.passage.text)
        return [
            speed
            * (self.blocks[n].end - self.blocks[n].start)
            * len(turn.passage.text)
            / lengths[n]
            for n, turn in self._spoken
        ]

    def _shares(self, translations: Sequence[Passage], options: WriteOptions) -> Iterator[Share]:
        rooms = self._rooms(options.limits.speed_in(options.language))
        if self._parts and self._parts[0].rolling:  # each line has to stay one line
            rooms = [min(room, options.limits.columns) for room in rooms]
        for run, translation in zip(self._runs, translations, strict=True):
            turns = [turn for _, turn in self._spoken[run.start : run.stop]]
            # Emphasis may follow its words into another cue of the run.
            markup = {key: tags for turn in turns for key, tags in turn.markup.items()}
            shares = spread(translation, self._passages(run), rooms[run.start : run.stop])
            for turn, passage in zip(turns, shares, strict=True):
                yield Share(replace(turn, markup=markup), passage)

    def _shares_by_part(
        self, translations: Sequence[Passage], options: WriteOptions
    ) -> Iterator[list[Share]]:
        spoken, latest = self._shares(translations, options), ""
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
