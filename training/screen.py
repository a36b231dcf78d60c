"""Draws a puzzle as an app shows it. Every full-size digit is print, the player's too."""

from canvas import Canvas, Point, centres, some_candidates
from chance import Chance
from glyphs import Glyphs


class Screen:
    """One app's look, drawn light and then perhaps turned into a dark theme."""

    def __init__(self, glyphs: Glyphs, chance: Chance) -> None:
        self.chance = chance
        self.tone = chance.uniform(200, 255)
        self.canvas = Canvas(self.tone)
        self.ink = chance.uniform(0, 70)
        self.font = glyphs.font()
        self.height = chance.uniform(0.28, 0.78)
        self.stretch = chance.uniform(0.88, 1.12)
        self.offset = (chance.around(0.03), chance.around(0.07))
        self.player_font = chance.choice([self.font, self.font, glyphs.font(), glyphs.italic()])
        self.player_ink = chance.uniform(self.ink, 0.75 * self.tone)
        self.mark_height = chance.uniform(0.13, min(0.28, 0.62 * self.height))
        self.mark_ink = chance.uniform(self.ink, 0.7 * self.tone)
        self.mark_layout = chance.choice(["keypad"] * 4 + ["centre", "rows"])
        self.mark_reach = chance.uniform(0.24, 0.33)

    @property
    def smallest_digit(self) -> float:
        return self.height

    def draw(self) -> Canvas:
        chance = self.chance
        filled = chance.uniform(0.35, 0.65)
        marked = chance.uniform(0.4, 1) if chance.happens(0.7) else 0
        shaded, shade = chance.uniform(0, 0.6), chance.uniform(0.65, 0.95)
        for cell, centre in enumerate(centres()):
            if chance.happens(shaded):
                self.canvas.square(centre, 1, self.tone * shade)
            reversed_ink = self._highlight(centre) if chance.happens(0.13) else None
            if chance.happens(filled):
                digit = chance.randint(1, 9)
                self._digit(digit, centre, reversed_ink)
                self.canvas.labels[cell] = digit
            elif chance.happens(marked):
                self._marks(centre, reversed_ink or self.mark_ink)
        self._rule()
        if chance.happens(0.4):
            self.canvas.pixels = 255 - self.canvas.pixels
        return self.canvas

    def _highlight(self, centre: Point) -> float | None:
        """Returns the ink to write in, if the highlight is so dark that it needs a light one."""
        chance = self.chance
        is_dark = chance.happens(0.4)
        tone = chance.uniform(10, 130) if is_dark else self.tone * chance.uniform(0.55, 0.9)
        shape = chance.random()
        if shape < 0.4:
            self.canvas.disc(centre, chance.uniform(0.4, 0.5), tone)
        elif shape < 0.7 or is_dark:
            self.canvas.square(centre, chance.choice([1, 1, 0.9, 0.85]), tone)
        elif shape < 0.92:
            self.canvas.square(centre, 0.9, chance.uniform(0, 150), chance.randint(1, 4))
        else:
            self.canvas.disc(centre, 0.45, chance.uniform(0, 150), chance.randint(1, 2))
        return chance.uniform(210, 255) if is_dark else None

    def _digit(self, digit: int, centre: Point, reversed_ink: float | None) -> None:
        is_players = self.chance.happens(0.3)
        font, ink = (self.player_font, self.player_ink) if is_players else (self.font, self.ink)
        place = (centre[0] + self.offset[0], centre[1] + self.offset[1])
        height = self.height * self.chance.uniform(0.97, 1.03)
        self.canvas.stamp(font[digit], place, height, reversed_ink or ink, stretch=self.stretch)

    def _marks(self, centre: Point, ink: float) -> None:
        digits = some_candidates(self.chance, [1, 1, 2, 2, 2, 3, 3, 4, 5, 6, 9])
        if self.mark_layout == "centre":
            digits = digits[:5]
        for index, digit in enumerate(digits):
            if self.mark_layout == "keypad":
                row, column = divmod(digit - 1, 3)
                dx, dy = (column - 1) * self.mark_reach, (row - 1) * self.mark_reach
            elif self.mark_layout == "centre":
                dx, dy = (index - (len(digits) - 1) / 2) * 0.75 * self.mark_height, 0
            else:
                row, column = divmod(index, 4)
                dx, dy = 0.21 * column - 0.31, 0.29 * row - 0.29
            place = (centre[0] + dx, centre[1] + dy)
            self.canvas.stamp(self.player_font[digit], place, self.mark_height, ink)

    def _rule(self) -> None:
        chance = self.chance
        thin = chance.uniform(self.ink, 0.95 * self.tone)
        thick = chance.uniform(self.ink, thin)
        if chance.happens(0.1):
            thin = thick = 255
        if chance.happens(0.9):
            self.canvas.rule([1, 2, 4, 5, 7, 8], thin, chance.choice([1, 1, 1, 2, 3]))
        boxes = [0, 3, 6, 9] if chance.happens(0.75) else [3, 6]
        self.canvas.rule(boxes, thick, chance.randint(1, 6))
