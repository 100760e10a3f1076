"""Transcribing a few windows together, then going back over whatever was missed in them."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from functools import partial

from backend.audio.activity import Clip
from backend.audio.clock import frames
from backend.speech.arrays import Tokens
from backend.speech.gaps import echoes, interleave, unexplained
from backend.speech.headway import Headway
from backend.speech.options import SpeechOptions
from backend.speech.whisper.decoding import DecodingResult
from backend.speech.whisper.fallback import DecodingRequest, decode_with_fallback
from backend.speech.whisper.hallucinations import without_hallucinations
from backend.speech.whisper.language import LanguageDetection, detect_language
from backend.speech.whisper.model import Whisper
from backend.speech.whisper.network.merging import Merged
from backend.speech.whisper.no_speech import (
    CERTAIN_LANGUAGE,
    NO_SPEECH,
    is_speech,
    may_be_in,
    may_be_speech,
)
from backend.speech.whisper.segments import build_segments
from backend.transcripts.transcript import Segment
from models.cancellation import CancelToken

CONTEXT_TOKENS = 48
DEEPEST = 4  # how often a window may be divided
SHORT_CLIP = frames(12)  # enough to tell the language
SHORTEST_PART = frames(1)
STAMP_ERROR = frames(0.2)


@dataclass(frozen=True)
class Context:
    """What a window inherits from the one before it."""

    language: str | None = None
    tokens: Tokens = ()


@dataclass(frozen=True)
class WindowResult:
    segments: list[Segment]
    context: Context


@dataclass(frozen=True)
class BatchTranscriber:
    model: Whisper
    options: SpeechOptions
    cancel: CancelToken
    headway: Headway = field(default_factory=Headway)

    def transcribe(
        self, clips: Sequence[Clip], contexts: Sequence[Context], depth: int = 0
    ) -> list[WindowResult]:
        for clip in () if depth else clips:
            self.headway.opened(clip)
        detections = self._detect(clips, depth)
        changes = [found.change(clip) for found, clip in zip(detections, clips, strict=True)]
        requests = {
            n: self._request(clips[n], detections[n], contexts[n], depth)
            for n in range(len(clips))
            if not changes[n]
        }

        def on_step(n: int, tokens: Tokens) -> None:
            if not depth and requests[n].may_be_speech:
                self.headway.stepped(clips[n], partial(self.model.tokenizer.decode, tokens))

        results = decode_with_fallback(self.model, requests, self.options, self.cancel, on_step)

        # The batch is decoded, so the model is free for parts of it.
        transcribed = []
        for n, clip in enumerate(clips):
            if change := changes[n]:
                transcribed.append(self._in_two(clip, change, contexts[n], depth))
            elif not is_speech(detections[n], results[n]):
                doubts = self._untranscribed(unexplained(clip, []), requests[n])
                transcribed.append(WindowResult(doubts, Context(contexts[n].language)))
            elif results[n].ran_out and len(clip) >= 3 * SHORTEST_PART:
                transcribed.append(self._go_on(clip, results[n], requests[n], depth))
            else:
                transcribed.append(self._complete(clip, results[n], requests[n], depth))
        return transcribed

    def detect(self, clips: Sequence[Clip]) -> str | None:
        """The language of the first of these windows that clearly holds speech."""
        for clip in clips:
            self.headway.opened(clip)
            found = self.detect_language(clip.cut(0, SHORT_CLIP))
            if found.no_speech < NO_SPEECH and found.certainty > CERTAIN_LANGUAGE:
                return found.language(None)
        return None

    def detect_language(self, clip: Clip) -> LanguageDetection:
        """Of the clip as a whole."""
        return self._detect([clip], DEEPEST)[0]

    def _speaks(self, language: str, clip: Clip) -> bool:
        found = self.detect_language(clip)
        is_certain = found.is_telling and found.certainty > CERTAIN_LANGUAGE
        return is_certain or may_be_in(language, found, clip)

    def _detect(self, clips: Sequence[Clip], depth: int) -> list[LanguageDetection]:
        def encode(clip: Clip) -> Merged:
            self.cancel.check()
            features = self.model.encoder.encode_merged(clip.levelled())
            if not depth:
                self.headway.encoded(clip)
            return features

        self.model.decoder.set_audio_features(map(encode, clips))
        self.cancel.check()
        in_parts = self.options.language is None and depth < DEEPEST
        return detect_language(self.model, clips, self.model.config.audio_positions, in_parts)

    def _request(
        self, clip: Clip, found: LanguageDetection, context: Context, depth: int
    ) -> DecodingRequest:
        language = self.options.language or found.language(context.language)
        tokens = context.tokens if language == context.language else ()
        is_promising = may_be_speech(found, clip, passed_over=depth > 0)
        return DecodingRequest(language, tokens, is_promising, len(clip))

    def _in_two(self, clip: Clip, cut: int, context: Context, depth: int) -> WindowResult:
        (first,) = self.transcribe([clip.cut(0, cut)], [context], depth + 1)
        (second,) = self.transcribe([clip.cut(cut)], [first.context], depth + 1)
        return WindowResult(first.segments + second.segments, second.context)

    def _go_on(
        self, clip: Clip, result: DecodingResult, request: DecodingRequest, depth: int
    ) -> WindowResult:
        """Some scripts take more tokens than fit. What follows closed segments is heard again."""
        depth, context = max(depth, 1), Context(request.language)
        closed, stop = result.closed(self.model.tokenizer.first_timestamp)
        if not SHORTEST_PART <= stop <= len(clip) - SHORTEST_PART:
            middle = clip.quietest(len(clip) // 3, 2 * len(clip) // 3)
            return self._in_two(clip, middle, context, depth - 1)
        stop = clip.quietest(stop - STAMP_ERROR, stop + STAMP_ERROR)
        first = self._complete(clip.cut(0, stop), closed, request, depth)
        (rest,) = self.transcribe([clip.cut(stop)], [context], depth)
        return WindowResult(first.segments + rest.segments, rest.context)

    def _written(self, request: DecodingRequest) -> str:
        return "en" if self.options.task == "translate" else request.language

    def _untranscribed(self, gaps: Sequence[Clip], request: DecodingRequest) -> list[Segment]:
        return [
            Segment(gap.start, gap.end, self._written(request), "", flags=("untranscribed",))
            for gap in gaps
            if request.may_be_speech
        ]

    def _complete(
        self, clip: Clip, result: DecodingResult, request: DecodingRequest, depth: int
    ) -> WindowResult:
        language, written = request.language, self._written(request)
        segments = build_segments(result, clip, written, self.model.tokenizer)
        if language == written:  # a translation's words have no sound of their own
            segments = without_hallucinations(segments, clip, partial(self._speaks, language))
        gaps = unexplained(clip, segments)
        recovered: list[Segment] = []
        if segments and depth < DEEPEST:
            for gap in gaps:
                (second_look,) = self.transcribe([gap], [Context(language)], depth + 1)
                recovered += [s for s in second_look.segments if not echoes(s, segments)]
        else:
            recovered = self._untranscribed(gaps, request)
        segments = interleave(segments, recovered)

        # Doubtful text would lead the next window astray.
        text = "".join(word.word for s in segments if s.language == written for word in s.words)
        trusted = "" if any(segment.flags for segment in segments) else text
        tokens = self.model.tokenizer.encode(trusted)[-CONTEXT_TOKENS:]
        return WindowResult(segments, Context(language, tokens))
