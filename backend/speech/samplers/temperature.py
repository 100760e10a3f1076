"""Random sampling, which can leave a rut that the likeliest tokens lead into."""

from dataclasses import dataclass

import numpy as np

from backend.speech.samplers.base import Node, Sampler, Search

CONSIDERED = 50  # tokens
MARGIN = 10.0  # nats


@dataclass(frozen=True)
class TemperatureSampler(Sampler):
    """Seeded, so that the same recording gives the same transcript every time."""

    temperature: float
    seed: int = 0

    def search(self, root: Node) -> Search:
        random = np.random.default_rng(self.seed)
        node = root
        while True:
            tokens = node.likeliest(CONSIDERED, MARGIN)
            noisy = node.logprobs[tokens] / self.temperature + random.gumbel(size=len(tokens))
            hypothesis = node.extend(tokens[int(noisy.argmax())])
            if hypothesis.finished:
                return hypothesis
            (node,) = yield [hypothesis]
