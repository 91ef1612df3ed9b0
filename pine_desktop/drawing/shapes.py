"""Flat outlines: a die's silhouette, and the slices of a clock's dial."""

from math import cos, radians, sin

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QPainterPath, QPolygonF


def _regular(corners: int) -> tuple[tuple[float, float], ...]:
    turns = (radians(360 * corner / corners) for corner in range(corners))
    return tuple((sin(turn), -cos(turn)) for turn in turns)


_OUTLINES = {
    4: ((0, -0.98), (1, 0.78), (-1, 0.78)),
    6: ((-0.8, -0.8), (0.8, -0.8), (0.8, 0.8), (-0.8, 0.8)),
    8: _regular(6),
    10: ((0, -1), (1, -0.14), (1, 0.2), (0, 1), (-1, 0.2), (-1, -0.14)),
    12: _regular(5),
}


def die_outline(sides: int, box: QRectF) -> QPolygonF:
    """The shape that stands for a die, centred in the box."""
    radius, centre = min(box.width(), box.height()) / 2, box.center()
    corners = _OUTLINES.get(sides) or _regular(10)
    return QPolygonF([centre + QPointF(x * radius, y * radius) for x, y in corners])


def dial_slices(segments: int, box: QRectF) -> list[QPainterPath]:
    """A dial's slices, clockwise from the top."""
    slices = []
    for segment in range(segments):
        path = QPainterPath(box.center())
        path.arcTo(box, 90 - 360 * segment / segments, -360 / segments)
        path.closeSubpath()
        slices.append(path)
    return slices
