"""CAM++'s one graph."""

from pathlib import Path

from models.tflite.graph_cache import GraphCache

GRAPH = "network"
GRAPH_VERSION = 1  # raise it whenever the builder changes


def _build(folder: Path, name: str) -> bytes:
    # LiteRT's schema is slow to import, and most runs never build a graph.
    from models.campplus.graph import build_graph

    return build_graph(folder)


GRAPHS = GraphCache(GRAPH_VERSION, _build)


def rebuild_graphs(folder: Path) -> None:
    GRAPHS.rebuild(folder, GRAPH)


def graphs_are_sound(folder: Path) -> bool:
    return GRAPHS.is_sound(folder, GRAPH)
