"""The one module that imports the LiteRT interpreter."""

import os
import threading
import time
from collections.abc import Iterable, Mapping
from pathlib import Path
from typing import Any

from ai_edge_litert.interpreter import Interpreter
from numpy.typing import NDArray

from backend.litert.allocator import paged_in
from backend.litert.mapped_files import CAN_RELEASE, releasing_pages
from backend.litert.stderr_filter import without_xnnpack_notice
from models.tflite.constants import with_last_constants
from models.tflite.graph_cache import GraphCache, graph_path
from models.whisper.graph_files import GRAPHS as WHISPER_GRAPHS

LONG_CALL, RESPITE = 0.02, 0.004  # seconds

_first_graph = threading.Lock()  # taken for good by the first graph of the process
_allocating = threading.Lock()


class GraphFiles:
    """A model's graphs, read once however many threads run them."""

    def __init__(self, folder: Path, cache: GraphCache = WHISPER_GRAPHS) -> None:
        self.folder = folder
        self._cache = cache
        self._contents: dict[str, bytes] = {}
        self._sound: set[str] = set()
        self._lock = threading.Lock()

    def open(self, name: str, threads: int) -> "Graph":
        return self._start(self._content(name), threads)

    def open_packed(self, name: str, threads: int) -> "Graph":
        """For weights that only XNNPACK reads. It packs a copy, so the file's own can go."""
        path = graph_path(self.folder, name)
        # LiteRT takes a path as UTF-8.
        if CAN_RELEASE and os.fsencode(path) == str(path).encode(errors="replace"):
            with self._lock:
                if name not in self._sound and self._cache.is_sound(self.folder, name):
                    self._sound.add(name)
        if name not in self._sound:
            return self.open(name, threads)
        with releasing_pages(path):
            return self._start(path, threads)

    def open_with(self, name: str, constants: Iterable[NDArray[Any]]) -> "Graph":
        """A copy of a small graph, for one thread, with these values in its last constants."""
        return Graph(with_last_constants(self._content(name), constants), threads=1)

    def _start(self, model: bytes | Path, threads: int) -> "Graph":
        with self._lock:
            if _first_graph.acquire(blocking=False):
                with without_xnnpack_notice():
                    return Graph(model, threads)
        return Graph(model, threads)

    def _content(self, name: str) -> bytes:
        with self._lock:
            if name not in self._contents:
                self._contents[name] = self._cache.load(self.folder, name)
            return self._contents[name]


class Graph:
    """One interpreter, for one thread."""

    def __init__(self, model: bytes | Path, threads: int) -> None:
        source = {"model_path": str(model)} if isinstance(model, Path) else {"model_content": model}
        self._interpreter = Interpreter(**source, num_threads=threads)
        with paged_in(model.stat().st_size if isinstance(model, Path) else len(model)):
            self._allocate()  # which packs a copy of the weights
        inputs = self._interpreter.get_input_details()
        self._shapes = {tensor["name"]: tuple(tensor["shape"]) for tensor in inputs}
        self._scales: dict[str, NDArray[Any]] = {}
        outputs = self._interpreter.get_output_details()
        self._indices = {tensor["name"]: tensor["index"] for tensor in inputs + outputs}

    def __getitem__(self, name: str) -> NDArray[Any]:
        """A view of an input or output. LiteRT refuses to run or resize while one is held."""
        return self._interpreter.tensor(self._indices[name])()

    def weight_rows(self, name: str, rows: NDArray[Any]) -> NDArray[Any]:
        """Rows of a weight matrix as float32, so that nobody has to hold a second copy of it."""
        if name not in self._indices:
            (tensor,) = (t for t in self._interpreter.get_tensor_details() if t["name"] == name)
            self._indices[name] = tensor["index"]
            self._scales[name] = tensor["quantization_parameters"]["scales"]
        scales = self._scales[name]
        return self[name][rows] * scales[rows][..., None] if scales.size else self[name][rows]

    def resize(self, shapes: Mapping[str, tuple[int, ...]]) -> None:
        """Inputs that precede the first one to change keep their contents. Others do not."""
        changed = {name: shape for name, shape in shapes.items() if shape != self._shapes[name]}
        for name, shape in changed.items():
            self._interpreter.resize_tensor_input(self._indices[name], shape)
        if changed:
            self._allocate()
            self._shapes.update(changed)

    def run(self, **inputs: NDArray[Any]) -> None:
        self.resize({name: values.shape for name, values in inputs.items()})
        for name, values in inputs.items():
            self[name][...] = values
        self._interpreter.invoke()

    def _allocate(self) -> None:
        """It holds Python's lock. The window gets a turn before another thread does the same."""
        with _allocating:
            began = time.perf_counter()
            self._interpreter.allocate_tensors()
            if time.perf_counter() - began > LONG_CALL:
                time.sleep(RESPITE)
