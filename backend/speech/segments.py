"""A window's tokens become segments of timed words."""

import itertools
import math
import unicodedata
from collections.abc import Iterator
from dataclasses import replace

from backend.audio.activity import Clip
from backend.audio.clock import FRAME_RATE, frames
from backend.speech.alignment import tighten, token_starts
from backend.speech.arrays import Bools
from backend.speech.reading import Reading
from backend.speech.vocabulary import Tokens, Vocabulary
from backend.transcripts.transcript import Segment, Word

UNSPACED_SCRIPTS = ("CJK", "HIRAGANA", "KATAKANA", "THAI", "LAO", "KHMER", "MYANMAR", "TIBETAN")
LEAST_SOUND = frames(0.1)
STRAY = frames(0.7)
USUAL_WORD = 0.24  # seconds
BROKEN = "\N{REPLACEMENT CHARACTER}"


def build_segments(
    reading: Reading, clip: Clip, language: str, vocabulary: Vocabulary
) -> list[Segment]:
    """One segment for each stretch of text between timestamps."""
    tokens, attention = reading.tokens, reading.attention[:, : len(clip)]
    starts, audible = token_starts(attention), clip.audible()

    def timed(text: str, first: int, stop: int) -> Word:
        # Punctuation is not spoken, and tends to be given the pause that follows.
        spoken = [
            at for at in range(first, stop) if not _is_silent(vocabulary.decode([tokens[at]]))
        ]
        last = spoken[-1] + 1 if spoken else stop
        listened = attention[first:last].sum(axis=0)
        start, end = tighten(int(starts[first]), int(starts[last]), listened, audible)
        probability = math.exp(sum(reading.logprobs[first:last]) / (last - first))
        start_s, end_s = (round(clip.start + frame / FRAME_RATE, 2) for frame in (start, end))
        return Word(start_s, end_s, text, round(probability, 3))

    def has_sound(run: list[int]) -> bool:
        """Text is invented if neither its timestamps nor its alignment put it on any sound."""
        around = tokens[max(run[0] - 1, 0)], tokens[min(run[-1] + 1, len(tokens) - 1)]
        opened, closed = (token - vocabulary.first_timestamp for token in around)
        stamped = clip.voiced[max(opened, 0) : closed if closed > 0 else None]
        aligned = clip.voiced[starts[run[0]] : starts[run[-1] + 1]]
        return max(stamped.sum(), aligned.sum()) >= LEAST_SOUND

    segments = []
    for is_text, group in itertools.groupby(
        range(len(tokens)), lambda n: tokens[n] < vocabulary.end
    ):
        run = list(group)
        if not is_text or not has_sound(run):
            continue
        words = [timed(*word) for word in _words(tokens, run, vocabulary)]
        words[0] = _rejoined(words, clip, audible)
        text = "".join(word.word for word in words).strip()
        if not _is_silent(text):
            start, end = words[0].start, words[-1].end
            segments.append(Segment(start, end, language, text, {}, tuple(words), reading.flags))
    return segments


def _rejoined(words: list[Word], clip: Clip, audible: Bools) -> Word:
    """The first word, moved up to the second if the alignment left it in the music before them."""
    first, second = words[0], words[min(1, len(words) - 1)]
    between = audible[frames(first.end) - clip.first : frames(second.start) - clip.first]
    if between.sum() < STRAY:
        return first
    return replace(first, start=round(second.start - USUAL_WORD, 2), end=second.start)


def _words(tokens: Tokens, run: list[int], vocabulary: Vocabulary) -> list[tuple[str, int, int]]:
    """Each word's text and range of tokens."""
    words: list[tuple[str, int, int]] = []
    for text, first, stop in _characters(tokens, run, vocabulary):
        if words and not _starts_word(words[-1][0], text):
            earlier, first, _ = words.pop()
            text = earlier + text
        words.append((text, first, stop))
    return words


def _characters(
    tokens: Tokens, run: list[int], vocabulary: Vocabulary
) -> Iterator[tuple[str, int, int]]:
    """The smallest groups of tokens that spell whole characters."""
    first = run[0]
    for at in run:
        text = vocabulary.decode(tokens[first : at + 1])
        if not text.endswith(BROKEN) or at == run[-1]:
            if whole := text.replace(BROKEN, ""):
                yield whole, first, at + 1
            first = at + 1


def _starts_word(earlier: str, text: str) -> bool:
    if earlier.isspace() or unicodedata.category(earlier[-1]) == "Ps":
        return False
    if text[0].isspace():
        return True
    category = unicodedata.category(text[0])
    if category[0] in "MP" and category != "Ps":
        return False
    return any(unicodedata.name(c, "").startswith(UNSPACED_SCRIPTS) for c in earlier + text)


def _is_silent(text: str) -> bool:
    return not any(character.isalnum() or character == BROKEN for character in text)
