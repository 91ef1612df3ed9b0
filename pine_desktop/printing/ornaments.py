"""The small drawings: pines, frames, boxes to tick, dice."""

from functools import cache

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QPainterPath

from pine_desktop.drawing.shapes import die_outline
from pine_desktop.printing.block import CENTRE, Block, Shape
from pine_desktop.printing.style import GREEN, HAIRLINE, INK, TINT, WHITE, Style

Points = tuple[tuple[float, float], ...]

_HALF_A_PINE = ((0, -1), (0.17, -0.68), (0.08, -0.69), (0.26, -0.4), (0.13, -0.42), (0.35, -0.13))
_TRUNK = ((0.035, -0.17), (0.035, 0))
_GROVE = ((-0.4, 0.76, 0), (0.42, 0.82, 0), (-0.8, 0.5, 1), (0.82, 0.55, 1), (0, 1, 1))  # x, height, solid
_TICK = ((0.22, 0.52), (0.43, 0.74), (0.8, 0.26))
_PIPS = {1: "4", 2: "26", 3: "246", 4: "0268", 5: "02468", 6: "023568"}  # places on a 3 × 3 grid


def _path(points: Points, scale: float = 1, *, closed: bool = True) -> QPainterPath:
    path = QPainterPath()
    path.addPolygon([QPointF(x * scale, y * scale) for x, y in points])
    if closed:
        path.closeSubpath()
    return path


def pine(height: float, *, solid: bool = True) -> Shape:
    """Its origin is the foot of the trunk."""
    half = (*_HALF_A_PINE, *_TRUNK)
    outline = (*half, *((-x, y) for x, y in reversed(half)))
    return Shape(_path(outline, height), GREEN, 0.4 + height / 110, GREEN if solid else WHITE)


def grove(height: float) -> Block:
    """Five pines, centred on the origin and standing on it; as wide as twice their height."""
    trees = Block()
    for across, tall, solid in _GROVE:
        trees.put(pine(height * tall, solid=bool(solid)), across * height)
    return trees


def frame(width: float, height: float, bite: float = 6, weight: float = 0.8) -> Shape:
    """A ticket's outline, with a bite out of each corner."""
    path = QPainterPath(QPointF(bite, 0))
    for x, y, start in ((width, 0, 180), (width, height, 90), (0, height, 0), (0, 0, 270)):
        path.arcTo(QRectF(x - bite, y - bite, 2 * bite, 2 * bite), start, 90)
    path.closeSubpath()
    return Shape(path, GREEN, weight)


def wash(width: float, height: float) -> Shape:
    path = QPainterPath()
    path.addRect(0, 0, width, height)
    return Shape(path, None, fill=TINT)


def dashes(width: float) -> Shape:
    return Shape(_path(((0, 0), (width, 0)), closed=False), HAIRLINE, 0.6, dashed=True)


@cache
def box(side: float, ticked: bool = False, *, round_: bool = False, dashed: bool = False) -> Block:
    path = QPainterPath()
    radius = side / 2 if round_ else side / 8
    path.addRoundedRect(0, 0, side, side, radius, radius)
    drawn = Block(side).put(Shape(path, INK, 0.5 + side / 36, WHITE, dashed))
    return drawn.put(Shape(_path(_TICK, side, closed=False), INK, side / 9)) if ticked else drawn


@cache
def die(sides: int, size: float, label: str = "", *, color: str = GREEN, fill: str = TINT) -> Block:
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


@cache
def pips(face: int, side: float) -> Block:
    """A six-sided die showing that face."""
    outline, spots = QPainterPath(), QPainterPath()
    outline.addRoundedRect(0, 0, side, side, side / 5, side / 5)
    for place in map(int, _PIPS[face]):
        spots.addEllipse(QPointF(place % 3 + 1, place // 3 + 1) * side / 4, side / 12, side / 12)
    return Block(side).put(Shape(outline, GREEN, 0.4 + side / 45, WHITE)).put(Shape(spots, None, fill=INK))
