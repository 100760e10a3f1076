"""Decoding the windows whose audio features the decoder holds, and judging what comes out."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace

from backend.speech.arrays import Floats, Indices, Tokens
from backend.speech.samplers.base import (
    Hypothesis,
    LogitFilter,
    Prediction,
    Rules,
    Sampler,
    Watcher,
)
from backend.speech.whisper.filters import (
    WHOLE_WINDOW,
    FinishOpenedText,
    PoolTimestamps,
    SuppressAtStart,
    SuppressTokens,
    TimestampGrammar,
)
from backend.speech.whisper.model import Whisper
from backend.speech.whisper.network.decoder import DecoderState
from backend.speech.whisper.repetition import is_repetitive, loop_start
from models.cancellation import CancelToken

LOWEST_MEAN_LOGPROB = -1.0


@dataclass(frozen=True)
class DecodingResult:
    """One attempt at a window. A loop is already cut back to its first turn."""

    tokens: Tokens
    logprobs: tuple[float, ...]
    attention: Floats  # [tokens, audio positions]
    mean_logprob: float
    text_logprobs: tuple[float, ...]
    repetitive: bool
    ran_out: bool = False  # of room, before the end token

    @property
    def flags(self) -> tuple[str, ...]:
        if self.repetitive:
            return ("repetition",)
        return ("low-confidence",) if self.mean_logprob < LOWEST_MEAN_LOGPROB else ()

    def closed(self, first_timestamp: int) -> tuple["DecodingResult", int]:
        """The result up to its last closing timestamp, and that one's frame, or else zero."""
        for at in reversed(range(1, len(self.tokens))):
            if self.tokens[at - 1] < first_timestamp <= self.tokens[at]:
                kept = slice(at + 1)
                tokens, logprobs, attention = self.tokens, self.logprobs, self.attention
                cut = replace(
                    self, tokens=tokens[kept], logprobs=logprobs[kept], attention=attention[kept]
                )
                return cut, tokens[at] - first_timestamp
        return self, 0

    def beats(self, other: "DecodingResult") -> bool:
        return (not self.repetitive, self.mean_logprob) > (not other.repetitive, other.mean_logprob)


def decode(
    model: Whisper,
    prompts: dict[int, Tokens],
    sampler: Sampler,
    cancel: CancelToken,
    token_limit: int | None = None,
    on_step: Watcher = lambda window, tokens: None,
    filters: Sequence[LogitFilter] = (),
    sound: Mapping[int, int] | None = None,
) -> dict[int, DecodingResult]:
    """A result for each window that is given a prompt. `sound` has their lengths, in frames."""

    def step(state: DecoderState, parents: Indices, tokens: Indices) -> Prediction[DecoderState]:
        cancel.check()
        return model.decoder.step(state, parents, tokens)

    room = model.config.text_positions - max(len(prompt) for prompt in prompts.values())
    timestamps = all(model.tokenizer.no_timestamps not in prompt for prompt in prompts.values())
    limit, windows = min(token_limit or room, room), list(prompts)
    rules = [
        whisper_rules(model, limit, timestamps, sound[window] if sound else WHOLE_WINDOW)
        for window in windows
    ]
    rules = [replace(own, filters=[*filters, *own.filters]) for own in rules]
    hypotheses, state = sampler.decode(
        step, model.decoder.start(prompts), rules, lambda n, tokens: on_step(windows[n], tokens)
    )
    return {
        window: _result(model, hypothesis, state)
        for window, hypothesis in zip(prompts, hypotheses, strict=True)
    }


def whisper_rules(
    model: Whisper, token_limit: int, timestamps: bool, sound: int = WHOLE_WINDOW
) -> Rules:
    tokenizer = model.tokenizer
    end, first = tokenizer.end, tokenizer.first_timestamp
    filters: list[LogitFilter] = [
        SuppressTokens([*model.config.suppress_tokens, *range(end + 1, first)])
    ]
    if timestamps:
        filters += [
            TimestampGrammar(end, first),
            FinishOpenedText(end, first, sound),
            PoolTimestamps(first),
        ]
    else:
        filters += [
            SuppressTokens(range(first, model.config.vocabulary_size)),
            SuppressAtStart([end]),
        ]

    def is_finished(tokens: Tokens) -> bool:
        if tokens[-1] == end or len(tokens) >= token_limit:
            return True
        return loop_start(tokenizer.text_only(tokens)) is not None

    return Rules(filters, is_finished)


def _result(model: Whisper, hypothesis: Hypothesis, state: DecoderState) -> DecodingResult:
    tokens, tokenizer = hypothesis.tokens, model.tokenizer
    text_at = [at for at, token in enumerate(tokens) if token < tokenizer.end]
    loop = loop_start(tokenizer.text_only(tokens))
    kept = len(tokens) if loop is None else text_at[loop]
    attention = state.alignment(hypothesis.trail[: kept + 1])
    if len(attention) > kept:
        # An end token in the loop's place takes up the audio that was not transcribed.
        tokens = (*tokens[:kept], tokenizer.end)
    return DecodingResult(
        tokens,
        hypothesis.logprobs[: len(tokens)],
        attention,
        hypothesis.mean_logprob,
        tuple(hypothesis.logprobs[at] for at in text_at if at < kept),
        repetitive=loop is not None or is_repetitive(tokenizer.decode(tokens)),
        ran_out=loop is None and tokens[-1] != tokenizer.end,
    )
