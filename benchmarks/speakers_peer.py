"""CAM++ in torch, straight from the checkpoint's tensors, with nothing folded or rearranged.

After Wang et al., "CAM++: A Fast and Efficient Network for Speaker Verification Using
Context-Aware Masking" (2023).
"""

from pathlib import Path
from typing import Any

import numpy as np
import torch
from torch import Tensor
from torch.nn import functional

BLOCKS = ((12, 1), (24, 2), (16, 2))  # layers and dilation
SEGMENT = 100  # frames


class CamPlusPlus:
    def __init__(self, path: Path) -> None:
        self.state = torch.load(path, weights_only=True)

    @torch.inference_mode()
    def __call__(self, features: np.ndarray) -> np.ndarray:
        """The embedding of features [frames, 80]."""
        x = torch.as_tensor(features)
        x = self.head((x - x.mean(0)).T[None, None]).flatten(1, 2)
        x = self.conv(x, "xvector.tdnn.linear", stride=2, padding=2)
        x = self.nonlinear(x, "xvector.tdnn.nonlinear")
        for block, (layers, dilation) in enumerate(BLOCKS, 1):
            for layer in range(1, layers + 1):
                x = torch.cat([x, self.layer(x, f"xvector.block{block}.tdnnd{layer}", dilation)], 1)
            x = self.nonlinear(x, f"xvector.transit{block}.nonlinear")
            x = self.conv(x, f"xvector.transit{block}.linear")
        x = self.nonlinear(x, "xvector.out_nonlinear")
        x = self.conv(torch.cat([x.mean(2), x.std(2)], 1)[..., None], "xvector.dense.linear")
        return self.norm(x, "xvector.dense.nonlinear.batchnorm").flatten().numpy()

    def head(self, x: Tensor) -> Tensor:
        def step(x: Tensor, name: str, number: int, stride: int = 1) -> Tensor:
            x = self.conv(x, f"{name}.conv{number}", stride=(stride, 1), padding=1)
            return self.norm(x, f"{name}.bn{number}")

        x = step(x, "head", 1).relu()
        for name in "head.layer1", "head.layer2":
            shortcut = self.conv(x, f"{name}.0.shortcut.0", stride=(2, 1))
            shortcut = self.norm(shortcut, f"{name}.0.shortcut.1")
            x = (shortcut + step(step(x, f"{name}.0", 1, stride=2).relu(), f"{name}.0", 2)).relu()
            x = (x + step(step(x, f"{name}.1", 1).relu(), f"{name}.1", 2)).relu()
        return step(x, "head", 2, stride=2).relu()

    def layer(self, x: Tensor, name: str, dilation: int) -> Tensor:
        x = self.conv(self.nonlinear(x, f"{name}.nonlinear1"), f"{name}.linear1")
        x = self.nonlinear(x, f"{name}.nonlinear2")
        segments = [part.mean(2, keepdim=True).expand_as(part) for part in x.split(SEGMENT, 2)]
        context = x.mean(2, keepdim=True) + torch.cat(segments, 2)
        context = self.conv(context, f"{name}.cam_layer.linear1").relu()
        local = self.conv(x, f"{name}.cam_layer.linear_local", padding=dilation, dilation=dilation)
        return local * self.conv(context, f"{name}.cam_layer.linear2").sigmoid()

    def conv(self, x: Tensor, name: str, **options: Any) -> Tensor:
        convolve = functional.conv2d if x.ndim == 4 else functional.conv1d
        return convolve(x, self.state[f"{name}.weight"], self.state.get(f"{name}.bias"), **options)

    def norm(self, x: Tensor, name: str) -> Tensor:
        keys = "running_mean", "running_var", "weight", "bias"
        return functional.batch_norm(x, *(self.state.get(f"{name}.{key}") for key in keys))

    def nonlinear(self, x: Tensor, name: str) -> Tensor:
        return self.norm(x, f"{name}.batchnorm").relu()
