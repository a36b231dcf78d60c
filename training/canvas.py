"""A straight, grey picture of a grid, and what each of its cells holds."""

import cv2
import numpy as np

from chance import Chance, Image

CELL = 42
MARGIN = 3
SIDE = 9 * CELL + 2 * MARGIN

# A label is 0 for a blank, the digit for print, and the digit plus this for handwriting.
HANDWRITTEN = 9

Point = tuple[float, float]


class Canvas:
    """Places and sizes are in cells, from the grid's top left corner. Tones run from 0 to 255."""

    def __init__(self, tone: float) -> None:
        self.pixels: Image = np.full((SIDE, SIDE), tone, np.float32)
        self.labels: Image = np.zeros(81, np.int64)

    def stamp(
        self,
        glyph: Image,
        centre: Point,
        height: float,
        tone: float,
        *,
        stretch: float = 1,
        opacity: float = 1,
    ) -> None:
        rows = max(3, round(height * CELL))
        columns = round(glyph.shape[1] * rows / glyph.shape[0] * stretch)
        columns = min(max(columns, 2), int(0.9 * CELL))
        ink = cv2.resize(glyph, (columns, rows), interpolation=cv2.INTER_AREA)
        left = min(max(_pixel(centre[0]) - columns // 2, 0), SIDE - columns)
        top = min(max(_pixel(centre[1]) - rows // 2, 0), SIDE - rows)
        under = self.pixels[top : top + rows, left : left + columns]
        under += (tone - under) * (ink * np.float32(opacity / 255))

    def square(self, centre: Point, side: float, tone: float, outline: int = cv2.FILLED) -> None:
        first = (_pixel(centre[0] - side / 2), _pixel(centre[1] - side / 2))
        last = (_pixel(centre[0] + side / 2) - 1, _pixel(centre[1] + side / 2) - 1)
        cv2.rectangle(self.pixels, first, last, tone, outline)

    def disc(self, centre: Point, radius: float, tone: float, outline: int = cv2.FILLED) -> None:
        cv2.circle(self.pixels, _pixels(centre), round(radius * CELL), tone, outline)

    def line(self, start: Point, end: Point, tone: float, width: int) -> None:
        cv2.line(self.pixels, _pixels(start), _pixels(end), tone, width)

    def rule(self, indices: list[int], tone: float, width: int) -> None:
        """Draws these of the ten lines, in both directions."""
        for index in indices:
            first = max(0, _pixel(index) - width // 2)
            self.pixels[first : first + width] = tone
            self.pixels[:, first : first + width] = tone


def centres() -> list[Point]:
    return [(column + 0.5, row + 0.5) for row in range(9) for column in range(9)]


def some_candidates(chance: Chance, counts: list[int]) -> list[int]:
    return sorted(chance.sample(range(1, 10), chance.choice(counts)))


def _pixel(place: float) -> int:
    return round(MARGIN + place * CELL)


def _pixels(point: Point) -> tuple[int, int]:
    return _pixel(point[0]), _pixel(point[1])
