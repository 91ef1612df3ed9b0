"""A clock's dial."""

from PySide6.QtCore import QRectF
from PySide6.QtGui import QColor, QPainter, QPainterPath, QPen

from pine_desktop.drawing.shapes import dial_slices
from pine_desktop.ui.theme import colors
from pine_desktop.wording.description import Tone


def paint_dial(
    painter: QPainter, box: QRectF, size: int, filled: int, tone: Tone, ground: QColor, hole: float = 0
) -> None:
    """`ground` is the colour behind it; `hole` is the share of its width left open in the middle."""
    c = colors()
    slices = dial_slices(size, box)
    if size == 1:
        slices = [QPainterPath()]
        slices[0].addEllipse(box)
    painter.setPen(QPen(ground, max(1.3, box.width() / 30)))
    for number, path in enumerate(slices):
        painter.setBrush(c.strong(tone) if number < filled else QColor(c.edge))
        painter.drawPath(path)
    if hole:
        painter.setBrush(ground)
        painter.drawEllipse(box.center(), box.width() * hole / 2, box.width() * hole / 2)
