"""Which sampler decodes a window first, and what is tried when its result is doubtful."""

from collections.abc import Mapping
from dataclasses import dataclass

from backend.speech.arrays import Tokens
from backend.speech.options import SpeechOptions
from backend.speech.samplers.base import Sampler, Watcher
from backend.speech.samplers.beam import BeamSampler
from backend.speech.samplers.contrastive import ContrastiveSampler
from backend.speech.samplers.greedy import GreedySampler
from backend.speech.whisper.decoding import DecodingResult, decode
from backend.speech.whisper.model import Whisper
from models.cancellation import CancelToken

SAMPLERS: dict[str, Sampler] = {
    "greedy": GreedySampler(),
    "beam": BeamSampler(),
    "contrastive": ContrastiveSampler(),
}
PRESET_SAMPLERS = {"accurate": "beam", "fast": "greedy"}
LAST_RESORT = SAMPLERS["contrastive"]  # benchmarks/speech_retries.py compares it with sampling
HINT_TOKENS = 150


@dataclass(frozen=True)
class DecodingRequest:
    language: str
    context: Tokens  # the text before the window
    may_be_speech: bool  # music is always doubtful, and not worth another attempt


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

    def attempt(contexts: dict[int, Tokens], sampler: Sampler) -> None:
        prompts = {
            window: tokenizer.prompt(requests[window].language, options.task, context)
            for window, context in contexts.items()
        }
        decoded = decode(model, prompts, sampler, cancel, on_step=on_step) if prompts else {}
        for window, result in decoded.items():
            if window not in results or result.beats(results[window]):
                results[window] = result

    def doubtful() -> list[int]:
        return [n for n, result in results.items() if result.flags and requests[n].may_be_speech]

    attempt({window: hints + request.context for window, request in requests.items()}, sampler)
    attempt({window: () for window in doubtful() if hints or requests[window].context}, sampler)
    attempt(dict.fromkeys(doubtful(), ()), LAST_RESORT)
    return results
