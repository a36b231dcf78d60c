"""The network that reads one cell, and its file. `src/photo/cells/network.rs` mirrors it."""

from typing import NamedTuple

import numpy as np
import torch
from torch import nn

# A blank, nine printed digits and nine handwritten ones; then the quarter turns.
CLASSES = 19
TURNS = 4


class Layer(NamedTuple):
    channels: int
    kernel: int
    stride: int
    padding: int


HIDDEN = [
    Layer(channels=16, kernel=5, stride=2, padding=2),
    Layer(channels=32, kernel=3, stride=2, padding=1),
    Layer(channels=32, kernel=3, stride=1, padding=1),
    Layer(channels=64, kernel=3, stride=2, padding=1),
    Layer(channels=96, kernel=3, stride=1, padding=0),
    Layer(channels=96, kernel=2, stride=1, padding=0),
]

# Weights run from minus this to this. Seven bits read as well as eight, and gzip smaller.
LARGEST_WEIGHT = 63


def build() -> nn.Sequential:
    modules: list[nn.Module] = []
    inputs = 1
    for channels, kernel, stride, padding in HIDDEN:
        convolution = nn.Conv2d(inputs, channels, kernel, stride, padding, bias=False)
        modules += [convolution, nn.BatchNorm2d(channels), nn.ReLU(inplace=True)]
        inputs = channels
    network = nn.Sequential(*modules, nn.Conv2d(inputs, CLASSES + TURNS, 1), nn.Flatten())
    return network.to(memory_format=torch.channels_last)


def serialise(network: nn.Sequential) -> bytes:
    """Layer by layer: a float32 scale for each output, then a bias for each, then int8 weights in
    the order row, column, input, output. Batch normalisation is folded in."""
    network.eval()
    layers = [
        nn.utils.fuse_conv_bn_eval(network[3 * index], network[3 * index + 1])
        for index in range(len(HIDDEN))
    ]
    parts = []
    for layer in [*layers, network[-2]]:
        weights = layer.weight.detach().numpy().transpose(2, 3, 1, 0)
        scales = np.maximum(np.abs(weights).max(axis=(0, 1, 2)), 1e-9) / LARGEST_WEIGHT
        parts += [
            scales.astype("<f4"),
            layer.bias.detach().numpy().astype("<f4"),
            np.rint(weights / scales).astype(np.int8),
        ]
    return b"".join(part.tobytes() for part in parts)
