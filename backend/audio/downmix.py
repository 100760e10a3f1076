"""Many channels to one, without cancelling the speech."""

from collections.abc import Sequence

import numpy as np
from numpy.typing import NDArray

# Films keep their dialogue in the centre.
SURROUND_WEIGHTS = {"FC": 4.0, "FL": 2.0, "FR": 2.0, "LFE": 0.1}
OPPOSED = -0.5  # correlation


def downmix(channels: NDArray[np.float32], names: Sequence[str] = ()) -> NDArray[np.float32]:
    """Mix [channels, samples], first turning over any channel that opposes the loudest one."""
    if len(channels) == 1:
        return channels[0]
    energies = np.einsum("ct,ct->c", channels, channels, dtype=np.float64)
    loudest = int(energies.argmax())
    products = np.einsum("ct,t->c", channels, channels[loudest], dtype=np.float64)
    signs = np.where(products < OPPOSED * np.sqrt(energies * energies[loudest]), -1, 1)
    weights = np.ones(len(channels))
    if len(names) == len(channels):
        weights = np.array([SURROUND_WEIGHTS.get(name, 1.0) for name in names])
    # Relative to the first channel, so that polarity holds when another becomes the loudest.
    weights = weights * signs * signs[0] / weights.sum()
    return np.einsum("c,ct->t", weights.astype(np.float32), channels)
