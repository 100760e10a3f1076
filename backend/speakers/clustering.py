"""Which phrases share a voice, and so how many voices there are."""

import math
from dataclasses import dataclass, replace
from itertools import combinations

import numpy as np

from models.campplus.weights import Floats
from models.cancellation import CancelToken

SHORTEST_PHRASE = 0.7  # seconds: shorter ones resemble each other more than their speakers
MOST_PHRASES = 4000  # the work is quadratic, so of more than these an even sample is clustered
SAME_VOICE = 0.65  # of `likeness`
SAME_AS_LONE_PHRASE = 0.45  # one phrase strays further from its voice than a mean does
USUAL_COHERENCE = 0.55
USUAL_SPLIT = 0.8  # the likeness of the parts when one voice is split
REPEAT = 0.85  # phrases that are this similar are the same sound again
# A voice needs this share of all speech, within these bounds in seconds.
LEAST_SHARE, LEAST_SECONDS, ENOUGH_SECONDS = 0.005, 1.2, 8.0


@dataclass(frozen=True, eq=False)
class Cluster:
    """Sums over its phrases: of unit embeddings times seconds, of seconds, and of their squares."""

    total: Floats
    seconds: float
    squares: float
    phrase: int | None = None
    parts: tuple["Cluster", ...] = ()

    @classmethod
    def of(cls, phrase: int, embedding: Floats, seconds: float) -> "Cluster":
        return cls(embedding.astype(float) * seconds, seconds, seconds**2, phrase)

    def __add__(self, other: "Cluster") -> "Cluster":
        seconds, squares = self.seconds + other.seconds, self.squares + other.squares
        return Cluster(self.total + other.total, seconds, squares, parts=(self, other))

    def __sub__(self, part: "Cluster") -> "Cluster":
        seconds, squares = self.seconds - part.seconds, self.squares - part.squares
        return Cluster(self.total - part.total, seconds, squares)

    @property
    def is_lone(self) -> bool:
        return self.squares > 0.9999 * self.seconds**2

    def coherence(self, if_lone: float) -> float:
        """The mean cosine of two of its phrases."""
        if self.is_lone:
            return if_lone
        return (float(self.total @ self.total) - self.squares) / (self.seconds**2 - self.squares)

    def subtrees(self) -> list["Cluster"]:
        """Itself and all below it, each before its parts."""
        found = [self]
        for cluster in found:
            found += cluster.parts
        return found


def likeness(one: Cluster, other: Cluster) -> float:
    """The cosine that the two centroids would have with unlimited speech.

    Noise and echo lower the cosines within a voice as much as those between voices, so one
    threshold on their ratio serves every recording.
    """
    small, large = sorted((one, other), key=lambda cluster: cluster.seconds)
    between = float(small.total @ large.total) / (small.seconds * large.seconds)
    # A few phrases were joined because they agree, which overstates their coherence.
    within = large.coherence(USUAL_COHERENCE)
    least = min(small.coherence(within), within)
    return between / math.sqrt(within * least) if least > 0 else 1.0


def _kinship(one: Cluster, other: Cluster) -> float:
    """Below 0 if these are two voices."""
    lone = one.is_lone or other.is_lone
    return likeness(one, other) - (SAME_AS_LONE_PHRASE if lone else SAME_VOICE)


def find_voices(
    embeddings: Floats, seconds: Floats, count: int | None, cancel: CancelToken
) -> list[list[int]]:
    """For each voice, the indices of phrases that are surely its own. Embeddings are unit rows.

    There are `count` voices, unless fewer phrases than that have any sound.
    """
    chosen = _choose_phrases(seconds, count or 1)
    if not chosen:
        return []
    leaves = [Cluster.of(index, embeddings[index], float(seconds[index])) for index in chosen]
    root = _average_linkage(leaves, embeddings[chosen], cancel)
    voices = _join_alike(_cut(root), cancel)
    while count and len(voices) > count:
        _join(voices, *min(combinations(voices, 2), key=lambda pair: _spread(*pair, alike=1.0)))
    while count and len(voices) < count and _split(voices):
        cancel.check()
    return [sorted(c.phrase for c in voice.subtrees() if c.phrase is not None) for voice in voices]


def _choose_phrases(seconds: Floats, count: int) -> list[int]:
    chosen = np.flatnonzero(seconds >= SHORTEST_PHRASE)
    if len(chosen) < 2 * count:
        chosen = np.flatnonzero(seconds)
    if len(chosen) > MOST_PHRASES:
        chosen = chosen[np.linspace(0, len(chosen) - 1, MOST_PHRASES).astype(int)]
    return chosen.tolist()


def _average_linkage(leaves: list[Cluster], embeddings: Floats, cancel: CancelToken) -> Cluster:
    """The tree of joins, by the nearest-neighbour chain."""
    clusters = dict(enumerate(leaves))
    cosines = embeddings @ embeddings.T
    np.fill_diagonal(cosines, -np.inf)
    chain: list[int] = []
    while len(clusters) > 1:
        chain = chain or [next(iter(clusters))]
        last = chain[-1]
        nearest = int(cosines[last].argmax())
        if nearest not in chain:
            chain.append(nearest)
            continue
        cancel.check()
        nearest = chain[-2]
        del chain[-2:]
        kept, gone = clusters[last], clusters.pop(nearest)
        clusters[last] = kept + gone
        share = gone.seconds / (kept.seconds + gone.seconds)
        if cosines[last, nearest] > REPEAT:
            # A jingle's repeats agree as no two phrases do. They count as one long phrase.
            clusters[last] = replace(clusters[last], squares=clusters[last].seconds ** 2)
        cosines[last] = cosines[:, last] = (1 - share) * cosines[last] + share * cosines[nearest]
        cosines[nearest] = cosines[:, nearest] = -np.inf
    return next(iter(clusters.values()))


def _cut(root: Cluster) -> list[Cluster]:
    """The largest subtrees that hold no two voices. Each stray phrase joins the nearest."""
    least = min(max(LEAST_SHARE * root.seconds, LEAST_SECONDS), ENOUGH_SECONDS)

    def is_voice(cluster: Cluster) -> bool:
        return cluster.seconds >= least

    mixed: set[Cluster] = set()
    for cluster in reversed(root.subtrees()):
        parts = cluster.parts
        differ = parts and all(map(is_voice, parts)) and _kinship(*parts) < 0
        if differ or mixed.intersection(parts):
            mixed.add(cluster)
    pure = [p for c in root.subtrees() if c in mixed for p in c.parts if p not in mixed]
    voices = list(filter(is_voice, pure)) or [root]
    for stray in (cluster for cluster in pure if not is_voice(cluster)):
        nearest = max(voices, key=lambda voice: likeness(voice, stray))
        voices[voices.index(nearest)] = nearest + stray
    return voices


def _join_alike(voices: list[Cluster], cancel: CancelToken) -> list[Cluster]:
    while len(voices) > 1:
        cancel.check()
        pair = max(combinations(voices, 2), key=lambda pair: _kinship(*pair))
        if _kinship(*pair) < 0:
            break
        _join(voices, *pair)
    return voices


def _join(voices: list[Cluster], one: Cluster, other: Cluster) -> None:
    voices.remove(other)
    voices[voices.index(one)] = one + other


def _spread(one: Cluster, other: Cluster, *, alike: float) -> float:
    """Ward's cost of joining the two: it grows with their difference and with the smaller one."""
    weight = one.seconds * other.seconds / (one.seconds + other.seconds)
    return weight * (alike - likeness(one, other))


def _split(voices: list[Cluster]) -> bool:
    """Part the likeliest further voice from the one that hides it. False if none can be split."""
    splits = [(voice, part) for voice in voices for part in voice.subtrees()[1:]]
    if not splits:
        return False
    voice, part = max(splits, key=lambda s: _spread(s[0] - s[1], s[1], alike=USUAL_SPLIT))
    voices[voices.index(voice)] = _without(voice, part)
    voices.append(part)
    return True


def _without(root: Cluster, part: Cluster) -> Cluster:
    """The tree with one subtree taken out."""
    parents = {child: cluster for cluster in root.subtrees() for child in cluster.parts}
    siblings = []
    while part is not root:
        siblings += [child for child in parents[part].parts if child is not part]
        part = parents[part]
    return sum(siblings[1:], siblings[0])
