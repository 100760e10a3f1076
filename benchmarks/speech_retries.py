"""Which sampler best repairs a doubtful window: word errors on speech buried in noise.

python -m benchmarks.speech_retries DATA/speech/en-other [--model whisper-tiny]
"""

import argparse
import os
import tempfile
from pathlib import Path
from unittest.mock import patch

import numpy as np

from backend.audio.decode import Recording
from backend.speech.options import SpeechOptions
from backend.speech.samplers.base import Node, Sampler, Search
from backend.speech.whisper import fallback
from backend.speech.whisper.batch import BatchTranscriber, Context
from backend.speech.whisper.model import Whisper, WhisperFiles
from backend.speech.windows import cut_windows
from benchmarks.speech_data import count_errors, join_clips
from models.cancellation import CancelToken
from models.store import Store


class TemperatureSampler(Sampler):
    """Seeded sampling at 0.4, the customary second attempt."""

    def search(self, root: Node) -> Search:
        random = np.random.default_rng(0)
        node = root
        while True:
            tokens = node.likeliest(count=50, margin=10)
            noisy = node.logprobs[tokens] / 0.4 + random.gumbel(size=len(tokens))
            hypothesis = node.extend(tokens[int(noisy.argmax())])
            if hypothesis.finished:
                return hypothesis
            (node,) = yield [hypothesis]


RESORTS = {"contrastive": fallback.SAMPLERS["contrastive"], "sampling": TemperatureSampler()}


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("folder", type=Path)
    parser.add_argument("--model", default="whisper-tiny")
    parser.add_argument("--noise", type=float, default=1.2, help="as a share of the speech's level")
    arguments = parser.parse_args()
    with tempfile.TemporaryDirectory() as scratch:
        joined = join_clips(arguments.folder, Path(scratch) / "joined.wav")
        samples = np.concatenate(list(Recording(joined.path).blocks()))
    samples += np.random.default_rng(0).normal(0, arguments.noise * samples.std(), len(samples))
    windows = list(cut_windows([samples]))
    model = Whisper(WhisperFiles(Store().require(arguments.model).folder), os.cpu_count() or 1)
    batch = BatchTranscriber(model, SpeechOptions("en", preset="fast"), CancelToken())
    for name, sampler in RESORTS.items():
        with patch.object(fallback, "LAST_RESORT", sampler):
            found = [batch.transcribe([window], [Context()])[0].segments for window in windows]
        heard = " ".join(segment.text for segments in found for segment in segments)
        flagged = sum(any(segment.flags for segment in segments) for segments in found)
        errors = count_errors(joined.reference, heard).percent
        print(f"{name}: {errors:.1f}% errors, {flagged} of {len(windows)} windows flagged")


if __name__ == "__main__":
    main()
