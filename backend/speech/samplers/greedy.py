"""Always the likeliest token."""

from backend.speech.samplers.base import Node, Sampler, Search


class GreedySampler(Sampler):
    def search(self, root: Node) -> Search:
        node = root
        while not (hypothesis := node.extend(int(node.logprobs.argmax()))).finished:
            (node,) = yield [hypothesis]
        return hypothesis
