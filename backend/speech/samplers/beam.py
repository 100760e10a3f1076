"""Beam search that spends beams only where the model is unsure."""

from dataclasses import dataclass

from backend.speech.samplers.base import Hypothesis, Node, Sampler, Search


@dataclass(frozen=True)
class BeamSampler(Sampler):
    """Keeps up to `width` hypotheses, but none more than `margin` nats behind the best.

    Hypotheses whose last `memory` tokens agree have much the same future, so only the better one
    is kept. Otherwise the beams fill up with variants of a comma long ago.
    """

    width: int = 5
    margin: float = 2.5
    memory: int = 4

    def search(self, root: Node) -> Search:
        nodes = [root]
        finished: list[Hypothesis] = []
        while True:
            kept = self._best_extensions(nodes)
            finished += [hypothesis for hypothesis in kept if hypothesis.finished]
            live = [hypothesis for hypothesis in kept if not hypothesis.finished]
            if not live or len(finished) >= self.width:
                # By the mean, since the sum would favour whichever stops soonest.
                return max(finished, key=lambda hypothesis: hypothesis.mean_logprob)
            nodes = yield live

    def _best_extensions(self, nodes: list[Node]) -> list[Hypothesis]:
        candidates = [
            (sum(node.hypothesis.logprobs) + float(node.logprobs[token]), node, token)
            for node in nodes
            for token in node.likeliest(self.width, self.margin)
        ]
        candidates.sort(key=lambda candidate: -candidate[0])
        least = candidates[0][0] - self.margin
        by_ending: dict[tuple[int, ...], Hypothesis] = {}
        for score, node, token in candidates:
            if score < least or len(by_ending) == self.width:
                break
            hypothesis = node.extend(token)
            by_ending.setdefault(hypothesis.tokens[-self.memory :], hypothesis)
        return list(by_ending.values())
