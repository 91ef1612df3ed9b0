"""The small drawings: emblems, frames, boxes to tick, dice."""

from functools import cache

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QImage, QPainterPath

from pine_desktop.drawing.covers import cover_image
from pine_desktop.drawing.shapes import die_outline
from pine_desktop.printing.layout.block import CENTRE, Block, Clipped, Picture, Shape
from pine_desktop.printing.layout.style import ACCENT, GREY, HAIRLINE, INK, TINT, WHITE, Style
from pine_desktop.rules.game.game import Game

Points = tuple[tuple[float, float], ...]

_PIXELS_TO_A_POINT = 5
TICK = ((0.22, 0.52), (0.43, 0.74), (0.8, 0.26))
_PIPS = {1: "4", 2: "26", 3: "246", 4: "0268", 5: "02468", 6: "023568"}  # places on a 3 × 3 grid


def _path(points: Points, scale: float = 1, *, closed: bool = True) -> QPainterPath:
    path = QPainterPath()
    path.addPolygon([QPointF(x * scale, y * scale) for x, y in points])
    if closed:
        path.closeSubpath()
    return path


def emblem(game: Game, height: float) -> Block:
    """A miniature of the game's cover, or else three dice, centred on the origin."""
    if cover := cover_image(game.cover):
        pixels = round(height * _PIXELS_TO_A_POINT)
        if cover.height() > pixels:
            cover = cover.scaledToHeight(pixels, Qt.TransformationMode.SmoothTransformation)
        width = height * min(2, max(0.7, cover.width() / cover.height()))
        return Block().put(cropped(cover, width, height, height / 10), -width / 2, -height - 2)
    return three_dice(height)


def three_dice(height: float) -> Block:
    dice = Block()
    for sides, across, size in ((6, -0.68, 0.56), (8, 0.7, 0.6), (10, 0, 0.8)):
        drawn = die(sides, height * size, str(sides), fill=ACCENT if sides == 10 else WHITE)
        dice.put(drawn, across * height, -height * size / 2 - 2)
    return dice


def rounded(width: float, height: float, radius: float = 0) -> QPainterPath:
    path = QPainterPath()
    path.addRoundedRect(0, 0, width, height, radius, radius)
    return path


def cropped(image: QImage, width: float, height: float, radius: float = 0) -> Clipped:
    """The middle of the picture, filling that box."""
    scale = max(width / image.width(), height / image.height())
    across, down = image.width() * scale, image.height() * scale
    whole = Block().put(Picture(image, across), (width - across) / 2, (height - down) / 2)
    return Clipped(whole, rounded(width, height, radius))


def frame(width: float, height: float, bite: float = 6, weight: float = 0.8) -> Shape:
    """A ticket's outline, with a bite out of each corner."""
    path = QPainterPath(QPointF(bite, 0))
    for x, y, start in ((width, 0, 180), (width, height, 90), (0, height, 0), (0, 0, 270)):
        path.arcTo(QRectF(x - bite, y - bite, 2 * bite, 2 * bite), start, 90)
    path.closeSubpath()
    return Shape(path, ACCENT, weight)


def wash(width: float, height: float, color: str = TINT, radius: float = 0) -> Shape:
    return Shape(rounded(width, height, radius), None, fill=color)


def dashes(width: float) -> Shape:
    return Shape(_path(((0, 0), (width, 0)), closed=False), HAIRLINE, 0.6, dashed=True)


def dots(width: float) -> Shape:
    """A row of leader dots, spaced from the right so that they line up down a list."""
    path = QPainterPath()
    for step in range(int(width // 3.5) + 1):
        path.addRect(width - 3.5 * step, -0.7, 0.7, 0.7)
    return Shape(path, None, fill=GREY)


def box(side: float, ticked: bool = False, *, round_: bool = False, dashed: bool = False) -> Block:
    path = QPainterPath()
    radius = side / 2 if round_ else side / 8
    path.addRoundedRect(0, 0, side, side, radius, radius)
    drawn = Block(side).put(Shape(path, INK, 0.5 + side / 36, WHITE, dashed))
    return drawn.put(Shape(_path(TICK, side, closed=False), INK, side / 9)) if ticked else drawn


@cache
def die(sides: int, size: float, label: str = "", *, color: str = ACCENT, fill: str = TINT) -> Block:
    """Centred on the origin, and labelled "d8" or the like unless told otherwise."""
    label = label or f"d{sides}"
    drawn = Block(size)

    def outline(across: float) -> QPainterPath:
        path = QPainterPath()
        path.addPolygon(die_outline(sides, QRectF(-across / 2, -across / 2, across, across)))
        path.closeSubpath()
        return path

    is_large = size >= 44
    drawn.put(Shape(outline(size), color, 0.45 + size / 55, WHITE if is_large else fill))
    if is_large:
        drawn.put(Shape(outline(size * 0.86), color, 0.4, fill))
    share = 0.31 if is_large or sides == 4 else 0.34 if len(label) > 2 else 0.38
    if label.isdigit() and len(label) < 3:
        share = 0.48
    numerals = Style("serif", round(size * share, 1), 0, WHITE if fill == color else INK, bold=True)
    lower = size * {4: 0.16, 12: 0.02}.get(sides, 0)
    return drawn.write(label, numerals, 0, numerals.size * 0.35 + lower, CENTRE)


def pips(face: int, side: float) -> Block:
    """A six-sided die showing that face."""
    outline, spots = QPainterPath(), QPainterPath()
    outline.addRoundedRect(0, 0, side, side, side / 5, side / 5)
    for place in map(int, _PIPS[face]):
        spots.addEllipse(QPointF(place % 3 + 1, place // 3 + 1) * side / 4, side / 12, side / 12)
    return Block(side).put(Shape(outline, ACCENT, 0.4 + side / 45, WHITE)).put(Shape(spots, None, fill=INK))
