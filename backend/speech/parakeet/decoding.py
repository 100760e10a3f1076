"""Greedy decoding of a token-and-duration transducer (Xu et al., 2023)."""

from dataclasses import dataclass
from functools import reduce

from backend.speech.arrays import Floats, Tokens
from backend.speech.parakeet.network.decoder import Decoder, DecoderState


@dataclass(frozen=True)
class Emission:
    """A token, the encoder's positions that it covers, and the state that it followed."""

    token: int
    start: int
    stop: int
    logprob: float
    before: DecoderState


def decode(decoder: Decoder, encoded: Floats, context: Tokens = ()) -> list[Emission]:
    emissions: list[Emission] = []
    state, position, symbols = reduce(decoder.step, context, decoder.start), 0, 0
    while position < len(encoded):
        logprobs, duration = decoder.joint(encoded[position], state)
        token = int(logprobs.argmax())
        symbols += 1
        if token == decoder.config.blank or symbols >= decoder.config.most_symbols:
            duration = max(duration, 1)
        if token != decoder.config.blank:
            logprob = float(logprobs[token])
            emissions.append(Emission(token, position, position + duration, logprob, state))
            state = decoder.step(state, token)
        if duration:
            position, symbols = position + duration, 0
    return emissions
