"""Which sampler reads a window first, and what is tried when its reading is doubtful."""

from collections.abc import Mapping
from dataclasses import dataclass

from backend.speech.arrays import Tokens
from backend.speech.options import SpeechOptions
from backend.speech.samplers.base import Sampler
from backend.speech.samplers.beam import BeamSampler
from backend.speech.samplers.contrastive import ContrastiveSampler
from backend.speech.samplers.greedy import GreedySampler
from backend.speech.whisper.decoding import Reading, read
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
class Request:
    language: str
    context: Tokens  # the text before the window
    may_be_speech: bool  # music is always doubtful, and not worth another attempt


def best_readings(
    model: Whisper, requests: Mapping[int, Request], options: SpeechOptions, cancel: CancelToken
) -> dict[int, Reading]:
    """Read each requested window: with its context, then if need be without, then another way."""
    vocabulary = model.vocabulary
    hints = vocabulary.encode(options.prompt)[:HINT_TOKENS]
    sampler = SAMPLERS[options.sampler or PRESET_SAMPLERS[options.preset]]
    readings: dict[int, Reading] = {}

    def attempt(contexts: dict[int, Tokens], sampler: Sampler) -> None:
        prompts = {
            window: vocabulary.prompt(requests[window].language, options.task, context)
            for window, context in contexts.items()
        }
        for window, reading in (read(model, prompts, sampler, cancel) if prompts else {}).items():
            if window not in readings or reading.beats(readings[window]):
                readings[window] = reading

    def doubtful() -> list[int]:
        return [n for n, reading in readings.items() if reading.flags and requests[n].may_be_speech]

    attempt({window: hints + request.context for window, request in requests.items()}, sampler)
    attempt({window: () for window in doubtful() if hints or requests[window].context}, sampler)
    attempt(dict.fromkeys(doubtful(), ()), LAST_RESORT)
    return readings
