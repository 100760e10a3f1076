"""Transcribing a few windows together, then going back over whatever was missed in them."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import partial

from backend.audio.activity import Clip
from backend.audio.clock import frames
from backend.speech.arrays import Floats, Tokens
from backend.speech.gaps import echoes, interleave, unexplained
from backend.speech.options import SpeechOptions
from backend.speech.whisper.decoding import Reading
from backend.speech.whisper.fallback import Request, best_readings
from backend.speech.whisper.hallucinations import without_inventions
from backend.speech.whisper.language import SURE, Survey, survey
from backend.speech.whisper.model import Whisper
from backend.speech.whisper.no_speech import CERTAIN_LANGUAGE, NO_SPEECH, is_speech, may_be_speech
from backend.speech.whisper.segments import build_segments
from backend.transcripts.transcript import Segment
from models.cancellation import CancelToken

CONTEXT_TOKENS = 48
DEEPEST = 4  # how often a window may be divided
SHORT_CLIP, SHORT_WINDOW = frames(12), frames(15)  # Whisper loops on much shorter windows


@dataclass(frozen=True)
class Context:
    """What a window inherits from the one before it."""

    language: str | None = None
    tokens: Tokens = ()


@dataclass(frozen=True)
class Outcome:
    segments: list[Segment]
    context: Context


@dataclass(frozen=True)
class BatchTranscriber:
    model: Whisper
    options: SpeechOptions
    cancel: CancelToken

    def transcribe(
        self, clips: Sequence[Clip], contexts: Sequence[Context], depth: int = 0
    ) -> list[Outcome]:
        surveys = self._listen(clips, depth)
        changes = [found.change(clip) for found, clip in zip(surveys, clips, strict=True)]
        requests = {
            n: self._request(clips[n], surveys[n], contexts[n], depth)
            for n in range(len(clips))
            if not changes[n]
        }
        readings = best_readings(self.model, requests, self.options, self.cancel)

        # The batch is read, so the model is free to listen to parts of it.
        outcomes = []
        for n, clip in enumerate(clips):
            if change := changes[n]:
                outcomes.append(self._in_two(clip, change, contexts[n], depth))
            elif is_speech(surveys[n], readings[n]):
                outcomes.append(self._complete(clip, readings[n], requests[n], depth))
            else:
                doubts = self._untranscribed(unexplained(clip, []), requests[n])
                outcomes.append(Outcome(doubts, Context(contexts[n].language)))
        return outcomes

    def detect(self, clips: Sequence[Clip]) -> str | None:
        """The language of the first of these windows that clearly holds speech."""
        for clip in clips:
            (found,) = self._listen([clip.cut(0, SHORT_CLIP)], DEEPEST)
            if found.no_speech < NO_SPEECH and found.certainty > CERTAIN_LANGUAGE:
                return found.language(None)
        return None

    def _speaks(self, language: str, clip: Clip) -> bool:
        (found,) = self._listen([clip], DEEPEST)
        return found.languages[language] > SURE or found.certainty > CERTAIN_LANGUAGE

    def _listen(self, clips: Sequence[Clip], depth: int) -> list[Survey]:
        positions = self.model.config.audio_positions
        if depth and max(map(len, clips)) <= SHORT_CLIP:
            positions = SHORT_WINDOW

        def encode(clip: Clip) -> Floats:
            self.cancel.check()
            return self.model.encoder.encode(clip.levelled(), positions)

        self.model.decoder.listen(map(encode, clips))
        self.cancel.check()
        in_parts = self.options.language is None and depth < DEEPEST
        return survey(self.model, clips, positions, in_parts)

    def _request(self, clip: Clip, found: Survey, context: Context, depth: int) -> Request:
        language = self.options.language or found.language(context.language)
        tokens = context.tokens if language == context.language else ()
        return Request(language, tokens, may_be_speech(found, clip, passed_over=depth > 0))

    def _in_two(self, clip: Clip, cut: int, context: Context, depth: int) -> Outcome:
        (first,) = self.transcribe([clip.cut(0, cut)], [context], depth + 1)
        (second,) = self.transcribe([clip.cut(cut)], [first.context], depth + 1)
        return Outcome(first.segments + second.segments, second.context)

    def _written(self, request: Request) -> str:
        return "en" if self.options.task == "translate" else request.language

    def _untranscribed(self, gaps: Sequence[Clip], request: Request) -> list[Segment]:
        return [
            Segment(gap.start, gap.end, self._written(request), "", flags=("untranscribed",))
            for gap in gaps
            if request.may_be_speech
        ]

    def _complete(self, clip: Clip, reading: Reading, request: Request, depth: int) -> Outcome:
        language, written = request.language, self._written(request)
        segments = build_segments(reading, clip, written, self.model.vocabulary)
        if language == written:  # a translation's words have no sound of their own
            segments = without_inventions(segments, clip, partial(self._speaks, language))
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
        tokens = self.model.vocabulary.encode(trusted)[-CONTEXT_TOKENS:]
        return Outcome(segments, Context(language, tokens))
