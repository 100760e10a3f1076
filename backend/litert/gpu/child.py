"""The GPU process. It finds the device, is told a model, then encodes until its input ends."""

import math
import os
import signal
from pathlib import Path
from typing import IO

import numpy as np
from ai_edge_litert.compiled_model import CompiledModel
from ai_edge_litert.options import GpuOptions, HardwareAccelerator, Options

from backend.litert.gpu.pipe import receive, send
from models.parakeet.graphs import build_graph as build_parakeet
from models.tflite.layers import Layers
from models.whisper.graphs import build_graph as build_whisper

BUILDERS = {"whisper": build_whisper, "parakeet": build_parakeet}


def main() -> int:
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # Ctrl-C is the parent's to answer
    with os.fdopen(os.dup(0), "rb") as requests, os.fdopen(os.dup(1), "wb") as replies:
        os.dup2(2, 1)  # drivers print where they like
        try:
            _serve(requests, replies)
        except EOFError:
            return 0
    return 1


def _serve(requests: IO[bytes], replies: IO[bytes]) -> None:
    _compile(_smallest_graph()).close()  # which makes LiteRT log the adapter that it takes
    send(replies, b"")

    family, folder = receive(requests).decode(), Path(os.fsdecode(receive(requests)))
    model = _compile(BUILDERS[family](folder, "gpu"))
    inputs, outputs = model.create_input_buffers(0), model.create_output_buffers(0)
    size = math.prod(outputs[0].get_tensor_details()["shape"])
    send(replies, b"")
    while True:
        for buffer in inputs:
            buffer.write(np.frombuffer(receive(requests), np.float32))
        model.run_by_index(0, inputs, outputs)
        send(replies, outputs[0].read(size, np.float32).tobytes())


def _compile(graph: bytes) -> CompiledModel:
    # The attention masks alone would overflow half precision.
    options = Options(HardwareAccelerator.GPU, gpu_options=GpuOptions(enforce_f32=True))
    return CompiledModel.from_buffer(graph, options=options)


def _smallest_graph() -> bytes:
    graph = Layers()
    graph.output("after", graph.tanh(graph.input("before", 1, 1, 1, 4)))
    return graph.to_bytes()


if __name__ == "__main__":
    raise SystemExit(main())
