"""Cuts a straightened grid into the network's inputs, as `src/photo/cells/patches.rs` does."""

import numpy as np
from numpy.lib.stride_tricks import sliding_window_view

from chance import Image

PATCH = 32
PITCH = 28
STRAIGHT_SIDE = 8 * PITCH + PATCH

# Patches are kept as bytes, in which this much stands for 1.
UNIT = 64


def cut(straight: Image) -> Image:
    """81 patches, in each of which the background is 0 and the ink about `UNIT`."""
    cells = sliding_window_view(straight, (PATCH, PATCH))[::PITCH, ::PITCH].reshape(81, PATCH, -1)
    cells = cells - np.median(cells[:, 5:27, 5:27], axis=(1, 2), keepdims=True)
    middles = cells[:, 7:25, 7:25].reshape(81, -1)
    polarity = np.where((middles * middles * middles).sum(axis=1) > 0, 1, -1)
    contrast = np.sort(np.abs(middles), axis=1)[:, -6]
    print_contrast = np.sort(contrast)[-12]
    gain = polarity * UNIT / np.maximum(contrast, max(0.4 * print_contrast, 6))
    patches: Image = np.clip(np.rint(cells * gain[:, None, None]), -127, 127).astype(np.int8)
    return patches
