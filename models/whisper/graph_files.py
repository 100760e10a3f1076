"""A model's `graphs` folder: .tflite files that can always be rebuilt from its weights."""

import struct
import zlib
from contextlib import suppress
from pathlib import Path

from models.atomic import write_atomically
from models.whisper.config import WhisperConfig

GRAPH_VERSION = 3  # raise it whenever a builder changes
STAMP = struct.Struct("<II")  # the graph version, and the CRC-32 of the file


def graph_names(folder: Path) -> list[str]:
    """Attention graphs for shorter windows are not among them: those are built when first used."""
    config = WhisperConfig.load(folder)
    stages = [f"decoder.{index}" for index in range(config.decoder_layers + 1)]
    return ["encoder", "cross", f"attention.{config.audio_positions}", *stages, "logits"]


def load_graph(folder: Path, name: str) -> bytes:
    """The graph's file, rebuilt first if it is missing, damaged or from another release."""
    content = _read_sound_graph(folder, name)
    if content is None:
        content = _build(folder, name)
        with suppress(OSError):  # a read-only store works too, at the price of a slower start
            _save(folder, name, content)
    return content


def rebuild_graphs(folder: Path) -> None:
    for name in graph_names(folder):
        _save(folder, name, _build(folder, name))


def graphs_are_sound(folder: Path) -> bool:
    return all(graph_is_sound(folder, name) for name in graph_names(folder))


def graph_is_sound(folder: Path, name: str) -> bool:
    return _read_sound_graph(folder, name) is not None


def _build(folder: Path, name: str) -> bytes:
    # LiteRT's schema is slow to import, and most runs never build a graph.
    from models.whisper.graphs import build_graph

    return build_graph(folder, name)


def graph_path(folder: Path, name: str) -> Path:
    return folder / "graphs" / f"{name}.tflite"


def _stamp(content: bytes) -> bytes:
    return STAMP.pack(GRAPH_VERSION, zlib.crc32(content))


def _save(folder: Path, name: str, content: bytes) -> None:
    path = graph_path(folder, name)
    path.parent.mkdir(exist_ok=True)
    write_atomically(path, content)
    write_atomically(path.with_suffix(".stamp"), _stamp(content))


def _read_sound_graph(folder: Path, name: str) -> bytes | None:
    path = graph_path(folder, name)
    try:
        content = path.read_bytes()
        return content if path.with_suffix(".stamp").read_bytes() == _stamp(content) else None
    except OSError:
        return None
