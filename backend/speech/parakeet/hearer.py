"""One pass of Parakeet over a few seconds of sound."""

from backend.audio.activity import Clip
from backend.audio.clock import frames
from backend.speech.hearing import Hearing
from backend.speech.parakeet.doubts import PLAUSIBLE
from backend.speech.parakeet.language import LanguageHolder
from backend.speech.parakeet.model import Parakeet
from backend.speech.parakeet.recovery import complete
from backend.speech.parakeet.words import POSITION, build_segments, confidence, words_of
from backend.transcripts.transcript import Word

LEAD_IN = frames(3)  # of the speech before a clip, without which a short one is often misheard
CONTEXT_LETTERS = 80
FIRST_WORDS = frames(1.5)


class ParakeetHearer:
    def __init__(self, model: Parakeet, holder: LanguageHolder) -> None:
        self._model, self._holder = model, holder
        self._language: str | None = None
        self._candidate: str | None = None
        self._said = ""
        self._last: Clip | None = None
        self._lead_in: Clip | None = None

    def hear(self, clip: Clip, careful: bool) -> Hearing:
        words = self._after_lead_in(clip, careful)
        if not careful and len(clip) < FIRST_WORDS and words and confidence(words) < PLAUSIBLE:
            return Hearing()  # too little to tell from a language that the model does not know
        segments = (
            complete(self._model, clip, words, self._said)
            if careful and words
            else build_segments(words)
        )
        held, self._candidate = self._holder.hold(clip, segments, self._language)
        spoken = [segment for segment in held if segment.words]
        if not spoken:
            return Hearing()
        flags = tuple(dict.fromkeys(flag for segment in spoken for flag in segment.flags))
        return Hearing(tuple(words_of(spoken)), spoken[-1].language, flags)

    def remember(self, text: str) -> None:
        self._said = (self._said + text)[-CONTEXT_LETTERS:]
        self._language = self._candidate

    def _after_lead_in(self, clip: Clip, careful: bool) -> list[Word]:
        if self._last is not None and self._last.first < clip.first:
            past = self._last.cut(0, clip.first - self._last.first)
            past = self._lead_in + past if self._lead_in else past
            self._lead_in = past.cut(len(past) - LEAD_IN)
        self._last = clip
        lead_in = self._lead_in
        if not lead_in or not careful:
            return self._model.words(clip, self._model.encode(clip), self._said)
        lead_in = lead_in.cut(len(lead_in) % POSITION)
        encoded = self._model.encode(lead_in + clip)[len(lead_in) // POSITION :]
        return self._model.words(clip, encoded, self._said)
