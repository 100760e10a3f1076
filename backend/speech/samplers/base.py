"""The decoding loop, which every sampler shares."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Generator, Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import Generic, TypeVar

import numpy as np

from backend.speech.arrays import Floats, Indices, log_softmax

State = TypeVar("State")
LogitFilter = Callable[[Floats, tuple[int, ...]], None]  # edits one row, given its tokens so far


@dataclass(frozen=True)
class Prediction(Generic[State]):
    logits: Floats  # [rows, vocabulary]
    hidden: Sequence[Floats]  # for each row, [tokens just fed, width]
    state: State


# From a state, the rows to continue and a token for each, the prediction for those new rows.
Step = Callable[[State, Indices, Indices], Prediction[State]]
# Is told, at each step, each unfinished sequence's number and its likeliest tokens so far.
Watcher = Callable[[int, tuple[int, ...]], object]


@dataclass(frozen=True)
class Rules:
    filters: Sequence[LogitFilter]
    is_finished: Callable[[tuple[int, ...]], bool]


@dataclass(frozen=True)
class Hypothesis:
    tokens: tuple[int, ...] = ()
    logprobs: tuple[float, ...] = ()
    trail: tuple[int, ...] = ()  # at each step, the row whose prediction gave the token
    finished: bool = False

    @property
    def mean_logprob(self) -> float:
        return sum(self.logprobs) / max(len(self.logprobs), 1)


@dataclass(frozen=True)
class Node:
    """A hypothesis that the model has read, and what it predicts next."""

    hypothesis: Hypothesis
    row: int
    logits: Floats
    hidden: Floats
    rules: Rules

    @cached_property
    def logprobs(self) -> Floats:
        for apply in self.rules.filters:
            apply(self.logits, self.hypothesis.tokens)
        return log_softmax(self.logits)

    def likeliest(self, count: int, margin: float) -> list[int]:
        """Up to `count` tokens within `margin` of the best one's log probability, best first."""
        near = np.flatnonzero(self.logprobs >= self.logprobs.max() - margin)
        return near[np.argsort(-self.logprobs[near], kind="stable")[:count]].tolist()

    def extend(self, token: int) -> Hypothesis:
        past = self.hypothesis
        tokens = (*past.tokens, token)
        logprobs = (*past.logprobs, float(self.logprobs[token]))
        return Hypothesis(tokens, logprobs, (*past.trail, self.row), self.rules.is_finished(tokens))


# Yields the hypotheses it wants read, is sent a node for each, and returns its choice.
Search = Generator[list[Hypothesis], list[Node], Hypothesis]


class Sampler(ABC):
    @abstractmethod
    def search(self, root: Node) -> Search:
        """Find one sequence's tokens."""

    def decode(
        self,
        step: Step[State],
        prediction: Prediction[State],
        rules: Rules | Sequence[Rules],
        on_step: Watcher = lambda sequence, tokens: None,
    ) -> tuple[list[Hypothesis], State]:
        """Continue every row of `prediction` to its end, all in the same steps."""
        own = [rules] * len(prediction.logits) if isinstance(rules, Rules) else rules

        def node(hypothesis: Hypothesis, row: int, sequence: int) -> Node:
            logits, hidden = prediction.logits[row], prediction.hidden[row]
            return Node(hypothesis, row, logits, hidden, own[sequence])

        searches = [self.search(node(Hypothesis(), row, row)) for row in range(len(own))]
        results: dict[int, Hypothesis] = {}
        answers: dict[int, list[Node]] = {sequence: [] for sequence in range(len(searches))}
        while True:
            wanted: list[tuple[int, Hypothesis]] = []
            for sequence, nodes in answers.items():
                try:
                    search = searches[sequence]
                    wanted += [
                        (sequence, h) for h in (search.send(nodes) if nodes else next(search))
                    ]
                except StopIteration as stop:
                    results[sequence] = stop.value
            if not wanted:
                return [results[sequence] for sequence in sorted(results)], prediction.state
            for sequence, leading in dict(reversed(wanted)).items():
                on_step(sequence, leading.tokens)
            parents = np.array([hypothesis.trail[-1] for _, hypothesis in wanted])
            tokens = np.array([hypothesis.tokens[-1] for _, hypothesis in wanted])
            prediction = step(prediction.state, parents, tokens)
            answers = {}
            for row, (sequence, hypothesis) in enumerate(wanted):
                answers.setdefault(sequence, []).append(node(hypothesis, row, sequence))
