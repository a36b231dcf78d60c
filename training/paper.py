"""Draws a puzzle on paper: print, show-through, a player's digits, pencil marks and rubbings."""

import cv2
import numpy as np

from canvas import HANDWRITTEN, Canvas, Point, centres, some_candidates
from chance import Chance
from glyphs import Glyphs


class Paper:
    """One sheet. What a real sheet keeps the same from cell to cell is chosen once, here."""

    def __init__(self, glyphs: Glyphs, chance: Chance) -> None:
        self.glyphs = glyphs
        self.chance = chance
        self.tone = chance.uniform(150, 240)
        self.canvas = Canvas(self.tone)

        self.ink = chance.uniform(0, 95)
        self.font = glyphs.font()
        if chance.happens(0.3):
            bleed = np.ones((chance.randint(2, 4),) * 2, np.uint8)
            self.font = {d: cv2.dilate(np.pad(g, 2), bleed) for d, g in self.font.items()}
        self.print_height = chance.uniform(0.33, 0.78)
        self.print_stretch = chance.uniform(0.85, 1.15)
        self.print_offset = (chance.around(0.03), chance.around(0.06))

        self.is_played = chance.happens(0.72)
        faintness = chance.uniform(0, 0.65) if chance.happens(0.78) else chance.uniform(0.6, 0.82)
        self.pen = self.tone * faintness
        self.pen_height = chance.uniform(0.38, 0.88)
        self.mark_height = chance.uniform(0.17, 0.42)

    @property
    def smallest_digit(self) -> float:
        return min(self.print_height, 0.8 * self.pen_height if self.is_played else 1)

    def draw(self) -> Canvas:
        chance = self.chance
        printed = chance.uniform(0.25, 0.4) if self.is_played else chance.uniform(0.35, 0.55)
        written = chance.uniform(0.55, 1) if self.is_played else 0
        marked = chance.uniform(0.4, 1) if chance.happens(0.55 if self.is_played else 0.2) else 0
        rubbed = chance.uniform(0, 0.5) if self.is_played and chance.happens(0.4) else 0
        if chance.happens(0.3):
            self._shade_cells()
        if chance.happens(0.3 if self.is_played else 0.75):
            self._show_through()
        for cell, centre in enumerate(centres()):
            digit = chance.randint(1, 9)
            if chance.happens(printed):
                self._print(digit, centre)
                self.canvas.labels[cell] = digit
                continue
            if chance.happens(rubbed):
                self._rub_out(centre)
            if chance.happens(written):
                self._write(digit, centre)
                self.canvas.labels[cell] = HANDWRITTEN + digit
                if chance.happens(0.35 * marked):
                    self._mark_corners(centre, 1, min(self.mark_height, 0.27))
            elif chance.happens(marked):
                self._mark(centre)
            elif chance.happens(0.1):
                self._scratch(centre)
        thin = chance.uniform(self.ink, 0.93 * self.tone)
        self.canvas.rule([1, 2, 4, 5, 7, 8], thin, chance.choice([1, 1, 1, 2, 2, 3]))
        self.canvas.rule([0, 3, 6, 9], chance.uniform(self.ink, thin), chance.randint(2, 6))
        return self.canvas

    def _shade_cells(self) -> None:
        share, shade = self.chance.uniform(0, 0.6), self.chance.uniform(0.6, 0.95)
        for centre in centres():
            if self.chance.happens(share):
                self.canvas.square(centre, 1, self.tone * shade)

    def _show_through(self) -> None:
        """The puzzle on the other side of the sheet, or the one on the next."""
        chance = self.chance
        opacity = chance.uniform(0.04, 0.16 if self.is_played else 0.3)
        reach = 0.36 if chance.happens(0.4) else 0.1
        dx, dy = chance.around(reach), chance.around(reach)
        for x, y in centres():
            if chance.happens(0.5):
                glyph = self.font[chance.randint(1, 9)][:, ::-1]
                place = (x + dx, y + dy)
                self.canvas.stamp(glyph, place, self.print_height, self.ink, opacity=opacity)

    def _print(self, digit: int, centre: Point) -> None:
        self.canvas.stamp(
            self.font[digit],
            (centre[0] + self.print_offset[0], centre[1] + self.print_offset[1]),
            self.print_height * self.chance.uniform(0.97, 1.03),
            self.ink,
            stretch=self.print_stretch,
            opacity=self.chance.uniform(0.8, 1),
        )

    def _write(self, digit: int, centre: Point) -> None:
        chance = self.chance
        dx, dy = (chance.triangular(-0.19, 0.19) for _ in range(2))
        height = self.pen_height * chance.uniform(0.85, 1.15)
        self._pen(digit, (centre[0] + dx, centre[1] + dy), height, chance.uniform(0.75, 1))

    def _rub_out(self, centre: Point) -> None:
        chance = self.chance
        place = (centre[0] + chance.around(0.15), centre[1] + chance.around(0.15))
        glyph = self.glyphs.handwritten(chance.randint(1, 9))
        smear = cv2.GaussianBlur(np.pad(glyph, 8), (0, 0), chance.uniform(1, 6))
        opacity = chance.uniform(0.1, 0.3)
        self.canvas.stamp(smear, place, self.pen_height, self.pen, opacity=opacity)

    def _mark(self, centre: Point) -> None:
        """Pencil marks differ from a small entry by their number, or by keeping off the centre."""
        chance = self.chance
        if chance.happens(0.5):
            self._mark_corners(centre, chance.choice([1, 1, 1, 2, 2, 3, 4]), self.mark_height)
            return
        digits = some_candidates(chance, [2, 2, 2, 3, 3, 4])
        height = min(self.mark_height * 1.1, 1 / len(digits))
        step = min(height * chance.uniform(0.65, 1), 0.85 / len(digits))
        slack = max(0, 0.42 - step * len(digits) / 2)
        x = centre[0] + chance.around(slack) - step * (len(digits) - 1) / 2
        y = centre[1] + chance.choice([-1, -1, -1, 0, 1]) * (0.42 - height / 2)
        for index, digit in enumerate(digits):
            self._pen(digit, (x + index * step, y + chance.around(0.04)), height, 1, 0.85)

    def _mark_corners(self, centre: Point, count: int, height: float) -> None:
        chance = self.chance
        places = [(-1, -1), (1, -1), (-1, 1), (1, 1), (-1, -1), (1, -1)]
        if height < 0.3:
            places += [(0, -1), (0, 1), (-1, 0), (1, 0)]
        for across, down in sorted(set(chance.sample(places, count))):
            x = centre[0] + across * (0.41 - 0.35 * height) + chance.around(0.05)
            y = centre[1] + down * (0.44 - 0.5 * height) + chance.around(0.04)
            self._pen(chance.randint(1, 9), (x, y), height, chance.uniform(0.7, 1))

    def _scratch(self, centre: Point) -> None:
        chance = self.chance
        x, y = centre[0] + chance.around(0.5), centre[1] + chance.around(0.5)
        reach = chance.choice([0.02, 0.05, 0.2])
        end = (x + chance.around(reach), y + chance.around(reach))
        self.canvas.line((x, y), end, chance.uniform(self.ink, self.tone), chance.randint(1, 2))

    def _pen(
        self, digit: int, place: Point, height: float, pressure: float, stretch: float = 1
    ) -> None:
        glyph = self.glyphs.handwritten(digit)
        stretch *= self.chance.uniform(0.72, 1.2)
        self.canvas.stamp(glyph, place, height, self.pen, stretch=stretch, opacity=pressure)
