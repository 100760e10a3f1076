"""A window's tokens become segments of timed words."""

import itertools
import math
from dataclasses import dataclass
from statistics import fmean

from backend.audio.activity import Clip
from backend.audio.clock import FRAME_RATE, frames
from backend.speech.arrays import Floats, Indices
from backend.speech.whisper.decoding import DecodingResult
from backend.speech.whisper.timing import rejoin_first, tighten, token_starts
from backend.speech.whisper.tokenizer import Tokenizer
from backend.speech.whisper.words import is_silent, split_words
from backend.speech.word_edges import Span, widen
from backend.transcripts.transcript import Segment, Word

LEAST_SOUND = frames(0.1)


def build_segments(
    result: DecodingResult, clip: Clip, language: str, tokenizer: Tokenizer
) -> list[Segment]:
    """One segment for each stretch of text between timestamps."""
    aligned = _Aligned(result, clip, tokenizer, token_starts(result.attention[:, : len(clip)]))
    phrases = [aligned.spoken_words(run) for run in aligned.text_runs()]
    audible = clip.audible()
    spans: list[Span] = []
    for phrase in phrases:
        tight = [tighten(*aligned.heard(tokens), audible) for _, tokens in phrase]
        spans += rejoin_first(tight, audible)
    times = (
        [round(clip.start + frame / FRAME_RATE, 2) for frame in span]
        for span in widen(spans, audible)
    )

    segments = []
    for phrase in phrases:
        words = tuple(
            Word(start, end, text, aligned.probability(tokens))
            for (text, tokens), (start, end) in zip(phrase, times, strict=False)
        )
        text = "".join(word.word for word in words).strip()
        start, end = words[0].start, words[-1].end
        segments.append(Segment(start, end, language, text, {}, words, result.flags))
    return segments


@dataclass(frozen=True)
class _Aligned:
    result: DecodingResult
    clip: Clip
    tokenizer: Tokenizer
    starts: Indices  # the first frame of each token, then the end

    def text_runs(self) -> list[list[int]]:
        """The indices of each run of text tokens that says something and lies on some sound."""
        tokens = self.result.tokens
        groups = itertools.groupby(range(len(tokens)), lambda at: tokens[at] < self.tokenizer.end)
        runs = [list(group) for is_text, group in groups if is_text]
        return [run for run in runs if self._says_something(run) and self._has_sound(run)]

    def spoken_words(self, run: list[int]) -> list[tuple[str, slice]]:
        """Words and their tokens, less the final punctuation, which is given the next pause."""
        words = []
        for text, first, stop in split_words(self.result.tokens, run, self.tokenizer):
            spoken = [at for at in range(first, stop) if self._is_spoken(at)]
            words.append((text, slice(first, spoken[-1] + 1 if spoken else stop)))
        return words

    def heard(self, tokens: slice) -> tuple[int, int, Floats]:
        """The frames given to these tokens, and their attention over all frames."""
        attention = self.result.attention[tokens].sum(axis=0)
        return int(self.starts[tokens.start]), int(self.starts[tokens.stop]), attention

    def probability(self, tokens: slice) -> float:
        return round(math.exp(fmean(self.result.logprobs[tokens])), 3)

    def _is_spoken(self, at: int) -> bool:
        return not is_silent(self.tokenizer.decode([self.result.tokens[at]]))

    def _says_something(self, run: list[int]) -> bool:
        text = self.tokenizer.decode([self.result.tokens[at] for at in run])
        return any(character.isalnum() for character in text)

    def _has_sound(self, run: list[int]) -> bool:
        """Text is invented if neither its timestamps nor its alignment put it on any sound."""
        tokens, voiced = self.result.tokens, self.clip.voiced
        around = tokens[max(run[0] - 1, 0)], tokens[min(run[-1] + 1, len(tokens) - 1)]
        opened, closed = (token - self.tokenizer.first_timestamp for token in around)
        stamped = voiced[max(opened, 0) : closed if closed > 0 else None]
        warped = voiced[self.starts[run[0]] : self.starts[run[-1] + 1]]
        return bool(max(stamped.sum(), warped.sum()) >= LEAST_SOUND)
