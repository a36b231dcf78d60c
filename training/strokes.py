"""Digits as a pen moves, in the forms that MNIST's American writers seldom use."""

import cv2
import numpy as np

from chance import Chance, Image

# A form is strokes parted by "|". A stroke runs smoothly through its points, each "x,y" in a box
# 10 high. Strokes that name the same point meet there.
FORMS: dict[int, list[str]] = {
    1: [
        "0,5 5,0 | 5,0 5,10",
        "1.5,2.5 4,0 | 4,0 4,10",
        "0,8 4,0 | 4,0 5,10",
        "1,3 4,0 | 4,0 4,10 | 1,10 7,10",
        "2,2 4,0 | 4,0 3.5,10 | 0,10 7.5,9.7",
        "3,0 3,10",
    ],
    2: [
        "0,2 3,0 6,2 4,6 0,10 | 0,10 3,9.6 7,10",
        "1,2 4,0 6,3 3,9 0,9 2,7 7,10",
        "0.5,1 3,0 5,1.5 3,6 0.5,9.5 | 0.5,9.5 7.5,9",
        "0,0.5 6,0 | 6,0 0,10 | 0,10 7,10",
    ],
    3: [
        "0,1 3,0 5.5,2 2,4.7 | 2,4.7 6,7 3,10 0,9",
        "0,0 6,0 | 6,0 2,4 | 2,4 6,6.5 3.5,10 0,9",
        "1,0.5 4,0 5,2 2.5,4 | 2.5,4 5.5,5.5 4.5,8.5 0.5,10",
    ],
    4: [
        "2,0 0,6 | 0,6 7,6 | 5,2 5,10",
        "5,0 0,7 | 0,7 7,7 | 5,0 5,10",
        "0,0 0.5,4.5 6,4 | 6,0 5,10",
        "3.5,0 1,4.5 0.5,7 7,6.5 | 4.5,4.5 4.2,10",
        "1,0 0.5,5 | 0.5,5 5.5,5 | 5.5,0 5.5,10",
    ],
    5: [
        "6,0 1,0 | 1,0 0.5,4.5 | 0.5,4.5 4,4 6,7 3,10 0,9",
        "6,0.3 2,0.5 1,3.5 5,5.5 5,9 0,9.5",
        "7.5,0 2,1 | 1.5,0.5 1,4.5 | 1,4.5 4.5,5 4.5,8.5 0.5,10",
    ],
    6: [
        "5,0 1.5,3 0,7 3,10 6,7.5 3.5,5 0.5,7",
        "6,1 3.5,0 0.5,4 1,9 4.5,9.7 6,7 3.5,5 0.5,6",
        "2.5,0 0.5,5 1,9 4,9.7 5.5,7 3.5,6.5 2,9.5",
    ],
    7: [
        "0,0 6,0 | 6,0 2.5,10 | 1,5 7,5",
        "0,2 0,0 | 0,0 6,0 | 6,0 3,10 | 2,5.5 7,5",
        "0,1 5,0 | 5,0 4,10 | 1.5,6 7.5,5",
        "0,0 6.5,0 | 6.5,0 2,10",
    ],
    8: [
        "5,1 3,0 0.5,2 3,5 6,8 3,10 0,8 3,5 5.5,1",
        "3,4.5 0.8,2.2 3,0 5.2,2.2 3,4.5 | 3,4.5 0,7.3 3,10 6,7.3 3,4.5",
        "4.5,0.3 2,0.3 1,2.5 4,6 4.5,9 1.5,10 1,7.5 3.5,4.2 6.5,1",
    ],
    9: [
        "5.5,1 3,0 0,2.5 2.5,5 5.7,2 | 5.7,1 6,6 4,10 0,9",
        "5.5,1 3,0 0,2.5 2.5,5 5.7,2 | 5.7,1 5,10",
        "5.5,0.5 2,0 0.3,2.5 2,4.3 5.5,3.5 | 5.5,0.5 5.8,8 4.5,10 0.5,9.8",
        "5,2 4,0 1,1 0.5,4 3,4.3 5,2 | 5,2 4.5,6 2.5,10",
    ],
}

SIDE = 96
PIXELS_PER_UNIT = 5
SUBPIXEL_BITS = 3


def write(digit: int, chance: Chance) -> Image:
    """One of the digit's forms in an unsteady hand, as ink from 0 to 255."""
    ink = np.zeros((SIDE, SIDE), np.uint8)
    width = chance.choice([2, 2, 2, 3, 3, 4, 5])
    tremor = chance.uniform(0.25, 0.6)
    moved: dict[str, Image] = {}
    for stroke in chance.choice(FORMS[digit]).split("|"):
        for name in stroke.split():
            place = np.array(name.split(","), float) + chance.arrays.normal(0, tremor, 2)
            moved.setdefault(name, place)
        points = [moved[name] for name in stroke.split()]
        if len(points) == 2:
            points.insert(1, (points[0] + points[1]) / 2 + chance.arrays.normal(0, 0.25, 2))
        path = (_curve_through(np.array(points)) + 4.5) * PIXELS_PER_UNIT * 2**SUBPIXEL_BITS
        cv2.polylines(ink, [path.astype(np.int32)], False, 255, width, cv2.LINE_AA, SUBPIXEL_BITS)
    return ink


def _curve_through(points: Image) -> Image:
    """A Catmull-Rom spline."""
    padded = np.vstack([points[0], points, points[-1]])
    powers = np.linspace(0, 1, 8)[:, None] ** np.arange(4)
    blend = powers @ np.array([[0, 2, 0, 0], [-1, 0, 1, 0], [2, -5, 4, -1], [-1, 3, -3, 1]]) / 2
    return np.vstack([blend @ padded[start : start + 4] for start in range(len(points) - 1)])
