"""Which sampler decodes a window first, and what is tried when its result is doubtful."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass
from difflib import SequenceMatcher
from functools import partial

from backend.speech.arrays import Tokens
from backend.speech.gaps import letters
from backend.speech.options import SpeechOptions
from backend.speech.samplers.base import Sampler, Watcher
from backend.speech.samplers.beam import BeamSampler
from backend.speech.samplers.contrastive import ContrastiveSampler
from backend.speech.samplers.greedy import GreedySampler
from backend.speech.whisper.decoding import DecodingResult, decode
from backend.speech.whisper.filters import WHOLE_WINDOW, ForceToken
from backend.speech.whisper.model import Whisper
from backend.typography.sentence_ends import ends_clause
from models.cancellation import CancelToken

SAMPLERS: dict[str, Sampler] = {
    "greedy": GreedySampler(),
    "beam": BeamSampler(width=4, margin=2.0),  # XNNPACK multiplies four rows at a time
    "contrastive": ContrastiveSampler(),
}
PRESET_SAMPLERS = {"accurate": "beam", "fast": "greedy"}
LAST_RESORT = SAMPLERS["contrastive"]  # benchmarks/speech_retries.py compares it with sampling
HINT_TOKENS = 150
LEAST_BARE_WORDS = 8  # fewer may well be the middle of a sentence
SAME_WORDS = 0.8

Decode = Callable[..., dict[int, DecodingResult]]


@dataclass(frozen=True)
class DecodingRequest:
    language: str
    context: Tokens  # the text before the window
    may_be_speech: bool  # music is always doubtful, and not worth another attempt
    sound: int = WHOLE_WINDOW  # frames


def decode_with_fallback(
    model: Whisper,
    requests: Mapping[int, DecodingRequest],
    options: SpeechOptions,
    cancel: CancelToken,
    on_step: Watcher = lambda window, tokens: None,
) -> dict[int, DecodingResult]:
    """Decode each requested window: with its context, then if need be without, then another way."""
    tokenizer = model.tokenizer
    hints = tokenizer.encode(options.hints)[:HINT_TOKENS]
    sampler = SAMPLERS[options.sampler or PRESET_SAMPLERS[options.preset]]
    results: dict[int, DecodingResult] = {}
    sound = {window: request.sound for window, request in requests.items()}
    run: Decode = partial(decode, model, cancel=cancel, sound=sound)

    def attempt(contexts: dict[int, Tokens], sampler: Sampler) -> None:
        prompts = {
            window: tokenizer.prompt(requests[window].language, options.task, context)
            for window, context in contexts.items()
        }
        decoded = run(prompts, sampler, on_step=on_step) if prompts else {}
        for window, result in decoded.items():
            if window not in results or result.beats(results[window]):
                results[window] = result

    def doubtful() -> list[int]:
        return [n for n, result in results.items() if result.flags and requests[n].may_be_speech]

    attempt({window: hints + request.context for window, request in requests.items()}, sampler)
    attempt({window: () for window in doubtful() if hints or requests[window].context}, sampler)
    attempt(dict.fromkeys(doubtful(), ()), LAST_RESORT)
    for window, result in results.items():
        prompt = tokenizer.prompt(requests[window].language, options.task, hints)
        results[window] = _punctuated(model, result, partial(run, {window: prompt}, sampler))
    return results


def _punctuated(model: Whisper, result: DecodingResult, decode_again: Decode) -> DecodingResult:
    """Whisper keeps to its first word's style, which with large-v3-turbo may be lower case."""
    words = model.tokenizer.decode(result.tokens).split()
    is_bare = "".join(words).islower() and not any(map(ends_clause, words))
    if result.flags or not is_bare or len(words) < LEAST_BARE_WORDS:
        return result
    capital = ForceToken(model.tokenizer.encode(words[0].capitalize())[0], index=1)
    (again,) = decode_again(filters=[capital]).values()
    rewritten = model.tokenizer.decode(again.tokens).split()
    alike = SequenceMatcher(None, [*map(letters, words)], [*map(letters, rewritten)], False).ratio()
    return again if not again.flags and alike >= SAME_WORDS else result
