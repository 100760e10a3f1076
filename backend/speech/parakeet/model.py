"""A running Parakeet model: sound in, timed words out."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import cached_property

from backend.audio.activity import Clip
from backend.audio.clock import frames
from backend.audio.voicing import pitched
from backend.speech.arrays import Floats
from backend.speech.options import SpeechOptions
from backend.speech.parakeet.biasing import Biasing, terms_in
from backend.speech.parakeet.decoding import decode
from backend.speech.parakeet.network.decoder import Decoder
from backend.speech.parakeet.network.encoder import Encoder
from backend.speech.parakeet.tokenizer import Tokenizer
from backend.speech.parakeet.words import (
    LONG_PAUSE,
    POSITION,
    Spelling,
    confidence,
    split_words,
    time_words,
)
from backend.transcripts.transcript import Word
from backend.typography.sentence_ends import ends_sentence
from models.cancellation import CancelToken

CONTEXT_TOKENS = 12
LEAST_PITCH = frames(0.06)
# Without any pitch: room tone gives "Yeah." and the like, and whispering more and surer words.
FEW_WORDS, SURE_OF_FEW, SURE_OF_MANY = 4, 0.95, 0.6


@dataclass(frozen=True)
class Parakeet:
    """For one recording or session. Any thread may `encode`, and one does the rest."""

    encoder: Encoder
    decoder: Decoder
    tokenizer: Tokenizer
    options: SpeechOptions
    cancel: CancelToken

    def encode(self, clip: Clip) -> Floats:
        return self.encoder.encode(clip.levelled(), self.cancel)

    def words(self, clip: Clip, encoded: Floats, before: str = "") -> list[Word]:
        """`before` is the text that the clip goes on from."""
        self.cancel.check()
        spellings = split_words(decode(self.decoder, encoded), self.tokenizer.pieces)
        goes_on = bool(spellings) and spellings[0].spoken[0].start * POSITION < frames(LONG_PAUSE)
        if goes_on and before and not ends_sentence(before):
            spellings[0] = self._in_mid_sentence(spellings[0], encoded, before)
        words = time_words(self._biasing.respell(spellings, encoded), clip)
        return [] if _is_invented(words, clip) else words

    def _in_mid_sentence(self, first: Spelling, encoded: Floats, before: str) -> Spelling:
        """The context only decides on the capital: decoding with it makes the model skip words."""
        context = self.tokenizer.encode(before)[-CONTEXT_TOKENS:]
        emissions = decode(self.decoder, encoded[: first.spoken[-1].stop + 1], context)
        again = split_words(emissions, self.tokenizer.pieces)
        lower = first.text[:2].lower() + first.text[2:]
        return replace(first, text=lower) if again and again[0].text[:2] == lower[:2] else first

    @cached_property
    def _biasing(self) -> Biasing:
        terms = [*terms_in(self.options.prompt), *self.options.terms]
        return Biasing(terms, self.tokenizer.pieces, self.decoder)


def _is_invented(words: Sequence[Word], clip: Clip) -> bool:
    if not words or confidence(words) > (SURE_OF_FEW if len(words) <= FEW_WORDS else SURE_OF_MANY):
        return False
    return bool(pitched(clip).sum() < LEAST_PITCH)
