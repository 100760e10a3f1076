"""What the samplers cost, what offering hidden states costs, and where a window's time goes.

    python -m benchmarks.speech_samplers RECORDING [--model whisper-base]

Uses the recording's first 30 s, which should be English. Needs the `reference` extra.
"""

import argparse
import os
import time
from collections.abc import Callable
from functools import partial
from pathlib import Path
from unittest.mock import patch

import numpy as np
import torch
from transformers import WhisperForConditionalGeneration

from backend.audio.activity import Clip
from backend.audio.decode import Recording
from backend.speech.samplers.base import Prediction, Sampler
from backend.speech.whisper.decoding import decode
from backend.speech.whisper.fallback import SAMPLERS
from backend.speech.whisper.model import Whisper, WhisperFiles
from backend.speech.whisper.network import decoder
from backend.speech.whisper.network.features import log_mel
from backend.speech.whisper.segments import build_segments
from backend.speech.windows import cut_windows
from benchmarks.plain_contrastive import contrastive_search
from models.cancellation import CancelToken
from models.store import Store

POSITIONS = 1500


def fastest(*tasks: Callable[[], object], rounds: int = 5) -> list[float]:
    """Each task's best time in milliseconds. They take turns, so that noise hits all alike."""
    times = np.zeros((rounds, len(tasks)))
    for turn, index in np.ndindex(times.shape):
        began = time.perf_counter()
        tasks[index]()
        times[turn, index] = 1000 * (time.perf_counter() - began)
    return times.min(axis=0).tolist()


def stages(model: Whisper, clip: Clip) -> None:
    prompts = {0: model.tokenizer.prompt("en", "transcribe")}
    encoded = model.encoder.encode(clip.samples, POSITIONS)
    model.decoder.set_audio_features([encoded])
    result = decode(model, prompts, SAMPLERS["greedy"], CancelToken())[0]
    tasks = {
        "features and encoder": partial(model.encoder.encode, clip.samples, POSITIONS),
        "cross-attention caches": partial(model.decoder.set_audio_features, [encoded]),
        **{name: partial(decode, model, prompts, s, CancelToken()) for name, s in SAMPLERS.items()},
        "word times": partial(build_segments, result, clip, "en", model.tokenizer),
    }
    print(f"A window of {len(result.tokens)} tokens:")
    for name, milliseconds in zip(tasks, fastest(*tasks.values()), strict=True):
        print(f"  {name}: {milliseconds:.0f} ms")


def hidden_states(model: Whisper) -> None:
    """The logits graph needs the hidden states anyway, so all that can be saved is the list."""
    prompts = {0: model.tokenizer.prompt("en", "transcribe")}

    def without(sampler: Sampler) -> None:
        nothing = [None] * 99
        with patch.object(
            decoder, "Prediction", lambda logits, _, s: Prediction(logits, nothing, s)
        ):
            decode(model, prompts, sampler, CancelToken())

    for name in "greedy", "beam":
        sampler = SAMPLERS[name]
        offered, withheld = fastest(
            partial(decode, model, prompts, sampler, CancelToken()), partial(without, sampler)
        )
        print(f"{name}, hidden states offered / withheld: {offered / withheld:.3f}")


def contrastive(model: Whisper, clip: Clip, name: str) -> None:
    plain = WhisperForConditionalGeneration.from_pretrained(f"openai/{name}")
    prompt, end = (
        model.tokenizer.prompt("en", "transcribe", timestamps=False),
        model.tokenizer.end,
    )
    forbidden = [*model.config.suppress_tokens, *range(end + 1, model.config.vocabulary_size)]

    def ours() -> int:
        model.decoder.set_audio_features([model.encoder.encode(clip.samples, POSITIONS)])
        return len(decode(model, {0: prompt}, SAMPLERS["contrastive"], CancelToken(), 60)[0].tokens)

    def theirs() -> int:
        features = torch.from_numpy(log_mel(clip.samples, POSITIONS, model.config.mel_bins).T[None])
        return len(contrastive_search(plain, features, prompt, forbidden, end, 60))

    (own,), (other,) = fastest(ours), fastest(theirs, rounds=3)
    print(f"contrastive search, {ours()} and {theirs()} tokens: {other / own:.1f}x the plain one")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("recording", type=Path)
    parser.add_argument("--model", default="whisper-base")
    parser.add_argument("--threads", type=int, default=os.cpu_count())
    arguments = parser.parse_args()
    installed = Store().get(arguments.model)
    if installed is None:
        parser.error(f"run `app models install {arguments.model}` first")
    torch.set_num_threads(arguments.threads)
    model = Whisper(WhisperFiles(installed.folder), arguments.threads)
    clip = next(cut_windows(Recording(arguments.recording).blocks()))
    stages(model, clip)
    hidden_states(model)
    contrastive(model, clip, arguments.model)


if __name__ == "__main__":
    main()
