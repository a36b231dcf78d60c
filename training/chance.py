"""The one source of randomness for drawing, so that a seed fixes every picture."""

import random
from typing import Any

import cv2
import numpy as np
from numpy.typing import NDArray

Image = NDArray[Any]


class Chance(random.Random):
    """Python's generator, which is quick for single numbers, with NumPy's for whole arrays."""

    def __init__(self, seed: int) -> None:
        super().__init__(seed)
        self.arrays = np.random.default_rng(seed)

    def happens(self, probability: float) -> bool:
        return self.random() < probability

    def around(self, reach: float) -> float:
        return self.uniform(-reach, reach)

    def noise(self, side: int, spread: float) -> Image:
        return self.arrays.standard_normal((side, side), np.float32) * np.float32(spread)

    def waves(self, side: int, knots: int, spread: float) -> Image:
        """Smooth noise, which turns about `knots` times from edge to edge."""
        return cv2.resize(self.noise(knots, spread), (side, side), interpolation=cv2.INTER_CUBIC)
