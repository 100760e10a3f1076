"""Contrastive search (Su et al., 2022): likely tokens that do not resemble what came before."""

import math
from dataclasses import dataclass

import numpy as np

from backend.speech.arrays import Floats
from backend.speech.samplers.base import Node, Sampler, Search

POSSIBLE = 1e4  # nats: anything further behind the best token was masked


@dataclass(frozen=True)
class ContrastiveSampler(Sampler):
    """Of the top `k` tokens, takes the best (1 - alpha) * probability - alpha * similarity."""

    k: int = 4
    alpha: float = 0.6

    def search(self, root: Node) -> Search:
        node, history = root, _unit(root.hidden)
        while not node.hypothesis.finished:
            # A candidate's hidden state is known only once the model has read it.
            candidates = yield [node.extend(token) for token in node.likeliest(self.k, POSSIBLE)]
            scores = [self._score(candidate, history) for candidate in candidates]
            node = candidates[int(np.argmax(scores))]
            history = np.concatenate([history, _unit(node.hidden)])
        return node.hypothesis

    def _score(self, candidate: Node, history: Floats) -> float:
        probability = math.exp(candidate.hypothesis.logprobs[-1])
        similarity = np.einsum("td,d->t", history, _unit(candidate.hidden)[-1]).max()
        return (1 - self.alpha) * probability - self.alpha * float(similarity)


def _unit(states: Floats) -> Floats:
    return states / np.linalg.norm(states, axis=-1, keepdims=True)
