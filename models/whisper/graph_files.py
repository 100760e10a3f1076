"""Which graphs a Whisper model has."""

from contextlib import suppress
from pathlib import Path

from models.tflite.graph_cache import GraphCache, graph_path
from models.whisper.config import WhisperConfig

GRAPH_VERSION = 4  # raise it whenever a builder changes
CONVOLUTIONS = "encoder.convolutions"


def _build(folder: Path, name: str) -> bytes:
    # LiteRT's schema is slow to import, and most runs never build a graph.
    from models.whisper.graphs import build_graph

    if name == CONVOLUTIONS:
        with suppress(OSError):
            graph_path(folder, "encoder").unlink()  # which the stages replace
    return build_graph(folder, name)


GRAPHS = GraphCache(GRAPH_VERSION, _build)
load_graph, graph_is_sound = GRAPHS.load, GRAPHS.is_sound


def encoder_graphs(config: WhisperConfig) -> list[str]:
    return [CONVOLUTIONS, *config.encoder_stages]


def graph_names(folder: Path) -> list[str]:
    """Attention graphs for shorter windows are not among them: those are built when first used."""
    config = WhisperConfig.load(folder)
    encoder = encoder_graphs(config)
    decoder = [f"decoder.{index}" for index in range(config.decoder_layers + 1)]
    return [*encoder, "cross", f"attention.{config.audio_positions}", *decoder, "logits"]


def rebuild_graphs(folder: Path) -> None:
    for name in graph_names(folder):
        GRAPHS.rebuild(folder, name)


def graphs_are_sound(folder: Path) -> bool:
    return all(GRAPHS.is_sound(folder, name) for name in graph_names(folder))
