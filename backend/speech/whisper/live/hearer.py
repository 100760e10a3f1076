"""One pass of Whisper over a few seconds of sound."""

from dataclasses import replace

import numpy as np

from backend.audio.activity import Clip, Samples
from backend.audio.clock import frames
from backend.speech.arrays import Tokens
from backend.speech.hearing import Hearing
from backend.speech.options import SpeechOptions
from backend.speech.samplers.base import Sampler
from backend.speech.samplers.beam import BeamSampler
from backend.speech.samplers.greedy import GreedySampler
from backend.speech.whisper.decoding import DecodingResult, decode
from backend.speech.whisper.language import LEAST_SPEECH, LanguageDetection, detect_language
from backend.speech.whisper.live.lead_in import LeadIn, RecentSpeech
from backend.speech.whisper.model import Whisper
from backend.speech.whisper.no_speech import NO_SPEECH, is_speech, may_be_in, may_be_speech
from backend.speech.whisper.segments import build_segments
from backend.typography.sentence_ends import ends_clause
from models.cancellation import CancelToken

# Under 10 s Whisper loops, and it needs some silence after the sound to know where to stop.
WINDOWS = (frames(10), frames(15), frames(30))
PADDING = frames(1)
LEAD_IN_PADDING = frames(2)
NARROWEST_FOR_SHORTEST = 512  # whisper-tiny is narrower, and repeats itself in 10 s windows
NARROW_BEAM = BeamSampler(width=3, margin=1.5)
HINT_TOKENS = 64
CONTEXT_TOKENS = 24
TOKENS_PER_SECOND = 45  # fluent Malayalam, whose script takes the most, needs 35


class WhisperHearer:
    def __init__(self, model: Whisper, options: SpeechOptions, cancel: CancelToken) -> None:
        self._model = model
        self._options = options
        self._cancel = cancel
        self._windows = WINDOWS if model.config.width >= NARROWEST_FOR_SHORTEST else WINDOWS[1:]
        self._hints = model.tokenizer.encode(options.hints)[:HINT_TOKENS]
        self._context: Tokens = ()
        self._language = options.language
        self._candidate = options.language
        self._recent = RecentSpeech()
        self._last: Clip | None = None
        self._continues = False  # whether the last clip was clearly more of the same language

    def warm_up(self) -> None:
        """The first pass packs the weights, which nobody's first words should wait for."""
        self._encode(np.zeros(0, np.float32), self._windows[0])

    def hear(self, clip: Clip, careful: bool) -> Hearing:
        has_grown = self._last is not None and self._last.first == clip.first
        self._last = clip
        self._recent.continue_at(clip.first)
        # Detection cannot judge a clip behind other speech, so an earlier one has to vouch for it.
        if careful and has_grown and self._continues and self._options.task == "transcribe":
            lead_in = self._recent.lead_in(self._windows[0] - LEAD_IN_PADDING - len(clip))
            if lead_in and self._language:
                return self._hear_after(lead_in, clip, self._language)
        hearing = self._hear_alone(clip, careful)
        self._continues &= bool(hearing.words)
        return hearing

    def remember(self, text: str) -> None:
        if self._candidate != self._language:
            self._context = ()
            self._recent.clear()
        tokens = self._model.tokenizer.encode(text)
        self._context = (self._context + tokens)[-CONTEXT_TOKENS:]
        self._language = self._candidate
        if self._last is not None:
            self._recent.add(self._last, tokens)

    def _hear_after(self, lead_in: LeadIn, clip: Clip, language: str) -> Hearing:
        self._encode(np.concatenate([lead_in.samples, clip.levelled()]), self._windows[0])
        context = self._hints + self._context[: -len(lead_in.tokens)]
        result = self._decode(clip, language, context, NARROW_BEAM, lead_in.tokens)
        repeats = says_twice(lead_in.tokens[-CONTEXT_TOKENS:] + result.tokens)
        if result.flags or repeats or lead_in.was_read_again(result.attention):
            return self._hear_again(clip, language, self._windows[1])
        # The lead-in is final, so it is too late for its punctuation.
        first = self._model.tokenizer.decode(result.tokens[:1])
        late = len(first) == 1 and ends_clause(first)
        own = replace(
            result,
            tokens=result.tokens[late:],
            logprobs=result.logprobs[late:],
            attention=result.attention[late:, lead_in.length :],
        )
        return self._words(own, clip, language)

    def _hear_alone(self, clip: Clip, careful: bool) -> Hearing:
        shortest, *longer = (size for size in self._windows if len(clip) + PADDING <= size)
        found = self._detect(clip, shortest)
        language = self._options.language or found.language(self._language)
        self._continues = self._goes_on(found, clip)
        is_likely = may_be_speech(found, clip) or self._continues
        if not is_likely and found.speech < LEAST_SPEECH:
            return Hearing()
        context = self._context if is_likely and language == self._language else ()
        sampler = NARROW_BEAM if careful else GreedySampler()
        result = self._decode(clip, language, self._hints + context, sampler)
        if not is_likely and not is_speech(found, result):
            return Hearing()
        self._candidate = language if found.speech >= LEAST_SPEECH else self._language
        if longer and (result.repetitive or says_twice(result.tokens)):
            return self._hear_again(clip, language, longer[0])
        return self._words(result, clip, language)

    def _hear_again(self, clip: Clip, language: str, positions: int) -> Hearing:
        """If the speaker did repeat a phrase, a longer window will say so too."""
        self._encode(clip.levelled(), positions)
        return self._words(self._decode(clip, language, (), GreedySampler()), clip, language)

    def _words(self, result: DecodingResult, clip: Clip, language: str) -> Hearing:
        written = "en" if self._options.task == "translate" else language
        segments = build_segments(result, clip, written, self._model.tokenizer)
        return Hearing(tuple(w for s in segments for w in s.words), written, result.flags)

    def _goes_on(self, found: LanguageDetection, clip: Clip) -> bool:
        """A few words in noise prove little, unless they are in the language being spoken."""
        return found.no_speech < NO_SPEECH and may_be_in(self._language or "", found, clip)

    def _encode(self, samples: Samples, positions: int) -> None:
        self._cancel.check()
        self._model.decoder.set_audio_features([self._model.encoder.encode(samples, positions)])

    def _detect(self, clip: Clip, positions: int) -> LanguageDetection:
        self._encode(clip.levelled(), positions)
        (found,) = detect_language(self._model, [clip], positions, in_parts=False)
        # The gate has already judged the frames against the room, with more to go by.
        return replace(found, speech=int(clip.voiced.sum()))

    def _decode(
        self, clip: Clip, language: str, context: Tokens, sampler: Sampler, forced: Tokens = ()
    ) -> DecodingResult:
        tokenizer = self._model.tokenizer
        prompt = tokenizer.prompt(language, self._options.task, context, timestamps=False) + forced
        limit = round((clip.end - clip.start + 1) * TOKENS_PER_SECOND)
        result = decode(self._model, {0: prompt}, sampler, self._cancel, limit)[0]
        return replace(result, repetitive=True) if len(result.tokens) >= limit else result


def says_twice(tokens: Tokens) -> bool:
    """Whether a phrase follows itself, which is how a short window usually fails."""
    return any(
        tokens[start : start + length] == tokens[start + length : start + 2 * length]
        for length in range(2, len(tokens) // 2 + 1)
        for start in range(len(tokens) - 2 * length + 1)
    )
