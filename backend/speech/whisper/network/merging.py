"""Letting one position stand for several neighbours that are alike (Bolya et al., 2023)."""

from dataclasses import dataclass

import numpy as np

from backend.speech.arrays import Floats, Indices


@dataclass(frozen=True)
class Merged:
    states: Floats  # [count, width]
    sizes: Indices  # how many consecutive positions each stands for

    @classmethod
    def unmerged(cls, states: Floats) -> "Merged":
        return cls(states, np.ones(len(states), np.intp))

    @property
    def log_sizes(self) -> Floats:
        return np.log(self.sizes, dtype=np.float32)

    def reduced_to(self, count: int) -> "Merged":
        """Averages the neighbours that are most alike, as in pauses and long vowels."""
        states, sizes = self.states, self.sizes
        while (surplus := len(states) - count) > 0:
            lengths = np.sqrt(np.einsum("pw,pw->p", states, states)) + np.float32(1e-9)
            alike = np.einsum("pw,pw->p", states[1:], states[:-1]) / (lengths[1:] * lengths[:-1])
            ranks = np.argsort(np.argsort(-alike, kind="stable"))
            around = np.pad(ranks, 1, constant_values=len(ranks))
            # Of overlapping pairs only the best goes in one round.
            is_best = (ranks < around[:-2]) & (ranks < around[2:])
            firsts = np.flatnonzero(is_best & (ranks < surplus))
            shares = (sizes[firsts + 1] / (sizes[firsts] + sizes[firsts + 1])).astype(np.float32)
            pairs = states[firsts] + (states[firsts + 1] - states[firsts]) * shares[:, None]
            starts = np.delete(np.arange(len(states)), firsts + 1)
            states, sizes = states[starts], np.add.reduceat(sizes, starts)
            states[firsts - np.arange(len(firsts))] = pairs
        return Merged(states, sizes)
