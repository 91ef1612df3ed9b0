"""The small pictures on cards: dice as they fell, and a clock's dial."""

from PySide6.QtCore import QPointF, QRectF, QSizeF, Qt
from PySide6.QtGui import QColor, QPainter, QPainterPath, QPen

from pine_desktop.drawing.fonts import sans
from pine_desktop.drawing.shapes import dial_slices, die_outline
from pine_desktop.rules.display import Display
from pine_desktop.rules.wording.description import Tone
from pine_desktop.ui.theme import colors, px

_IN_A_ROW = 5


class CardDice:
    """A kept die is outlined, a dropped one dashed, and the Guide's is solid."""

    def __init__(self, display: Display) -> None:
        self._side = side = px(30)
        self._dice: list[tuple[QPointF, int, int, str]] = []
        x = y = 0.0
        for group in display.groups:
            for place, (sides, face) in enumerate(zip(group.sides, group.faces, strict=True)):
                if self._dice and len(self._dice) % _IN_A_ROW == 0:
                    x, y = 0, y + side + 1
                look = "guide" if group.guide else "kept" if group.kept in (None, place) else "dropped"
                self._dice.append((QPointF(x, y), sides, face, look))
                x += side + (-1 if sides == 6 else 2)
            x += px(6)
        self.size = QSizeF(max(at.x() for at, *_ in self._dice) + side, y + side)

    def paint(self, painter: QPainter, corner: QPointF, tone: Tone) -> None:
        c = colors()
        strong, paper, dim = c.strong(tone), QColor(c.card), QColor(c.dim)
        for at, sides, face, look in self._dice:
            box = QRectF(corner + at, QSizeF(self._side, self._side))
            pen = QPen(dim, 1, Qt.PenStyle.DashLine) if look == "dropped" else QPen(strong, 1.5)
            pen.setJoinStyle(Qt.PenJoinStyle.RoundJoin)
            painter.setPen(pen)
            painter.setBrush({"guide": strong, "kept": paper}.get(look, Qt.BrushStyle.NoBrush))
            if sides == 6:
                painter.drawRoundedRect(box.adjusted(px(3), px(3), -px(3), -px(3)), px(5), px(5))
            else:
                painter.drawPolygon(die_outline(sides, box))
            painter.setPen({"guide": paper, "kept": strong}.get(look, dim))
            painter.setFont(sans(px(14 if face < 10 else 12 if face < 1000 else 9), bold=look != "dropped"))
            drop = {4: px(4), 12: px(1)}.get(sides, 0) + 0.5
            painter.drawText(box.translated(0, drop), Qt.AlignmentFlag.AlignCenter, str(face))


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
