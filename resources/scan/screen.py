"""Makes up cells as apps, web pages and solvers show them.

A cell is painted in greys, from 0 for black to 1 for white. Every theme is light, because
core/vision/cell_reader.cpp inverts a dark picture before the model sees it.
"""

import math
import random
from random import gauss, uniform

import cv2
import glyphs
import numpy as np
from drawing import (
    BEYOND_SIDES,
    COLUMNS,
    ROWS,
    band,
    below,
    chance,
    distance_along,
    distance_from,
    placed,
)
from samples import CELL, SIDE, Picture, Sample, ink_in


class Canvas:
    """One cell, in a theme that is chosen at random."""

    def __init__(self) -> None:
        self.page = uniform(0.92, 1) if chance(0.6) else uniform(0.6, 0.92)
        self.clue_ink = self.page * uniform(0, 0.25 if chance(0.7) else 0.55)
        self.ground = self.page  # The grey that lies behind the cell's digit.
        fonts = glyphs.PRINT_FONTS if chance(0.6) else glyphs.APP_FONTS
        self.font = glyphs.any_font(fonts, any_style=chance(0.4))
        self.greys: Picture = np.full((SIDE, SIDE), self.page, np.float32)

    def paint(self, shape: Picture, grey: float) -> None:
        self.greys += shape * (grey - self.greys)

    def highlight_grey(self) -> float:
        return uniform(0.62, 1) if chance(0.6) else uniform(0.12, 0.7)

    def legible_grey(self) -> float:
        """A grey for text. It is light on a dark highlight, and either on a middling one."""
        if self.ground < min(uniform(0.3, 0.85), self.page - 0.1):
            return 1 if chance(0.6) else uniform(min(self.ground + 0.2, 1), 1)
        if chance(0.45) and self.clue_ink < self.ground - 0.2:
            return self.clue_ink
        return self.ground * uniform(0, 0.6 if chance(0.75) else 0.8)


def paint_highlights(canvas: Canvas) -> None:
    """Fills the neighbours, and the cell itself or a disc or a tile within it."""
    if chance(0.45):
        for beyond in BEYOND_SIDES:
            if chance(0.4):
                canvas.paint(below(-beyond, 0), canvas.highlight_grey())
    if chance(0.45):
        power, radius = random.choice([2, 2, 5, 30]), uniform(0.36, 0.5)
        if chance(0.55):
            power, radius = 30, 0.5
        canvas.ground = canvas.highlight_grey()
        canvas.paint(below(distance_from(0.5, 0.5, power), radius), canvas.ground)
    if chance(0.08):  # A second colour, which begins suddenly or gradually.
        along = distance_along(uniform(0, 2 * math.pi), 0.5, 0.5)
        part = below(along, uniform(-0.4, 0.1)) if chance(0.5) else np.clip(along + 0.5, 0, 1)
        cell = below(distance_from(0.5, 0.5, 30), 0.5)
        canvas.paint(part * cell, canvas.ground * uniform(0.7, 1))


def paint_tile(canvas: Canvas) -> None:
    """The cell and its neighbours are tiles with gaps between them, and perhaps with a shadow."""
    gap, radius = uniform(0, 1), uniform(0.33, 0.48)
    power = random.choice([2, 4, 6, 10, 30])
    x, y = np.random.normal(0.5, 0.035, 2)
    tile = below(distance_from(x, y, power), radius)
    inside = canvas.greys.copy()
    canvas.paint(np.ones_like(tile), gap)
    for across, down in [(-1, 0), (1, 0), (0, -1), (0, 1)]:
        if chance(0.75):
            canvas.paint(below(distance_from(x + across, y + down, power), radius), canvas.page)
    if chance(0.4):
        canvas.paint(np.roll(tile, random.randint(1, 3), (0, 1)), uniform(0, 0.7))
    canvas.greys += tile * (inside - canvas.greys)
    if chance(0.4):
        edge = band(distance_from(x, y, power) - radius, uniform(0.015, 0.07))
        canvas.paint(edge, uniform(0, 0.8))


def paint_lines(canvas: Canvas) -> None:
    """The sides of the cell, and perhaps a cursor."""
    thin = (uniform(0.005, 0.05), uniform(0, 1))
    thick = (uniform(0.03, 0.15), uniform(0, 0.6) if chance(0.85) else 1)
    dashes = ((ROWS + COLUMNS) / uniform(0.08, 0.6) + uniform(0, 1)) % 1 < uniform(0.5, 0.85)
    pattern = dashes if chance(0.08) else 1
    for beyond in BEYOND_SIDES:
        width, grey = thick if chance(0.33) else thin
        canvas.paint(band(beyond + (gauss(0, 0.06) if chance(0.15) else 0), width) * pattern, grey)
    if chance(0.15):
        distance = distance_from(0.5, 0.5, random.choice([2, 2, 6, 30, 30]))
        canvas.paint(band(distance - uniform(0.36, 0.5), uniform(0.02, 0.1)), uniform(0, 0.9))


def paint_inner_lines(canvas: Canvas) -> None:
    """Lines well within the picture: the sides of a narrow tile, or the bars of a terminal."""
    width, grey = uniform(0.015, 0.07), uniform(0, 0.7)
    outside = uniform(0.5, 1) if chance(0.5) else None
    for side in random.choice([[2, 3], [2, 3], [0, 1, 2, 3], [0], [2], [3], [0, 1], [0, 2]]):
        beyond = BEYOND_SIDES[side] + uniform(0.06, 0.22 if side >= 2 else 0.15)
        if outside is not None:
            canvas.paint(below(-beyond, 0), outside)
        canvas.paint(band(beyond, width), grey)


def paint_cage(canvas: Canvas) -> None:
    """Part of a killer puzzle's cage: a dashed outline inside the cell, or a sum, or both."""
    inset, width, period = uniform(0.05, 0.14), uniform(0.012, 0.04), uniform(0.07, 0.22)
    grey = canvas.ground * uniform(0, 0.6)
    sides = random.sample(range(4), random.choice([0, 1, 2, 2, 2, 3, 3, 3]))
    if sides:
        outline = np.max([BEYOND_SIDES[side] for side in sides], axis=0) + inset
        dashes = ((ROWS + COLUMNS) / period + uniform(0, 1)) % 1 < uniform(0.45, 0.75)
        canvas.paint(band(outline, width) * dashes, grey)
        for side in sides:  # The outline of the next cage.
            canvas.paint(band(BEYOND_SIDES[side] - inset, width) * dashes, grey)
    if not sides or chance(0.4):
        total = glyphs.typeset(canvas.font, random.randint(3, 30))
        height = uniform(0.12, 0.23)
        x = uniform(0.04, 0.11) + height * total.shape[1] / total.shape[0] / 2
        y = uniform(0.04, 0.11) + height / 2
        canvas.paint(placed(np.ones_like(total), x, y, height + 0.04), canvas.ground)
        canvas.paint(placed(total, x, y, height), canvas.legible_grey())


def paint_label(canvas: Canvas) -> None:
    """The cell's name or coordinates, in a corner. They must not pass for the sum of a cage."""
    one, other = random.randint(0, 9), random.randint(0, 9)
    text = random.choice([f"{one},{other}", f"{'ABCDEFGHIJ'[one]}{other}", f"({one},{other})"])
    x, y = random.choice([0.24, 0.24, 0.76]), random.choice([0.14, 0.14, 0.86])
    label = placed(glyphs.typeset(canvas.font, text), x, y, uniform(0.08, 0.17))
    canvas.paint(label, canvas.legible_grey())


def glyph_of(canvas: Canvas, digit: int, by_hand: bool) -> Picture:
    if by_hand:
        return glyphs.typeset(glyphs.any_font(glyphs.HAND_FONTS), digit)
    if chance(0.05):
        return glyphs.blocky(digit)
    if chance(0.2):
        return glyphs.typeset(glyphs.any_font(glyphs.GAME_FONTS, any_style=True), digit)
    # In some fonts a 1 is a plain bar, or looks like a capital I.
    return glyphs.typeset(canvas.font, "I" if digit == 1 and chance(0.08) else digit)


def paint_glyph(canvas: Canvas, glyph: Picture) -> None:
    if chance(0.08):
        glyph = glyphs.slanted(glyph, uniform(0.1, 0.3))
    if chance(0.04):
        glyph = glyphs.in_large_pixels(glyph, random.randint(7, 11))
    height = uniform(0.3, 0.42) if chance(0.25) else uniform(0.42, 0.88 if chance(0.3) else 0.7)
    x, y = np.random.normal(0.5, (0.025, 0.035) if chance(0.8) else (0.07, 0.07))
    # A cell that is not square, as in a terminal, stretches its digit.
    stretch = math.exp(gauss(0, 0.13 if chance(0.8) else 0.3))
    stretch = min(stretch, 0.85 / height * glyph.shape[0] / glyph.shape[1])
    shape = placed(glyph, x, y, height, stretch)
    grey = canvas.legible_grey()
    if chance(0.09):  # A shadow, which may be clearer than the digit.
        other = uniform(0, 1)
        shadow, grey = (other, grey) if chance(0.65) else (grey, other)
        canvas.paint(np.roll(shape, random.randint(1, 3), (0, 1)), shadow)
    if chance(0.05):  # An outline. Either the outline or the digit is clear against the ground.
        rim = glyphs.thickened(shape, 1)[1:-1, 1:-1]
        other = uniform(0, 1) if chance(0.5) else float(grey < 0.5)
        outer, grey = (grey, other) if chance(0.5) else (other, grey)
        canvas.paint(rim, outer)
    canvas.paint(shape, grey)
    if chance(0.03):  # A text cursor after the digit.
        beside = x + height * stretch * glyph.shape[1] / glyph.shape[0] / 2 + uniform(0.02, 0.1)
        canvas.paint(band(COLUMNS - beside, 0.025) * band(ROWS - y, 1.5 * height), grey)
    if chance(0.02):  # An underline.
        canvas.paint(band(ROWS - y - 0.65 * height, 0.035) * band(COLUMNS - x, height), grey)


def paint_sign_of_a_blank(canvas: Canvas) -> None:
    """A zero, a dot, a dash, or a text cursor."""
    if chance(0.6):
        paint_glyph(canvas, glyphs.typeset(canvas.font, random.choice("0000000000?xX")))
    elif chance(0.5):
        sign = glyphs.typeset(canvas.font, random.choice("..*-_"))
        height = uniform(0.1, 0.35) * min(1, sign.shape[0] / sign.shape[1])
        canvas.paint(placed(sign, 0.5, uniform(0.45, 0.78), height), canvas.legible_grey())
    else:
        bar = band(COLUMNS - random.choice([0.5, 0.5, uniform(0.1, 0.9)]), uniform(0.008, 0.025))
        canvas.paint(bar * band(ROWS - 0.5, uniform(0.4, 0.9)), canvas.legible_grey())


def places_of_nine(digits: list[int]) -> list[tuple[float, float]]:
    across, down = uniform(0.22, 0.33), uniform(0.25, 0.33)
    x, y = gauss(0.5, 0.015), gauss(0.5, 0.02)
    return [(x + across * ((d - 1) % 3 - 1), y + down * ((d - 1) // 3 - 1)) for d in digits]


def places_in_corners(count: int) -> list[tuple[float, float]]:
    near = uniform(0.17, 0.26)
    far = 1 - near
    corners = [(near, near), (far, near), (near, far), (far, far)]
    return [*corners, (0.5, near), (0.5, far), (near, 0.5), (far, 0.5)][:count]


def places_in_lines(count: int, height: float) -> list[tuple[float, float]]:
    """As text that wraps, either centred or starting at the top left."""
    pitch, leading = height * uniform(0.7, 0.95), height * uniform(1.2, 1.5)
    per_line = min(count, int(0.9 / pitch))
    lines = math.ceil(count / per_line)
    x, y = 0.5 - pitch * (per_line - 1) / 2, 0.5 - leading * (lines - 1) / 2
    if chance(0.5):
        y = min(y, uniform(0.08, 0.18) + height / 2)
        x = min(x, uniform(0.08, 0.18) + pitch / 2) if chance(0.7) else x
    return [(x + pitch * (n % per_line), y + leading * (n // per_line)) for n in range(count)]


def paint_pencil_marks(canvas: Canvas) -> None:
    """Solvers also put a coloured patch behind a mark, or circle it, or strike it out."""
    digits = sorted(random.sample(range(1, 10), random.choice([1, 2, 2, 2, 3, 3, 4, 5, 6, 7, 9])))
    height = uniform(0.11, 0.31 if len(digits) > 1 and chance(0.3) else 0.24)
    if chance(0.6):
        places = places_of_nine(digits)
    elif chance(0.25):
        places = places_in_corners(len(digits))
    else:
        height *= 1.15 if 2 <= len(digits) <= 4 else 1
        places = places_in_lines(len(digits), height)
    grey, is_annotated = canvas.legible_grey(), chance(0.3)
    for digit, (x, y) in zip(digits, places, strict=False):
        mark = placed(glyphs.typeset(canvas.font, digit), x, y, height)
        if is_annotated and chance(0.4):
            edge = distance_from(x, y, random.choice([2, 2, 8])) - uniform(0.12, 0.18)
            canvas.paint(below(edge, 0) if chance(0.75) else band(edge, 0.03), uniform(0.15, 0.9))
            canvas.paint(mark, random.choice([0, 0, 1, grey]))
            if chance(0.15):
                canvas.paint(band(distance_along(0.8, x, y), 0.03) * below(edge, 0.03), 0.3)
        else:
            canvas.paint(mark, grey)


def paint_stroke(canvas: Canvas) -> None:
    """A line over the cell: a link of a chain, a diagonal, or a mark that a person added."""
    angle = uniform(0, 2 * math.pi) if chance(0.6) else random.randrange(8) * math.pi / 4
    x, y = uniform(0.15, 0.85), uniform(0.15, 0.85)
    across, along = distance_along(angle + math.pi / 2, x, y), distance_along(angle, x, y)
    stroke = band(across + gauss(0, 0.15) * along**2, uniform(0.015, 0.08))
    if chance(0.3):
        stroke *= along / uniform(0.12, 0.3) % 1 < 0.6
    if chance(0.4):  # It ends here, perhaps as an arrow.
        head = below(np.abs(across) - 0.4 * along, 0) * below(along, uniform(0, 0.25))
        stroke = np.maximum(stroke * (along > 0), head)
    canvas.paint(stroke * uniform(0.5, 1), uniform(0.1, 0.7))


def as_posted(greys: Picture) -> Picture:
    """Perhaps scaled down, and perhaps saved as a JPEG."""
    side = round(SIDE * uniform(16, CELL) / CELL) if chance(0.5) else SIDE
    small = cv2.resize(greys, (side, side), interpolation=cv2.INTER_AREA)
    pixels = (255 * small).clip(0, 255).astype(np.uint8)
    if chance(0.3):
        _, file = cv2.imencode(".jpg", pixels, [cv2.IMWRITE_JPEG_QUALITY, random.randint(35, 90)])
        pixels = cv2.imdecode(file, cv2.IMREAD_GRAYSCALE)
    return np.asarray(cv2.resize(pixels, (SIDE, SIDE)) / 255, np.float32)


def sample() -> Sample:
    digit = 0 if chance(0.36) else random.randint(1, 9)
    by_hand, caged = digit > 0 and chance(0.08), chance(0.12)
    canvas = Canvas()
    paint_highlights(canvas)
    if chance(0.15):
        paint_tile(canvas)
    elif chance(0.1):
        paint_inner_lines(canvas)
    elif chance(0.88):
        paint_lines(canvas)
    if caged:
        paint_cage(canvas)
    elif chance(0.03):
        paint_label(canvas)
    if digit:
        paint_glyph(canvas, glyph_of(canvas, digit, by_hand))
    elif chance(0.2):
        paint_sign_of_a_blank(canvas)
    elif chance(0.4 if caged else 0.85):
        paint_pencil_marks(canvas)
    for _ in range(random.choice([1, 1, 2, 3]) if chance(0.1 if digit else 0.2) else 0):
        paint_stroke(canvas)
    contrast = 1 - canvas.clue_ink / canvas.page
    return Sample(ink_in(as_posted(canvas.greys)) / contrast, digit, by_hand, caged)
