"""A converted CAM++: float32 weights, with every batch norm folded or made a scale and a shift."""

from pathlib import Path

import numpy as np
from numpy.typing import NDArray
from safetensors import SafetensorError, safe_open

from models.errors import ModelError
from models.messages import Message

WEIGHTS_FILE = "model.safetensors"
MEL_BINS = 80
EMBEDDING_SIZE = 192
STRIDE = 2  # feature frames for each frame of the network's output
# Upstream takes its context over segments of this many frames. The graph knows only one segment.
MOST_FRAMES = 200
DILATIONS = (1, 2, 2)  # of the three dense blocks

Floats = NDArray[np.float32]


def read_weights(folder: Path, prefix: str = "") -> dict[str, Floats]:
    try:
        with safe_open(folder / WEIGHTS_FILE, framework="np") as tensors:
            names = tensors.keys()
            return {name: tensors.get_tensor(name) for name in names if name.startswith(prefix)}
    except (SafetensorError, OSError) as error:
        raise ModelError(
            Message("The speaker model in {folder} cannot be read.", folder=folder),
            "Check it with `app models verify`, and install it again if it is damaged.",
        ) from error
