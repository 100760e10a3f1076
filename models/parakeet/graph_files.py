"""Which graphs a Parakeet model has."""

from pathlib import Path

from models.parakeet.config import BLOCKS_IN_GRAPH, ParakeetConfig
from models.tflite.graph_cache import GraphCache

GRAPH_VERSION = 1  # raise it whenever a builder changes


def _build(folder: Path, name: str) -> bytes:
    # LiteRT's schema is slow to import, and most runs never build a graph.
    from models.parakeet.graphs import build_graph

    return build_graph(folder, name)


GRAPHS = GraphCache(GRAPH_VERSION, _build)


def block_graphs(config: ParakeetConfig) -> list[str]:
    return [f"blocks.{first}" for first in range(0, config.layers, BLOCKS_IN_GRAPH)]


def graph_names(folder: Path) -> list[str]:
    return ["subsampling", *block_graphs(ParakeetConfig.load(folder)), "prediction", "joint"]


def rebuild_graphs(folder: Path) -> None:
    for name in graph_names(folder):
        GRAPHS.rebuild(folder, name)


def graphs_are_sound(folder: Path) -> bool:
    return all(GRAPHS.is_sound(folder, name) for name in graph_names(folder))
