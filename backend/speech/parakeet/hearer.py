"""One pass of Parakeet over a few seconds of sound."""

from collections.abc import Sequence
from dataclasses import replace

from backend.audio.activity import Clip, runs
from backend.audio.clock import frames
from backend.speech.gaps import letters
from backend.speech.hearing import Hearing
from backend.speech.parakeet.doubts import PLAUSIBLE
from backend.speech.parakeet.language import LanguageHolder
from backend.speech.parakeet.model import Parakeet
from backend.speech.parakeet.recovery import complete
from backend.speech.parakeet.words import build_segments, confidence, words_of
from backend.transcripts.transcript import Word

# A short clip is often misheard alone, so the speech before it is heard again too.
LONGEST_LEAD_IN, SHORTEST_LEAD_IN, USUAL_WINDOW = frames(3), frames(1.5), frames(5)
PAUSE, STUB = frames(0.16), frames(0.3)
DEPTH = 20.0  # dB under the loudest frame, of a pause
FIRST_WORDS = frames(1.5)
NEAR, FAR = 0.4, 1.2  # seconds by which one final word, or two, may have another time now


class ParakeetHearer:
    def __init__(self, model: Parakeet, holder: LanguageHolder) -> None:
        self._model, self._holder = model, holder
        self._language: str | None = None
        self._candidate: str | None = None
        self._said = ""  # the last final text
        self._last: Clip | None = None
        self._past: Clip | None = None

    def hear(self, clip: Clip, careful: bool) -> Hearing:
        self._advance_to(clip)
        clip, words = self._words(_without_stub(clip))
        if not careful and len(clip) < FIRST_WORDS and words and confidence(words) < PLAUSIBLE:
            return Hearing()  # too little to tell from a language that the model does not know
        segments = complete(self._model, clip, words) if careful else build_segments(words)
        held, self._candidate = self._holder.hold(clip, segments, self._language)
        spoken = [segment for segment in held if segment.words]
        if not spoken:
            return Hearing()
        flags = tuple(dict.fromkeys(flag for segment in spoken for flag in segment.flags))
        return Hearing(tuple(words_of(spoken)), spoken[-1].language, flags)

    def remember(self, text: str) -> None:
        if self._candidate != self._language and self._language:
            self._past = None
        self._said, self._language = text, self._candidate

    def _advance_to(self, clip: Clip) -> None:
        if self._last is not None and self._last.first < clip.first:
            heard = self._last.cut(0, clip.first - self._last.first)
            past = self._past + heard if self._past else heard
            self._past = past.cut(len(past) - LONGEST_LEAD_IN)
        self._last = clip

    def _words(self, clip: Clip) -> tuple[Clip, list[Word]]:
        """What follows the final text: its sound and its words."""
        window = clip
        if self._past:
            room = max(USUAL_WINDOW - len(clip), SHORTEST_LEAD_IN)
            lead_in = self._past.cut(len(self._past) - room)
            window = replace(lead_in, first=clip.first - len(lead_in)) + clip
        words = self._model.words(window, self._model.encode(window))
        said = _count_said(words, self._said, clip.start) if self._past else 0
        if said:
            clip = clip.cut(min(frames(words[said - 1].end) - clip.first, len(clip) - 1))
        start = clip.start
        return clip, [
            replace(w, start=max(w.start, start), end=max(w.end, start)) for w in words[said:]
        ]


def _without_stub(clip: Clip) -> Clip:
    """The model guesses at a word that has only just begun, and places it in the pause before."""
    sounds = runs(clip.voiced & (clip.levels > clip.levels.max() - DEPTH), bridge=PAUSE)
    if len(sounds) > 1 and len(clip) - sounds[-1][0] < STUB:
        return clip.cut(0, sounds[-1][0] - frames(0.06))
    return clip


def _count_said(words: Sequence[Word], said: str, start: float) -> int:
    """How many of the words are final already: by their times, or near there by their text."""
    by_time = sum((word.start + word.end) / 2 < start for word in words)
    final, heard = [letters(word) for word in said.split()], [letters(word.word) for word in words]

    def ends_said(count: int) -> bool:
        late = words[count - 1].start - start
        if abs(count - by_time) <= 1 and late < NEAR:
            return heard[count - 1 : count] == final[-1:]
        return count > 1 and abs(late) < FAR and heard[count - 2 : count] == final[-2:]

    same = filter(ends_said, range(1, len(words) + 1))
    return min(same, key=lambda count: abs(count - by_time), default=by_time)
