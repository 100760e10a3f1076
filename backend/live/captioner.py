"""Sound in, captions out: when to listen again, and when words become final.

It has no clock and no thread. Time is the sound that it has been fed.
"""

from collections import deque
from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

from backend.audio.activity import Clip, Samples, runs
from backend.audio.clock import FRAME_RATE, frames
from backend.live.boundaries import (
    best_division,
    frame_between,
    last_lull,
    sentences,
    settled_words,
    words_before_lull,
)
from backend.live.events import Caption
from backend.live.gate import SpeechGate
from backend.speech.hearing import Hearer, Hearing
from backend.transcripts.transcript import Segment, Word
from backend.typography.sentence_ends import ends_sentence

LEAD = frames(0.6)  # kept before speech, whose soft beginning the gate may miss
TAIL = frames(0.2)  # heard after speech, for the same reason
LEAST_SOUND = frames(0.12)  # less is a click
FIRST_LOOK = frames(0.3)  # of speech, before its first provisional words
STEP = frames(0.25)  # of new sound between passes, at least
IDLE_STEP = frames(1)  # the same, for sound that keeps turning out not to be speech
SENTENCE_PAUSE = frames(0.5)
PAUSE = frames(0.9)  # ends an utterance even in mid-sentence
LONG_UTTERANCE, SHORT_PAUSE = frames(3), frames(0.26)  # after the one, the other is enough
HUSH = frames(0.08)  # may be the start of a pause, which a pass begun now would be late for
LONG = frames(8.4)  # running speech is divided here, before it outgrows the shortest window
LONGEST = frames(14)  # heard at once when catching up
CARRIED = frames(2)  # of a long sound without words, in case speech begins at its end
UNEXPLAINED = frames(1)  # of speech after the last word, which is then heard again
SLOW_PASS = frames(2)
UNSURE_END = 0.16  # seconds: Whisper guesses at a word that has only just begun


@dataclass(frozen=True)
class _Draft:
    hearing: Hearing
    length: int  # frames of the buffer that were heard


class Captioner:
    def __init__(self, hearer: Hearer) -> None:
        self._hearer = hearer
        self._gate = SpeechGate()
        self._buffer = self._gate.feed(np.zeros(0, np.float32))
        self._draft = _Draft(Hearing(), 0)
        self._id = 1
        self._shown = ""
        self._passed_at: int | None = None
        self._pass_lengths = deque([0, 0], maxlen=2)

    @property
    def in_speech(self) -> bool:
        return bool(self._buffer.voiced.sum() >= LEAST_SOUND)

    @property
    def reached(self) -> float:
        """The time up to which all speech has been heard."""
        if not self.in_speech:
            return self._buffer.end
        return self._buffer.start + self._draft.length / FRAME_RATE

    def feed(self, samples: Samples) -> None:
        """Give it everything that has arrived since the last `update`."""
        self._buffer += self._gate.feed(samples)

    def update(self) -> list[Caption]:
        """Do what is due, in one pass of the model at most."""
        self._time_last_pass()
        self._skip_silence()
        window = self._buffer.cut(0, LONGEST)
        if not self.in_speech:
            return self._show(())
        if stop := self._utterance_end(window):
            return self._conclude(stop)
        if len(window) >= LONG:
            return self._divide(window)
        return self._refresh(window) if self._wants_refresh(window) else []

    def flush(self) -> list[Caption]:
        """Make the next part final without waiting for more sound. Repeat while `in_speech`."""
        self._skip_silence()
        if len(self._buffer) > LONGEST:
            return self.update()
        return self._conclude(len(self._buffer)) if self.in_speech else self._show(())

    def _time_last_pass(self) -> None:
        if self._passed_at is not None:
            self._pass_lengths.append(self._buffer.first + len(self._buffer) - self._passed_at)
            self._passed_at = None

    def _skip_silence(self) -> None:
        voiced = self._buffer.voiced
        sounds = (
            start
            for start, stop in runs(voiced, bridge=PAUSE)
            if voiced[start:stop].sum() >= LEAST_SOUND or len(voiced) - stop < PAUSE
        )
        if (silent := next(sounds, len(voiced)) - LEAD) > 0:
            self._drop(silent)

    def _utterance_end(self, window: Clip) -> int:
        """The frame after the last utterance that has ended, or zero."""
        stops = [stop for _, stop in runs(window.voiced, bridge=PAUSE)]
        if len(window) - stops[-1] >= PAUSE:
            return stops[-1] + SENTENCE_PAUSE
        if len(stops) > 1:
            return stops[-2] + SENTENCE_PAUSE
        return self._draft.length if self._draft_is_complete(window) else 0

    def _draft_is_complete(self, window: Clip) -> bool:
        """Whether it ends in a long enough pause, even if speech has resumed during its pass."""
        words = self._draft.hearing.words
        if not words:
            return False
        end = _speech_end(window.cut(0, self._draft.length))
        needed = SENTENCE_PAUSE if ends_sentence(words[-1].word) else PAUSE
        if end >= LONG_UTTERANCE:
            needed = SHORT_PAUSE
        is_quiet = len(window) >= end + needed and not window.voiced[end : end + needed].any()
        return is_quiet and self._has_heard(end)

    def _has_heard(self, speech_end: int) -> bool:
        return self._draft.length >= speech_end + TAIL

    def _wants_refresh(self, window: Clip) -> bool:
        """A machine that is behind spends its time on final text alone."""
        if min(self._pass_lengths) > SLOW_PASS or window.voiced.sum() < FIRST_LOOK:
            return False
        speech_end = _speech_end(window)
        if self._has_heard(speech_end):
            return False
        # Hearing the end of speech at once has the final text ready when the pause is confirmed.
        if len(window) >= speech_end + TAIL:
            return True
        if len(window) >= speech_end + HUSH:
            return False
        wordless = not self._draft.hearing.words and self._draft.length > CARRIED
        return len(window) - self._draft.length >= (IDLE_STEP if wordless else STEP)

    def _refresh(self, window: Clip) -> list[Caption]:
        earlier = self._draft.hearing.words
        lull = last_lull(window)
        is_new_lull = lull > last_lull(window.cut(0, max(self._draft.length, 1)))
        words = self._hear(window, is_new_lull or len(window) >= _speech_end(window) + TAIL).words
        count = words_before_lull(words, lull, window)
        if words and count == len(words):
            return self._close(words, lull)
        return self._split(window, max(count, settled_words(words, earlier, window)))

    def _divide(self, window: Clip) -> list[Caption]:
        words = self._hear(window, careful=True).words
        if count := best_division(words, window):
            return self._split(window, count)
        stop = len(window) - CARRIED
        ended = [word for word in words if frames(word.end) - window.first <= stop]
        return self._close(ended, stop)

    def _split(self, window: Clip, count: int) -> list[Caption]:
        """The draft's first `count` words become final, and the others are shown for now."""
        words = self._draft.hearing.words
        finals = self._finalise(words[:count])
        rest = [word for word in words[count:] if word.start < window.end - UNSURE_END]
        provisional = self._show(rest)
        if count:
            self._drop(frame_between(words[count - 1], words[count], window))
        return finals + provisional

    def _conclude(self, stop: int) -> list[Caption]:
        clip = self._buffer.cut(0, stop)
        if not self._has_heard(_speech_end(clip)) or self._draft.length > stop + PAUSE:
            self._hear(clip, careful=True)
        words = self._draft.hearing.words
        explained = frames(words[-1].end) - clip.first if words else 0
        stopped_early = explained > 0 and clip.voiced[explained:].sum() >= UNEXPLAINED
        return self._close(words, explained if stopped_early else min(stop, self._draft.length))

    def _close(self, words: Sequence[Word], stop: int) -> list[Caption]:
        """The words become final, the sound before `stop` is done with, and nothing is shown."""
        finals = self._finalise(words)
        self._drop(stop)
        return finals + self._show(())

    def _hear(self, clip: Clip, careful: bool) -> Hearing:
        self._draft = _Draft(self._hearer.hear(clip, careful), len(clip))
        self._passed_at = self._buffer.first + len(self._buffer)
        return self._draft.hearing

    def _drop(self, count: int) -> None:
        self._buffer = self._buffer.cut(count)
        self._draft = _Draft(Hearing(), 0)

    def _finalise(self, words: Sequence[Word]) -> list[Caption]:
        captions = []
        for sentence in sentences(words):
            captions.append(Caption(self._id, True, self._segment(sentence)))
            self._id, self._shown = self._id + 1, ""
        if words and not self._draft.hearing.flags:
            self._hearer.remember("".join(word.word for word in words))
        return captions

    def _show(self, words: Sequence[Word]) -> list[Caption]:
        segment = self._segment(words)
        if segment.text == self._shown:
            return []
        self._shown = segment.text
        return [Caption(self._id, False, segment)]

    def _segment(self, words: Sequence[Word]) -> Segment:
        hearing = self._draft.hearing
        start, end = (words[0].start, words[-1].end) if words else (self._buffer.start,) * 2
        text = "".join(word.word for word in words).strip()
        return Segment(start, end, hearing.language, text, {}, tuple(words), hearing.flags)


def _speech_end(clip: Clip) -> int:
    return len(clip) - int(clip.voiced[::-1].argmax())
