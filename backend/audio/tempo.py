"""Sound made faster or slower at the same pitch."""

from collections.abc import Iterable, Iterator
from contextlib import suppress

import av
from av.filter import Graph

from backend.audio.clock import SAMPLE_RATE
from backend.audio.decode import Samples


def at_tempo(blocks: Iterable[Samples], speed: float) -> Iterator[Samples]:
    if speed == 1:
        yield from blocks
        return
    graph = Graph()
    graph.link_nodes(
        graph.add_abuffer(sample_rate=SAMPLE_RATE, format="flt", layout="mono"),
        graph.add("atempo", str(speed)),
        graph.add("abuffersink"),
    ).configure()
    for block in filter(len, blocks):
        frame = av.AudioFrame.from_ndarray(block.reshape(1, -1), format="flt", layout="mono")
        frame.sample_rate = SAMPLE_RATE
        graph.push(frame)
        yield from _ready(graph)
    graph.push(None)
    yield from _ready(graph)


def _ready(graph: Graph) -> Iterator[Samples]:
    with suppress(av.BlockingIOError, av.EOFError):
        while isinstance(frame := graph.pull(), av.AudioFrame):
            yield frame.to_ndarray().reshape(-1).astype("float32")
